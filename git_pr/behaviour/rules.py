"""The table of what is worth telling, as a typed value. Its comments say what each key means."""

from collections.abc import Mapping

from git_pr.behaviour.model import Behaviour, Deed, Subject
from git_shared.code.words import words_of
from git_shared.place import Place
from git_shared.tables import AnyCasePattern, Pattern, Rules, Table, Words

_STEM = 5
_LEAST_WORD = 3
_ENDINGS = ("ing", "ies", "ed", "es", "s", "e", "y")


class _Rules(Rules):
    facts: Mapping[str, float]
    deeds: Mapping[str, float]
    times: Mapping[str, float]
    odds: Mapping[str, float]
    most: Mapping[str, int]
    spoken: Mapping[str, str]
    idle_words: Words
    logging: AnyCasePattern
    reads_setting: AnyCasePattern
    shown_text: Pattern
    english: Pattern
    usual_variables: Words
    reporting: AnyCasePattern
    limiting: AnyCasePattern
    idle_marks: AnyCasePattern
    told_text: Pattern
    status: Pattern
    reasoning: AnyCasePattern
    markup: Pattern
    modifiers: Words
    incidental: Words
    checking: AnyCasePattern
    protecting: AnyCasePattern
    security_headers: AnyCasePattern
    enclosing: AnyCasePattern
    queueing: AnyCasePattern
    declares_flag: Pattern
    compares_flag: Pattern
    marks_flag: Pattern
    annotates_flag: Pattern
    permission: Pattern
    advisory: Pattern
    address: Pattern
    query: AnyCasePattern
    query_parts: AnyCasePattern
    opaque: Pattern
    plain_value: Pattern
    samples: Words
    vague_functions: Words
    vague_names: Words


rules = Table(__file__, _Rules)


def fact(
    deed: Deed, place: Place, *subjects: Subject, times: float = 1, lines: float = 1
) -> Behaviour:
    weight = rules().facts[deed.kind] * times
    return Behaviour("fact", (deed,), place, weight, subjects, lines=lines)


def weight_of(deed: Deed) -> float:
    return rules().deeds[deed.kind]


def stems(text: str) -> set[str]:
    """The beginnings of its telling words, by which prose and code are compared."""
    words = (word for word in words_of(text) if word not in rules().idle_words)
    return {_bare(word)[:_STEM] for word in words if len(word) >= _LEAST_WORD}


def _bare(word: str) -> str:
    ending = next((one for one in _ENDINGS if word[_LEAST_WORD:].endswith(one)), "")
    return word.removesuffix(ending)
