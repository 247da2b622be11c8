"""The edits that may have to do with a finding, found without trying each against each."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from git_grade.findings.paths import is_named
from git_grade.findings.target import Site, Target
from git_grade.judging.edit import FixEdit
from git_grade.rules.weights import limits
from git_shared.diff.edit import EditKind
from git_shared.diff.version import Version

_MARGIN = 40  # lines around a scope, which comments and blank lines may fill


class EditIndex:
    def __init__(self, edits: Sequence[FixEdit]) -> None:
        self._edits = edits
        self._order = {edit: at for at, edit in enumerate(edits)}
        self._by_file: dict[Version, list[FixEdit]] = defaultdict(list)
        self._by_key: dict[str, list[FixEdit]] = defaultdict(list)
        for edit in sorted(edits, key=_start):
            self._by_file[edit.old].append(edit)
            for key in {
                edit.holder,
                edit.owner,
                *edit.nearby_names,
                *edit.words,
                *edit.gained,
                *edit.lost,
            }:
                self._by_key[key].append(edit)
        self._whole = [edit for edit in edits if edit.kind is EditKind.FILE]
        self._unused = [edit for edit in edits if edit.kind is EditKind.UNUSED]
        self._tests = [edit for edit in edits if edit.is_to_test]

    def candidates(self, target: Target) -> list[FixEdit]:
        """In their order. A name or a word that a great many edits share singles out none."""
        if not target.sites:
            return list(self._edits)
        ask = target.ask
        terms = (term for snippet in ask.snippets for term in snippet.terms)
        keys = {*ask.words, *terms, *target.holders, *target.cited_names, *target.called_nearby}
        groups: list[Iterable[FixEdit]] = [self._whole, *map(self._around, target.sites)]
        shared = (self._by_key.get(key, ()) for key in keys)
        groups += [edits for edits in shared if len(edits) <= limits().shared_edits]
        groups += [self._unused] if ask.is_about("reuse", "constant", "moving") else []
        groups += [self._tests] if ask.is_about("test") else []
        for version, edits in self._by_file.items() if ask.paths else ():
            if version not in target.versions and is_named(edits[0].new.path, ask.paths):
                groups.append(edits)
        return sorted({edit for group in groups for edit in group}, key=self._order.__getitem__)

    def _around(self, site: Site) -> Iterator[FixEdit]:
        edits = self._by_file.get(site.version, [])
        first = bisect_left(edits, site.scope.start - _MARGIN, key=_start)
        last = bisect_left(edits, site.scope.stop + _MARGIN, key=_start)
        # One that starts far above may reach down to it; its parts and comments lie between.
        above = edits[max(first - limits().shared_edits, 0) : first]
        yield from (
            edit
            for edit in above
            if edit.removed and edit.removed[-1] >= site.scope.start - _MARGIN
        )
        yield from edits[first:last]


def _start(edit: FixEdit) -> int:
    return edit.old_at
