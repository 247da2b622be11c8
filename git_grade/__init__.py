"""Grade fix commits against review findings."""
