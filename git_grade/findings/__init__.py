"""What a finding asks for, and which code it is about."""
