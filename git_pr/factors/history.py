"""How the work is put together: stray commits, and changes that belong apart."""

from collections.abc import Iterator

from git_pr.branch.model import Branch
from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import first_line, is_edited, sources
from git_shared.confidence import Confidence
from git_shared.redaction import redact
from git_shared.tables import Pattern, Rules, Table, Words


class _Rules(Rules):
    unfinished: Pattern
    vague: Pattern
    least_vague: int
    conventional: Pattern
    purposes: Words
    housekeeping: Words
    tidying: Pattern
    least_scopes: int
    least_reformatted_files: int
    least_reformatted_lines: int


_rules = Table(__file__, _Rules)


def noisy_commits(facts: Facts) -> Iterator[Evidence]:
    rules, subjects = _rules(), _subjects(facts.branch)
    unfinished = [subject for subject in subjects if rules.unfinished.search(subject)]
    vague = [one for one in subjects if rules.vague.match(one) and one not in unfinished]
    for subject in unfinished:
        yield Evidence("", 0, Confidence.CONFIRMED, "wip_commit", redact(subject), len(unfinished))
    if len(vague) >= rules.least_vague:
        for subject in vague:
            yield Evidence("", 0, Confidence.INFERRED, "vague_commit", redact(subject), len(vague))


def mixed_changes(facts: Facts) -> Iterator[Evidence]:
    yield from _mixed_commits(_subjects(facts.branch))
    rules, files = _rules(), sources(facts.branch)
    reformatted = [file for file in files if file.is_only_laid_out]
    is_large = (
        len(reformatted) >= rules.least_reformatted_files
        or sum(file.change.additions for file in reformatted) >= rules.least_reformatted_lines
    )
    if is_large and any(map(is_edited, files)):
        for file in reformatted:
            line, count = first_line(file), len(reformatted)
            yield Evidence(file.path, line, Confidence.INFERRED, "reformatting", count=count)


def _subjects(branch: Branch) -> list[str]:
    return [commit.subject for commit in branch.commits if not commit.is_merge]


def _mixed_commits(subjects: list[str]) -> Iterator[Evidence]:
    rules = _rules()
    headers = filter(None, map(rules.conventional.match, subjects))
    typed = [(header[1].lower(), header[2]) for header in headers]
    types = {kind for kind, _ in typed}
    if any(map(rules.tidying.match, subjects)):
        types.add("style")
    scopes = {scope for kind, scope in typed if scope and kind in rules.purposes}
    if types & rules.purposes and types & rules.housekeeping:
        mixture = ", ".join(sorted(types & (rules.purposes | rules.housekeeping)))
        yield Evidence("", 0, Confidence.INFERRED, "mixed_commits", mixture)
    elif len(scopes) >= rules.least_scopes:
        yield Evidence("", 0, Confidence.SPECULATIVE, "mixed_commits", ", ".join(sorted(scopes)))
