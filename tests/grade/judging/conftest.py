from dataclasses import dataclass

import pytest

from git_grade.findings.finding import Category, Finding, Location
from git_grade.fixes import Fixes
from git_grade.judgements import judge_findings
from git_shared.git.changes import changes_between
from git_shared.git.repository import Repository


@dataclass(frozen=True)
class Judged:
    judgements: tuple
    proactive: tuple

    @property
    def verdicts(self):
        return [judgement.verdict for judgement in self.judgements]

    @property
    def only(self):
        [judgement] = self.judgements
        return judgement


def location(cited):
    path, _, lines = cited.partition(":")
    bounds = (part.split("-") for part in lines.split(",") if part)
    return Location(path, tuple(range(int(ends[0]), int(ends[-1]) + 1) for ends in bounds))


def finding(n, written, reviewed):
    """From `a.py:3,7-9 b.py | the text`."""
    cited, _, text = written.partition("| ")
    locations = tuple(map(location, cited.split()))
    return Finding(n, str(n), Category.MUST_FIX, text[:40], text, locations, reviewed)


@pytest.fixture
def judge(repo):
    """Commit the reviewed files and then the fixes, and judge the findings."""

    def run(reviewed_files, fixed_files, *written, rebased_files=None):
        reviewed = before = repo.commit("Reviewed", reviewed_files)
        if rebased_files:
            before = repo.commit("From the base", rebased_files)
        after = repo.commit("Fix every finding", fixed_files)
        repository = Repository.discover(repo.path)
        fixes = Fixes(reviewed, before, after, changes_between(repository, before, after), ())
        findings = [finding(n, text, reviewed) for n, text in enumerate(written, 1)]
        return Judged(*judge_findings(repository, findings, {reviewed: fixes}))

    return run
