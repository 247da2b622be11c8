"""The definitions at the top of a file and in its classes."""

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from git_shared.code.language import DefinitionRule
from git_shared.code.signatures import read_signature, without_secrets
from git_shared.code.source import CONSTRUCTORS, Member, Signature, Symbol, SymbolKind
from git_shared.code.syntax import Syntax, field_at, line_of, lines_of, offsets

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_NAME = re.compile(r"[\w$]+")
_TYPE_ARGUMENTS = re.compile(r"(?<=\w)(?<!operator)<.*>")
_LONGEST_FIELD = 1000  # with its attributes; a class's methods are passed over at a glance
_HOLDERS = ("class", "interface", "extension")
_HERITAGE_WORDS = ("extends", "implements", "public", "protected", "private", "virtual")


class _Scope(Struct):
    end: int
    owner: str | None  # None where definitions are local
    is_public: bool = True
    hides_methods: bool = False  # since Ruby's `private`
    namespace: str = ""


def read_symbols(tree: Callable[[], Syntax]) -> tuple[Symbol, ...]:
    syntax = tree()
    language = syntax.language
    exported = _exported_names(syntax)
    kinds = dict.fromkeys([*(rule.kind for rule in language.definitions), *language.closures])
    scopes = [_Scope(len(syntax.text) + 1, "")]
    hiding = language.private_from
    marks = [*hiding.finditer(syntax.bare)][::-1] if hiding else []
    symbols = []
    for number in syntax.numbers_of(kinds):
        node = syntax.wanted[number]
        extent = node.range()
        is_marked = _apply_marks(marks, scopes, extent.start.index)
        scope, end = _scope_at(scopes, extent.start.index), extent.end.index
        if scope.owner is None or not node.is_named():
            continue
        rule = _rule_for(syntax, node)
        name = field_at(node, rule.name) if rule else None
        if rule is None or name is None or _is_blank(name, rule):
            if node.kind() in language.closures and (rule is None or rule.name):
                scopes.append(_Scope(end, None))
        elif rule.role == "extension":
            scopes.append(_Scope(end, _type_name(name.text())))
        elif rule.role == "namespace":
            scopes.append(replace(scope, end=end, namespace=_type_name(name.text())))
        else:
            seen_from = replace(scope, is_public=False) if is_marked else scope
            symbol = _symbol(tree, number, name, rule, seen_from, exported)
            symbols.append(symbol)
            inner = symbol.name if rule.role in _HOLDERS else None
            scopes.append(_Scope(end, inner, symbol.is_public, namespace=scope.namespace))
    return tuple(symbols)


def _is_blank(name: "SgNode", rule: DefinitionRule) -> bool:
    """A value named `_` is thrown away."""
    return not name.text() or (name.text() == "_" and rule.role in ("constant", "variable"))


def _apply_marks(marks: list[re.Match[str]], scopes: list[_Scope], position: int) -> bool:
    """Uses up those before the position. True if one is for the next definition alone."""
    hides_next = False
    while marks and marks[-1].start() < position:
        mark = marks.pop()
        if mark["once"]:  # `private def`
            hides_next = not mark["public"]
        else:
            _scope_at(scopes, mark.start()).hides_methods = not mark["public"]
    return hides_next


def _scope_at(scopes: list[_Scope], position: int) -> _Scope:
    """The innermost one, once those that end before the position are dropped."""
    while position >= scopes[-1].end:
        scopes.pop()
    return scopes[-1]


def _rule_for(syntax: Syntax, node: "SgNode") -> DefinitionRule | None:
    kind = node.kind()
    for rule in syntax.language.definitions:
        is_likely = rule.kind == kind and (not rule.head or rule.head.match(node.text()))
        if is_likely and (not rule.when or syntax.matches(node, rule.when)):
            return rule
    return None


