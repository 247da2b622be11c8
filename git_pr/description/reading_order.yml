# A file's new logic is its new lines, less imports, plus these points.
line_in_function: 1
decision: 3 # a condition, a loop or a handler that came, went or changed
most_weighed: 12 # decisions are counted in this many files: those with the most lines

# A file with one of these risks counts this many times, and each risk has a file this early.
sensitive: [auth, payment, secrets]
sensitive_times: 3
sensitive_within: 3
