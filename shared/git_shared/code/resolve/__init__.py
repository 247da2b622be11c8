"""Which file of a tree an import means. One module to a language; `imports` chooses."""
