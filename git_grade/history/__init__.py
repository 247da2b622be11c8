"""Telling the fixes apart from everything else that happened since a review."""
