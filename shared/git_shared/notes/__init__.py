"""Maitake records, and the pull request made of them."""
