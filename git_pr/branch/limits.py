"""How much of the tree around a branch is read."""

from git_shared.tables import Rules, Table


class Limits(Rules):
    searched_names: int
    searched_lines: int
    searched_modules: int
    neighbours: int
    lookalikes: int
    neighbour_bytes: int
    wrappers: int
    importing_files: int
    barrels: int
    barrel_bytes: int
    earlier_commits: int
    earlier_changes: int


limits = Table(__file__, Limits)
