"""Putting first what matters most."""

from collections import Counter
from collections.abc import Hashable, Sequence

from git_pr.behaviour.model import Behaviour
from git_pr.behaviour.rules import rules
from git_pr.facts.history import Message
from git_shared.code.words import words_of

_MOST_READ = 300  # characters of each subject
_MOST_SPREAD = 40  # statements that are reordered for variety
_LEAST_ECHOED = 2
_MET = 8  # the least weight of what users and operators meet
_STEM = 5
_LEAST_WORD = 3


def ranked(behaviours: Sequence[Behaviour], messages: Sequence[Message]) -> list[Behaviour]:
    """What the author's subjects speak of gains, and more about one thing loses."""
    said = {stem for message in messages for stem in _stems(message.summary[:_MOST_READ])}
    table = rules().times

    def echoed(one: Behaviour) -> Behaviour:
        names = [subject.name for subject in one.subjects[:1]]
        shared = said.intersection(_stems(" ".join([*one.quoted[:6], *names])))
        echo = min(1, len(shared) / max(3, min(len(said), 6)))
        weight = one.weight * (1 + table["echo"] * echo * (one.weight >= _LEAST_ECHOED))
        is_met = one.frame == "new_route" or (
            one.frame == "fact" and rules().facts[one.kind] >= _MET
        )
        over = 0 if is_met else max(0, weight - _MET)
        return one._replace(weight=weight - over * (1 - table["over_what_is_met"]))

    # A change log that repeats the subject adds nothing.
    behaviours = [
        one
        for one in behaviours
        if one.kind != "entry" or len(set(_stems(one.deeds[0].words)) - said) > 1
    ]
    waiting = sorted(map(echoed, behaviours), key=lambda one: -one.weight)
    waiting, rest = waiting[:_MOST_SPREAD], waiting[_MOST_SPREAD:]
    subjects: Counter[Hashable] = Counter()
    kinds: Counter[Hashable] = Counter()

    def worth(one: Behaviour) -> float:
        told = subjects[one.subjects] if one.subjects else 0
        is_orphan = one.frame == "does" and not told  # it follows the sentence that introduces it
        fresh = table["same_subject"] ** told * table["same_kind"] ** kinds[one.frame, one.kind]
        return 0 if is_orphan else one.weight * fresh

    order = []
    while waiting:
        best = max(waiting, key=worth)
        waiting.remove(best)
        order.append(best)
        subjects[best.subjects] += 1
        kinds[best.frame, best.kind] += 1
    return order + rest


def _stems(text: str) -> list[str]:
    words = (word.removesuffix("s") for word in words_of(text))
    return [word[:_STEM] for word in words if len(word) >= _LEAST_WORD]
