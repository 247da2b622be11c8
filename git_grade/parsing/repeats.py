"""Reports tell a finding twice: in an index, a list of priorities or a closing checklist."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from msgspec.structs import replace

from git_grade.findings.finding import Category
from git_grade.parsing.candidates import Candidate, Standing
from git_grade.parsing.entries import Style
from git_grade.parsing.locations import has_lines
from git_grade.parsing.matching import stems
from git_grade.parsing.phrases import normal
from git_grade.parsing.sections import Title
from git_shared.tables import Pattern

_REFERENCE = Pattern(r"(?<=#)\d+\b|\b[A-Z]{1,4}-?\d+\b|\b\d+\.\d+\b")
_OPENING = 400  # characters in which a finding says what it is about
_LONGEST_MENTION = 160
_MOST_COMPARED = 300


def without_index(candidates: Sequence[Candidate]) -> list[Candidate]:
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


def without_copies(findings: Sequence[Candidate]) -> list[Candidate]:
    """A tool may print its review twice, and the end of one copy may run on into the next."""
    texts: dict[object, list[str]] = {}
    kept = []
    for each in findings:
        earlier = texts.setdefault((each.label, each.category, each.title, each.locations), [])
        is_placed = has_lines(each.locations)
        words = normal(each.text)
        alike = (one.startswith(words) or words.startswith(one) for one in earlier)
        is_copy = (is_placed or each.label) and any(alike)
        if not is_copy:
            earlier.append(words)
            kept.append(each)
    return kept


def without_retellings(findings: Sequence[Candidate]) -> list[Candidate]:
    """Drops each part of the report that mostly repeats, in brief, what other parts tell."""
    kept = list(findings)
    if len(findings) > _MOST_COMPARED:
        return kept
    for part in reversed(list(_doubtful_parts(findings))):
        members = set(map(id, part))
        others = [each for each in kept if id(each) not in members]
        if _is_a_retelling(part, others):
            kept = others
    return kept


def _doubtful_parts(findings: Sequence[Candidate]) -> Iterator[list[Candidate]]:
    """The outermost sections, but for those of one severity that come in falling order."""
    held = Counter(title for each in findings for title in each.setting.titles)

    def section(finding: Candidate) -> Title | None:
        return next((each for each in finding.setting.titles if held[each] < len(findings)), None)

    ranks = list(Category)
    lowest = 0
    for title, part in groupby(findings, section):
        rank = ranks.index(title.category) if title and title.category else -1
        if title and rank < lowest:
            yield list(part)
        lowest = max(lowest, rank)


def _is_a_retelling(part: Sequence[Candidate], others: Sequence[Candidate]) -> bool:
    if _adds_something(part, others):
        return False
    labels = {each.label for each in others}
    repeats = [
        each
        for each in part
        if labels & _references(each) or any(_has_the_words_of(each, full) for full in others)
    ]
    return 2 * len(repeats) > len(part)


def _adds_something(part: Sequence[Candidate], others: Sequence[Candidate]) -> bool:
    """A heading, a line of code or a first label that no other part has."""
    lines = {line for each in others for line in each.cited_lines}
    has_new_label = part[0].label not in {"", "1", *(each.label for each in others)}
    return has_new_label or any(
        each.style is Style.SECTION or each.cited_lines - lines for each in part
    )


def _references(finding: Candidate) -> set[str]:
    """A finding told at length may mention another without repeating it."""
    is_brief = len(finding.text) <= _LONGEST_MENTION
    return set(_REFERENCE.findall(f"{finding.label} {finding.title}") if is_brief else ())


def _has_the_words_of(brief: Candidate, full: Candidate) -> bool:
    is_fuller = full.style is Style.SECTION or len(full.text) > 2 * len(brief.text)
    if not is_fuller and (brief.locations or not full.locations):
        return False
    said, named = _opening_stems(brief.title), _opening_stems(full.title)
    told = _opening_stems(f"{full.title} {full.text}")
    return _is_most_of(said & named, named) or _is_most_of(said & told, said)


def _is_most_of(some: set[str], whole: set[str]) -> bool:
    return len(some) > max(1, len(whole) / 2)


@lru_cache(maxsize=2 * _MOST_COMPARED)
def _opening_stems(text: str) -> set[str]:
    return stems(text[:_OPENING])
