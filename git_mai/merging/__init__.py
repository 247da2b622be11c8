"""Submitting a pull request: the checks, the merge and the closing record."""
