"""Definitions that a framework, a runtime or a base class reaches without naming them."""

import re

from git_shared.code.languages import family_of
from git_shared.code.source import Source, Symbol, SymbolKind
from git_shared.tables import Pattern, Rules, Table


class _Rules(Rules):
    files: Pattern
    folders: Pattern
    names: Pattern
    accessors: Pattern
    plain_decorators: Pattern
    plain_bases: Pattern
    generated_interface: Pattern


_rules = Table(__file__, _Rules)


def is_discovered(source: Source, symbol: Symbol) -> bool:
    rules = _rules()
    is_offered = symbol.is_public and symbol.kind is not SymbolKind.CONSTANT
    return bool(
        rules.names.match(symbol.name)
        or symbol.is_constructor  # an unused one keeps others from building one
        or rules.files.search(source.path)
        or (is_offered and rules.folders.search(source.path))
        or not all(map(rules.plain_decorators.match, symbol.decorators))
        or (not is_confined(source, symbol) and _is_called_from_outside(source, symbol))
    )


def is_confined(source: Source, symbol: Symbol) -> bool:
    """Whether the language keeps every other file from using it."""
    if symbol.is_public or symbol.is_override:
        return False
    line = source.bare_lines[symbol.line - 1]
    match family_of(source.path):
        case "java" | "typescript" if symbol.owner:
            return "private " in line or symbol.name.startswith("#")
        case "typescript":  # a script that is no module shares its names with the page
            is_module = source.imports or any(one.is_public for one in source.symbols)
            return bool(is_module) and not re.match(r"\s|export\b|declare\b", line)
        case _:
            return False


def _is_called_from_outside(source: Source, symbol: Symbol) -> bool:
    return _answers_to_a_base(source, symbol) or _is_found_by_its_language(source, symbol)


def _answers_to_a_base(source: Source, symbol: Symbol) -> bool:
    if symbol.is_override or (source.language == "java" and symbol.is_callable):
        return symbol.is_override
    owner = source.owner_of(symbol) if symbol.is_callable else symbol
    if owner is None:  # a method that is added to another file's type
        return bool(symbol.owner) and source.language != "go"
    return not all(map(_rules().plain_bases.match, owner.bases))


def _is_found_by_its_language(source: Source, symbol: Symbol) -> bool:
    line = source.bare_lines[symbol.line - 1]
    match source.language:
        case "java":  # serialisers call accessors
            return bool(_rules().accessors.match(symbol.name))
        case "ruby":  # a class is looked up by a name that is made from a symbol
            return symbol.kind is SymbolKind.CLASS
        case "go" if symbol.kind is SymbolKind.CONSTANT:  # its place numbers the others
            return "=" not in line or "iota" in line
        case "go":
            return bool(_rules().generated_interface.search(symbol.signature))
        case _ if family_of(source.path) == "typescript":
            # What is indented and in no class is an object's hook, or adds to another's types.
            return "export default" in line or (not symbol.owner and line[0].isspace())
        case _:
            return False


def is_built_from_parts(source: Source, name: str) -> bool:
    """`getattr(self, f"export_{kind}")` reaches `export_csv`."""
    prefix = re.match(r"_*[A-Za-z][a-z]*_?", name)
    if prefix is None:
        return False
    built = re.compile(rf"""["'`]{prefix[0]}(?:[#$]?\{{|%s|["'] ?\+)""")
    return any(map(built.search, source.code_lines))
