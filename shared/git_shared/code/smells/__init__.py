"""The faults that one file is enough to show."""
