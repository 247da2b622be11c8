# The words by which the parts of a review report are told apart.
# Letter case and punctuation do not matter.

# A heading that ends in one of these lists findings.
plurals: [
  issues, findings, problems, concerns, bugs, defects, items, comments, vulnerabilities, fixes,
  suggestions, nitpicks, nits, blockers, warnings, improvements, recommendations, feedback,
  requested changes, changes requested, required changes, changes required,
  指摘事項, 指摘, 問題点, 問題, 事項, 问题, 사항, 이슈, 문제, проблемы, замечания,
  problemas, hallazgos, problèmes, probleme, befunde,
]

# One of these before a number makes a label: "Finding 3".
singulars: [
  finding, issue, item, comment, problem, bug, gap, concern, point, violation, vuln, vulnerability, defect,
  "no", 指摘, 問題, 问题,
]

# May stand beside a severity or a section's name without changing what it means.
filler: [
  a, an, and, or, the, to, for, of, in, by, be, is, are, but, with, this, these, that, my, our, some,
  few, all, other, additional, further, more, new, remaining, open, main, key, top, general, overall,
  detailed, specific, potential, possible, found, identified, noted, needed, needs, need, priority,
  severity, risk, impact, level, tier, fix, fixed, address, addressed, change, changes, action,
  issue, finding, item, comment, problem, bug, merge, pr, code, review, inline, area, areas, things,
  points, gaps, risks, flaws, violations, notes, observations, details, badge, file, only, very, final, quick, brief, if, soon, now,
  件, な, の, が, を, する, すべき, 点, 項目, 一覧, 優先度, 重要度, 対応, 修正, 案, レビュー, コメント,
  优先级, 수정, 우선순위, 심각도, status, table, list,
]

# Headings that sort findings by subject.
topics: [
  security, performance, correctness, quality, style, testing, tests, test, coverage, documentation,
  docs, design, architecture, maintainability, readability, reliability, error handling, naming,
  types, type safety, accessibility, concurrency, logic, api, frontend, backend, database,
  best practices, efficiency, consistency, cleanup, misc, miscellaneous, robustness, observability, compatibility,
  セキュリティ, パフォーマンス, コード品質, 品質, 設計, テスト, 可読性, 保守性, 性能, エラーハンドリング,
]

# Sections that never hold findings.
asides: [
  praise, strengths, strength, positive, positives, positive aspects, positive feedback, highlights,
  kudos, pros, good, good practices, good parts, good stuff, what s good, what is good, what was good,
  looks good, what looks good, well done, done well, what s done well, what was done well,
  what works, what works well, what s working well, what went well, what i liked, what i like,
  i liked, i like, nice work, nice touches, commendations, lgtm, approved, passed, verified,
  verified correct, checked, what i checked, what i verified, non issues, not issues, "no issues", "no action",
  "no action needed", "no action required", false positives, dismissed, rejected, withdrawn,
  resolved, already fixed, previously, previous, out of scope, skipped, deferred, not actionable,
  passing, clean, fine, sound, "no findings", not flagged, duplicate comments,
  questions, question, files reviewed, reviewed files, files changed, changed files, agents,
  reviewers, scope, methodology, method, legend, definitions, guide, references, appendix, contents,
  table of contents, walkthrough, test plan, test results,
  verification, verification steps, summary statistics, metrics, statistics, stats,
  良い点, 良かった点, 評価できる点, 質問, 确认, 优点, 亮点, 좋은 점, 잘된 점, 강점,
  fortalezas, points forts, stärken,
]

# Tags that make one item or comment something other than a finding: "praise: neat".
not_findings: [praise, kudos, good, positive, strength, question, q, ask, thought, fyi, 質問]

# Outside a section of one severity, these mark what is already right.
praise_marks: [✅, ✔, 👍, 🎉, 👏]

# Sections that repeat findings made elsewhere. They are read only if nothing else holds any.
recaps: [
  summary, executive summary, overview, tl dr, tldr, conclusion, conclusions, verdict, assessment,
  recap, next steps, action items, actions, action plan, final recommendation, readiness, checklist, order, roadmap, plan, totals, total,
  breakdown, counts, at a glance, decision, bottom line, thoughts, context, background,
  概要, まとめ, 総評, 総括, 結論, 要約, サマリー, サマリ, アクション, アクションプラン, アクションアイテム,
  次のステップ, 总结, 评估, 最终建议, 요약, 결론, итог, итоги,
  resumen, resumo, résumé, zusammenfassung, fazit,
]

