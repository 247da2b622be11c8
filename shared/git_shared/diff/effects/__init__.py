"""What changed inside a definition, statement by statement. Start at `effect`."""
