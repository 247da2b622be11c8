"""Waiting for a child process on another thread, while this one does something else."""

from collections.abc import Callable, Iterable
from threading import Thread
from typing import Generic, TypeVar

_Result = TypeVar("_Result")


class Background(Generic[_Result]):
    """Unlike an executor's thread, this one does not hold up Ctrl-C, nor import `logging`."""

    def __init__(self, work: Callable[[], _Result]) -> None:
        self._results: list[_Result] = []
        self._errors: list[BaseException] = []
        self._thread = Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    def result(self, meanwhile: Iterable[object] = ()) -> _Result:
        """Until it is there, takes steps of `meanwhile`: work that is needed later in any case."""
        for _ in meanwhile if self._thread.is_alive() else ():
            if not self._thread.is_alive():
                break
        self._thread.join()
        if self._errors:
            raise self._errors[0]
        return self._results[0]

    def _run(self, work: Callable[[], _Result]) -> None:
        try:
            self._results.append(work())
        except BaseException as error:
            self._errors.append(error)
