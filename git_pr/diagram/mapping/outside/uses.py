"""The parts outside the code, each once, and the uses that lead to them."""

import re
from collections.abc import Mapping, Sequence

from git_pr.diagram.mapping.definitions import Definitions
from git_pr.diagram.mapping.outside.database import migrated_tables, modelled_tables, queried_tables
from git_pr.diagram.mapping.outside.systems import called_hosts, used_libraries
from git_pr.diagram.mapping.region import Region
from git_pr.diagram.parts import Closeness, Part, Ref, Use
from git_pr.facts.model import Facts
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff

_ENDING = re.compile(r"(?:ie|(?<=[sxh])e)?s$|y$|e$")


def outside_uses(
    facts: Facts,
    definitions: Definitions,
    files: Mapping[str, FileDiff],
    regions: Sequence[Region],
) -> tuple[dict[Ref, Part], list[Use]]:
    parts: dict[str, Part] = {}

    def once(part: Part) -> Ref:
        return parts.setdefault(_identity(part), part).ref

    uses = [
        Use(Ref(script.file.path), once(table), 1, Closeness.CHANGED)
        for script in facts.scripts
        if script.file.path in files
        for table in migrated_tables(script)
    ]
    migrated = set(parts)
    libraries = tuple(one.dependency.name for one in facts.dependencies if not one.before)
    for region in (one for one in regions if files[one.scope.path].role is Role.SOURCE):
        scope = region.scope
        reaches = (
            *used_libraries(definitions, region, libraries),
            *queried_tables(region),
            *called_hosts(region),
        )
        uses += (
            Use(scope.ref_at(line), once(part), line, region.closeness(line), called)
            for part, line, called in reaches
        )
        uses += (
            Use(scope.ref_at(line), once(table), line, Closeness.IN_CHANGED_SYMBOL)
            for table, line, _ in (modelled_tables(scope.source) if migrated else ())
            if _identity(table) in migrated
        )
    return {part.ref: part for part in parts.values()}, uses


def _identity(part: Part) -> str:
    """The same for the table `user_entries` and its model `UserEntry`."""
    return f"{part.kind} {_ENDING.sub('', part.ref.name.replace('_', '').lower())}"
