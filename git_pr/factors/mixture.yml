# Conventional commits: a purpose beside housekeeping is a mixture, and so are many scopes.
conventional: '^(\w+)(?:\(([^)]*)\))?!?: '
purposes: feat fix
housekeeping: refactor style
tidying: '^(?:chore\S*: )?(?:re-?format|run (?:prettier|black|gofmt|rustfmt|rubocop)|(?:big )?lint clean ?up|unrelated)\b'
least_scopes: 3

# What divides a subject that lists several changes.
listing:
  - '(?:;| \+|,) (?=(?i:add|fix|bump|upgrade|update|improve|reduce)(?:e?d)? )'
  - ',? (?:and|&|\+) (?=(?:some |other |minor |small |various )*(?:(?:bug ?)?fix|bump|upgrade|clean ?up|tidy|misc))'
# An item of such a list that only accompanies another.
accompanying: '\b(?:test\w*|specs?|docs?|document\w*|readme|changelog|comments?|typos?|translations?|version|accordingly)\b|^\W*(?:closes?|fix(?:es)?|refs?|see|resolves?)?\W*\d'
# A message that says so itself.
admission: '\b(?:(?<!revert )(?<!remove )(?<!undo )unrelated (?:change|fix|clean)\w*|while (?:at it|here|there|i.m (?:here|at it))|drive-by|and (?:\w+ )?(?:fixes|clean ?ups?)(?= \(#|\n)|(?:misc\w*|various|assorted|other) (?:\w+ )?(?:fixes|changes|improvements|clean ?ups))\b'
# Words that tie no two commits together.
common_words: >-
  add added adds fix fixed fixes feat chore update updated updates remove removed use make the for and with from when
  not into new allow support improve refactor change changed now that

least_reformatted_files: 3
least_reformatted_lines: 100
# The subject of a commit that is about layout or a new tool, so that reformatting is its own work.
about_upkeep: 'lint|format|fmt\b|\b(?:style|warning|upgrad|migrat)'
