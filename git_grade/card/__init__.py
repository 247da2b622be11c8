"""The report card, as Markdown, on a terminal and as JSON."""
