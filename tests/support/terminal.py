"""Running a command with a terminal as its stdout."""

import fcntl
import os
import pty
import struct
import subprocess
import termios
from contextlib import suppress


def on_terminal(repo, *args, columns=80, **env):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
    env = {**os.environ, "TERM": "xterm", "GIT_PAGER": "cat", **env}
    shown = b""
    with subprocess.Popen(["git", *args], cwd=repo.path, env=env, stdout=theirs) as child:
        os.close(theirs)
        with os.fdopen(ours, "rb", 0) as screen, suppress(OSError):  # Linux's end of input
            while more := screen.read(65536):
                shown += more
    assert child.returncode == 0
    return shown.decode().replace("\r\n", "\n")
