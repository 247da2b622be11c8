"""Gathers what a branch changes. All reading of the repository happens here."""
