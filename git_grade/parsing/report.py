"""A Markdown review, read into findings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from git_grade.findings.finding import Category, Finding
from git_grade.parsing.candidates import Candidate, Setting, Standing, candidates_in
from git_grade.parsing.counts import mismatches
from git_grade.parsing.inline import plain
from git_grade.parsing.outline import Kind, outline
from git_grade.parsing.repeats import without_index, without_retellings
from git_grade.parsing.sections import Role, Title, is_title, read_title
from git_grade.parsing.selection import findings_among
from git_grade.parsing.vocabulary import severities

_P_NUMBER = re.compile(r"^((?>(?:\[[ xX]\]|[^\w\n]){1,20}))[Pp](\d+)\b", re.MULTILINE)


@dataclass(frozen=True)
class Report:
    title: str
    findings: tuple[Finding, ...]
    doubts: tuple[str, ...]  # reasons to think that it was not read whole


def read_report(text: str, reviewed: str) -> Report:
    document = outline(_without_false_priorities(text), is_title)
    found = list(candidates_in(document.children, Setting()))
    sections = [each for each in found if isinstance(each, Title)]
    candidates = without_index([each for each in found if isinstance(each, Candidate)])
    has_sections = any(each.role is Role.RATED for each in sections)
    told = _rated_by_labels(findings_among(candidates, has_sections=has_sections))
    chosen = without_retellings(told)
    retold = {title for each in told for title in each.setting.titles}.difference(
        *(each.setting.titles for each in chosen)
    )
    sections = [each for each in sections if each not in retold]
    headings = (block.lead for block in document.children if block.kind is Kind.HEADING)
    heading = next(headings, "")
    return Report(
        title="" if read_title(heading).role is Role.RATED else plain(heading),
        findings=tuple(_finding(n, each, reviewed) for n, each in enumerate(chosen, 1)),
        doubts=(*mismatches(text, sections, chosen), *_passed_over(candidates, chosen)),
    )


def _without_false_priorities(text: str) -> str:
    """Where "P1, P2" go on to "P5" they only count, so they are respelled as labels: "P-1"."""
    numbers = {found[2] for found in _P_NUMBER.finditer(text)}
    return _P_NUMBER.sub(r"\1P-\2", text) if "5" in numbers else text


def _rated_by_labels(findings: list[Candidate]) -> list[Candidate]:
    """ "H1, M1, L1" in a report that names no severity."""
    letters = [each.label.rstrip("-0123456789").upper() for each in findings]
    schemes = (each for each in severities().label_letters if each.keys() >= set(letters))
    scheme = next(schemes, None)
    if not scheme or len(set(letters)) < 2 or any(each.category for each in findings):
        return findings
    pairs = zip(findings, letters, strict=True)
    return [replace(each, category=scheme[letter]) for each, letter in pairs]


def _passed_over(candidates: Sequence[Candidate], chosen: Sequence[Candidate]) -> Iterator[str]:
    """Items that open with a file and line, in a section whose meaning is unknown."""
    read = {each.locations for each in chosen}
    names = (
        each.setting.titles[-1].name
        for each in candidates
        if each.setting.standing is Standing.LOOSE and each.setting.titles
        if each.opens_with_a_line and each.locations not in read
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
