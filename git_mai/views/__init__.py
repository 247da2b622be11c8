"""Pull requests as text and as JSON."""
