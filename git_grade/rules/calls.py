"""What well-known calls do, which no syntax tree can tell."""

from git_shared.tables import AnyCasePattern, Rules, Table, Words


class Calls(Rules):
    """Each pattern matches the whole of a name, without its underscores and sigils."""

    checks: AnyCasePattern
    affirms: AnyCasePattern
    denies: AnyCasePattern
    empties: AnyCasePattern
    ceilings: AnyCasePattern
    measures: AnyCasePattern
    searches: AnyCasePattern
    forces: AnyCasePattern
    defaults: AnyCasePattern
    catches: AnyCasePattern
    logs: AnyCasePattern
    releases: AnyCasePattern
    locks: AnyCasePattern
    unlocks: AnyCasePattern
    escapes: AnyCasePattern
    formats: AnyCasePattern
    spells: AnyCasePattern
    computes: AnyCasePattern
    asserts: AnyCasePattern
    hazardous: dict[str, str]
    alike: list[Words]


calls = Table(__file__, Calls)
