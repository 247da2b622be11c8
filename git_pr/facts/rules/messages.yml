# How commit messages and change logs are read. Patterns ignore case.

# What a commit sets out to do, by its conventional type or else by its wording.
intents:
  feature:
    types: [feat, feature, add, new]
    pattern: '^(?:add|insert|implement|introduce|support|allow|enable|create|expose)(?:s|e?d|ing)?\b(?! (?:\S+ ){0,2}(?:tests?|specs?|docs?|documentation|comments?|changelog)\b)|(?:追加|実装|対応)(?:する|した)?$'
  fix:
    types: [fix, fixed, bugfix, hotfix, security]
    pattern: '^(?:fix|correct|repair|prevent)(?:e?s|ed|ing)?\b(?! (?:\S+ ){0,2}(?:tests?|specs?|docs?|typos?|\w*lint\w*|rubocop|clippy|warnings?|ci|comments?|format\w*|indent\w*|imports)\b)|修正(?:する|した)?$'
  removal:
    types: [remove]
    pattern: '^(?:remov|delet|drop)(?:e|es|ed|s|ped|ing)?\b|削除(?:する|した)?$'
  refactor:
    types: [refactor]
    pattern: '^(?:refactor|simplify|extract|clean ?up|restructure)|リファクタ'
  move:
    types: []
    pattern: '^(?:move|rename)\b'
  other:
    types: [perf, revert]
  support:
    types: [docs, doc, test, tests, build, ci, chore, style, deps]
    pattern: '^(?:\(?\w+\)? ){0,3}(?:tests?|specs?|docs?|documentation|typos?|lint\w*|changelog|readme|comments?|format\w*)\b|^(?:bump|forgot|polish|fix\w* (?:\S+ ){0,2}(?:warnings?\W*$|indent\w*|imports))\b|^(?:drop|remove)\w* unused\b|^update \S+\.[a-z]+$|#discussion_r|\bfor (?:better )?readability\b|\b(?:rubocop|prettier|eslint|clippy|gofmt|rustfmt|phpstan|ktlint|checkstyle|code ?style)\b'

# What a commit's changed line weighs, by the role of its file.
lines_by_role: {source: 1, migration: 0.3, asset: 0.5, config: 0.5, test: 0.15, docs: 0.15, locale: 0.02}

# Subjects that say nothing about the change, unless a body follows.
noise: '^\W*(?:wip|merge commit from fork|te?mp|oops|(?:fix )?(?:typos?|lint(?:ing)?|formatting)|fmt|format|clean ?up|(?:requested )?(?:changes?|fix(?:es|up)?)|updates?|changelog|readme|tests?|minor|misc(?: (?!refactor)\w+)?|stuff|init|initial (?:commit|plan|work)|nits?|suggestions?|feedback|review|polish|tweaks?|save|again|more|修正|一旦|作業中)?\W*\d*$'
# Subjects that a forge proposes. In the first commit, the body's first sentence takes their place.
stock: '^(?:update \S+\.[a-z]+|merge commit from fork)$'
# Subjects about the making of the branch, whatever follows.
process: '^(?:fixup|squash|amend)[!(:]|^merge (?:branch|remote|pull)\b|\b(?:apply(?:ing)?|address(?:ed|es|ing)?) (?:\S+ ){0,2}(?:(?:self-)?review|feedback|comments|suggestions?)\b|^address.* review (?:comments|feedback)\W*$|\b(?:pull request|review) findings?\b|\bauto(?:mated|matic)? fixes\b|^(?:\w+: )?(?:pr|code review|review) (?:feedback|comments|fixes|changes)$|^(?:\w+: )?レビュー(?:指摘)?(?:対応|修正)$'

# The message of a merge made by GitHub or by GitLab. These keep their letter case.
merged_pull_requests:
  - 'Merge pull request (?P<number>#\d+) from \S+\n(?P<title>.+)'
  - 'Merge branch .+\n(?P<title>.+)\n(?:.*\n)*See merge request \S*(?P<number>!\d+)'

change_log: '(?:^|/)(?:change_?log|changes|(?:version[_-]?)?history|news|release[_-]?notes)(?:[_-](?:v?\d[\d.x]*|unreleased))?(?:\.\w+)?$|(?:^|/)(?:change_?logs?(?:\.d)?|\.changeset|newsfragments|release[_-]?notes)/(?!readme)[^/]+\.(?:md|rst|txt)$'

# Lines of a body that give no reason.
boilerplate: '^(?:[\w-]+-by|(?:reviewed|pulled) by|differential revision|pull request resolved|[\w-]+-id|co-authors?|credit(?=: @)|cc|refs?|see-also|[\w-]+-session|made-with|pr-url|bug|issue):? +\S.{0,120}$(?<![a-z]{2}\.)|^\W*generated (?:with|by)\b|^\(cherry picked from|^\[(?:ci skip|skip ci)\]$|^this reverts commit \w+\.$|^pr #\d+\.?$|^#(?:\s|$)|^-{3,}$|^(?:@[\w-]+ ?)+$'
# What follows this line is for machines.
machine_part: '^updated-dependencies:$|^<!-- [\w-]*(?i:summary|auto-generated)[^>]*-->$|^-+ >8 -+$'
