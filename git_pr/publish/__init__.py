"""Where a draft goes: to the terminal, to GitHub, or into git notes."""
