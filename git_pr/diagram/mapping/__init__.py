"""From a branch to the map of its parts and their uses."""
