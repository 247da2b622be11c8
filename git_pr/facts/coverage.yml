# How likely a test is to be the one for a changed file: each tie's strength, times this.
weights: {name: 2.5, import: 1, use: 1.5, package: 1, history: 4, subject: 1.5}
# A test is related from this sum for one changed file, and from this share of the likeliest's.
least_sum: 0.5
least_share: 0.25
most_related: 10 # besides those that the branch changes

most_named: 3 # unchanged tests in the body
# For its history alone, the body names one that changed in this share and number of a file's commits.
least_history: 0.6
least_commits: 4

# From this strength a tie shows that a test exercises the file itself.
direct: {name: 0.5, import: 0, use: 0.3}

most_files: 40 # the largest changed files, whose tests are looked for
most_read: 30 # unchanged tests that are read for a file that seems to have none
