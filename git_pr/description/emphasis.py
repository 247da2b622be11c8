"""The table of what is told first, as a typed value. Its comments say what each key means."""

from collections.abc import Mapping, Sequence

from git_shared.tables import Rules, Table


class LeadCommit(Rules):
    first: float
    intents: Mapping[str, float]
    named_by_branch: float
    many: int
    least_share: float


class Emphasis(Rules):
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


emphasis = Table(__file__, Emphasis)
