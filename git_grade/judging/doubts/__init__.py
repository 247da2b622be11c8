"""What keeps a likely fix from being a clear one, though too unsure to be called a fault."""
