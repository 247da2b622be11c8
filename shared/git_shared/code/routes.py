"""The HTTP routes and pages that a file serves."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence

from git_shared.code.route_paths import UNKNOWN, filled, path_in
from git_shared.code.source import Route, Symbol
from git_shared.code.syntax import Syntax
from git_shared.tables import LinePattern
from git_shared.text import indent_of

_ROUTER = re.compile(r"\s*@?(\w+)\.")
_METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS")


def read_routes(path: str, syntax: Syntax, symbols: Sequence[Symbol]) -> tuple[Route, ...]:
    """Also those whose paths have a piece that is `UNKNOWN`."""
    signs = syntax.language.route_signs
    if signs and not any(one.search(text) for one in signs for text in (path, syntax.code)):
        return ()
    routes = [*_declared(path, syntax, symbols), *_by_file_name(path, syntax, symbols)]
    return tuple(sorted(routes, key=lambda route: route.line))


def _declared(file: str, syntax: Syntax, symbols: Sequence[Symbol]) -> Iterator[Route]:
    grouping = syntax.language.route_group
    groups = list(grouping.finditer(syntax.code)) if grouping else []
    mounting = syntax.language.route_mount
    mounted = mounting.finditer(syntax.code) if mounting else ()
    mounts = {one["name"]: path_in(syntax, one) for one in mounted}
    root = "".join(root for fits, root in syntax.language.route_roots.items() if fits.search(file))
    address_of = getattr(syntax.language.module, "route_address", None)
    lines = syntax.code.split("\n") if syntax.language.route_blocks else []
    for source in syntax.language.routes:
        line, position = 1, 0
        for match in source.finditer(syntax.code):
            start = match.end() - len(match[0].lstrip())
            if syntax.bare[start] == " ":  # inside a string
                continue
            line, position = line + syntax.code.count("\n", position, start), start
            parts = match.groupdict("")
            path, handler = path_in(syntax, match), parts.get("handler", "")
            decorated = next((one for one in symbols if _decorates(one, line, start)), None)
            if decorated and not decorated.is_callable:
                continue
            if address_of:
                owners = (one for one in symbols if decorated and one.name == decorated.owner)
                path = address_of(path, decorated, next(owners, None))
                if path is None:
                    continue
            if decorated:
                owner = (one for one in symbols if one.name == decorated.owner)
                prefix = _decorated_path(syntax, syntax.language.route_prefix, owner)
                own = _decorated_path(syntax, syntax.language.route_path, [decorated])
                path, handler = f"{prefix}/{path or own}", decorated.name
            if router := _ROUTER.match(syntax.bare, syntax.bare.rfind("\n", 0, start) + 1):
                path = f"{_group_prefix(syntax, groups, router[1], start)}/{path}"
                path = f"{mounts.get(router[1], '')}/{path}"
            path = f"{root}/{_nesting_prefix(syntax, lines, line)}/{path}"
            method = parts.get("method", "").upper()
            yield Route(method if method in _METHODS else "", _tidy(path), line, handler)


def _decorates(symbol: Symbol, line: int, position: int) -> bool:
    is_beside = symbol.decorators and symbol.start <= position < symbol.parameter_span[0]
    return symbol.first_line <= line < symbol.line or bool(is_beside)


def _group_prefix(
    syntax: Syntax, groups: Sequence[re.Match[str]], router: str, position: int
) -> str:
    """The path under which the variable serves, as it was last assigned before the position."""
    prefix = ""
    for group in reversed(groups):
        if group["name"] == router and group.start() < position:
            prefix, router = (
                f"{path_in(syntax, group)}/{prefix}",
                group.groupdict("").get("parent", ""),
            )
    return prefix


def _nesting_prefix(syntax: Syntax, lines: Sequence[str], line: int) -> str:
    """What the blocks around the line add to its path. They are known by their indentation."""
    openers: list[str] = []
    for text in filter(str.strip, reversed(lines[:line])):
        if not openers or indent_of(text) < indent_of(openers[-1]):
            openers.append(text)
    prefix = ""
    for opener in reversed(openers[1:]):
        for block, template in syntax.language.route_blocks.items():
            if found := block.match(opener.strip()):
                added = filled(syntax, found.expand(template)) or path_in(syntax, found)
                if UNKNOWN in added:
                    return UNKNOWN
                prefix = posixpath.normpath(f"{prefix}/{added}")
    return prefix


def _decorated_path(syntax: Syntax, pattern: LinePattern | None, symbols: Iterable[Symbol]) -> str:
    found = pattern and pattern.search("\n".join(x for one in symbols for x in one.decorators))
    return path_in(syntax, found) if found else ""


def _by_file_name(path: str, syntax: Syntax, symbols: Sequence[Symbol]) -> Iterator[Route]:
    for source in syntax.language.route_files:
        if match := source.search(path):
            address = _tidy(re.sub(r"\([^/]*\)/", "", match["path"]))  # `(group)/` is not served
            handlers = [one for one in symbols if one.is_public and one.name in _METHODS]
            yield from (Route(one.name, address, one.line, one.name) for one in handlers)
            is_page = "export default" in syntax.bare or (
                syntax.language.dialect.embedded and syntax.text
            )
            if is_page and not handlers:
                yield Route(match.groupdict("").get("method", "").upper(), address, 1)


def _tidy(path: str) -> str:
    """Vapor's is a list of strings."""
    return "/" + "/".join(filter(None, path.strip("^$").replace('", "', "/").split("/")))
