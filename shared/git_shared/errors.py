"""The one kind of error that users are meant to see."""


class Failure(Exception):
    """Ends the command with status 1. The message names the cause and the next step."""
