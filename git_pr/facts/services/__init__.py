"""The services and datastores that changed code deals with."""
