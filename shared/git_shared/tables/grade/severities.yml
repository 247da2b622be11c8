# What reviewers call the three categories. Letter case and punctuation do not matter.

names:
  Must Fix: [
    must fix, must fixes, mustfix, must, must address, must change, must have, critical, high,
    blocker, blockers, blocking, required, severe, urgent, showstopper, showstoppers,
    必須, 要修正, 致命的, 重大, 緊急, 高, 严重, 必须,
    crítico, críticos, críticas, critique, critiques, bloquant, bloquants, kritisch, kritische,
  ]
  Suggestions: [
    suggestion, suggestions, should fix, should, should address, should consider, important,
    major, medium, med, moderate, warning, warnings, recommended, imo,
    提案, 推奨, 重要, 警告, 中, 建议, 建議,
    sugerencia, sugerencias, sugestões, importante, importantes, vorschläge, wichtig,
  ]
  Nitpicks: [
    nitpick, nitpicks, nit pick, nit picks, nit, nits, minor, low, trivial, cosmetic, polish,
    nice to have, nice to haves, could fix,
    軽微, 些細, 低, 轻微, 次要,
    menor, menores, mineur, mineurs, kleinigkeiten,
  ]

# A heading that opens with one of these is that category's, however it goes on.
unmistakable: [must fix, should fix, could fix, nice to have, nitpicks, nits, suggestions, blockers]

# These decide only where none of the names above stands beside them.
hints:
  Must Fix: [
    p0, p1, before merge, before merging, before release, before ship, before shipping, blocks merge,
  ]
  Suggestions: [
    p2, non blocking, nonblocking, not blocking, non blockers, non critical, not required, suggested,
    recommendation, recommendations, improvement, improvements, consider, 改善,
  ]
  Nitpicks: [p3, p4, optional, info, informational, 任意]

# These decide only where no word does.
marks:
  Must Fix: [🔴, 🚨, ⛔, 🛑, 🟥]
  Suggestions: [🟠, 🟡, 🟧, 🟨]
  Nitpicks: [🟢, 🔵, ⚪, 🟩, 🟦]
