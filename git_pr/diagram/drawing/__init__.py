"""From the map of a change to Mermaid text of a bounded size."""
