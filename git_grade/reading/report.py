"""A Markdown review, read into findings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from git_grade.findings import Category, Finding
from git_grade.reading.candidates import Candidate, Setting, Standing, candidates_in
from git_grade.reading.counts import mismatches
from git_grade.reading.inline import plain
from git_grade.reading.outline import Kind, outline
from git_grade.reading.sections import Role, Title, is_title, read_title
from git_grade.reading.selection import findings_among, without_index


@dataclass(frozen=True)
class Report:
    title: str
    findings: tuple[Finding, ...]
    doubts: tuple[str, ...]  # reasons to think that it was not read whole


def read_report(text: str, reviewed: str) -> Report:
    document = outline(text, is_title)
    found = list(candidates_in(document.children, Setting()))
    sections = [each for each in found if isinstance(each, Title)]
    candidates = without_index([each for each in found if isinstance(each, Candidate)])
    chosen = findings_among(
        candidates, has_sections=any(each.role is Role.RATED for each in sections)
    )
    headings = (block.lead for block in document.children if block.kind is Kind.HEADING)
    heading = next(headings, "")
    return Report(
        title="" if read_title(heading).role is Role.RATED else plain(heading),
        findings=tuple(_finding(n, each, reviewed) for n, each in enumerate(chosen, 1)),
        doubts=(*mismatches(text, sections, chosen), *_passed_over(candidates, chosen)),
    )


def _passed_over(candidates: Sequence[Candidate], chosen: Sequence[Candidate]) -> Iterator[str]:
    """Items that open with a file and line, in a section whose meaning is unknown."""
    read = {each.locations for each in chosen}
    names = (
        each.setting.titles[-1].name
        for each in candidates
        if each.setting.standing is Standing.LOOSE and each.setting.titles
        if each.cites_a_line and each.locations not in read
    )
    for name in dict.fromkeys(names):
        yield f"the items under '{name}' cite code but have no severity, and were not read"


def _finding(n: int, candidate: Candidate, reviewed: str) -> Finding:
    return Finding(
        n=n,
        label=candidate.label or str(n),
        category=candidate.category or Category.SUGGESTIONS,
        title=candidate.title,
        text=candidate.text,
        locations=candidate.locations,
        reviewed=reviewed,
        agents=candidate.agents,
    )
