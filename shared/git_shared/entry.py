"""Runs a command, and turns however it ends into one line and an exit status."""

import gc
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

import click

from git_shared import __version__
from git_shared.console import tell
from git_shared.errors import Failure, Terminated

FAILED = 1
WRONG_USAGE = 2
INTERNAL_ERROR = 70
INTERRUPTED = 130
PIPE_CLOSED = 141
_SIGNALLED = 128

# A run is short and makes few cycles, so the default of 700 only costs time.
_ALLOCATIONS_PER_COLLECTION = 1_000_000
# A thread that reads a child's output must get its turn often, or the child waits for it.
_SWITCH_SECONDS = 0.0005

version_option = click.version_option(
    __version__, message="%(prog)s (git-review-suite) %(version)s"
)


def run(command: click.Command, name: str, *, holds_trees: bool = False) -> NoReturn:
    """Run `command` as `git NAME`, and exit."""
    _restart_in_utf8()
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    sys.setswitchinterval(_SWITCH_SECONDS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    with _ending_signals_raised():
        status = _status_of(command, f"git {name}")
    if holds_trees:  # freeing them node by node takes a twentieth of a run
        os._exit(status)
    gc.freeze()  # or Python would collect everything once more on its way out
    sys.exit(status)


def _restart_in_utf8() -> None:
    """Git's paths are UTF-8 in every locale, and Python can only be told so as it starts."""
    if sys.getfilesystemencoding() != "utf-8":
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


@contextmanager
def _ending_signals_raised() -> Iterator[None]:
    # One that is ignored, as under nohup, stays so.
    caught = [n for n in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(n) is signal.SIG_DFL]

    def stop(number: int, _: object) -> NoReturn:
        for each in caught:  # a closing terminal sends two, which must not stop the undoing
            signal.signal(each, signal.SIG_IGN)
        raise Terminated(number)

    for number in caught:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)


def _status_of(command: click.Command, program: str) -> int:
    try:
        return _invoke(command, program)
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else program
        tell(f"{program}: {error.format_message().rstrip('.')} (see '{path} -h')")
        return WRONG_USAGE
    except (Failure, click.ClickException) as error:
        tell(f"{program}: {error}")
        return FAILED
    except Terminated as ending:
        with suppress(OSError):  # the terminal may be gone
            tell(f"{program}: interrupted")
        return _SIGNALLED + ending.signal
    except (KeyboardInterrupt, click.Abort):
        tell(f"{program}: interrupted")
        return INTERRUPTED
    except BrokenPipeError:
        _discard_unwritten_output()
        return PIPE_CLOSED
    except OSError as error:
        _discard_unwritten_output()
        where = f"{error.filename}: " if error.filename else ""
        tell(f"{program}: {where}{error.strerror or error}")
        return FAILED
    except Exception:
        import traceback

        traceback.print_exc()
        tell(f"{program}: this is a bug in git-review-suite {__version__}; please report it")
        return INTERNAL_ERROR


def _invoke(command: click.Command, program: str) -> int:
    if os.environ.get("_GIT_REVIEW_COMPLETE"):
        from git_shared.completion import print_completions

        print_completions(command, sys.argv[1:])
        return 0
    # Not `command.main`: it ends a closed pipe with status 1, which scripts read as a failure.
    try:
        with command.make_context(
            program, sys.argv[1:], help_option_names=["-h", "--help"]
        ) as context:
            command.invoke(context)
    except click.exceptions.Exit as leaving:
        return leaving.exit_code
    finally:
        sys.stdout.flush()
    return 0


def _discard_unwritten_output() -> None:
    """Python flushes stdout once more as it exits, and would print that failure too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
