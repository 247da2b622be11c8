"""The Mermaid diagram: facts -> a map of parts and uses -> a picture of bounded size -> text."""
