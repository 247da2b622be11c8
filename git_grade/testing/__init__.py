"""Running the project's own tests, to prove or disprove the verdicts."""
