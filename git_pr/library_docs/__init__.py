"""Links to the documentation of the libraries that a change newly uses."""
