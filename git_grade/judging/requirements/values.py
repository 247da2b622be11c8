"""Every value that the finding lists is dealt with, and no other is let in."""

from collections.abc import Iterator, Sequence

from git_grade.findings.ask import Snippet
from git_grade.findings.terms import is_name
from git_grade.judging.requirements.check import Check, flawed, shown
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import bare, calls_of, names_of, names_under, own, own_nodes
from git_grade.judging.work import Work
from git_shared.diff.effects.effect import Change, EffectKind


def check(work: Work) -> Iterator[Check]:
    scene = work.scene
    for listed in work.ask.lists:
        wanted = [each for each in listed if _is_wanted(each, work)]
        if len(wanted) == len(listed):
            yield from _all_brought(work, wanted)
        elif not wanted and all("\\" in each.text for each in listed):
            yield from _all_brought(work, listed)
        if scene:
            yield from _all_treated(scene, listed)
            yield from _no_others(work, scene, listed)
    if scene:
        yield from _right_one_wrapped(work, scene)
        yield from _unused_one_used(work, scene)


def _unused_one_used(work: Work, scene: Scene) -> Iterator[Check]:
    """A parameter that the finding names and nothing read is now read, or is gone."""
    symbol = scene.matching.new.symbol
    named = {bare(each.name) for each in symbol.parameters} & work.target.names if symbol else set()
    for name in sorted(named - names_of(own_nodes(scene.before))):
        is_used = name in names_of(own_nodes(scene.after))
        yield shown("now_used", name) if is_used else flawed("still_unused", name)


def _is_wanted(snippet: Snippet, work: Work) -> bool:
    return any(each.terms == snippet.terms for each in work.target.remedies)


def _name(snippet: Snippet) -> str:
    return next(filter(is_name, reversed(snippet.terms)), snippet.terms[-1])


def _all_brought(work: Work, wanted: Sequence[Snippet]) -> Iterator[Check]:
    absent = [each for each in wanted if not _is_there(each, work)]
    if absent and len(absent) < len(wanted):
        yield flawed("not_all_added", absent[0].text)


def _is_there(snippet: Snippet, work: Work) -> bool:
    return _name(snippet) in work.after or any(snippet.text in edit.new_text for edit in work.edits)


def _all_treated(scene: Scene, listed: Sequence[Snippet]) -> Iterator[Check]:
    there = names_of(own_nodes(scene.before))
    named = [each for each in listed if _name(each) in there]
    touched = _touched(scene)
    left = [each for each in named if _name(each) not in touched]
    if left and len(left) < len(named):
        done = next(each for each in named if each not in left)
        yield flawed("not_all_treated", left[0].text, done.text)


def _touched(scene: Scene) -> set[str]:
    """The names in what changed. Where a value was wrapped, its neighbours are not among them."""
    found = names_of(own_nodes([*scene.came, *scene.went]))
    for effect in scene.effects:
        is_one_value = effect.change is Change.WRAPPED and effect.kind is EffectKind.CALL
        statements = [one for one in (effect.before, effect.after, *effect.along) if one]
        found |= names_under(effect.old, effect.new)
        if not is_one_value or (
            effect.new and effect.label and effect.new.parent is effect.label.parent
        ):
            found |= names_of(own_nodes(statements))
        found |= names_under(*(one.node for one in effect.along))
    return found


def _no_others(work: Work, scene: Scene, listed: Sequence[Snippet]) -> Iterator[Check]:
    if not work.ask.is_exclusive:
        return
    wanted = set(map(_name, listed))
    for node in own_nodes(scene.fresh):
        items = {bare(child.string or child.text): child for child in node.children if child.kind}
        if wanted < items.keys() and len({child.kind for child in items.values()}) == 1:
            extra = items[min(items.keys() - wanted)]
            yield flawed("one_too_many", extra.text, line=extra.line)


def _right_one_wrapped(work: Work, scene: Scene) -> Iterator[Check]:
    """The finding names one value of the cited statement, and a neighbour got the treatment."""
    wraps = [each for each in scene.effects if each.change is Change.WRAPPED]
    if len(wraps) != len(scene.effects) or any(each.kind is not EffectKind.CALL for each in wraps):
        return
    for cited in scene.cited:
        callees = {name for call in calls_of(cited) for name in names_under(call.children[0])}
        values = names_of(own(cited)) - callees - names_under(*(cited.assignment or [None])[:1])
        named = values & set(map(_name, work.target.quotes))
        done = names_under(*(each.old for each in wraps))
        if named and done and done <= values | callees and named.isdisjoint(done):
            yield flawed("other_value_treated", min(named), wraps[0].node.text, wraps[0].node.line)
