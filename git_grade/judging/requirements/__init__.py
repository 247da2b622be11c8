"""What a finding requires of a fix, one module for each kind, and whether the code shows it."""
