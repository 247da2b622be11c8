"""A whole review at once, its threads, suggestions and rounds."""
