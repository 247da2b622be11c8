"""Elixir, which is not parsed."""
