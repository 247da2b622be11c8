"""Carrying the notes to and from a remote."""
