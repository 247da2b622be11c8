# How git grade weighs an edit as the answer to a finding. docs/verdicts.md explains each entry.

# Where the edit is, seen from the finding.
closeness:
  cited: 3
  within: 2.5
  beside: 2
  scope: 1.5
  connected: 1.25
  file: 0.5
  elsewhere: 0

# What the edit does.
signals:
  suggestion: 6
  recommended: 3
  mentioned: 1.5
  quote_gone: 2.5
  name_gone: 1
  concern: 1.5
  rewritten: 1
  word: 0.5
  governs: 1
  quote_stands: -1.5
  unanswered: -0.75
  rival: -1.5
  astray: -4

points:
  fixed: 3 # an edit with this many answers the finding
  likely: 3.5 # below this a PASS is speculative
  close_call: 2.25 # an edit with this many makes a MISS speculative
  lead: 1 # by this many a rival finding must be ahead, place aside

limits:
  telling_words: 2 # shared words that overrule an objection
  word_pairs: 200 # words of a finding times words of an edit; beyond this each counts less
  opening_sentences: 2 # of a finding; later ones raise a concern only if they give advice
  words: 4 # shared words that count
  beside: 2 # lines of code between an edit and the cited line
  narrow_citation: 12 # lines; an edit inside a wider range is only within it
  scope: 60 # lines; in a longer function, the scope is a block of it
  lead_up: 15 # lines before that block
  common_name: 4 # a name that the file has more often than this is only a word
  common_word: 4 # a word that more edits than this share is common
  small_edit: 8 # lines
  small_fix: 3 # lines, for the feedback
  focused: 25 # lines; in more work than this, a flawed attempt may be meant for something else
  few_edits: 6 # in all the fixes; among more, an edit that serves no finding may be other work
  shared_edits: 40 # a name or a word that more edits share leads to none of them
  novel_names: 4 # that a fix may bring in unasked, and still answer for what it lost
  slight: 2 # tokens; so small a change must follow the advice to count
  oversized_lines: 40 # a fix is over-engineered from this many added lines...
  oversized_factor: 10 # ...if that is this many times the cited code
  path_candidates: 30 # files tried for an ambiguous name
  evidence: 6 # places listed for one verdict
  proactive_fixes: 5 # listed on one card
  excerpt: 72 # characters of quoted code

shares:
  common_word: 0.5 # of the points for a word
  new_word: 2 # for one that the cited file did not have
  rewritten: 0.5 # of a cited line's tokens
  moved: 0.6 # of the terms of a block that turns up elsewhere
  alike: 0.5 # of the tokens of two places with the same fault
