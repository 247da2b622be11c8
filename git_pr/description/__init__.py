"""Turns what is known about a branch into Markdown. Nothing here does I/O."""
