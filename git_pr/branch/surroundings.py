"""What the rest of the tree has to do with the change, found by one search."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from git_pr.branch.importers import find_importers, import_spellings
from git_pr.branch.limits import limits
from git_pr.branch.model import Branch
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


def with_surroundings(repo: Repository, branch: Branch, reader: Reader) -> Branch:
    """The branch with its mentions, neighbours and lookalikes."""
    product = [file for file in branch.files if file.role in (Role.SOURCE, Role.MIGRATION)]
    names, samples = _changed_names(product), _sample_lines(product)
    if not names and not samples:
        return branch
    paths = _searchable(branch.tree)
    if not make_present(repo, branch.span.head, {branch.tree[path] for path in paths}):
        return replace(branch, is_tree_searched=False)
    modules = import_spellings(file.path for file in product[: limits().searched_modules])
    needles = [*map(_stem, names), *samples, *modules]
    search = Background(lambda: search_commit(repo, branch.span.head, needles, paths))
    hits = search.result(meanwhile=_read_ahead(product))
    roles = {path: reader.classifier.role(path) for path in {hit.path for hit in hits}}
    roles |= {file.path: file.role for file in branch.files}
    hits = [hit for hit in hits if roles[hit.path] in _SEARCHED]
    mentions, quotes = _mentions(branch, names, hits)
    definitions = {
        name: frozenset(place for place in places if defines(quotes[place], name))
        for name, places in mentions.items()
    }
    branch = replace(branch, mentions=mentions, quotes=quotes, definitions=definitions)
    in_tests = (hit for hit in hits if roles[hit.path] is Role.TEST)
    branch = replace(branch, importing_tests=find_importers(modules, in_tests))

    families = {family_of(file.path) for file in product}
    others = {
        path
        for path in {hit.path for hit in hits} - {file.path for file in branch.files}
        if roles[path] is Role.SOURCE and is_read(path) and family_of(path) in families
    }
    near = _best(_nearness(branch, product), others, limits().neighbours)
    alike = _best(_likeness(hits, samples), others, limits().lookalikes)
    neighbours, lookalikes = (_parse(reader, branch.tree, paths) for paths in (near, alike))
    return replace(branch, neighbours=neighbours, lookalikes=lookalikes)


def _read_ahead(files: Sequence[FileDiff]) -> Iterator[object]:
    for file in files:
        source = file.new.source
        yield source.calls, source.imports, source.routes, source.bare_lines
        yield file.effects
    for file in files:
        yield file.new.source.smells([hunk.new for hunk in file.change.hunks])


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
    branch: Branch, names: Sequence[str], hits: Iterable[Hit]
) -> tuple[dict[str, tuple[Place, ...]], dict[Place, str]]:
    """Where each name stands outside a comment, and those lines."""
    by_stem = defaultdict(list)
    for name in names:
        by_stem[_stem(name)].append(name)
    parsed = {file.path: file.after for file in branch.files if file.after}
    places: dict[str, list[Place]] = {name: [] for name in names}
    quotes = {}
    for path, line, text in hits:
        if path in parsed:
            text = parsed[path].code_lines[line - 1].strip()
        elif "#" in text or "/" in text or "*" in text or "--" in text:
            text = read_line(path, line, text).code
        for stem in by_stem.keys() & _NAME.findall(text):
            place = Place(path, line)
            quotes[place] = text
            for name in by_stem[stem]:
                places[name].append(place)
    return {name: tuple(found) for name, found in places.items()}, quotes


def _nearness(branch: Branch, files: Iterable[FileDiff]) -> Mapping[str, float]:
    """Rare names tie a file closest, and closest of all is a function of an added one's name."""
    scores: dict[str, float] = defaultdict(float)
    changes = [change for file in files for change in file.symbols]
    symbols = [symbol for change in changes if (symbol := change.after or change.before)]
    public = {symbol.name for symbol in symbols if symbol.is_public}
    added = {
        one.after.name for one in changes if one.after and one.after.is_callable and not one.before
    }
    for name, places in branch.mentions.items():
        rivals = {place.path for place in branch.definitions[name]}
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
