"""Signs that a fix stopped halfway."""

from collections.abc import Iterator, Sequence

from git_grade.findings.ask import Stance
from git_grade.findings.target import Site
from git_grade.findings.terms import names_in
from git_grade.judging.edit import FixEdit
from git_grade.judging.requirements.check import Check, State, doubted
from git_grade.judging.requirements.enclosure import is_lock
from git_grade.judging.requirements.release import is_scoped
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import bare, calls_of
from git_grade.judging.work import Work
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement
from git_shared.code.words import terms_of
from git_shared.diff.effects.effect import Change
from git_shared.diff.version import Version


def doubts(work: Work, site: Site, checks: Sequence[Check]) -> Iterator[Check]:
    for edit in work.running:
        yield from _unused(work, edit)
    yield from _named_functions(work, site)
    if all(each.is_guess or each.key == "concern" for each in checks if each.state is State.SHOWN):
        yield from _advice_passed_over(work, site)
    if scene := work.scene:
        yield from _like_places(work, site, scene)
        blanks = (one for one in scene.came if one.assignment and one.assignment[0].text == "_")
        yield from (doubted("discarded", one.text) for one in blanks)


def _unused(work: Work, edit: FixEdit) -> Iterator[Check]:
    """The fix declares a value, and nothing takes it up."""
    new, others = edit.new, work.revision.edits
    if work.scene and any(is_lock(one) or is_scoped(one) for one in work.scene.came):
        return  # such a value works by being there
    for name in sorted(names_in(edit.gained)):
        if new.counts[name] != 1 or name in edit.old.counts or name.startswith("_"):
            continue
        if work.ask.shows(name):  # to have it may be all that was asked
            continue
        bound = (each.name for at in edit.added for each in new.source.bindings(range(at, at + 1)))
        fields = (each.name for each in new.source.symbols if not each.is_callable)
        is_declared = name in map(bare, bound) or name in fields
        if is_declared and not any(name in each.after for each in others if each.new is not new):
            yield doubted("unused", name)


def _named_functions(work: Work, site: Site) -> Iterator[Check]:
    """The finding lists the cited function with others, and one of them is as it was."""
    named = work.target.names & site.version.function_names
    if work.ask.means_all and named & work.target.holders:
        edited = {edit.holder for edit in work.revision.edits_in(site.version)}
        if edited <= named:  # otherwise what they share may have been mended
            yield from (doubted("like_place", name) for name in sorted(named - edited))


def _advice_passed_over(work: Work, site: Site) -> Iterator[Check]:
    """The quoted code is still there, and none of the new names that the finding offers came."""
    offered = [
        each
        for each in work.ask.snippets
        if each.stance is not Stance.FAULT and not each.is_fenced and names_in(each.terms)
        if not each.text.endswith(("Error", "Exception"))
        and each.text.replace(".", "").isidentifier()
        if not site.version.find(each.terms)
    ]
    stands = [each for each in work.target.quotes if work.growth(each.terms) >= 0]
    stands = [each for each in stands if each.terms[-1] in work.after]
    is_taken = any(names_in(each.terms) <= set(work.after) for each in offered)
    is_rebuilt = len(work.running) > 1 or sum(len(edit.added) for edit in work.running) > 1
    if offered and stands and work.is_in_place and not (is_taken or is_rebuilt):
        yield doubted("passed_over", stands[0].text, offered[0].text)


def _like_places(work: Work, site: Site, scene: Scene) -> Iterator[Check]:
    """What was changed in the cited statement stands unchanged in another."""
    version = work.revision.latest(site.version)
    added = {at for edit in work.revision.edits_in(site.version) for at in edit.added}
    for effect in (part for each in scene.effects for part in each.parts or [each]):
        old, cited = effect.old, effect.before
        if not (old and cited and effect.new and cited in scene.cited):
            continue
        terms = tuple(terms_of(old.text))
        # Where the finding quotes it, a copy is the same fault, and beyond what was asked.
        is_quoted = any(each.terms == terms for each in work.target.quotes)
        is_telling = old.callee and len(names_in(terms)) > 1 and not is_quoted
        copies = set(version.find(terms)) - added if is_telling else ()
        # One in a new function is where the code went.
        if any(_is_in_old_code(at, version, site) for at in copies):
            yield doubted("like_place", old.text)
        if effect.change is Change.WRAPPED and old.is_variable:
            takers = {receiver for receiver, _ in _takers(cited, old)}
            for other in (one for one in scene.after if one not in scene.fresh):
                calls = (call for receiver, call in _takers(other, old) if receiver in takers)
                yield from (doubted("like_place", call.text) for call in calls)


def _is_in_old_code(line: int, version: Version, site: Site) -> bool:
    function = version.function_at(line)
    return function is not None and function.name in site.version.function_names


def _takers(statement: Statement, value: Node) -> Iterator[tuple[str, Node]]:
    """The objects to whose methods it hands the value, and those calls."""
    for call in calls_of(statement):
        if (
            call.callee
            and call.callee.receiver
            and any(each.text == value.text for each in call.arguments)
        ):
            yield call.callee.receiver, call
