"""What differs between two commits, in terms of code. Start at `model`."""
