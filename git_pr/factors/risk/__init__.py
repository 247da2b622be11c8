"""The factors that widen the harm of a mistake."""
