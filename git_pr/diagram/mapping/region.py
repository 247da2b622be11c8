"""The lines of one file that the diagram is about, and the names on them."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property

from msgspec import Struct

from git_pr.diagram.mapping.scope import Scope, Sighting
from git_pr.diagram.parts import Closeness, Ref
from git_shared.code.source import Call

Mentions = Mapping[int, Collection[str]]  # the changed symbols that each line names


class Region(Struct, frozen=True, dict=True):
    scope: Scope
    mentions: Mentions
    changed: frozenset[int] = frozenset()
    around: frozenset[int] = frozenset()  # the whole of each changed function

    @classmethod
    def of(
        cls, scope: Scope, mentions: Mentions, edited: Collection[int], parts: Collection[Ref]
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
            mentions,
            frozenset(line for line, ref in refs if not ref.name or ref in parts),
            frozenset(line for symbol in functions for line in symbol.lines),
        )

    def closeness(self, line: int) -> Closeness:
        if line in self.changed:
            return Closeness.CHANGED
        return Closeness.IN_CHANGED_SYMBOL if line in self.around else Closeness.ELSEWHERE

    @cached_property
    def calls(self) -> list[Call]:
        lines = self.changed.union(self.around, self.mentions) - self._skipped
        return self.scope.source.calls_on(lines)

    @cached_property
    def sightings(self) -> list[Sighting]:
        """Its calls, and where it names a changed symbol without calling it."""
        calls = list(map(Sighting.of, self.calls))
        called = {(name, call.line) for call in calls for name in call.chain}
        return [*calls, *self._named(called), *self.scope.actions({*self.changed, *self.mentions})]

    def _named(self, called: Collection[tuple[str, int]]) -> Iterator[Sighting]:
        for line, names in self.mentions.items():
            for name in names:
                if (name, line) not in called and line not in self._skipped:
                    yield from self.scope.mentions(name, line)

    @cached_property
    def _skipped(self) -> frozenset[int]:
        return self.scope.source.import_lines | self.scope.source.test_lines
