"""Which statements lead the description, and which are left to the details."""

from collections import Counter
from collections.abc import Sequence

from git_pr.behaviour.model import Behaviour
from git_pr.description.emphasis import emphasis

_HEAVY = 15  # heavier statements do not crowd out more
_LIGHT = 2  # a lighter one about a definition is told only if it is the first
_WORDS_AROUND = 35  # characters of a sentence, besides its code


def choose_leading(behaviours: Sequence[Behaviour]) -> list[Behaviour]:
    limits = emphasis().overview
    top = max((one.weight for one in behaviours), default=0)
    is_bare = top < limits.least_weight  # little is known but which files or names changed
    least = top / 2 if is_bare else max(limits.least_weight, min(top, _HEAVY) * limits.least_share)
    chosen: list[Behaviour] = []
    told: Counter[object] = Counter()
    room = limits.characters
    for one in behaviours:
        length = _WORDS_AROUND + sum(map(len, one.quoted[:6]))
        length += 0 if told[one.subjects] else sum(len(each.name) for each in one.subjects[:3])
        is_full = one.subjects and told[one.subjects] >= limits.of_one_subject
        is_orphan = one.frame == "does" and not told[one.subjects]
        is_trifle = one.weight < _LIGHT and (one.subjects or one.kind == "changed")
        fits = not chosen or (length <= room and not is_trifle)
        if one.weight >= least and fits and not (is_full or is_orphan):
            chosen.append(one)
            told[one.subjects] += 1
            room -= length
        if len(chosen) == limits.sentences:
            break
    return chosen


def choose_further(
    behaviours: Sequence[Behaviour], leading: Sequence[Behaviour]
) -> list[Behaviour]:
    limits = emphasis().details
    counts: Counter[str] = Counter()
    chosen = []
    for one in behaviours:
        is_worthy = one.weight >= limits["least_weight"] and one.frame != "does"
        is_worthy &= not one.kind.startswith(("tested", "mainly"))
        is_worthy &= one.kind not in ("files_added", "files_removed")  # the file's heading says it
        if is_worthy and one not in leading and counts[one.place.path] < limits["of_one_file"]:
            counts[one.place.path] += 1
            chosen.append(one)
    return chosen[: int(limits["sentences"])]
