"""Every value that the finding lists is dealt with."""

from collections.abc import Iterator, Sequence

from git_grade.findings.ask import Snippet
from git_grade.findings.terms import is_name
from git_grade.judging.requirements.check import Check, flawed
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import names_of, names_under, own_nodes
from git_grade.judging.work import Work
from git_shared.diff.effects.effect import Change, EffectKind


def check(work: Work) -> Iterator[Check]:
    scene, remedies = work.scene, {each.terms for each in work.target.remedies}
    for listed in work.ask.lists:
        wanted = [each for each in listed if each.terms in remedies]
        if len(wanted) == len(listed):
            yield from _all_brought(work, wanted)
        if scene:
            yield from _all_treated(scene, listed)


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
