"""What the branch adds and nothing uses."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from git_pr.analysis.branch import Branch, Place
from git_pr.factors.cleanup.smells import new_smells
from git_pr.factors.factor import Evidence, sure_if
from git_pr.factors.scope import added_symbols, sources
from git_shared.code.definitions import defines
from git_shared.code.facts import Source, Symbol, SymbolKind
from git_shared.code.rules import Pattern, load_rules


class _Discovered(NamedTuple):
    files: Pattern
    folders: Pattern
    names: Pattern
    accessors: Pattern
    plain_decorators: Pattern
    plain_bases: Pattern
    generated_interface: Pattern


def _rules() -> _Discovered:
    return load_rules("detectors/cleanup", "discovered", _Discovered)


def dead_code(branch: Branch) -> Iterator[Evidence]:
    yield from new_smells(branch, "dead_code")
    for file in sources(branch):
        source = file.after
        if source is None or _rules().files.search(file.path):
            continue
        dead = [
            symbol
            for symbol in added_symbols(file)
            if _is_unnamed(branch, source, symbol) and not is_discovered(source, symbol)
        ]
        for symbol in dead:
            if not any(other.name == symbol.owner for other in dead):
                # Another project may use what is public, and reflection may find any method.
                confidence = sure_if(not symbol.is_public and not symbol.owner)
                name = symbol.qualified_name
                yield Evidence(file.path, symbol.line, confidence, "unused_definition", name)


def _is_unnamed(branch: Branch, source: Source, symbol: Symbol) -> bool:
    """False too for a name that the search did not reach: it would have found the definition."""
    places = branch.mentions.get(symbol.name, ())
    if Place(source.path, symbol.line) not in places:
        return False
    elsewhere = [place for place in places if place.path != source.path]
    # A file that defines the same name means its own; only methods stand in for one another.
    if symbol.kind is not SymbolKind.METHOD:
        own = {one.path for one in elsewhere if _declares(branch.quotes[one], symbol.name)}
        elsewhere = [place for place in elsewhere if place.path not in own]
    here = [one for one in places if one.path == source.path and one.line not in symbol.lines]
    return not any(_may_use(branch.quotes[one], source, symbol) for one in here + elsewhere)


def _declares(line: str, name: str) -> bool:
    is_assigned = re.match(rf"(?:[a-z]\w* )*(?:\w+ )?{re.escape(name)} = ", line)
    return (
        "import" not in line
        and "require" not in line
        and line.count(name) == 1
        and bool(is_assigned or defines(line, name))
    )


def _may_use(line: str, source: Source, symbol: Symbol) -> bool:
    """In Java a field may share a method's name."""
    if source.language != "java" or not symbol.is_callable:
        return True
    return any(use in line for use in (f"{symbol.name}(", f"::{symbol.name}", '"'))


def is_discovered(source: Source, symbol: Symbol) -> bool:
    """Whether a framework, a runtime or a base class may reach it without naming it."""
    rules = _rules()
    owner = next((one for one in source.symbols if one.name == symbol.owner), None)
    bases = (owner.bases if owner and symbol.is_callable else ()) + symbol.bases
    knows_overrides = source.language == "java" and symbol.is_callable
    return bool(
        symbol.is_override
        or rules.names.match(symbol.name)
        or (
            symbol.is_public
            and symbol.kind is not SymbolKind.CONSTANT
            and rules.folders.search(source.path)
        )
        or not all(map(rules.plain_decorators.match, symbol.decorators))
        or not (knows_overrides or all(map(rules.plain_bases.match, bases)))
        or (source.language == "java" and rules.accessors.match(symbol.name))
        or (source.language == "ruby" and symbol.kind is SymbolKind.CLASS)
        or (
            source.language == "go"
            and symbol.kind is SymbolKind.CONSTANT
            and _is_counted(source, symbol)
        )
        or (symbol.kind is SymbolKind.METHOD and not owner and source.language != "go")
        or rules.generated_interface.search(symbol.signature)
        or "export default" in source.bare_lines[symbol.line - 1]
        or _is_built_from_parts(source, symbol.name)
    )


def _is_counted(source: Source, constant: Symbol) -> bool:
    """One of an enumeration, whose place gives the others their values."""
    line = source.bare_lines[constant.line - 1]
    return "=" not in line or "iota" in line


def _is_built_from_parts(source: Source, name: str) -> bool:
    """`getattr(self, f"export_{kind}")` reaches `export_csv`."""
    prefix = re.match(r"_*[A-Za-z][a-z]*_?", name)
    if prefix is None:
        return False
    built = re.compile(rf"""["'`]{prefix[0]}(?:[#$]?\{{|%s|["'] ?\+)""")
    return any(map(built.search, source.code_lines))
