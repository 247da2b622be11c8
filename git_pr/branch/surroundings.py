"""What the rest of the tree has to do with the change, found by one search."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from git_pr.branch.importers import find_importers, import_spellings
from git_pr.branch.limits import limits
from git_shared.code.definitions import defines
from git_shared.code.languages import family_of, is_read, suffix_of
from git_shared.code.plain import read_line
from git_shared.code.roles import Role, may_be_counted, role_of
from git_shared.code.source import Source
from git_shared.diff.model import FileDiff
from git_shared.diff.read import Reader
from git_shared.git.blobs import make_present
from git_shared.git.repository import Repository
from git_shared.place import Place
from git_shared.tools.background import Background
from git_shared.tools.search import Hit, search_commit

_SEARCHED = {Role.SOURCE, Role.TEST, Role.MIGRATION, Role.CONFIG, Role.ASSET}  # what can use a name
_NAME = re.compile(r"[\w$]+")
_SAMPLE_LENGTHS = range(25, 160)
_COMMON = 200  # a name in this many files is a word of the language, not one symbol
_NAMESAKES = 6  # more functions of one name are a convention
_FEW_SAMPLES = 20
_IDIOM = 20  # a line that the tree holds this often says nothing about copying


class Surroundings:
    """The search starts at once, and is waited for when its first answer is needed."""

    def __init__(
        self,
        repo: Repository,
        reader: Reader,
        files: Sequence[FileDiff],
        product: Sequence[FileDiff],
        tree: Mapping[str, str],
        head: str,
        meanwhile: Iterable[object] = (),
    ) -> None:
        """`product` has those of the changed `files` whose names and lines are searched for.

        `meanwhile` has steps of later work, to be taken while the search is waited for.
        """
        self._meanwhile = meanwhile
        self._reader, self._files, self._tree = reader, files, tree
        self._product = product
        self._test_lines: dict[str, frozenset[int]] = {}
        self._names, self._samples = _changed_names(product), _sample_lines(product)
        self._modules = import_spellings(file.path for file in product[: limits().searched_modules])
        paths = _searchable(tree) if self._names or self._samples else []
        # False in a blobless clone that lacks too much of the head.
        self.is_searched = not paths or make_present(repo, head, {tree[path] for path in paths})
        needles = [*map(_stem, self._names), *self._samples, *self._modules]
        searched = paths if self.is_searched else []
        self._search = Background(lambda: search_commit(repo, head, needles, searched))

    @property
    def mentions(self) -> Mapping[str, tuple[Place, ...]]:
        return self._mentioned[0]

    @property
    def quotes(self) -> Mapping[Place, str]:
        return self._mentioned[1]

    @cached_property
    def definitions(self) -> Mapping[str, frozenset[Place]]:
        return {
            name: frozenset(place for place in places if defines(self.quotes[place], name))
            for name, places in self.mentions.items()
        }

    @cached_property
    def importing_tests(self) -> Mapping[str, set[str]]:
        """By changed path."""
        in_tests = (hit for hit in self._hits if self._roles[hit.path] is Role.TEST)
        return find_importers(self._modules, in_tests)

    @cached_property
    def neighbours(self) -> Mapping[str, Source]:
        near = _best(_nearness(self, self._product), self._others, limits().neighbours)
        return _parse(self._reader, self._tree, near)

    @cached_property
    def lookalikes(self) -> Mapping[str, Source]:
        """Unchanged files that hold one of the added lines."""
        alike = _best(_likeness(self._hits, self._samples), self._others, limits().lookalikes)
        return _parse(self._reader, self._tree, alike)

    def test_lines(self, path: str) -> frozenset[int]:
        """Of the tests inside a source file, changed or not."""
        if path not in self._test_lines:
            changed = {file.path: file.after for file in self._files if file.path == path}
            source = (changed or _parse(self._reader, self._tree, [path])).get(path)
            self._test_lines[path] = source.test_lines if source else frozenset()
        return self._test_lines[path]

    @cached_property
    def _found(self) -> list[Hit]:
        return self._search.result(meanwhile=self._meanwhile)

    @cached_property
    def _roles(self) -> dict[str, Role]:
        paths = {hit.path for hit in self._found}
        roles = {path: self._reader.classifier.role(path) for path in paths}
        return roles | {file.path: file.role for file in self._files}

    @cached_property
    def _hits(self) -> list[Hit]:
        return [hit for hit in self._found if self._roles[hit.path] in _SEARCHED]

    @cached_property
    def _mentioned(self) -> tuple[dict[str, tuple[Place, ...]], dict[Place, str]]:
        return _mentions(self._files, self._names if self.is_searched else (), self._hits)

    @cached_property
    def _others(self) -> set[str]:
        """The unchanged source files with a hit, in the languages of the change."""
        families = {family_of(file.path) for file in self._product}
        return {
            path
            for path in {hit.path for hit in self._hits} - {file.path for file in self._files}
            if self._roles[path] is Role.SOURCE and is_read(path) and family_of(path) in families
        }


def _searchable(paths: Iterable[str]) -> list[str]:
    """By folder and extension alone, which are few; files with hits are then looked at."""
    suffixes = {path: suffix_of(path) for path in paths}
    wanted = {one for one in set(suffixes.values()) if role_of(f"file{one}") in _SEARCHED}
    return [
        path
        for path, suffix in suffixes.items()
        if suffix in wanted and may_be_counted(path.rpartition("/")[0])
    ]


def _changed_names(files: Iterable[FileDiff]) -> list[str]:
    symbols = (change.after or change.before for file in files for change in file.symbols)
    called = (symbol.name for symbol in symbols if symbol and not symbol.is_constructor)
    names = dict.fromkeys(filter(_stem, called))
    return list(names)[: limits().searched_names]


def _stem(name: str) -> str:
    """Without the marks of Ruby's `valid?` or JavaScript's `#secret`; empty for an operator."""
    stem = name.strip("?!=#")
    return stem if _NAME.fullmatch(stem) else ""


def _sample_lines(files: Iterable[FileDiff]) -> set[str]:
    """Added lines, evenly spread, that a copy of the code around them would hold too."""
    texts = (
        line.code.strip()
        for file in files
        for line in file.added
        if file.after and file.after.enclosing(line.number)
    )
    distinct = [text for text in dict.fromkeys(texts) if len(text) in _SAMPLE_LENGTHS]
    return set(distinct[:: len(distinct) // limits().searched_lines + 1])


def _mentions(
    files: Sequence[FileDiff], names: Sequence[str], hits: Iterable[Hit]
) -> tuple[dict[str, tuple[Place, ...]], dict[Place, str]]:
    """Where each name stands outside a comment, and those lines."""
    by_stem = defaultdict(list)
    for name in names:
        by_stem[_stem(name)].append(name)
    parsed = {file.path: file.after for file in files if file.after}
    places: dict[str, list[Place]] = {name: [] for name in names}
    quotes = {}
    for path, line, text in hits:
        if path in parsed:
            text = parsed[path].code_lines[line - 1].strip()
        elif "#" in text or "/" in text or "*" in text or "--" in text:
            text = read_line(path, line, text).code
        # In a string, `$limit` may read `limit`.
        for stem in by_stem.keys() & _NAME.findall(
            f"{text} {text.replace('$', ' ')}" if "$" in text else text
        ):
            place = Place(path, line)
            quotes[place] = text
            for name in by_stem[stem]:
                places[name].append(place)
    return {name: tuple(found) for name, found in places.items()}, quotes


def _nearness(found: Surroundings, files: Iterable[FileDiff]) -> Mapping[str, float]:
    """Rare names tie a file closest, and closest of all is a function of an added one's name."""
    scores: dict[str, float] = defaultdict(float)
    changes = [change for file in files for change in file.symbols]
    symbols = [symbol for change in changes if (symbol := change.after or change.before)]
    public = {symbol.name for symbol in symbols if symbol.is_public}
    added = {
        one.after.name for one in changes if one.after and one.after.is_callable and not one.before
    }
    for name, places in found.mentions.items():
        rivals = {place.path for place in found.definitions[name]}
        users = {place.path for place in places} - rivals
        for path in users if name in public and len(users) < _COMMON else ():
            scores[path] += 1 / len(users) / max(len(rivals), 1)
        for path in rivals if name in added and len(rivals) <= _NAMESAKES else ():
            scores[path] += limits().neighbours
    return scores


def _likeness(hits: Iterable[Hit], samples: set[str]) -> Mapping[str, float]:
    held = {(hit.path, hit.text) for hit in hits if hit.text in samples}
    spread = Counter(text for _, text in held)
    counts = Counter(path for path, text in held if spread[text] < _IDIOM)
    # One line in common is chance, unless the branch has few to offer.
    least = 1 if len(samples) < _FEW_SAMPLES else 2
    return {path: count for path, count in counts.items() if count >= least}


def _best(scores: Mapping[str, float], allowed: set[str], most: int) -> list[str]:
    return sorted(allowed.intersection(scores), key=lambda path: (-scores[path], path))[:most]


def _parse(reader: Reader, tree: Mapping[str, str], paths: Sequence[str]) -> dict[str, Source]:
    files = [(path, tree[path]) for path in paths]
    versions = reader.versions(files, most_bytes=limits().neighbour_bytes)
    return {one.path: one.source for one in versions if one.parsed and one.role.is_counted}
