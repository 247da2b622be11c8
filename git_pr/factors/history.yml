# Patterns for a commit's subject, in any letter case.
unfinished:
  - '^(?:(?:fixup|squash|amend)! |\W*(?:tmp|temp)\b(?! (?:file|dir|folder|table))|作業中|一時保存|仮コミット)'
  - '(?:^\W*|[(\[:] ?)(?:wip\b|work in progress|do not merge(?:\W*$|[^\w ]| (?:yet|this|me)\b))| wip\W*$|squash (?:later|me|this)|to be squashed'
# The whole of one that says nothing, after any prefix.
vague: |-
  \W*|oops\b.*|(?:(?:some|more|minor|small|few|another|further|quick|misc|final) )*(?:
  (?:bug ?)?fix(?:e[sd]|up)?(?: (?:it|again|ci|lint\w*|(?:the )?tests?|typos?|build|bugs?|errors?|issues?|style|format\w*))?
  |updates?|changes?|more|stuff|typos?|lint\w*|tests?|try(?: again)?|debug|save|checkpoint|clean ?ups?|tweaks?|nits?
  |improvements?|progress|format(?:ting)?(?: changes| fixes)?|whitespace(?: only| fix\w*)?|minor|asdf
  |(?:address(?:ed)? )?(?:code )?(?:review|pr) (?:comments|feedback|fixes|changes)|apply suggestions? from.*
  |修正|更新|微修正|typo修正)\W*
# One that corrects the branch's own work, if it changes a file that an earlier commit did.
afterthought: '\b(?:typos?|review\w*|feedback|lint\w*|rubocop|pep ?8|flake8|eslint|prettier|clippy|format(?:ting)?|whitespace|oops|forgot\w*|missed|missing import|left ?over|clean ?up|(?:unused|extra|debug|stray) \w+|fix\w* (?:the )?(?:tests?|specs?|build|ci|compil\w+)|again|revert\w*|undo|suggestions?)\b'
least_afterthoughts: 2
