"""Harm that a fix did: what it broke, brought in, or lost unasked."""
