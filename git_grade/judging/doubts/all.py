"""Auditing a small fix that would otherwise pass."""

from collections.abc import Iterator, Sequence

from git_grade.judging.doubts import altered, gone, leftovers
from git_grade.judging.requirements.check import Check
from git_grade.judging.work import Work


def find_doubts(work: Work, checks: Sequence[Check]) -> Iterator[Check]:
    if work.is_focused and work.site and work.running and not work.target.is_on_test:
        for scene in work.scenes:
            yield from gone.doubts(work, scene)
            yield from altered.doubts(work, scene)
        yield from altered.numbers(work)
        yield from leftovers.doubts(work, work.site, checks)
