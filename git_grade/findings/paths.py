"""Finding the file that a reviewer meant."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from functools import cache

from git_grade.findings.ask import Ask, Stance
from git_grade.findings.finding import Location
from git_grade.rules.weights import limits
from git_shared.diff.version import Version


class PathIndex:
    def __init__(self, paths: Iterable[str]) -> None:
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for path in paths:
            self._by_name[path.rpartition("/")[2].lower()].append(path)

    def candidates(self, cited: str, changed: Set[str]) -> list[str]:
        """The files whose paths end most like the cited one, changed ones first."""
        parts = cited.replace("\\", "/").removeprefix("./").split("/")
        paths = self._by_name.get(parts[-1].lower(), [])
        fits = {path: _fit(parts, path.split("/")) for path in paths}
        best = max(fits.values(), default=None)
        found = [path for path in paths if fits[path] == best]
        return sorted(found, key=lambda path: path not in changed)[: limits().path_candidates]


def _fit(cited: Sequence[str], parts: Sequence[str]) -> tuple[int, bool, bool]:
    """A bare name may mean any folder, so being the whole path does not decide for it."""
    shared = 0
    for one, other in zip(reversed(cited), reversed(parts), strict=False):
        if one.lower() != other.lower():
            break
        shared += 1
    return shared, 1 < shared == len(parts), cited[-1] == parts[-1]


def is_named(path: str, names: frozenset[str]) -> bool:
    return f"/{path.lower()}".endswith(_endings(names))


@cache
def _endings(names: frozenset[str]) -> tuple[str, ...]:
    return tuple(f"/{name.lower()}" for name in names)


def choose(candidates: Sequence[Version], location: Location, ask: Ask) -> tuple[Version, bool]:
    """The candidate that fits the finding best, and whether no other fits as well."""
    fits = [_agreement(version, location, ask) for version in candidates]
    best = max(fits)
    return candidates[fits.index(best)], fits.count(best) == 1


def _agreement(version: Version, location: Location, ask: Ask) -> tuple[bool, int, int, bool]:
    cited = {line for lines in location.lines for line in version.within(lines)}
    quoted = (each for each in ask.snippets if each.is_fenced or each.stance is not Stance.REMEDY)
    found = [version.find(snippet.terms) for snippet in quoted]
    return (
        bool(cited) or not location.lines,
        sum(not cited.isdisjoint(lines) for lines in found),
        sum(map(bool, found)),
        version.path == location.path,
    )
