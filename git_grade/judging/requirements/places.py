"""A function in which the advice asks for a change has changed."""

from collections.abc import Iterator

from git_grade.judging.requirements.check import Check, flawed
from git_grade.judging.work import Work


def check(work: Work) -> Iterator[Check]:
    steps = [step for step in work.ask.steps if step.places]
    for version in work.target.versions if steps else ():
        edited = {edit.holder for edit in work.revision.edits_in(version)}
        for step in steps:
            named = [name for name in step.places if name in version.function_names]
            if left := [name for name in named if name not in edited]:
                yield flawed("place_untouched", left[0])
