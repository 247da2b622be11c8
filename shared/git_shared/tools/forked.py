"""Working something out on a second core, from all that this process has read so far."""

import marshal
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

_Plain = TypeVar("_Plain")  # strings, numbers, and tuples or lists of them


@contextmanager
def forked(work: Callable[[], _Plain]) -> Iterator[Callable[[], _Plain]]:
    """Gives a function that waits for the result. The work must change nothing.

    Syntax trees cannot be pickled and the parser holds the GIL, so no pool would do. Work that
    fails in the copy is done again here, where its error is reported like any other.
    """
    if threading.active_count() > 1:  # a copy would inherit that thread's locks, but not it
        yield work
        return
    source, sink = os.pipe()
    if not (child := os.fork()):
        try:
            os.close(source)
            result: Any = work()
            with os.fdopen(sink, "wb") as pipe:
                marshal.dump(result, pipe)
        finally:
            os._exit(0)
    os.close(sink)
    try:
        with os.fdopen(source, "rb") as answer:
            yield lambda: marshal.loads(data) if (data := answer.read()) else work()
    finally:
        os.kill(child, signal.SIGTERM)
        os.waitpid(child, 0)
