"""The subcommands: each parses its arguments, calls one operation and prints the result."""
