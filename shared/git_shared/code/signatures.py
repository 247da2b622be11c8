"""What a function takes and gives."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import TYPE_CHECKING

from git_shared.code.language import DefinitionRule
from git_shared.code.source import Parameter, Signature
from git_shared.code.syntax import Syntax, blanked, field_at, nodes_at, offsets
from git_shared.redaction import redact

if TYPE_CHECKING:
    from ast_grep_py import SgNode


def read_signature(
    tree: Callable[[], Syntax], number: int, rule: DefinitionRule, name: str, owner: str
) -> Signature:
    syntax = tree()
    language, definition = syntax.language, syntax.wanted[number]
    node = field_at(definition, rule.via) or definition
    listed = _parameter_list(node, rule.parameters)
    parameters = list(_parameters(syntax, listed))
    span = (offsets(listed[0])[0], offsets(listed[-1])[1]) if listed else (0, 0)
    if not listed and (lone := node.field("parameter")):  # `x => ...`
        span = offsets(lone)
        parameters = [Parameter(lone.text(), span=span)]
    if owner and parameters and parameters[0].name in language.receivers:
        del parameters[0]
    written = " ".join(syntax.code[span[0] : span[1]].split())
    inside = written[1:-1] if written.startswith("(") else written
    call = name if rule.is_property else f"{name}({inside.strip(' ,')})"
    returns = syntax.written(field_at(node, language.returns)).lstrip(":-> ")
    named = None if returns or rule.is_property else field_at(definition, rule.name)
    if named and language.modifiers:
        leading = syntax.code[offsets(definition)[0] : offsets(named)[0]]
        returns = " ".join(language.modifiers.sub("", leading).split())
    text = (
        (rule.signature or language.signature).format(call=call, returns=returns)
        if returns
        else call
    )
    return Signature(without_secrets(text), tuple(parameters), returns, span)


def without_secrets(code: str) -> str:
    """A default value or a decorator's argument may be one."""
    return redact(code) if '"' in code or "'" in code else code


def _parameter_list(node: "SgNode", selector: str) -> list["SgNode"]:
    """Its parts, brackets and commas too."""
    listed = field_at(node, selector)
    if listed is None or listed.kind() != "(":
        return (listed.children() or [listed]) if listed else []
    later = listed.next_all()
    inside = list(takewhile(lambda part: part.kind() != ")", later))
    return [listed, *later[: len(inside) + 1]]


def _slots(listed: list["SgNode"]) -> list[list["SgNode"]]:
    """What stands between two commas. Some grammars keep a default beside its parameter."""
    slots: list[list[SgNode]] = [[]]
    for part in listed:
        kind = part.kind()
        if kind in (",", "(", ")", "|"):
            slots.append([])
        elif not kind.endswith("comment"):
            slots[-1].append(part)
    return [slot for slot in slots if slot]


def _parameters(syntax: Syntax, listed: list["SgNode"]) -> Iterator[Parameter]:
    language, is_past_star = syntax.language, False
    for slot in _slots(listed):
        node = next((part for part in slot if part.kind() in language.parameters), None)
        if node is not None and node.text() != "void":  # C's way to say that there are none
            yield from _slot_parameters(syntax, slot, node, is_past_star=is_past_star)
        is_past_star |= language.passes_by_name and slot[0].text().startswith("*")


def _slot_parameters(
    syntax: Syntax, slot: list["SgNode"], node: "SgNode", *, is_past_star: bool
) -> Iterator[Parameter]:
    language = syntax.language
    rule = language.parameters[node.kind()]
    span = offsets(slot[0])[0], offsets(slot[-1])[1]
    is_given_beside = len(slot) > 2 and slot[-2].kind() == "="
    default = slot[-1] if is_given_beside else field_at(node, rule.default)
    typed = None if rule.type == "*" else field_at(node, rule.type)
    names = nodes_at(node, rule.name) if rule.name else [node]  # Go gives several one type, or none
    rest = _rest(syntax, span, [*names, typed, default])
    type_name = rest if rule.type == "*" else syntax.written(typed).lstrip(": ")
    is_variadic = rule.variadic or bool(language.variadic and language.variadic.search(rest))
    for written in [syntax.written(name) for name in names] or [""]:
        name = without_secrets(written) if rule.name else written.partition(":")[0]
        yield Parameter(
            name=name.lstrip("*."),
            type=type_name,
            is_optional=rule.optional or default is not None,
            is_variadic=is_variadic or name.startswith(("*", "...")),
            is_keyword=rule.keyword or is_past_star or name.startswith("**"),
            marks="" if rule.type == "*" else without_secrets(rest),
            default_span=offsets(default) if default else (0, 0),
            span=span,
        )


def _rest(syntax: Syntax, span: tuple[int, int], known: list["SgNode | None"]) -> str:
    start, end = span
    spans = sorted(
        (first - start, last - start) for first, last in map(offsets, filter(None, known))
    )
    return " ".join(blanked(syntax.code[start:end], spans).split()).strip(":=, ")
