"""Which of a report's candidates are its findings."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from git_grade.findings.finding import Category, Location
from git_grade.parsing.candidates import Candidate, Standing
from git_grade.parsing.entries import Style
from git_grade.parsing.reply_words import reply_words
from git_grade.parsing.sections import Role, Title

_LISTS = (Style.NUMBERED, Style.BULLET)


def findings_among(candidates: Sequence[Candidate], *, has_sections: bool) -> list[Candidate]:
    """Weaker signs count only in a report that shows no stronger ones."""
    if has_sections:
        return _with_earlier_numbers(list(_declared(_without_notes(candidates))), candidates)
    declared = list(_declared(candidates))
    if any(map(_is_beyond_doubt, declared)):
        return _with_earlier_numbers(declared, candidates)
    loose = _with_standing(candidates, Standing.LOOSE)
    if any(each.label and each.cited_lines and _is_set_out(each) for each in loose):
        return _placed_or_numbered(loose)
    recapped = _with_standing(candidates, Standing.RECAP)
    rated = [each for each in recapped if each.setting.category]
    return (
        (declared and rated)
        or declared
        or _placed_or_numbered(loose)
        or [each for each in recapped if each.category or each.is_cited_first]
        or [each for each in loose if each.style in _LISTS]
    )


def _is_beyond_doubt(declared: Candidate) -> bool:
    """Brief advice may only sum up findings that nothing else declares."""
    standing = declared.setting.standing
    is_full_advice = standing is Standing.ADVICE and _is_set_out(declared)
    return bool(declared.category) or standing is Standing.LISTED or is_full_advice


def _is_set_out(candidate: Candidate) -> bool:
    return candidate.opens_with_a_line or _is_a_labelled_section(candidate)


def _is_a_labelled_section(candidate: Candidate) -> bool:
    return candidate.style is Style.SECTION and bool(candidate.label)


def _is_under_a_subject(candidate: Candidate) -> bool:
    """ "Security issues" shows that "Error handling" beside it holds findings too."""
    titles = candidate.setting.titles
    return bool(titles) and titles[-1].role is Role.TOPIC and not candidate.setting.category


def _cites_under_a_subject(candidate: Candidate) -> bool:
    """Under "Security", a line of code is cited to find fault with it, unless it is praised."""
    if not (_is_under_a_subject(candidate) and candidate.cited_lines):
        return False
    words, said = reply_words(), candidate.title
    is_praise = (words.praise | words.opening_praise).opens(said) or words.praise.closes(said)
    return not is_praise or bool(words.requests.found_in(candidate.text))


def _with_earlier_numbers(found: list[Candidate], among: Sequence[Candidate]) -> list[Candidate]:
    """Findings that start at 3 follow a 1 and a 2, whatever the heading over those."""
    if not found:
        return found
    earlier = list(takewhile(lambda each: each is not found[0], among))
    count = int(found[0].label) - 1 if found[0].label.isdecimal() else 0
    before = [each for each in earlier if each.style is found[0].style][-count:]
    is_in_order = all(each.label == str(n) for n, each in enumerate(before, 1))
    return before + found if is_in_order and len(before) == count else found


def _declared(candidates: Sequence[Candidate]) -> Iterator[Candidate]:
    """Those that their section, their own severity or the report's numbering calls findings."""
    rated = {_kind(each) for each in candidates if each.category}
    with_rated = {title for _, titles in rated for title in titles}
    advice = _advice_in_place_of_suggestions(candidates)
    places: set[tuple[Location, ...]] = set()
    rated_lines = {line for each in candidates if each.category for line in each.cited_lines}
    next_number = None
    subject_depth = None
    for each in candidates:
        is_among_rated = _kind(each) in rated
        is_new = each.opens_with_a_line and each.locations not in places
        match each.setting.standing:
            case Standing.LISTED:
                is_preamble = each.style is Style.PROSE or each.setting.titles[-1] in with_rated
                is_finding = not is_preamble or is_among_rated or bool(each.locations)
            case Standing.ADVICE:
                is_wanted = advice in each.setting.titles and each.style is not Style.PROSE
                is_finding = is_new or is_wanted or each.label == next_number
            case Standing.LOOSE:
                is_alike = is_among_rated and (each.style in _LISTS or bool(each.locations))
                if _is_a_labelled_section(each):
                    is_alike |= is_new or len(each.setting.titles) == subject_depth
                is_alike |= _cites_under_a_subject(each) and not each.cited_lines <= rated_lines
                is_finding = bool(each.category) or is_alike or each.label == next_number
            case Standing.RECAP:
                is_finding = False
        if is_finding:
            places.add(each.locations)
            if _is_a_labelled_section(each) and _is_under_a_subject(each):
                subject_depth = len(each.setting.titles)
            next_number = str(int(each.label) + 1) if each.label.isdecimal() else None
            yield each
        elif each.label:
            next_number = None


def _advice_in_place_of_suggestions(candidates: Sequence[Candidate]) -> Title | None:
    """The first "Recommendations", unless lesser findings came before it: then it only sums up."""
    for each in candidates:
        if each.setting.standing is Standing.ADVICE:
            return next(title for title in each.setting.titles if title.role is Role.ADVICE)
        is_rated = each.setting.standing is Standing.LOOSE and each.category and each.locations
        is_finding = is_rated or each.setting.standing is Standing.LISTED
        if is_finding and each.category is not Category.MUST_FIX:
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
