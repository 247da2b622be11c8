"""Harm that the fixes did, each laid at the door of one finding."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from git_grade.findings.target import Target
from git_grade.judging.edit import FixEdit
from git_grade.judging.harms.breakage import breakage
from git_grade.judging.harms.callers import left_behind
from git_grade.judging.harms.harm import Harm, Regression
from git_grade.judging.harms.hazards import Hazard, hazards_changed
from git_grade.judging.harms.losses import find_losses
from git_grade.judging.harms.undefined import undefined_by
from git_grade.judging.links import Link
from git_grade.judging.revision import Revision
from git_grade.judging.work import Work
from git_grade.rules.syntax import patterns
from git_grade.rules.weights import Closeness
from git_shared.diff.edit import EditKind
from git_shared.place import Place


def find_regressions(
    works: Sequence[Work],
    links: Mapping[Target, Sequence[Link]],
    revision: Revision,
) -> Mapping[Target, Regression]:
    claims: dict[FixEdit, list[Link]] = defaultdict(list)
    in_area = (link for found in links.values() for link in _in_area(found))
    for link in sorted(in_area, key=lambda link: (not link.is_fix, -link.points)):
        claims[link.edit].append(link)
    blamed: dict[Target, Regression] = {}
    harms = (harm for edit, found in claims.items() for harm in _harms(edit, found, revision))
    for regression in (*_breakages(claims, revision), *harms, *left_behind(claims, revision)):
        blamed.setdefault(claims[regression.edit][0].target, regression)
    for work, regression in find_losses(works, revision):
        if not any(
            one.code == regression.code != "" and one.line == regression.line
            for one in blamed.values()
        ):
            blamed.setdefault(work.target, regression)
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
    for name, growth in hazards_changed(edit).items():
        is_moved = growth > 0 and any(
            hazards_changed(each).get(name, 0) < 0 for each in revision.edits_in(edit.old)
        )
        # Where a catch was asked for, an empty one falls short, and the requirements say so.
        is_tried = name == Hazard.SWALLOWED and claims[0].target.ask.is_about("errors")
        if growth > 0 and not (is_moved or is_tried):
            yield Regression(Harm.HAZARD, edit, edit.place, name)


def _dropped_assertion(edit: FixEdit, revision: Revision) -> int | None:
    """One that went with no other taking its place in the file."""
    asserts = patterns().assertion.search
    others = (each for each in revision.edits_in(edit.old) if each.kind is EditKind.CODE)
    if any(each.growth_of(patterns().assertion) > 0 for each in others) or asserts(edit.new_text):
        return None
    lines = (line for line in edit.removed if not edit.old.is_import_at(line))
    return next((line for line in lines if asserts(edit.old.code_at(line))), None)
