"""What source code says: symbols, imports, calls and smells."""
