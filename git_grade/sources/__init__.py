"""Where a review comes from: pr-swarm, a file, GitHub or git mai."""
