"""What a statement weighs in this change: by its kind, its share, and the author's words."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from git_pr.behaviour.model import Behaviour
from git_pr.behaviour.quotes import is_plain, last_name
from git_pr.behaviour.rules import rules, stems, weight_of
from git_pr.facts.history import Message
from git_shared.code.words import terms_of, words_of

_MOST_READ = 1000  # characters of each message
_MOST_MESSAGES = 40
_MOST_WEIGHED = 400
_OUTCOME = 5
_EASY = 70  # characters of code that one sentence carries with ease
_COMMON = 0.5  # a word in this share of the statements sets none apart
_LEAST_NEWS = 0.4  # of a quotation's words
_QUOTATIONS = ("entry", "documented", "explained", "tested_saying", "added_saying", "added_which")
_LISTS = ("added", "removed", "files_added", "files_removed", "changed", "uses")


def ranked(
    behaviours: Sequence[Behaviour], messages: Sequence[Message], lines: float
) -> list[Behaviour]:
    """`lines` is how many the whole change has."""
    table, messages = rules().times, messages[:_MOST_MESSAGES]
    subjects = subject_words(messages)
    bodies = stems(" ".join(one.commit.body[:_MOST_READ] for one in messages))
    ordered = sorted(behaviours, key=lambda one: -one.weight * (1 + one.lines / max(lines, 1)))
    first_of_named = _first_of_named(ordered, messages)
    words = {one: _words(one) for one in ordered[:_MOST_WEIGHED]}
    spread = Counter(word for each in words.values() for word in each)
    has_logic = any(
        x.kind == "changed" and x.subjects[0].noun != "value" for x in ordered if x.subjects
    )
    common = max(2, _COMMON * len(words))

    def echo(one: Behaviour) -> float:
        named = stems(" ".join(subject.own_name for subject in one.subjects[:3])) - words[one]
        own = sum(0.5 if spread[word] > common else 1 for word in words[one] & subjects)
        said = own + len(named & subjects) / 4 + min(1, len(words[one] & bodies - subjects) / 4)
        return min(
            1, (one in first_of_named) * table["named"] + said / min(max(len(subjects), 1), 3)
        )

    def weighed(one: Behaviour) -> Behaviour:
        share = min(1, one.lines / max(lines, 1))
        times = table["least_share"] + table["share"] * share**0.5
        is_outer = is_met(one) or one.kind in ("dependencies_added", "dependencies_removed")
        times = max(1, times) if is_outer else times * _ease(one)
        if one.kind in _QUOTATIONS and one.quoted[-1].isascii():
            own = stems(one.quoted[-1].replace("([", "(").partition(" (@")[0])  # without its credit
            is_repeat = len(own - subjects - bodies) < max(2, _LEAST_NEWS * len(own))
            if is_repeat and not one.introduces:
                return one._replace(weight=0)
        name = last_name(one.code[0]) if one.kind == "value_changed" else ""
        if has_logic and name.strip("_").lower() == "version":
            times *= table["wiring"]  # raised beside any change
        weight = one.weight * times * (1 + table["echo"] * echo(one))
        return one._replace(weight=weight, echoes=frozenset(words[one] & subjects))

    return sorted(map(weighed, words), key=lambda one: -one.weight)


def _first_of_named(ordered: Sequence[Behaviour], messages: Sequence[Message]) -> set[Behaviour]:
    """The weightiest statement on each definition that a subject spells out as code."""
    terms = terms_of(" ".join(one.summary[:_MOST_READ] for one in messages))
    after_mark = {name for mark, name in pairwise(terms) if mark in (".", ":", "#")}
    spelled = after_mark | {name for name in terms if words_of(name)[1:]}
    told = (one for one in reversed(ordered) if one.frame != "fact" and len(one.subjects) == 1)
    told = (one for one in told if one.subjects[0].noun != "constructor")
    first = {last_name(one.subjects[0].own_name): one for one in told}
    return {one for name, one in first.items() if name in spelled}


def subject_words(messages: Sequence[Message]) -> set[str]:
    return stems(" ".join(one.summary[:_MOST_READ] for one in messages[:_MOST_MESSAGES]))


def is_met(behaviour: Behaviour) -> bool:
    """Whether users or operators meet it, however few lines it takes."""
    return behaviour.frame == "fact" and rules().facts[behaviour.kind] >= rules().times["met"]


def is_outcome(behaviour: Behaviour) -> bool:
    """Whether it matters even beside another statement with the same words."""
    return behaviour.frame != "fact" and weight_of(behaviour.deeds[0]) >= _OUTCOME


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


def _ease(behaviour: Behaviour) -> float:
    """Code that takes an effort to read is better read in the diff."""
    if behaviour.kind in _LISTS or behaviour.kind.startswith("query"):
        return 1
    code = behaviour.code[:6]
    is_involved = not all(is_plain(one.replace(", …", "")) for one in code)
    ease = min(1, _EASY / max(1, sum(map(len, code)))) ** 0.7
    return float(ease * (rules().times["involved"] if is_involved else 1))
