"""What one run of the tests showed."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct, field


class Result(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"


class Case(NamedTuple):
    """One test. With no name, it stands for a group that could not be loaded or built."""

    runner: str
    group: str  # its file, class or package
    name: str = ""

    def __str__(self) -> str:
        return "::".join(filter(None, [self.group, self.name]))


class Tally(Struct):
    """One runner's part of the output. Most name only the tests that fail, and count the rest."""

    runner: str
    results: dict[Case, Result] = field(default_factory=dict)
    stated: Counter[Result] = field(default_factory=Counter)
    finished_groups: set[str] = field(default_factory=set)  # all of their tests had their turn

    def add(self, group: str, name: str, result: Result) -> None:
        case = Case(self.runner, group, name)
        if self.results.get(case) is not Result.FAILED:  # a subtest, a teardown or a namesake
            self.results[case] = result

    def count(self, result: Result) -> int:
        named = sum(each is result for case, each in self.results.items() if case.name)
        return max(named, self.stated[result])

    @property
    def ran(self) -> int:
        return self.count(Result.PASSED) + self.count(Result.FAILED)

    @property
    def unloaded(self) -> set[Case]:
        return {case for case in self.results if not case.name}

    def __bool__(self) -> bool:
        return bool(self.results or self.stated.total() or self.finished_groups)


class Run(Struct, frozen=True):
    status: int | None  # None if it was stopped
    tallies: Mapping[str, Tally]  # by runner; empty if no test could be told from another
    last_words: str = ""  # the end of its output, or why it was stopped

    def named(self, result: Result) -> list[Case]:
        tallies = self.tallies.values()
        return sorted(case for one in tallies for case, its in one.results.items() if its is result)

    def count(self, result: Result) -> int:
        return sum(tally.count(result) for tally in self.tallies.values())

    def result_of(self, case: Case) -> Result | None:
        tally = self.tallies.get(case.runner)
        return tally.results.get(case) if tally else None

    def passes(self, case: Case, failing: "Run") -> bool:
        """Whether a test passed here, which failed in another run of the same tests."""
        if result := self.result_of(case):
            return result is Result.PASSED
        own, other = self.tallies.get(case.runner), failing.tallies[case.runner]
        if not own or not own.unloaded <= other.unloaded:
            return False
        if case.group in own.finished_groups:
            return True
        # It is not among the failures; it must also have had its turn.
        if not case.name:
            return own.ran > other.ran
        return own.stated[Result.PASSED] > 0 and own.ran >= other.ran
