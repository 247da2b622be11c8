# The sentences of a judgement, as inline Markdown.

where:
  definition: "in {name} ({place})"
  file: "at {place}"

# What changed, for one edit.
change:
  replaced: "{old} became {new} {where}"
  added: "{new} was added {where}"
  removed: "{old} was removed {where}"
  comment_replaced: "the comment {where} now reads {new}"
  comment_added: "the comment {new} was added {where}"
  comment_removed: "the comment {old} was removed {where}"
  renamed: "{old} was renamed {new} {where}"
  moved: "{old} moved from {origin} to {place}"
  nested: "{new} {where} now runs in a different block"
  layout: "the layout of the code {where} changed"
  hidden: "the code {where} changed (not quoted: it may hold a secret)"
  file_added: "{path} was added"
  file_removed: "{path} was deleted"
  file_renamed: "{old} was renamed {new}"
  file_changed: "{path} was changed"
  more_one: ", with a related edit at {places}"
  more: ", with related edits at {places}"
  others: "{places} and {count} more"

# What still stands, for a MISS.
standing:
  quote: "{code} still stands {where}"
  line: "{code} is unchanged {where}"
  lines: "the cited code is unchanged {where}"
  edited: "the cited code {where} was edited"
  file: "{path} is unchanged"
  file_edited: "no edit to {path} answers this"
  not_found: "no file in the reviewed commit matches {path}, and no edit answers this"
  nowhere: "no edit matches what the finding describes"
  no_edits: "no code has changed since the review"
instead:
  layout: "; it was only reformatted"
  rename: "; {old} was only renamed {new}"
  move: "; it was only moved"
  file: "; the file was only renamed"
  comment: "; only a comment changed, at {place}"
  excuse: "; {new} at {place} puts the fault off or hides it"
  unused: "; {new} was added at {place}, but nothing runs it"
  import: "; only an import changed, at {place}"
  aside: "; the edit at {place} is to a test or a document, not to this code"
  rival: "; the edit at {place} answers finding #{n}"
  unrelated: "; the edit at {place} does not appear to answer it"
  lacks_code: "; the recommended {code} was not added"

regression:
  broken:
    what: "{path} no longer parses, from about line {line}"
    feedback: "Nothing in this file can run until the syntax is mended, so this is worse than the original fault."
  undefined:
    what: "{name} is used at {place}, but nothing defines or imports it now"
    feedback: "That line will fail when it is compiled or run; define {name} or update the use."
  assertion_removed:
    what: "{old} was removed {where}, and no assertion took its place"
    feedback: "The test now proves less than it did; restore the assertion and make it hold."
  test_skipped:
    what: "a test is now skipped {where}"
    feedback: "Switching a test off hides the fault; turn it back on and make it pass."
  check_removed:
    what: "the check {old} was removed {where}"
    feedback: "No finding asked for that, and the code it protected still runs; put it back."
  hazard:
    what: "{change}, which brings in {hazard}"
    feedback: "This trades one fault for another; redo it without {hazard}."

# Feedback is one sentence on the approach, and one on what stands out.
approach:
  suggestion: "The suggested change went in as written, so it needs no second review."
  file: "The finding was about the file as a whole, so this is all that it takes."
  comment_as_advised: "Takes the review's wording ({new}), which settles it."
  comment_corrected: "The misleading {old} is gone, so the comment no longer sends readers astray."
  comment_covers: "The comment now covers what a reader was missing ({terms})."
  recommended_and_gone: "A direct fix: {old} is gone, and {new} is there as recommended."
  recommended: "Uses {new} as recommended, so the reviewer's reasoning carries over."
  recommended_elsewhere: "Uses {new} as recommended, in {path} and not at the cited lines."
  removed: "Taking code out of {name} is the simplest answer, and leaves nothing to maintain."
  gone: "Goes to the cause: {old} is gone, not worked around."
  other_route: "Not the code that the review proposed, but it goes at the same fault through {terms}."
  on_topic: "Aimed at the right thing ({terms}), though the review quotes nothing that would prove it complete."
  rewritten: "The cited code in {name} was rewritten, which should end the fault; the review gives nothing to check that by."
  unsure: "The code changed at the right place, but little ties the edit to the finding; read it before you rely on it."
  places_left: "Only {done} of {total} places are fixed; the same change is still needed at {places}."
  one_place_left: "Only one of {total} places is fixed; the same change is still needed at {places}."
  steps_left: "Part of the request is still open: {steps}."
  groundwork: "Half the job: the shared code exists, but the cited code does not use it, so there is now one more copy."
  concern:
    spelling: "A plain correction of the wording, which is all that it needed."
    naming: "A rename is the right size of fix: {name} reads better and behaves the same."
    layout: "Only the layout of {name} changed, as it should for this finding."
    moving: "The code was moved, not rewritten, which keeps the risk low."
    removal: "{name} is shorter for it, with less to misread."
    reuse: "{name} now has less code of its own to keep in step."
    test: "Puts the missing case under test, where a later change will trip over it."
    guard: "{name} now tests the value before it relies on it, which is the right kind of fix."
    errors: "A failure in {name} is now dealt with instead of passing unseen."
    logging: "{name} now leaves a trace that someone can debug from."
    release: "{name} now gives the resource back, which is what stops the leak."
    injection: "{name} now keeps the input apart from the code that it goes into, the usual cure."
    concurrency: "{name} now synchronises the access; check that every other path does too."
    batching: "{name} now fetches in bulk, which is the usual cure."
    caching: "{name} now keeps the result instead of working it out again."
    bound: "{name} now has a limit, so a large or slow input cannot run away with it."
    constant: "The bare value is out of {name}, so it can be changed in one place."
    value: "Only the value changed, which is all that the finding asked; check that the new one suits."
    boundary: "Corrects the condition itself in {name} instead of compensating further on."
    access: "{name} now looks at who is asking, which is the right place for it."
    typing: "The type now says more, so the checker can catch misuse of {name}."
remark:
  oversized: "{lines} changed lines are a lot for a fault in {cited}; a smaller change would be easier to trust."
  excuse: "It leaves {new} behind at {place}, so the job is not quite done."
  leftovers: "The same {code} remains at {places}, which the review did not cite."
  tested: "It comes with a test, at {place}."
  untested: "No test came with it, though this was a Must Fix."
  untested_name: "No test of {name} came with it, though this was a Must Fix."
lines:
  one: "one line"
  many: "{count} lines"

proactive:
  hazard_removed: "{change}, which does away with {hazard}"
  check_added: "the check {new} was added {where}"
  tested_correction: "{change}, with a new test at {place}"
