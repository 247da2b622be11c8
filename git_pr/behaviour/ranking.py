"""The odds that a reviewer is glad of a statement: by its kind, share, words and detail."""

from collections import Counter
from collections.abc import Sequence

from git_pr.behaviour.model import Behaviour
from git_pr.behaviour.quotes import last_name
from git_pr.behaviour.rules import rules, stems
from git_pr.facts.history import Message

_MOST_READ = 1000  # characters of each message
_MOST_MESSAGES = 40
_MOST_WEIGHED = 400
_EASY = 70  # characters of code that one sentence carries with ease
_AN_EXPLANATION = 25  # different words
_LEAST_NEWS = 0.4  # of a quotation's words
QUOTATIONS = ("entry", "described", "documented", "explained", "shows", "tested_saying")


def ranked(
    behaviours: Sequence[Behaviour], messages: Sequence[Message], lines: float
) -> list[Behaviour]:
    """`lines` is how many the whole change has."""
    table, lines = rules().odds, max(lines, 1)
    subjects = subject_words(messages)
    bodies = stems(" ".join(one.commit.body[:_MOST_READ] for one in messages[:_MOST_MESSAGES]))
    ordered = sorted(behaviours, key=lambda one: -one.weight * (1 + one.lines / lines))
    words = {one: _words(one) for one in ordered[:_MOST_WEIGHED]}
    spread = Counter(word for each in words.values() for word in each)

    def weighed(one: Behaviour) -> Behaviour:
        own = words[one]
        named = stems(" ".join(subject.own_name for subject in one.subjects[:3])) - own
        signs = {  # each from 0 to 1
            "share": (one.lines / lines) ** 0.5,
            "subject_words": len(own & subjects) / max(len(subjects), 1),
            "rare_words": sum(1 / spread[word] for word in own & subjects),
            "body_words": len(own & bodies - subjects) / 4,
            "named": len(named & subjects) / 2,
            "code": sum(map(len, one.code)) / _EASY * (not one.deeds[0].words),
            "prose": (len(one.deeds[0].words) / 300) ** 0.75 if one.frame == "fact" else 0,
            "elided": any("…" in code for code in one.code),
            "condition": bool(one.when),
            "repeated": bool(one.repeats),
            "met": is_met(one),
            "inner": one.is_inner,
            "unexplained": 1 - min(1, len(bodies) / _AN_EXPLANATION),
        }
        odds = table["base"] * one.weight ** table["weight"] * lines ** table["size"]
        for name, value in signs.items():
            odds *= table[name] ** min(value, 1)
        return one._replace(weight=0 if _is_idle(one, subjects, bodies, ordered) else odds)

    return sorted(map(weighed, words), key=lambda one: -one.weight)


def _is_idle(
    one: Behaviour, subjects: set[str], bodies: set[str], others: Sequence[Behaviour]
) -> bool:
    """A quotation that repeats the commit messages, or a version raised beside a change."""
    if one.kind in QUOTATIONS and (text := one.quoted[-1]).isascii():
        own = stems(text.replace("([", "(").partition(" (@")[0])  # without its credit
        is_told = len(own - subjects) < 2 or len(own - bodies) < _LEAST_NEWS * len(own)
        return is_told and one.kind != "shows"
    name = last_name(one.code[0]) if one.kind == "value_changed" else ""
    changed = (x.subjects[0] for x in others if x.kind == "changed" and x.subjects)
    return name.strip("_").lower() == "version" and any(x.noun != "value" for x in changed)


def subject_words(messages: Sequence[Message]) -> set[str]:
    return stems(" ".join(one.summary[:_MOST_READ] for one in messages[:_MOST_MESSAGES]))


def is_met(behaviour: Behaviour) -> bool:
    """Whether users or operators meet it, however few lines it takes."""
    return behaviour.frame == "fact" and rules().facts[behaviour.kind] >= rules().times["met"]


def _words(behaviour: Behaviour) -> set[str]:
    """Those that it shows, and those in which an author would speak of its kind."""
    spoken, when = rules().spoken, behaviour.when
    keys = [deed.kind.partition("_")[0] for deed in behaviour.deeds] + [when.kind if when else ""]
    deed = behaviour.deeds[0]
    if all(one.kind.startswith("logs") for one in behaviour.deeds):
        return stems(spoken["logs"])  # a log line speaks of the change, but is seldom its point
    if deed.kind == "file_moved":  # its name is that of whatever the branch is about
        return stems(spoken["moved"])
    kept = stems(deed.was) & stems(" ".join((*deed.what, deed.to))) if deed.was else set()
    return stems(" ".join(behaviour.quoted[:8])) - kept | stems(
        " ".join(spoken.get(x, "") for x in keys)
    )
