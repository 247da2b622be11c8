"""What the branch adds and nothing uses."""

import re
from collections.abc import Iterable, Iterator
from posixpath import dirname

from git_pr.branch.model import Branch
from git_pr.factors.cleanup.discovery import is_built_from_parts, is_confined, is_discovered
from git_pr.factors.cleanup.smells import new_smells
from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import added_symbols, sources
from git_shared.code.conventions import conventions_of
from git_shared.code.definitions import defines
from git_shared.code.source import Source, Symbol, SymbolKind
from git_shared.confidence import sure_if
from git_shared.place import Place

_MOST_MENTIONS = 200  # of a name that may still be unused, all being of its namesakes


def dead_code(facts: Facts) -> Iterator[Evidence]:
    branch = facts.branch
    yield from new_smells("dead_code", facts)
    for file in sources(branch):
        if file.after:
            yield from _unused_definitions(branch, file.after, added_symbols(file))


def _unused_definitions(
    branch: Branch, source: Source, added: Iterable[Symbol]
) -> Iterator[Evidence]:
    dead = {
        symbol.qualified_name: symbol
        for symbol in added
        if not (symbol.is_prototype or (symbol.is_public and symbol.kind is SymbolKind.TYPE))
        and _is_unnamed(branch, source, symbol)
        and not is_discovered(source, symbol)
        and not is_built_from_parts(source, symbol.name)
    }
    for name, symbol in dead.items():
        if symbol.owner not in dead:
            # Another project may use what is public, and reflection may find any method.
            confidence = sure_if(not symbol.is_public and not symbol.owner)
            yield Evidence(source.path, symbol.line, confidence, "unused_definition", name)


def _is_unnamed(branch: Branch, source: Source, symbol: Symbol) -> bool:
    """False too for a name that the search did not reach: it would have found the definition."""
    places = branch.mentions.get(symbol.name, ())
    if len(places) > _MOST_MENTIONS or Place(source.path, symbol.line) not in places:
        return False
    namesakes = branch.diff.symbols_by_name.get(symbol.name, ())
    announced = {
        Place(one.file.path, one.symbol.line) for one in namesakes if one.symbol.is_prototype
    }
    places = tuple(one for one in places if one not in announced)
    elsewhere = [one for one in places if _can_see(one.path, source, symbol)]
    # A file that defines the same name means its own; only methods stand in for one another.
    if symbol.kind is not SymbolKind.METHOD:
        own = {one.path for one in elsewhere if _declares(branch.quotes[one], symbol.name)}
        elsewhere = [place for place in elsewhere if place.path not in own]
    here = [one for one in places if one.path == source.path and one.line not in symbol.lines]
    return not any(_may_use(branch.quotes[one], source, symbol) for one in here + elsewhere)


def _can_see(path: str, source: Source, symbol: Symbol) -> bool:
    """Whether that is another file, in which the name can mean this definition."""
    if path == source.path or is_confined(source, symbol):
        return False
    private = conventions_of(source.path).package_private_name
    if private and private.match(symbol.name):
        return dirname(path) == dirname(source.path)
    return True


def _declares(line: str, name: str) -> bool:
    """In `private Cart cart;` the modifiers stand before a type, and define none."""
    if line.startswith(f"{name}("):
        return False  # a method's head, or a call that is given a block
    is_type = re.search(rf"\b{re.escape(name)}(?:<.*>|\[\]|\?)* \w", line)
    is_assigned = re.match(rf"(?:[a-z]\w* )*(?:\w+ )?{re.escape(name)} = ", line)
    return (
        "import" not in line
        and "require" not in line
        and line.count(name) == 1
        and bool(is_assigned or (not is_type and defines(line, name)))
    )


def _may_use(line: str, source: Source, symbol: Symbol) -> bool:
    if not (symbol.is_callable and conventions_of(source.path).fields_share_method_names):
        return True
    return any(use in line for use in (f"{symbol.name}(", f"::{symbol.name}", '"'))
