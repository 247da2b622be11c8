"""The process runner, and the outside programs behind it."""