# Suggestions, unless they follow other suggestions as closing advice, or are one finding's remedy.
advice: [
  recommendation, recommendations, recommended, suggested, improvement, improvements, future,
  改善, 改善建議, 改善建议, 改善提案, 권장, 권장 개선,
]

# The named parts of one finding, as "Name:" lines, sub-headings or table columns.
fields:
  label: [id, "no", num, number, n, ref, 番号]
  severity: [
    severity, priority, level, risk level, severity level, category, type, sev,
    重要度, 優先度, 深刻度, 严重程度, 严重度, 优先级,
  ]
  location: [
    file, files, file s, location, locations, location s, where, path, file line, file lines,
    affected files, affected file, ファイル, 場所, 箇所, 該当箇所,
    対象, 対象箇所, 対象ファイル, 該当ファイル, 文件, 位置, 위치, 파일, файл, archivo, fichier, datei,
  ]
  line: [line, lines, line s, line number, line numbers, 行]
  agents: [agent, agents, agent s, flagged by, found by, reported by, reviewer, reviewers, source]
  title: [
    title, finding, issue, problem, description, summary, comment, concern, what, what s wrong,
    observation, 内容, 指摘, 指摘事項, 指摘内容, 問題, 問題点, 问题, problema,
  ]
  detail: [
    fix, suggested fix, recommended fix, proposed fix, how to fix, solution, suggestion,
    suggested change, suggested changes, recommendation, recommended, suggested, remediation,
    mitigation, action, impact, risk, why, why it matters, reason, rationale, explanation, details,
    detail, evidence, example, code, current, current code, before, after, expected, actual,
    steps to reproduce, reproduction, scenario, root cause, cause, note, notes, status, confidence,
    effort, cwe, reference, references, context, function, component, rule,
    修正案, 改善案, 提案, 対応, 対応方針, 修正方針, 理由, 影響, 詳細, 建议,
  ]

# What stands in a section that has nothing to report. Regular expressions, matched at the start.
nothing:
  - '(none|nothing|nil|n/?a)\s*($|[.,;:!(—–-]|(found|identified|noted|beyond|blocking|critical|major|significant|here|else|at this|in th|for th|from|that|this|to (report|flag|add|fix|note))\b)'
  - '((there (are|were)|i (have|found|see|saw)|found) )?(no|zero|0) ([\w/-]+ ){0,3}?(issues?|findings?|problems?|concerns?|blockers?|suggestions?|nitpicks?|nits?|items?|bugs?|vulnerabilities)\s*($|[.,;:!(—–-]|(found|were|identified|noted|detected|here|in|with|to|at|for|from)\b)'
  - '(lgtm|looks good|all good|all clear)\W*$'
  - '(特に|該当|指摘事項は?|指摘は?)?(なし|無し|ありません|无|無)($|\W)'

# A plain paragraph that cites no code and has one of these says that there is nothing to report.
denials: [nothing blocks, nothing blocking, nothing else, anything else, not find, none found, none remain]

# A name without a line number or a folder is a file only if it ends in one of these.
extensions: [
  astro, bash, bat, bzl, c, cc, cfg, cjs, clj, cmake, conf, cpp, cs, csproj, css, csv, cts, cxx, dart,
  ejs, elm, erb, erl, ex, exs, fs, gemspec, go, gradle, graphql, groovy, h, haml, hbs, hcl, hpp, hs,
  htm, html, ini, ipynb, java, jl, js, json, jsonc, jsp, jsx, kt, kts, less, lock, lua, m, md, mdx, mjs,
  mk, ml, mm, mod, mts, nim, nix, php, pl, plist, po, prisma, properties, proto, ps1, py, pyi, r, rake,
  rb, rs, rst, sass, scala, scss, sh, slim, sol, sql, svelte, svg, swift, tf, tmpl, toml, ts, tsx,
  twig, txt, vue, xml, yaml, yml, zig, zsh,
]
file_names: [
  Makefile, Dockerfile, Containerfile, Gemfile, Rakefile, Procfile, Jenkinsfile, Justfile,
  CODEOWNERS, README, .gitignore, .gitattributes, .dockerignore, .editorconfig, .env, .env.example,
  .npmrc, .eslintrc, .prettierrc,
]
# With a port, these look like a file and a line.
domains: [com, org, net, io, dev, local, test, internal, example]
