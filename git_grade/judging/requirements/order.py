"""What is asked to come first moves up, and what completes the work comes after it."""

from collections.abc import Iterator

from git_grade.judging.requirements.check import Check, flawed
from git_grade.judging.requirements.release import is_release
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import calls_of, is_before, names_of, own, read_by
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.diff.effects.effect import EffectKind


def check(work: Work) -> Iterator[Check]:
    scene = work.scene
    if scene:
        yield from _moved_down(scene) if work.ask.wants_first else _finished_early(scene)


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
