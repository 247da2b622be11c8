"""Which of a report's candidates are its findings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from git_grade.findings import Category, Location
from git_grade.reading.candidates import Candidate, Standing
from git_grade.reading.entries import Style
from git_grade.reading.phrases import normal
from git_grade.reading.sections import Role, Title

_LISTS = (Style.NUMBERED, Style.BULLET)


def findings_among(candidates: Sequence[Candidate], *, has_sections: bool) -> list[Candidate]:
    """Weaker signs count only in a report that shows no stronger ones."""
    if has_sections:
        return list(_declared(_without_notes(candidates)))
    loose = _with_standing(candidates, Standing.LOOSE)
    recapped = _with_standing(candidates, Standing.RECAP)
    return (
        list(_declared(candidates))
        or _placed_or_numbered(loose)
        or [each for each in recapped if each.category or each.is_cited_first]
        or [each for each in loose if each.style in _LISTS]
    )


def _declared(candidates: Sequence[Candidate]) -> Iterator[Candidate]:
    """Those that their section, their own severity or the report's numbering calls findings."""
    rated = {_kind(each) for each in candidates if each.category}
    with_rated = {title for _, titles in rated for title in titles}
    advice = _advice_in_place_of_suggestions(candidates)
    places: set[tuple[Location, ...]] = set()
    next_number = None
    for each in candidates:
        is_among_rated = _kind(each) in rated
        match each.setting.standing:
            case Standing.LISTED:
                is_preamble = each.style is Style.PROSE or each.setting.titles[-1] in with_rated
                is_finding = not is_preamble or is_among_rated or bool(each.locations)
            case Standing.ADVICE:
                is_new = each.cites_a_line and each.locations not in places
                is_wanted = advice in each.setting.titles and each.style is not Style.PROSE
                is_finding = is_new or is_wanted or each.label == next_number
            case Standing.LOOSE:
                is_alike = is_among_rated and (each.style in _LISTS or bool(each.locations))
                is_finding = bool(each.category) or is_alike or each.label == next_number
            case Standing.RECAP:
                is_finding = False
        if is_finding:
            places.add(each.locations)
            next_number = str(int(each.label) + 1) if each.label.isdecimal() else None
            yield each


def _advice_in_place_of_suggestions(candidates: Sequence[Candidate]) -> Title | None:
    """The first "Recommendations", unless lesser findings came before it: then it only sums up."""
    for each in candidates:
        if each.setting.standing is Standing.ADVICE:
            return next(title for title in each.setting.titles if title.role is Role.ADVICE)
        if each.setting.standing is Standing.LISTED and each.category is not Category.MUST_FIX:
            return None
    return None


def _without_notes(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Beside sections of findings, a loose "**Important:** ..." must cite a place of its own."""
    listed = {each.locations for each in _with_standing(candidates, Standing.LISTED)}

    def is_note(each: Candidate) -> bool:
        is_set_out = each.style in (Style.SECTION, Style.LABELLED) or not each.category
        is_new = each.locations and each.locations not in listed
        return each.setting.standing is Standing.LOOSE and not (is_set_out or is_new)

    return [each for each in candidates if not is_note(each)]


def _placed_or_numbered(loose: Sequence[Candidate]) -> list[Candidate]:
    """Those with a place or a label, and the others of their lists."""
    kinds = {_kind(each) for each in loose if each.locations or each.label}
    alike = (each for each in loose if _kind(each) in kinds)
    return [each for each in alike if each.locations or each.style is not Style.PROSE]


def _with_standing(candidates: Sequence[Candidate], standing: Standing) -> list[Candidate]:
    return [each for each in candidates if each.setting.standing is standing]


def _kind(candidate: Candidate) -> tuple[Style, tuple[Title, ...]]:
    return candidate.style, candidate.setting.titles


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
