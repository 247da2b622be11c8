"""The lines of one side of a file that the diagram is about."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from git_pr.diagram.mapping.scope import Scope, Sighting
from git_pr.diagram.parts import Closeness, Ref


@dataclass(frozen=True)
class Region:
    scope: Scope
    changed: frozenset[int] = frozenset()
    around: frozenset[int] = frozenset()  # the whole of each changed function
    mentions: Collection[int] = ()  # lines that name a changed symbol

    @classmethod
    def of(
        cls,
        scope: Scope,
        edited: Collection[int],
        parts: Collection[Ref],
        mentions: Collection[int],
    ) -> "Region":
        """An edit counts if it is at the top level, or in one of the changed `parts`."""
        source = scope.source
        refs = ((line, scope.ref_at(line)) for line in edited if line not in source.test_lines)
        functions = (
            symbol
            for symbol in source.symbols
            if symbol.is_callable and Ref(scope.path, symbol.qualified_name) in parts
        )
        return cls(
            scope,
            frozenset(line for line, ref in refs if not ref.name or ref in parts),
            frozenset(line for symbol in functions for line in symbol.lines),
            mentions,
        )

    def closeness(self, line: int) -> Closeness:
        if line in self.changed:
            return Closeness.CHANGED
        return Closeness.IN_CHANGED_SYMBOL if line in self.around else Closeness.ELSEWHERE

    @cached_property
    def sightings(self) -> list[Sighting]:
        return list(self.scope.sightings(self.changed.union(self.mentions), self.around))

    @cached_property
    def strings(self) -> list[tuple[range, str]]:
        """Each run of lines that hold strings, from where the first string starts."""
        return list(self._strings())

    def _strings(self) -> Iterator[tuple[range, str]]:
        code, bare = self.scope.source.code_lines, self.scope.source.bare_lines
        near = sorted(line for line in self.changed | self.around if line <= len(code))
        quoted = [line for line in near if code[line - 1] != bare[line - 1] or not code[line - 1]]
        for _, run in groupby(enumerate(quoted), key=lambda pair: pair[1] - pair[0]):
            if lines := [line for _, line in run if code[line - 1]]:
                first, last = lines[0], lines[-1]
                start = _first_difference(code[first - 1], bare[first - 1])
                yield range(first, last + 1), "\n".join(code[first - 1 : last])[start:]


def _first_difference(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (left, right) in pairs if left != right), len(other))
