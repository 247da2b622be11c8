"""The optional model, for what rules cannot do."""
