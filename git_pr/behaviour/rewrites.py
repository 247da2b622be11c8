"""Which claims can be trusted where a definition was rewritten, and not only added to or cut."""

from collections.abc import Iterable

from git_pr.behaviour.model import Behaviour
from git_pr.behaviour.rules import rules
from git_pr.behaviour.scene import Scene

# What it takes, is marked with and holds is true however its statements are paired.
_OF_OUTLINE = ("takes", "defaults", "marked", "declared", "has_", "modifies")


def what_stands(scene: Scene, claims: Iterable[Behaviour]) -> list[Behaviour]:
    """New code may do the job of what went, and old behaviour may come in a new form.

    A doubt keeps its question to the reviewer, but no weight.
    """
    whole = [part for one in scene.effects for part in (one, *one.parts) if not part.elsewhere]
    lost = sum(bool(one.before and not one.after) for one in whole)
    has_gained = any(one.after and not one.before for one in whole)
    most = rules().most

    def stands(claim: Behaviour) -> bool:
        if claim.frame == "fact" or claim.kind.startswith(_OF_OUTLINE):
            return True
        if claim.frame == "stopped":
            return not (has_gained or _calls_anew(scene))
        if any(deed.was for deed in claim.deeds):  # its statements may be paired wrongly
            return len(scene.effects) <= most["effects"]
        is_worded = any(deed.words for deed in claim.deeds) and claim.frame in ("now", "can")
        return is_worded or not (claim.when and has_gained and lost > most["lost"])

    kept = (one if stands(one) else one._replace(weight=0) for one in claims)
    return [one for one in kept if one.weight or one.doubt]


def _calls_anew(scene: Scene) -> bool:
    fresh = scene.new_terms.keys() - scene.old_terms.keys()
    return any(f"{name}(" in scene.new_code for name in fresh)
