"""What a test's own text shows of a changed file."""

import re
from collections.abc import Iterator

from git_pr.branch.model import Branch
from git_pr.facts.layout import plain_name
from git_pr.facts.test_files import TestFiles, stem_of, tested_name
from git_shared.code.words import words_of
from git_shared.diff.model import FileDiff

_SHORTEST_NAME = 4
_PARAMETER = re.compile(r"^[:*]|[{<\[]")


def namesakes(file: FileDiff, tests: TestFiles) -> list[str]:
    """Worth reading: `ShopIT` for `ShopResource`, and `test_orders` for a route of `/orders`."""
    stem = stem_of(file.path)
    steps = {plain_name(step) for path in _changed_paths(file) for step in path.split("/")}
    names = (name for name in tests.named if stem.startswith(name) or name in steps)
    return sorted(t for name in names if len(name) >= _SHORTEST_NAME for t in tests.named[name])


def names_change(test: str, text: str, file: FileDiff, branch: Branch) -> bool:
    """Whether it names a changed function, even in a case's name, or requests a changed route."""
    subject, lowered = stem_of(tested_name(test) or ""), text.lower()
    is_namesake = len(subject) >= _SHORTEST_NAME and stem_of(file.path).startswith(subject)
    for symbol in (one.after for one in file.symbols if one.after and one.after.is_callable):
        words = words_of(symbol.name)
        rivals = {one.path for one in branch.definitions.get(symbol.name, ())} - {file.path}
        is_own = len(words) > 1 if is_namesake else len(words) > 2 and not rivals
        is_distinct = is_own and not symbol.is_constructor
        is_distinct = is_distinct and all(word in lowered for word in words)  # spares the pattern
        if is_distinct and re.search(rf"(?i:{'_?'.join(map(re.escape, words))})(?![a-z])", text):
            return True
    return any(re.search(_request(path), text) for path in _changed_paths(file))


def reaches_change(text: str, file: FileDiff) -> bool:
    """Whether the file's own test names a changed function, or one of the file that calls it."""
    source = file.new.source
    names = [one.after.name for one in file.symbols if one.after and one.after.is_callable]
    for name in names:
        if re.search(rf"(?<![a-zA-Z]){re.escape(name)}(?![a-zA-Z])", text):
            return True
        lines = (at for at, line in enumerate(source.bare_lines, 1) if name in line)
        callers = (file.new.function_at(at) for at in lines if name in file.new.terms_at([at]))
        names += {one.name for one in callers if one}.difference(names)
    return False


def _changed_paths(file: FileDiff) -> Iterator[str]:
    handlers = {change.symbol.name for change in file.symbols}
    for route in file.after.routes if file.after else ():
        is_changed = route.handler in handlers or route.line in file.change.added_lines
        if is_changed and any(
            step and not _PARAMETER.search(step) for step in route.path.split("/")
        ):
            yield route.path


def _request(path: str) -> str:
    """The path as a string ends with it, whatever stands for its parameters."""
    steps = path.strip("/").split("/")
    written = ("[^/\\s]+" if _PARAMETER.search(step) else re.escape(step) for step in steps)
    start = "/" if len(steps) == 1 else """[/"'`]"""
    return start + "/".join(written) + """/?["'`?]"""
