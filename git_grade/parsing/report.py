"""A Markdown review, read into findings."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from git_grade.findings.finding import Category, Finding, Location
from git_grade.parsing.candidates import Aside, Candidate, Setting, candidates_in
from git_grade.parsing.counts import mismatches
from git_grade.parsing.inline import plain
from git_grade.parsing.locations import ranges
from git_grade.parsing.outline import Kind, outline
from git_grade.parsing.repairs import repaired
from git_grade.parsing.repeats import without_copies, without_index, without_retellings
from git_grade.parsing.sections import Role, Title, is_title, read_title
from git_grade.parsing.selection import findings_among
from git_grade.parsing.unread import unread_places
from git_grade.parsing.vocabulary import severities

_P_NUMBER = re.compile(r"^((?>(?:\[[ xX]\]|[^\w\n]){1,20}))[Pp](\d+)\b", re.MULTILINE)


class Report(Struct, frozen=True):
    title: str
    findings: tuple[Finding, ...]
    doubts: tuple[str, ...]  # reasons to think that it was not read whole


def read_report(text: str, reviewed: str, known: Sequence[Finding] = ()) -> Report:
    """`known` are findings that were read from it in another way."""
    text = repaired(text)
    document = outline(_without_false_priorities(text), is_title)
    found = list(candidates_in(document.children, Setting()))
    sections = [each for each in found if isinstance(each, Title)]
    candidates = without_index([each for each in found if isinstance(each, Candidate)])
    has_sections = any(each.role is Role.RATED for each in sections)
    told = _rated_by_labels(
        _with_line_labels(findings_among(candidates, has_sections=has_sections))
    )
    chosen = without_retellings(without_copies(told))
    retold = {title for each in told for title in each.setting.titles}.difference(
        *(each.setting.titles for each in chosen)
    )
    sections = [each for each in sections if each not in retold]
    headings = (block.lead for block in document.children if block.kind is Kind.HEADING)
    heading = next(headings, "")
    is_a_finding = bool(chosen) and chosen[0].text.startswith(heading)
    taken = {each.text for each in chosen}
    others = [each for each in candidates if each.text not in taken]
    asides = [each.text for each in found if isinstance(each, Aside)]
    asides += (
        f"`{at.path}:{span.start}` {each.text}"
        for each in known
        for at in each.locations
        for span in at.lines
    )
    doubts = [] if known else list(mismatches(text, sections, chosen))
    doubts += unread_places(text, chosen, others, asides)
    if any(block.kind is Kind.CUT for block in document.children):
        doubts.append("a list or a quotation is nested too deep, and what follows it was not read")
    return Report(
        title="" if is_a_finding or read_title(heading).role is Role.RATED else plain(heading),
        findings=tuple(_finding(n, each, reviewed) for n, each in enumerate(chosen, 1)),
        doubts=tuple(doubts),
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


def _with_line_labels(findings: list[Candidate]) -> list[Candidate]:
    """Under a file's name "L7" is a line, unless "L1, L2" count the low findings."""
    labels = [each.label for each in findings if each.label]
    is_counting = labels == [f"L{n}" for n in range(1, len(labels) + 1)] and len(labels) > 1
    if is_counting or not all(re.fullmatch(r"L\d+(-\d+)?", label) for label in labels):
        return findings
    return [
        replace(each, label="", locations=(Location(each.setting.path, ranges(each.label)),))
        if each.label and each.setting.path
        else each
        for each in findings
    ]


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
