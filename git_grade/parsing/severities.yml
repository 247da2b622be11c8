# What reviewers call the three categories. Letter case and punctuation do not matter.

names:
  Must Fix: [
    must fix, must fixes, mustfix, must, must address, must change, must have, critical, high,
    blocker, blockers, blocking, required, severe, urgent, showstopper, showstoppers,
    必須, 要修正, 要対応, 必ず, 修正が必要, 致命的, 重大, 深刻, 緊急, 最優先, クリティカル, ブロッカー, 高,
    严重, 必须, 阻塞, 필수, 심각한, 높음, критичные, критические, критично, блокеры,
    crítico, críticos, críticas, critique, critiques, bloquant, bloquants, kritisch, kritische, hoch,
    crítica, alta, alto, altos,
  ]
  Suggestions: [
    suggestion, suggestions, should fix, should, should address, should consider, important,
    major, medium, med, moderate, warning, warnings, recommended, imo,
    提案, 推奨, 重要, 警告, 中程度, 中, 建议, 建議, 中等, 非阻塞, 권장, 중요, 중간, важные, рекомендации,
    sugerencia, sugerencias, sugestões, importante, importantes, vorschläge, wichtig, mittel,
    medio, medios,
  ]
  Nitpicks: [
    nitpick, nitpicks, nit pick, nit picks, nit, nits, minor, low, trivial, cosmetic, polish,
    nice to have, nice to haves, could fix,
    軽微, 些細, 細かい, 細かな, マイナー, 低, 轻微, 次要, 사소한, 경미, 낮음, мелочи, незначительные,
    menor, menores, mineur, mineurs, kleinigkeiten, niedrig, baja, bajo, bajos,
  ]

# A heading that opens with one of these is that category's, however it goes on.
unmistakable: [must fix, should fix, could fix, nice to have, nitpicks, nits, suggestions, blockers]

# These decide only where none of the names above stands beside them.
hints:
  Must Fix: [
    p0, p1, before merge, before merging, before release, before ship, before shipping, blocks merge,
    マージ前,
  ]
  Suggestions: [
    p2, non blocking, nonblocking, not blocking, non blockers, non critical, not required, suggested,
    recommendation, recommendations, improvement, improvements, consider, 改善,
  ]
  Nitpicks: [p3, p4, optional, info, informational, 任意, 可选, 선택]

# These count only as a tag: "[note]".
in_brackets:
  Suggestions: [warn, recommend, want]
  Nitpicks: [note]

# Where a report names no severity, the first of these that has every letter of its labels does.
label_letters:
  - {M: Must Fix, S: Suggestions, "N": Nitpicks}
  - {C: Must Fix, H: Must Fix, M: Suggestions, L: Nitpicks, "N": Nitpicks}

# These decide only where no word does.
marks:
  Must Fix: [🔴, 🚨, ⛔, 🛑, 🟥]
  Suggestions: [🟠, 🟡, 🟧, 🟨]
  Nitpicks: [🟢, 🔵, ⚪, 🟩, 🟦]
