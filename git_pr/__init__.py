"""Describe and score a branch, and open it as a pull request."""
