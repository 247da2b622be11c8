"""A pull request as a page."""
