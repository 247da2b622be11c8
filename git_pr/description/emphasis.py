"""The table of what is told first, as a typed value. Its comments say what each key means."""

from collections.abc import Mapping, Sequence

from git_shared.tables import Rules, Table


class LeadCommit(Rules):
    first: float
    explained: float
    intents: Mapping[str, float]
    named_by_branch: float
    apart: float
    mending: float
    many: int
    least_share: float


class Overview(Rules):
    sentences: int
    quotations: int
    of_one_subject: int
    of_one_kind: Mapping[str, int]
    least: float
    least_first: float
    least_quoted: float
    bulk: float
    lines_a_sentence: int
    most_owed: int


class Emphasis(Rules):
    overview: Overview
    details: Mapping[str, float]
    kinds_without_line: Sequence[str]
    kinds_of_many_places: Sequence[str]
    assortment: Mapping[str, int]
    lead_commit: LeadCommit


emphasis = Table(__file__, Emphasis)
