"""A Markdown review, read into findings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from git_grade.findings import Category, Finding, Location
from git_grade.reading.candidates import Candidate, Setting, Standing, candidates_in
from git_grade.reading.counts import mismatches
from git_grade.reading.entries import Style
from git_grade.reading.inline import plain
from git_grade.reading.outline import Kind, outline
from git_grade.reading.phrases import normal
from git_grade.reading.sections import Role, Title, is_title, read_title

_LISTS = (Style.NUMBERED, Style.BULLET)


@dataclass(frozen=True)
class Report:
    title: str
    findings: tuple[Finding, ...]
    doubts: tuple[str, ...]  # reasons to think that it was not read whole


def read_report(text: str, reviewed: str) -> Report:
    document = outline(text, is_title)
    found = list(candidates_in(document.children, Setting()))
    sections = [each for each in found if isinstance(each, Title)]
    candidates = _without_index([each for each in found if isinstance(each, Candidate)])
    chosen = _chosen(candidates, has_sections=any(each.role is Role.RATED for each in sections))
    headings = (block.lead for block in document.children if block.kind is Kind.HEADING)
    heading = next(headings, "")
    return Report(
        title="" if read_title(heading).role is Role.RATED else plain(heading),
        findings=tuple(_finding(n, each, reviewed) for n, each in enumerate(chosen, 1)),
        doubts=(*mismatches(text, sections, chosen), *_passed_over(candidates, chosen)),
    )


def _chosen(candidates: Sequence[Candidate], *, has_sections: bool) -> list[Candidate]:
    """The findings. Weaker signs count only in a report that shows no stronger ones."""
    if declared := list(_declared(_without_notes(candidates) if has_sections else candidates)):
        return declared
    if has_sections:
        return []
    loose = [each for each in candidates if each.setting.standing is Standing.LOOSE]
    recapped = [each for each in candidates if each.setting.standing is Standing.RECAP]
    if any(each.locations or each.label for each in loose):
        kinds = {_kind(each) for each in loose if each.locations or each.label}
        return [
            each
            for each in loose
            if _kind(each) in kinds and (each.locations or each.style is not Style.PROSE)
        ]
    return [each for each in recapped if each.category or each.is_cited_first] or [
        each for each in loose if each.style in _LISTS
    ]


def _kind(candidate: Candidate) -> tuple[Style, tuple[Title, ...]]:
    return candidate.style, candidate.setting.titles


def _without_notes(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Beside sections of findings, a loose "**Important:** ..." must cite a place of its own."""
    listed = {each.locations for each in candidates if each.setting.standing is Standing.LISTED}
    return [
        each
        for each in candidates
        if each.setting.standing is not Standing.LOOSE
        or each.label
        or each.style is Style.SECTION
        or (each.locations and each.locations not in listed)
    ]


def _declared(candidates: Sequence[Candidate]) -> Iterator[Candidate]:
    """Those that their section, their own severity or the report's numbering calls findings."""
    rated = {_kind(each) for each in candidates if each.category}
    with_rated = {title for _, titles in rated for title in titles}
    seen: set[Category | None] = set()
    places: set[tuple[Location, ...]] = set()
    next_number = None
    for each in candidates:
        match each.setting.standing:
            case Standing.LISTED:
                is_preamble = each.style is Style.PROSE or each.setting.titles[-1] in with_rated
                is_finding = not is_preamble or _kind(each) in rated or bool(each.locations)
            case Standing.ADVICE:
                is_new = _cites_a_line(each) and each.locations not in places
                is_early = seen <= {Category.MUST_FIX} and each.style is not Style.PROSE
                is_finding = is_new or is_early or each.label == next_number
            case Standing.LOOSE:
                is_among_rated = _kind(each) in rated and (
                    each.style in _LISTS or bool(each.locations)
                )
                is_finding = bool(each.category) or is_among_rated or each.label == next_number
            case Standing.RECAP:
                is_finding = False
        if is_finding:
            if each.setting.standing is not Standing.ADVICE:
                seen.add(each.category)
            places.add(each.locations)
            next_number = str(int(each.label) + 1) if each.label.isdecimal() else None
            yield each


def _without_index(candidates: Sequence[Candidate]) -> list[Candidate]:
    """A table that lists findings told in full elsewhere only lends them its severity and place."""
    kept: list[Candidate | None] = list(candidates)
    in_full: dict[str, list[tuple[int, Candidate]]] = {}
    for at, each in enumerate(candidates):
        if each.style is not Style.ROW and each.setting.standing is not Standing.RECAP:
            for key in filter(None, (each.label.casefold(), each.title)):
                in_full.setdefault(key, []).append((at, each))
    for row_at, row in enumerate(candidates):
        if row.style is not Style.ROW:
            continue
        alike = in_full.get(row.label.casefold(), []) + in_full.get(row.title, [])
        at, full = next(((at, each) for at, each in alike if _is_same(row, each)), (0, None))
        if full:
            category, locations = full.category or row.category, full.locations or row.locations
            kept[at], kept[row_at] = replace(full, category=category, locations=locations), None
    return list(filter(None, kept))


def _is_same(row: Candidate, full: Candidate) -> bool:
    if row.category and full.category and row.category is not full.category:
        return False
    if not row.label or row.label.casefold() != full.label.casefold():
        return row.title == full.title and (not row.locations or row.locations == full.locations)
    shares_words = set(normal(row.title).split()) & set(normal(full.text).split())
    return bool(shares_words) or not row.label.isdecimal()


def _passed_over(candidates: Sequence[Candidate], chosen: Sequence[Candidate]) -> Iterator[str]:
    """Items that open with a file and line, in a section whose meaning is unknown."""
    read = {each.locations for each in chosen}
    names = (
        each.setting.titles[-1].name
        for each in candidates
        if each.setting.standing is Standing.LOOSE and each.setting.titles
        if _cites_a_line(each) and each.locations not in read
    )
    for name in dict.fromkeys(names):
        yield f"the items under '{name}' cite code but have no severity, and were not read"


def _cites_a_line(candidate: Candidate) -> bool:
    return candidate.is_cited_first and any(each.lines for each in candidate.locations)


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
