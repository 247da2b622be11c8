unfinished: '(?i)^(?:(?:fixup|squash|amend)! |\W*(?:wip|tmp|temp)\b(?! (?:file|dir|folder|table))|work in progress|do not merge|作業中|一時保存|仮コミット)|[(\[: ]wip[)\]]?$'
vague: '(?i)^(?:\w+(?:\([^)]*\))?: )?(?:\W*|oops\b.*|fix(?:e[sd])?(?: (?:it|again|ci|lint|tests?|typos?|build))?|updates?|changes?|more|stuff|typo|lint|tests?|try(?: again)?|debug|save|checkpoint|clean ?up|minor(?: fix(?:es)?)?|(?:address )?(?:review|pr) (?:comments|feedback|fixes)|asdf|修正|更新|微修正|typo修正)\W*$'
least_vague: 2
conventional: '^(\w+)(?:\(([^)]*)\))?!?: '
purposes: feat fix
housekeeping: refactor style
tidying: '(?i)^(?:chore\S*: )?(?:re-?format|run (?:prettier|black|gofmt|rustfmt|rubocop)|(?:big )?lint clean ?up|unrelated)\b'
least_scopes: 3
least_reformatted_files: 3
least_reformatted_lines: 100
