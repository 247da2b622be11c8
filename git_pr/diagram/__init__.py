"""The Mermaid diagram: gather -> a map of parts and uses -> a picture of bounded size -> text."""
