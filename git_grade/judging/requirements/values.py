"""Every value that the finding lists is dealt with."""

from collections.abc import Iterator, Sequence

from git_grade.findings.ask import Snippet
from git_grade.findings.terms import is_name, vocabulary
from git_grade.judging.requirements.check import Check, doubted, flawed, shown
from git_grade.judging.requirements.subjects import spoken_values
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    called,
    calls_of,
    names_of,
    names_under,
    own_nodes,
    read_by,
    values_of,
)
from git_grade.judging.work import Work
from git_shared.diff.effects.effect import Change, EffectKind


def check(work: Work) -> Iterator[Check]:
    scene, remedies = work.scene, {each.terms for each in work.target.remedies}
    for listed in work.ask.lists:
        wanted = [each for each in listed if each.terms in remedies]
        if len(wanted) == len(listed):
            yield from _all_brought(work, wanted)
        if scene:
            yield from _all_treated(work, scene, listed)
    if work.is_in_place:
        yield from _numbers(work)
    if scene:
        yield from _other_value(work, scene)
        yield from _all_joined(work, scene)


def _other_value(work: Work, scene: Scene) -> Iterator[Check]:
    """The call that the finding names came, around a value that it does not speak of."""
    found = (call for one in scene.fresh for call in calls_of(one))
    new = [call for call in found if called(call) in work.gained and work.ask.shows(called(call))]
    new = [call for call in new if not call.arguments or names_under(*call.arguments)]
    given = values_of(node for call in new for node in call.walk())
    if given and (spoken := spoken_values(work, scene)):
        others = set().union(*map(read_by, scene.cited)) - scene.derived_from(spoken)
        if given <= others and not any(map(work.ask.says, given)):
            yield doubted("other_value", called(new[0]), min(spoken), new[0].line)


def _numbers(work: Work) -> Iterator[Check]:
    """One number gave way to another, and the finding says which, or to what."""
    if len(work.lost) != 1 or len(work.gained) != 1:
        return
    [old], [new], said = work.lost, work.gained, work.ask.numbers
    if not (said and old[0].isdigit() and new[0].isdigit()):
        return
    is_elsewhere = old not in said and not said.isdisjoint(set(work.before) - {"0", "1"})
    advised = {each.terms[0] for each in work.target.remedies if each.is_single} & said
    # Seconds may be written as thousands.
    is_taken = new.replace("_", "").rstrip("0") in {each.rstrip("0") for each in said - {old}}
    if is_elsewhere or (advised and not is_taken and not work.ask.offers_choice):
        yield doubted("other_number", new, old)
    elif old in said and is_taken:
        yield shown("recommended", new)


def _name(snippet: Snippet) -> str:
    return next(filter(is_name, reversed(snippet.terms)), snippet.terms[-1])


def _all_brought(work: Work, wanted: Sequence[Snippet]) -> Iterator[Check]:
    absent = [each for each in wanted if not _is_there(each, work)]
    if absent and len(absent) < len(wanted):
        yield flawed("not_all_added", absent[0].text)


def _is_there(snippet: Snippet, work: Work) -> bool:
    return _name(snippet) in work.after or any(snippet.text in edit.new_text for edit in work.edits)


def _all_treated(work: Work, scene: Scene, listed: Sequence[Snippet]) -> Iterator[Check]:
    there = names_of(nodes := own_nodes(scene.before)) | {node.string for node in nodes}
    named = [each for each in listed if _name(each) in there]
    is_cut = work.ask.means_all and any(_name(each) not in work.terms_now(scene) for each in named)
    touched = _touched(scene) if work.gained and not is_cut else set(work.lost)
    left = [each for each in named if _name(each) not in touched]
    if left and len(left) < len(named):
        done = next(each for each in named if each not in left)
        yield flawed("not_all_treated", left[0].text, done.text)


def _all_joined(work: Work, scene: Scene) -> Iterator[Check]:
    """Values in plain words, as in "city and kind". The words may mean something else."""
    for names in work.ask.joined_names:
        if names <= values_of(own_nodes(scene.before)) and names & (touched := _touched(scene)):
            left = (name for name in sorted(names) if vocabulary([name]) - vocabulary(touched))
            yield from (doubted("like_place", name) for name in left)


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
