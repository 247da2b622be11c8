"""Definitions that a framework, a runtime or a base class reaches without naming them."""

import re

from git_shared.code.conventions import conventions_of, function_for
from git_shared.code.source import Source, Symbol, SymbolKind
from git_shared.tables import Pattern, Table

_rules = Table(__file__, dict[str, Pattern])


def is_discovered(source: Source, symbol: Symbol) -> bool:
    found = conventions_of(source.path).found
    is_offered = symbol.is_public and symbol.kind is not SymbolKind.CONSTANT
    return bool(
        _rules()["names"].match(symbol.name)
        or _fits(found.names, symbol.name)
        or symbol.is_constructor  # an unused one keeps others from building one
        or _fits(found.files, source.path)
        or (is_offered and _fits(found.folders, source.path))
        or not all(_fits(found.plain_decorators, one) for one in symbol.decorators)
        or any(one.decorators for one in source.symbols if one.owner == symbol.name)
        or (not is_confined(source, symbol) and _is_called_from_outside(source, symbol))
    )


def is_confined(source: Source, symbol: Symbol) -> bool:
    """Whether the language keeps every other file from using it."""
    if symbol.is_public or symbol.is_override:
        return False
    if word := conventions_of(source.path).confining_word:
        return f"{word} " in source.bare_lines[symbol.line - 1]
    return _says("is_confined", source, symbol)


def _is_called_from_outside(source: Source, symbol: Symbol) -> bool:
    return _answers_to_a_base(source, symbol) or _says("is_found_unnamed", source, symbol)


def _answers_to_a_base(source: Source, symbol: Symbol) -> bool:
    language = conventions_of(source.path)
    if symbol.is_override or (language.marks_overrides and symbol.is_callable):
        return symbol.is_override
    owner = source.owner_of(symbol) if symbol.is_callable else symbol
    if owner is None:  # a method that is added to another file's type
        return bool(symbol.owner) and not language.package_is_folder
    return not all(_fits(language.found.plain_bases, base) for base in owner.bases)


def _says(question: str, source: Source, symbol: Symbol) -> bool:
    answer = function_for(source.path, question)
    return bool(answer and answer(source, symbol))


def _fits(pattern: Pattern | None, text: str) -> bool:
    return bool(pattern and pattern.search(text))


def is_built_from_parts(source: Source, name: str) -> bool:
    """`getattr(self, f"export_{kind}")` reaches `export_csv`."""
    prefix = re.match(r"_*[A-Za-z][a-z]*_?", name)
    if prefix is None:
        return False
    built = re.compile(rf"""["'`]{prefix[0]}(?:[#$]?\{{|%s|["'] ?\+)""")
    return any(map(built.search, source.code_lines))
