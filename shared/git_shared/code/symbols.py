"""The definitions at the top of a file and in its classes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from git_shared.code.facts import Parameter, Symbol, SymbolKind
from git_shared.code.language import DefinitionRule, pattern
from git_shared.code.syntax import Syntax, field_at, line_of, lines_of, matches, offsets
from git_shared.redaction import redact

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_NAME = re.compile(r"[\w$]+")
_HOLDERS = ("class", "interface", "extension")
_HERITAGE_WORDS = ("extends", "implements")


@dataclass(frozen=True, slots=True)
class _Scope:
    end: int
    owner: str | None  # None where definitions are local
    is_public: bool = True


def read_symbols(syntax: Syntax) -> tuple[Symbol, ...]:
    language = syntax.language
    exported = _exported_names(syntax)
    kinds = dict.fromkeys([*(rule.kind for rule in language.definitions), *language.closures])
    scopes = [_Scope(len(syntax.text) + 1, "")]
    symbols = []
    for node in syntax.of_kind(kinds):
        start, end = offsets(node)
        while start >= scopes[-1].end:
            scopes.pop()
        scope = scopes[-1]
        if scope.owner is None or not node.is_named():
            continue
        rule = _rule_for(syntax, node)
        name = field_at(node, rule.name) if rule else None
        if rule is None or name is None:
            if node.kind() in language.closures:
                scopes.append(_Scope(end, None))
        elif rule.role == "extension":
            scopes.append(_Scope(end, _type_name(name.text())))
        else:
            symbol = _symbol(syntax, node, name, rule, scope.owner)
            is_public = _is_public(syntax, node, symbol) or symbol.qualified_name in exported
            symbols.append(replace(symbol, is_public=is_public and scope.is_public))
            inner = symbol.name if rule.role in _HOLDERS else None
            scopes.append(_Scope(end, inner, symbols[-1].is_public))
    return tuple(symbols)


def _rule_for(syntax: Syntax, node: "SgNode") -> DefinitionRule | None:
    kind = node.kind()
    candidates = (rule for rule in syntax.language.definitions if rule.kind == kind)
    return next((rule for rule in candidates if not rule.when or matches(node, rule.when)), None)


def _symbol(
    syntax: Syntax, node: "SgNode", name_node: "SgNode", rule: DefinitionRule, owner: str
) -> Symbol:
    language = syntax.language
    name = name_node.text().rpartition("::")[2]
    if receiver := field_at(node, rule.owner):
        owner = _type_name(receiver.text())
    decorators = _decorators(syntax, node)
    holder = field_at(node, rule.via) or node
    lines = lines_of(node)
    symbol = Symbol(
        name=name,
        kind=_kind(rule, name, owner),
        line=line_of(name_node),
        end_line=lines[-1],
        owner=owner,
        signature=name,
        decorators=tuple(_safe(syntax.written(decorator)) for decorator in decorators),
        first_line=min([lines[0], *map(line_of, decorators)]),
        bases=_bases(syntax, node) if rule.role in _HOLDERS else (),
        type_parameters=_type_parameters(holder),
        is_override=matches(node, language.overrides),
    )
    return _with_signature(syntax, symbol, holder) if symbol.is_callable else symbol


def _kind(rule: DefinitionRule, name: str, owner: str) -> SymbolKind:
    kind = SymbolKind(rule.role)
    if kind is SymbolKind.FUNCTION and owner:
        return SymbolKind.METHOD
    return SymbolKind.CONSTANT if kind is SymbolKind.VARIABLE and name.isupper() else kind


def _with_signature(syntax: Syntax, symbol: Symbol, node: "SgNode") -> Symbol:
    language = syntax.language
    listed = node.field("parameters")
    parameters = list(_parameters(syntax, listed)) if listed else []
    written = syntax.written(listed)
    if lone := node.field("parameter"):  # `x => ...`
        parameters, written = [Parameter(lone.text())], lone.text()
    if symbol.owner and parameters and parameters[0].name in language.receivers:
        del parameters[0]
    inside = written[1:-1] if written.startswith("(") else written
    call = f"{symbol.name}({inside.strip(' ,')})"
    returns = syntax.written(field_at(node, language.returns)).lstrip(": ")
    signature = language.signature.format(call=call, returns=returns) if returns else call
    return replace(
        symbol, signature=_safe(signature), parameters=tuple(parameters), returns=returns
    )


def _parameters(syntax: Syntax, listed: "SgNode") -> Iterator[Parameter]:
    is_past_star = False
    for node in listed.named_children():
        rule = syntax.language.parameters.get(node.kind())
        if rule is not None:
            type_name = syntax.written(field_at(node, rule.type)).lstrip(": ")
            # Go gives several names one type, or none.
            names = node.field_children(rule.name) if rule.name else [node]
            for written in [syntax.written(name) for name in names] or [""]:
                name = written if rule.name else written.partition(":")[0]
                yield Parameter(
                    name=name.lstrip("*."),
                    type=type_name,
                    is_optional=rule.optional or field_at(node, rule.default) is not None,
                    is_variadic=rule.variadic or name.startswith(("*", "...")),
                    is_keyword=rule.keyword or is_past_star or name.startswith("**"),
                )
        is_past_star |= syntax.language.passes_by_name and node.text().startswith("*")


def _is_public(syntax: Syntax, node: "SgNode", symbol: Symbol) -> bool:
    language = syntax.language
    if language.public_name:
        names = filter(None, (symbol.owner, symbol.name))
        return all(pattern(language.public_name).match(name) for name in names)
    return matches(node, language.public)


def _exported_names(syntax: Syntax) -> set[str]:
    if not syntax.language.exports:
        return set()
    found = pattern(syntax.language.exports).finditer(syntax.bare)
    return {name for match in found for name in _NAME.findall(" ".join(match.groups("")))}


def _decorators(syntax: Syntax, node: "SgNode") -> list["SgNode"]:
    """They stand before the definition, or first inside it or its modifiers."""
    kinds = syntax.language.decorators
    if not kinds:
        return []
    before: list[SgNode] = []
    sibling = node.prev()
    while sibling and (sibling.kind() in kinds or _is_filler(sibling)):
        before.insert(0, sibling)
        sibling = sibling.prev()
    first = node.child(0)
    inside = first.children() if first and first.kind() == "modifiers" else node.children()
    return [candidate for candidate in before + inside if candidate.kind() in kinds]


def _is_filler(node: "SgNode") -> bool:
    return node.kind().endswith("comment") or node.kind() in ("export", "default")


def _bases(syntax: Syntax, node: "SgNode") -> tuple[str, ...]:
    clauses = (child for child in node.children() if child.kind() in syntax.language.bases)
    written = re.sub(r"(?<=\w)[<\[].*?[>\]]+", "", " ".join(map(syntax.written, clauses)))
    return tuple(name for name in re.findall(r"[\w.:]+", written) if name not in _HERITAGE_WORDS)


def _type_parameters(node: "SgNode") -> tuple[str, ...]:
    listed = node.field("type_parameters")
    declared = (child.text() for child in listed.named_children()) if listed else ()
    return tuple(match[1] for text in declared if (match := re.match(r"([A-Z]\w*)", text)))


def _type_name(written: str) -> str:
    """`Store` from `(s *Store[T])` or `crate::Store<T>`."""
    names = _NAME.findall(re.split(r"(?<=\w)[<\[]", written)[0])
    return names[-1] if names else written


def _safe(code: str) -> str:
    """A default value or a decorator's argument may be a secret."""
    return redact(code) if '"' in code or "'" in code else code
