"""What findings commonly ask for, and what an answer looks like."""

from functools import cache

from git_shared.diff.edit import EditKind
from git_shared.tables import Pattern, Rules, Table


class Concern(
    Rules, rename={"is_optional": "optional", "is_in_place": "in_place", "is_cure": "cure"}
):
    says: Pattern
    adds: Pattern | None = None
    drops: Pattern | None = None
    differs: Pattern | None = None
    kinds: frozenset[EditKind] = frozenset()
    removes: bool = False
    is_optional: bool = False
    is_in_place: bool = False
    is_cure: bool = False
    name: str = ""  # its key in the table

    @property
    def needs_code(self) -> bool:
        return bool(self.adds or self.drops)


_by_name = Table(__file__, dict[str, Concern])


@cache
def concerns() -> tuple[Concern, ...]:
    for name, concern in _by_name().items():
        concern.name = name
    return tuple(_by_name().values())
