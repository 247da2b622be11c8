"""Deciding from the code whether each finding was fixed."""
