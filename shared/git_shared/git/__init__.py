"""The repository, its refs, and the changes between two commits."""
