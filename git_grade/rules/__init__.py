"""The weights and word lists by which findings are read and edits are judged."""
