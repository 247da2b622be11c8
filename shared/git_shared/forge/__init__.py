"""Pull requests on a hosting service, found the same way by every command."""
