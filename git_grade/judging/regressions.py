"""Harm that the fixes did, each laid at the door of one finding."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from git_grade.findings.target import Target
from git_grade.findings.terms import names_in
from git_grade.judging.breakage import breakage
from git_grade.judging.checks import checks_in, cuts_off_code, hazards_changed
from git_grade.judging.edit import FixEdit
from git_grade.judging.links import Link
from git_grade.judging.revision import Revision
from git_grade.judging.undefined import undefined_by
from git_grade.rules.syntax import patterns
from git_grade.rules.weights import Closeness, limits
from git_shared.confidence import Confidence
from git_shared.diff.edit import EditKind
from git_shared.place import Place


class Harm(StrEnum):
    BROKEN = auto()
    UNDEFINED = auto()
    ASSERTION_REMOVED = auto()
    TEST_SKIPPED = auto()
    CHECK_REMOVED = auto()
    UNREACHABLE = auto()
    HAZARD = auto()


@dataclass(frozen=True)
class Regression:
    harm: Harm
    edit: FixEdit
    place: Place
    subject: str = ""  # the name or the hazard
    line: int = 0  # the old line that was taken away
    confidence: Confidence = Confidence.INFERRED


def find_regressions(
    links: Mapping[Target, Sequence[Link]], revision: Revision
) -> Mapping[Target, Regression]:
    claims: dict[FixEdit, list[Link]] = defaultdict(list)
    in_area = (link for found in links.values() for link in _in_area(found))
    for link in sorted(in_area, key=lambda link: (not link.is_fix, -link.points)):
        claims[link.edit].append(link)
    blamed: dict[Target, Regression] = {}
    harms = (harm for edit, found in claims.items() for harm in _harms(edit, found, revision))
    for regression in (*_breakages(claims, revision), *harms):
        blamed.setdefault(claims[regression.edit][0].target, regression)
    return blamed


def _in_area(links: Sequence[Link]) -> Iterator[Link]:
    """The edits that one finding answers for."""
    is_untouched = not any(link.can_fix and link.closeness >= Closeness.SCOPE for link in links)
    for link in links:
        # All of a file is too wide an area, unless it is a test.
        has_area = link.target.is_on_test or any(site.lines for site in link.target.sites)
        # The code stayed as it was, and its test gave way instead.
        is_silenced = (
            is_untouched and link.edit.is_to_test and link.closeness is Closeness.CONNECTED
        )
        # A lesser match far away is too weak a tie to lay blame by.
        is_own = link.is_fix and (link is links[0] or link.closeness >= Closeness.BESIDE)
        if is_own or (has_area and (link.closeness >= Closeness.SCOPE or is_silenced)):
            yield link


def _breakages(
    claims: Mapping[FixEdit, Sequence[Link]], revision: Revision
) -> Iterator[Regression]:
    for file in revision.diff.files:
        edits = [edit for edit in claims if edit.new is file.new]
        if edits and (found := breakage(file)):
            line, confidence = found
            edit = min(edits, key=lambda edit: abs(edit.new_at - line)) if line else edits[0]
            place = Place(file.new.path, line) if line else edit.place
            yield Regression(Harm.BROKEN, edit, place, confidence=confidence)


def _harms(edit: FixEdit, claims: Sequence[Link], revision: Revision) -> Iterator[Regression]:
    if found := undefined_by(edit, revision):
        yield Regression(Harm.UNDEFINED, edit, found[1], found[0])
    if edit.kind is not EditKind.CODE or not edit.is_to_code:
        return
    is_asked_for = any(link.target.ask.wants_less for link in claims)
    if edit.is_to_test:
        if edit.growth_of(patterns().skipped_test) > 0 and "skip" not in claims[0].target.ask.words:
            yield Regression(Harm.TEST_SKIPPED, edit, edit.place)
        if not is_asked_for and (line := _dropped_assertion(edit, revision)):
            yield Regression(Harm.ASSERTION_REMOVED, edit, edit.place, line=line)
        return
    if not is_asked_for and (line := _dropped_check(edit, claims, revision)):
        yield Regression(Harm.CHECK_REMOVED, edit, edit.place, line=line)
    for name, growth in hazards_changed(edit).items():
        if growth > 0:
            yield Regression(Harm.HAZARD, edit, edit.place, name)
    if cuts_off_code(edit):
        yield Regression(Harm.UNREACHABLE, edit, edit.place)


def _dropped_assertion(edit: FixEdit, revision: Revision) -> int | None:
    """One that went with no other taking its place in the file."""
    asserts = patterns().assertion.search
    others = (each for each in revision.edits_in(edit.old) if each.kind is EditKind.CODE)
    if any(each.growth_of(patterns().assertion) > 0 for each in others) or asserts(edit.new_text):
        return None
    lines = (line for line in edit.removed if not edit.old.is_import_at(line))
    return next((line for line in lines if asserts(edit.old.code_at(line))), None)


def _dropped_check(edit: FixEdit, claims: Sequence[Link], revision: Revision) -> int | None:
    """One that went while what it tested is still used, and is tested nowhere new."""
    function = edit.new.function_at(edit.new_at)
    if function is None or edit.size > limits().small_edit or checks_in(edit.new, edit.added):
        return None
    for line in checks_in(edit.old, edit.removed):
        tested = names_in(edit.old.terms[line - 1])
        is_call = patterns().check_call.match(edit.old.code_at(line))
        is_needed = is_call or not tested.isdisjoint(edit.new.terms_at(function.lines))
        is_disputed = any(_disputes(link, line) for link in claims)
        is_replaced = any(_stands_in(other, edit, line) for other in revision.edits)
        if is_needed and not is_disputed and not is_replaced:
            return line
    return None


def _disputes(link: Link, check: int) -> bool:
    """A finding on the check itself may well be that it is wrong to have it."""
    old, target = link.edit.old, link.target
    is_cited = any(target.cites(old, line) for line in old.source.outline.block_from(check))
    terms = set(old.terms[check - 1])
    is_named = any(terms.issuperset(each.terms) for each in target.ask.snippets)
    return (is_cited or (is_named and not target.cited_names)) and not target.ask.is_about(
        "guard", "access", "injection", "errors"
    )


def _stands_in(other: FixEdit, edit: FixEdit, check: int) -> bool:
    """Whether the other edit repeats the check, or tests the same names in its function."""
    if other.kind not in (EditKind.CODE, EditKind.MOVE):
        return False
    terms = edit.old.terms[check - 1]
    if any(other.new.terms[line - 1] == terms for line in other.added):
        return True
    conditions = (at for at in other.added if patterns().condition.search(other.new.code_at(at)))
    found = {*other.gained, *other.new.terms_at(conditions)}
    return other.holder == edit.holder and bool(found & {*names_in(terms), "?.", "&.", "??", "try"})
