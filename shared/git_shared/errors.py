"""The ways in which a command is meant to end early."""


class Failure(Exception):
    """Ends the command with status 1. The message names the cause and the next step."""


class Terminated(KeyboardInterrupt):
    """SIGTERM or SIGHUP. Whatever is undone after Ctrl-C is undone after these."""

    def __init__(self, signal: int) -> None:
        self.signal = signal
