"""One read-only HTML file for a result: the look, the escaping and the content policy."""
