"""Statements about what a branch makes the code do, in no human language."""
