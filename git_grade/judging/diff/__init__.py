"""Turning a diff into edits, and telling those of substance from the rest."""
