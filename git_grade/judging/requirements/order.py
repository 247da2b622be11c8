"""What is asked to come first moves up, and what completes the work comes after it."""

from collections.abc import Iterator

from git_grade.judging.requirements.check import Check, flawed
from git_grade.judging.requirements.release import is_release
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import called, calls_of, is_before, names_of, own, read_by
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.diff.effects.effect import EffectKind


def check(work: Work) -> Iterator[Check]:
    scene = work.scene
    if scene:
        yield from _moved_down(scene) if work.ask.wants_first else _finished_early(scene)
        yield from _not_far_enough(work, scene)


def _not_far_enough(work: Work, scene: Scene) -> Iterator[Check]:
    """Statements only changed places, and the cited one is on the same side of a named call."""
    if work.gained or work.lost or len(scene.cited) != 1:
        return
    cited = scene.cited[0]
    named = [one for one in scene.before if work.target.names & set(map(called, calls_of(one)))]
    pairs = [(one, new) for one in named if one is not cited and (new := scene.partner(one))]
    for now in scene.standing if pairs else ():
        is_in_same_block = now.parent and scene.partner(now.parent) is cited.parent
        if is_in_same_block and all(
            is_before(cited, old) == is_before(now, new) for old, new in pairs
        ):
            key = "too_early" if is_before(now, pairs[0][1]) else "too_late"
            yield flawed(key, now.text, pairs[0][1].text, now.line)


def _finished_early(scene: Scene) -> Iterator[Check]:
    for new in (one for one in scene.came if calls_of(one, calls().finishes)):
        held = read_by(new)
        users = [one for one in new.following() if scene.partner(one) and held & names_of(own(one))]
        rest = [one for one in users if calls_of(one) and not is_release(one)]
        is_done_later = any(calls_of(one, calls().finishes) for one in new.following())
        if rest and not is_done_later and not new.text.startswith("defer"):
            yield flawed("too_early", new.text, rest[0].text, new.line)


def _moved_down(scene: Scene) -> Iterator[Check]:
    for move in (each for each in scene.effects if each.kind is EffectKind.MOVE and each.after):
        for block in filter(None, map(scene.partner, move.left)):
            if move.after and move.before in scene.cited and is_before(block, move.after):
                yield flawed("too_late", move.after.text, block.text, move.after.line)
