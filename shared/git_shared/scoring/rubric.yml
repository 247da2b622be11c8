# The points behind Review Attention and Cleanup Burden. docs/scores.md explains them.

cap: 100 # of each axis, and of Cleanup Burden

weights: {risk: 0.45, influence: 0.35, complexity: 0.20}

multipliers: {confirmed: 1, inferred: 0.7, speculative: 0.4}

# The lowest total of each level.
levels:
  - {from: 0, name: Low, badge: 🟢, cleanup: Clean}
  - {from: 35, name: Medium, badge: 🟡, cleanup: Some cleanup}
  - {from: 65, name: High, badge: 🔴, cleanup: Needs cleanup}
  - {from: 85, name: Critical, badge: 🚨, cleanup: Heavy cleanup}

thresholds:
  code_review: 50 # the least Cleanup Burden that suggests /code-review
  review: 65 # the least Review Attention that suggests /review
  speculative_percent: 40 # a greater share of speculative factors is warned about

# Points, or bands as {lowest count: points}.
factors:
  risk:
    db_migration: 30
    auth: 25
    api_signature: 20
    secrets: 20
    external_api: 15
    deletion: 15
    payment: 25
    prod_config: 20
  influence:
    files_changed: {1: 5, 4: 15, 11: 30, 31: 45}
    lines_changed: {0: 5, 100: 15, 500: 30, 2000: 45}
    shared_module: 20
    call_sites: 15
  complexity:
    concurrency: 20
    algorithm: 15
    mixed_changes: 15
    noisy_commits: 10
  cleanup:
    reinvented_helper: 20
    duplicate_block: 15
    inefficient: 20
    dead_code: 10
    magic_value: 10
    naming_drift: 10
    over_abstraction: 15
    tight_coupling: 10

# Where a self-review files each Cleanup factor. Anything short of confirmed is no Must Fix.
self_review:
  Must Fix: [reinvented_helper, inefficient]
  Suggestions: [duplicate_block, dead_code, over_abstraction, tight_coupling]
  Nitpicks: [magic_value, naming_drift]
