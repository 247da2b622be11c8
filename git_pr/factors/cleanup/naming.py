"""New names that break a convention which their neighbours all keep."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from git_pr.branch.model import Branch
from git_pr.factors.cleanup.discovery import is_discovered
from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import added_symbols, sources
from git_shared.code.languages import family_of, is_code, suffix_of
from git_shared.confidence import Confidence
from git_shared.git.changes import Status
from git_shared.place import Place
from git_shared.tables import Pattern, Rules, Table

_CASES = {
    "snake": re.compile(r"_*[a-z\d]+(?:_[a-z\d]+)+[?!=]?"),
    "kebab": re.compile(r"[a-z\d]+(?:-[a-z\d]+)+"),
    "camel": re.compile(r"_*[a-zA-Z][a-z\d]+(?:[A-Z][a-z\d]*)+"),
}

Examples = Sequence[tuple[str, Place]]  # names, and where they stand


class _Rules(Rules):
    least_examples: int
    least_agreement: float
    exempt: Pattern


_rules = Table(__file__, _Rules)


def naming_drift(facts: Facts) -> Iterator[Evidence]:
    yield from _function_names(facts.branch)
    yield from _file_names(facts.branch)


def _function_names(branch: Branch) -> Iterator[Evidence]:
    files = sources(branch)
    known = [*(file.before for file in files if file.before), *branch.neighbours.values()]
    examples = defaultdict(list)
    for source in known:
        for one in source.symbols:
            if one.is_callable and not _rules().exempt.match(one.name):
                examples[family_of(source.path)].append((one.name, Place(source.path, one.line)))
    conventions = {family: _convention(names, _case_of) for family, names in examples.items()}
    for file in files:
        style, example = conventions.get(family_of(file.path)) or (None, None)
        for symbol in added_symbols(file):
            if not (file.after and example and symbol.is_callable):
                continue
            is_dictated = _rules().exempt.match(symbol.name) or is_discovered(file.after, symbol)
            is_new = symbol.name not in file.old.text  # unlike one more overload
            if _case_of(symbol.name) not in (None, style) and is_new and not is_dictated:
                yield _drift(Place(file.path, symbol.line), "symbol_case", symbol.name, example)


def _file_names(branch: Branch) -> Iterator[Evidence]:
    new = dict.fromkeys(one.path for one in sources(branch) if one.change.status is Status.ADDED)

    @cache
    def convention_in(folder: str, suffix: str) -> tuple[str, Place] | None:
        near = (one for one in branch.tree if one.startswith(folder) and one.endswith(suffix))
        old = (path for path in near if "/" not in path[len(folder) :] and path not in new)
        return _convention([(path, Place(path, 1)) for path in old], _case_of_file)

    for path in filter(is_code, new):
        name, style = path.rpartition("/")[2], _case_of_file(path)
        kept = style and convention_in(path.removesuffix(name), suffix_of(name))
        if kept and kept[0] != style:
            yield _drift(Place(path, 1), "file_case", name, kept[1])


def _convention(
    examples: Examples, style_of: Callable[[str], str | None]
) -> tuple[str, Place] | None:
    """The style that nearly all of them keep, and one that shows it."""
    styled = [(style, place) for name, place in examples if (style := style_of(name))]
    if len(styled) < _rules().least_examples:
        return None
    style, count = Counter(style for style, _ in styled).most_common(1)[0]
    if count < len(styled) * _rules().least_agreement:
        return None
    return next(example for example in styled if example[0] == style)


def _case_of(name: str) -> str | None:
    """None for a single word, which fits any convention."""
    return next((case for case, shape in _CASES.items() if shape.fullmatch(name)), None)


def _case_of_file(path: str) -> str | None:
    return _case_of(path.rpartition("/")[2].partition(".")[0])


def _drift(place: Place, kind: str, name: str, example: Place) -> Evidence:
    return Evidence(place.path, place.line, Confidence.INFERRED, kind, name, related=(example,))
