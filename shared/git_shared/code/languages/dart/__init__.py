"""Dart, which is not parsed."""
