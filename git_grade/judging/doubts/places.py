"""Places with the same fault as the one that was mended."""

from collections.abc import Iterator
from functools import cache

from git_grade.findings.target import Site
from git_grade.judging.requirements.check import Check, doubted
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    always_precedes,
    called,
    calls_of,
    is_inside,
    is_log,
    names_of,
    own,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_shared.code.statements import Statement
from git_shared.diff.version import Version


def doubts(work: Work, site: Site, *, is_as_suggested: bool) -> Iterator[Check]:
    left = list(_named_functions(work, site))
    if (scene := work.scene) and not (is_as_suggested and work.keeps_cited_code):
        left += (*_twins(work, scene), *_same_faulty_call(work, scene))
    yield from (doubted("like_place", code) for code in left)


def _named_functions(work: Work, site: Site) -> Iterator[str]:
    """The finding asks for a change in them, or lists them with the cited one."""
    ask = work.ask
    if not (ask.means_all or ask.joined_names or any(step.places for step in ask.steps)):
        return
    functions = _functions(site.version)
    edited = {edit.holder for edit in work.revision.edits_in(site.version)}
    for named in (work.target.names & functions if ask.means_all else set(), *ask.joined_names):
        if named & work.target.holders and edited <= named <= functions:
            yield from sorted(named - edited)
    for step in ask.steps:
        yield from sorted(functions.intersection(step.places) - edited)


@cache
def _functions(version: Version) -> set[str]:
    symbols = version.source.symbols
    return {each.name for each in symbols if each.is_callable and not each.is_constructor}


def _twins(work: Work, scene: Scene) -> Iterator[str]:
    """The finding means several, and the fix misses one of the same shape, or a named call."""
    is_repeated = len(scene.came) > 1 and len({one.text for one in scene.came}) == 1
    is_of_a_list = any(all(each.terms[-1] in work.gained for each in one) for one in work.ask.lists)
    mended = [one for one in scene.cited if one in scene.stale] or scene.cited
    is_pair_done = work.ask.means_two and len(scene.stale) > 1
    is_several = work.ask.means_all and not (is_repeated or is_of_a_list or is_pair_done)
    for cited in mended if is_several else ():
        made, ask = set(map(called, calls_of(cited))), work.ask
        named = {each.terms[-1] for each in ask.snippets if each.is_among_all and not ask.lists}
        named = named.union(*(names for names in ask.joined_names if names & made)) - made
        for old in (one for one in scene.before if one not in scene.cited and not is_log(one)):
            new = scene.partner(old)
            is_kin = _shape(old) == _shape(cited) and names_of(own(old)) & names_of(own(cited))
            is_alike = is_kin or (made and made == set(map(called, calls_of(old))))
            is_alike = is_alike or _method(old) == _method(cited) != ""
            if new and is_alike and not any(_reaches(one, new, scene) for one in scene.fresh):
                yield new.text
            is_named = cited in scene.stale and named.intersection(map(called, calls_of(old)))
            if new and is_named and not any(_takes_in(one, new) for one in scene.fresh):
                yield new.text


def _same_faulty_call(work: Work, scene: Scene) -> Iterator[str]:
    """The finding blames a method, which gave way in the cited statement alone."""
    calls = (call for one in scene.cited for call in calls_of(one))
    blamed = {str(x.callee) for x in calls if called(x) in work.lost and work.ask.shows(called(x))}
    kept = (one for one in scene.after if one not in (*scene.fresh, *scene.standing))
    yield from (one.text for one in kept if _method(one) in blamed)


def _method(statement: Statement) -> str:
    """The first that it calls, with whose it is."""
    callees = (call.callee for call in calls_of(statement))
    return next((str(one) for one in callees if one and one.receiver), "")


def _takes_in(fresh: Statement, twin: Statement) -> bool:
    return fresh is twin or is_inside(twin, fresh) or bool(written_by(fresh) & read_by(twin))


def _reaches(fresh: Statement, twin: Statement, scene: Scene) -> bool:
    is_next = next(twin.following(), None) is fresh
    if scene.is_cited_changed:  # then the twin has to change too
        return fresh is twin or is_inside(twin, fresh)
    is_beside = not scene.partner(fresh) and (is_next or always_precedes(fresh, twin))
    return is_beside or _takes_in(fresh, twin)


def _shape(statement: Statement) -> list[str]:
    return [statement.kind, *(one.token for one in own(statement) if one.is_leaf and not one.kind)]
