# How likely a test is to be the one for a changed file: each tie's strength, times this.
weights: {name: 2.5, import: 1, use: 1.5, package: 1, history: 4, subject: 1.5}
# A test is related from this sum for one changed file, and from this share of the likeliest's.
least_sum: 0.5
least_share: 0.25
most_related: 10 # besides those that the branch changes

# The body names a test only for one of these ties, at this strength, and only so many.
evident: {name: 0.5, import: 0.3, use: 0.3, history: 0.34}
most_named: 3

# From this strength a tie shows that a test exercises the file itself.
direct: {name: 0.5, import: 0, use: 0.3}

most_files: 40 # the largest changed files, whose tests are looked for
most_read: 30 # unchanged tests that are read before a file is said to have none
