"""Pull requests kept in git notes."""
