"""The detectors of the rubric's factors: pure functions of a branch."""
