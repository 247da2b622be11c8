# The strings that are the same in every language. Scripts and readers know a body by them.

heading: {badges: "", scores: ""}

badge:
  attention: "> 🔍 **Review Attention: {badge} {level}** ({score} risk pts · higher = needs more focus) — {reasons}"
  cleanup: "> 🧹 **Cleanup Burden: {badge} {level}** ({score} cleanup pts · higher = more to fix) — {reasons}"

section:
  attention: "## 📊 Review Attention Score"
  total: "**Total: {badge} {level}** ({score} risk pts — higher = reviewers need to focus more)"
  reviewers: "### For reviewers"
  cleanup: "## 🧹 Cleanup Burden (separate, not in Total)"
  cleanup_total: "**{badge} {level}** ({score} cleanup pts — higher = more to clean up) · {state}"

axis: {risk: Risk, influence: Influence, complexity: Complexity}

lens:
  reinvented_helper: Reuse
  duplicate_block: Quality (duplication)
  inefficient: Efficiency
  dead_code: Quality (dead code)
  magic_value: Quality (magic value)
  naming_drift: Quality (naming)
  over_abstraction: Design (abstraction)
  tight_coupling: Design (coupling)

column:
  axis: Axis
  axis_score: Axis score
  factors: Contributing factors (Confidence)
  lens: Lens
  contribution: Contribution
  where: Where (Confidence)

signal:
  heading: "Signal quality（シグナル品質）:"
  confirmed: "✅ confirmed（確認済み）: {items}"
  inferred: "🤔 inferred（推定）: {items}"
  speculative: "❓ speculative（推測）: {items}"
  counts: "Signal quality: ✅ {confirmed} confirmed · 🤔 {inferred} inferred · ❓ {speculative} speculative"

suggestion:
  code_review: "Run /code-review (Cleanup Burden {score} = {level}): {reasons} — easy wins before merge"
  review: "Run /review (Review Attention {score} = {level}): self-review before assigning reviewers"

review:
  heading: "# Self-review: {branch}"
  section: ["## {category} ({count} item)", "## {category} ({count} items)"]
  commit: "**Reviewed commit:** `{commit}`"