def _symbol(
    tree: Callable[[], Syntax],
    number: int,
    name_node: "SgNode",
    rule: DefinitionRule,
    scope: _Scope,
    exported: set[str],
) -> Symbol:
    syntax = tree()
    node = syntax.wanted[number]
    qualifier, _, name = _TYPE_ARGUMENTS.sub("", syntax.written(name_node)).rpartition("::")
    name = (
        name[1:-1] if name.startswith("`") and name[1:-1].isidentifier() else name
    )  # an escaped keyword
    receiver = field_at(node, rule.owner)
    holding = receiver.text() if receiver else qualifier if rule.is_qualified else ""
    owner = _type_name(holding) if holding else "" if rule.is_global else scope.owner or ""
    decorators = _decorators(syntax, node)
    holder = field_at(node, rule.via) or node
    is_function = rule.role == "function"
    signature = partial(read_signature, tree, number, rule, name, owner)
    is_visible = scope.is_public and not (scope.hides_methods and rule.kind == "method")
    is_exported = not owner and name in exported
    span, lines = offsets(node), lines_of(node)
    return Symbol(
        name=name,
        kind=_kind(rule, name, owner),
        line=line_of(name_node),
        end_line=lines[-1],
        owner=owner,
        namespace=scope.namespace,
        is_public=is_visible and (is_exported or _is_public(syntax, node, owner, name)),
        read_signature=signature if is_function else partial(Signature, name),
        decorators=tuple(without_secrets(syntax.written(one)) for one in decorators),
        first_line=min([lines[0], *map(line_of, decorators)]),
        bases=_bases(syntax, node) if rule.role in _HOLDERS else (),
        type_parameters=_type_parameters(holder),
        is_override=rule.is_override or syntax.matches(node, syntax.language.overrides),
        is_prototype=rule.is_prototype,
        constructs=rule.is_constructor,
        members=tuple(
            one
            for listed in rule.members.split()
            for one in _members(syntax, field_at(node, listed))
        ),
        span=span,
        start=min([span[0], *(offsets(one)[0] for one in decorators)]),
    )


def _kind(rule: DefinitionRule, name: str, owner: str) -> SymbolKind:
    kind = SymbolKind(rule.role)
    if kind is SymbolKind.FUNCTION and owner:
        return SymbolKind.METHOD
    return SymbolKind.CONSTANT if kind is SymbolKind.VARIABLE and name.isupper() else kind


def _is_public(syntax: Syntax, node: "SgNode", owner: str, name: str) -> bool:
    language = syntax.language
    if not language.public_name:
        return syntax.matches(node, language.public)
    is_public = language.public_name.match
    return bool(is_public(name) and (not owner or is_public(owner)))


def _exported_names(syntax: Syntax) -> set[str]:
    if not syntax.language.exports:
        return set()
    found = syntax.language.exports.finditer(syntax.bare)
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
    written = re.sub(r"(?<=\w)\(.*?\)+|\bby \S+|(?<!:):(?!:)|[\w\\]*\\", " ", written)
    return tuple(name for name in re.findall(r"[\w.:]+", written) if name not in _HERITAGE_WORDS)


def _members(syntax: Syntax, holder: "SgNode | None") -> tuple[Member, ...]:
    member = syntax.language.member
    if holder is None or member is None:
        return ()
    listed = holder.named_children()
    if len(listed) == 1 and listed[0].kind().endswith("_list"):  # Go's `struct { ... }`
        listed = listed[0].named_children()
    if marks := syntax.language.field_marks:
        listed = [one for node in listed for one in (node, *_field_parameters(node, marks))]
    public = syntax.language.public_member
    return tuple(
        Member(
            one["name"],
            is_optional=bool(one.groupdict().get("optional")),
            is_public=bool(public and public.match(one.string)),
            is_property="property" in node.kind(),
        )
        for node in listed
        if (one := member.match(_opening(syntax, node)))
    )


def _field_parameters(node: "SgNode", marks: frozenset[str]) -> list["SgNode"]:
    """Those of a constructor that also declare a field."""
    name = node.field("name")
    listed = node.field("parameters") if name and name.text() in CONSTRUCTORS else None
    parameters = listed.named_children() if listed else ()
    return [one for one in parameters if any(part.kind() in marks for part in one.children())]


def _opening(syntax: Syntax, node: "SgNode") -> str:
    start, end = offsets(node)
    return " ".join(syntax.code[start : min(end, start + _LONGEST_FIELD)].split())


def _type_parameters(node: "SgNode") -> tuple[str, ...]:
    listed = node.field("type_parameters")
    if listed is None:
        return ()
    declared = (re.match(r"[A-Z]\w*", child.text()) for child in listed.named_children())
    return tuple(name[0] for name in declared if name)


def _type_name(written: str) -> str:
    """`Store` from `(s *Store[T])` or `crate::Store<T>`."""
    names = _NAME.findall(re.split(r"(?<=\w)[<\[]", written)[0])
    return names[-1] if names else written
