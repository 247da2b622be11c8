"""Finding out whether, and how, a branch's change has reached its target."""
