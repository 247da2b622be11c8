"""Tying edits to findings, and finding what is left undone or made worse."""
