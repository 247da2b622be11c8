"""Places with the same fault as the one that was mended."""

from collections.abc import Iterator

from git_grade.findings.target import Site
from git_grade.findings.terms import names_in
from git_grade.judging.requirements.check import Check, doubted
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    always_precedes,
    called,
    calls_of,
    is_inside,
    names_of,
    own,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_shared.code.statements import Statement
from git_shared.code.words import terms_of
from git_shared.diff.effects.effect import Change


def doubts(work: Work, site: Site) -> Iterator[Check]:
    left = list(_named_functions(work, site))
    if scene := work.scene:
        left += [*_copies(work, site, scene), *_twins(work, scene)]
    yield from (doubted("like_place", code) for code in left)


def _named_functions(work: Work, site: Site) -> Iterator[str]:
    """The finding asks for a change in them, or lists them with the cited one."""
    symbols = site.version.source.symbols
    functions = {each.name for each in symbols if each.is_callable and not each.is_constructor}
    edited = {edit.holder for edit in work.revision.edits_in(site.version)}
    named = work.target.names & functions
    if work.ask.means_all and named & work.target.holders and edited <= named:
        yield from sorted(named - edited)
    for step in work.ask.steps:
        yield from sorted(functions.intersection(step.places) - edited)


def _copies(work: Work, site: Site, scene: Scene) -> Iterator[str]:
    """What was replaced or wrapped in the cited statement stands as it was in another."""
    version = work.revision.latest(site.version)
    added = {at for edit in work.revision.edits_in(site.version) for at in edit.added}
    for effect in (part for each in scene.effects for part in each.parts or [each]):
        old, cited = effect.old, effect.before
        if not (old and cited and effect.new and cited in scene.cited):
            continue
        terms = terms_of(old.text)
        # Where the finding quotes it, a copy is the same fault, and beyond what was asked.
        is_quoted = any(each.terms == terms for each in work.target.quotes)
        if old.callee and len(names_in(terms)) > 1 and not is_quoted and work.growth(terms) < 0:
            homes = filter(None, map(version.function_at, set(version.find(terms)) - added))
            # One in a new function is where the code went.
            if any(each.name in site.version.function_names - {called(old)} for each in homes):
                yield old.text
        if effect.change is Change.WRAPPED and old.is_variable:
            takers = _takers(cited, old.text)
            others = (one for one in scene.after if one not in scene.fresh)
            yield from (one.text for one in others if takers & _takers(one, old.text))


def _takers(statement: Statement, value: str) -> set[str]:
    """The objects to whose methods it hands the value."""
    given = (
        call for call in calls_of(statement) if any(one.text == value for one in call.arguments)
    )
    return {call.callee.receiver for call in given if call.callee} - {""}


def _twins(work: Work, scene: Scene) -> Iterator[str]:
    """The finding means several, and the fix does not reach one of the same shape."""
    is_repeated = len(scene.came) > 1 and len({one.text for one in scene.came}) == 1
    for cited in scene.cited if work.ask.means_all and not is_repeated else ():
        for old in (one for one in scene.before if one not in scene.cited):
            new = scene.partner(old)
            is_alike = _shape(old) == _shape(cited) and names_of(own(old)) & names_of(own(cited))
            if new and is_alike and not any(_reaches(one, new, scene) for one in scene.fresh):
                yield new.text


def _reaches(fresh: Statement, twin: Statement, scene: Scene) -> bool:
    if fresh is twin or is_inside(twin, fresh) or written_by(fresh) & read_by(twin):
        return True
    is_next = next(twin.following(), None) is fresh
    return not scene.partner(fresh) and (is_next or always_precedes(fresh, twin))


def _shape(statement: Statement) -> list[str]:
    return [statement.kind, *(one.token for one in own(statement) if one.is_leaf and not one.kind)]
