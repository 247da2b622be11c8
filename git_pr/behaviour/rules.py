"""The table of what is worth telling, as a typed value. Its comments say what each key means."""

from collections.abc import Mapping

from git_pr.behaviour.model import Behaviour, Deed, Subject
from git_shared.place import Place
from git_shared.tables import AnyCasePattern, Pattern, Rules, Table, Words


class _Rules(Rules):
    facts: Mapping[str, float]
    deeds: Mapping[str, float]
    times: Mapping[str, float]
    most: Mapping[str, int]
    logging: AnyCasePattern
    incidental: Words
    checking: AnyCasePattern
    protecting: AnyCasePattern
    security_headers: AnyCasePattern
    enclosing: AnyCasePattern
    queueing: AnyCasePattern
    declares_flag: Pattern
    compares_flag: Pattern
    marks_flag: Pattern
    advisory: Pattern
    address: Pattern
    query: AnyCasePattern
    query_parts: AnyCasePattern
    opaque: Pattern
    plain_value: Pattern
    vague_functions: Words
    vague_names: Words


rules = Table(__file__, _Rules)


def fact(deed: Deed, place: Place, *subjects: Subject, times: float = 1) -> Behaviour:
    return Behaviour("fact", (deed,), place, rules().facts[deed.kind] * times, subjects)


def weight_of(deed: Deed) -> float:
    return rules().deeds[deed.kind]
