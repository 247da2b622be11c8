"""The table of what is told first, as a typed value. Its comments say what each key means."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from git_shared.tables import load_table


class LeadCommit(NamedTuple):
    first: float
    intents: Mapping[str, float]
    named_by_branch: float
    many: int
    least_share: float


class Emphasis(NamedTuple):
    power_of_lines: float
    definition: Mapping[str, float]
    lines_of_one: Mapping[str, float]
    kinds: Mapping[str, float]
    files_by_role: Mapping[str, float]
    supporting: Sequence[str]
    unspecific: Sequence[str]
    least_share_in_overview: float
    vague_file_names: Sequence[str]
    named_in_subject: float
    cited: float
    least_share_in_title: float
    intended: float
    intents: Mapping[str, Sequence[str]]
    retold: Mapping[str, Sequence[str]]
    kinds_without_line: Sequence[str]
    kinds_of_many_places: Sequence[str]
    slight: Mapping[str, int]
    assortment: Mapping[str, int]
    lead_commit: LeadCommit


@cache
def emphasis() -> Emphasis:
    table = dict(load_table("emphasis"))
    return Emphasis(lead_commit=LeadCommit(**table.pop("lead_commit")), **table)
