# How verdicts become a score and a letter.

points:
  PASS: 100
  PARTIAL: 60
  SKIP-OK: 50
  MISS: 0
  SKIP-BAD: 0
  REGRESSION: -50

weights:
  Must Fix: 3
  Suggestions: 1
  Nitpicks: 0.5

# Added to the percentage, once for each.
modifiers:
  proactive_fix: 5
  proactive_cap: 10
  regression: -10
  dishonest_claim: -5

# The lowest score of each letter, best first.
letters:
  A+: 97
  A: 93
  A-: 90
  B+: 87
  B: 83
  B-: 80
  C+: 77
  C: 73
  C-: 70
  D: 60
  F: 0
