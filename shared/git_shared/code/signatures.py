"""What a function takes and gives."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from git_shared.code.language import DefinitionRule
from git_shared.code.source import Parameter
from git_shared.code.syntax import Syntax, field_at, nodes_at, offsets
from git_shared.redaction import redact

if TYPE_CHECKING:
    from ast_grep_py import SgNode


class Signature(NamedTuple):
    text: str
    parameters: tuple[Parameter, ...] = ()
    returns: str = ""
    span: tuple[int, int] = (0, 0)  # of the parameters


def read_signature(
    syntax: Syntax, node: "SgNode", rule: DefinitionRule, name: str, owner: str
) -> Signature:
    language = syntax.language
    listed = field_at(node, rule.parameters)
    parameters = list(_parameters(syntax, listed)) if listed else []
    written, span = syntax.written(listed), offsets(listed) if listed else (0, 0)
    if not listed and (lone := node.field("parameter")):  # `x => ...`
        span = offsets(lone)
        parameters, written = [Parameter(lone.text(), span=span)], lone.text()
    if owner and parameters and parameters[0].name in language.receivers:
        del parameters[0]
    inside = written[1:-1] if written.startswith("(") else written
    call = f"{name}({inside.strip(' ,')})"
    returns = syntax.written(field_at(node, language.returns)).lstrip(": ")
    text = language.signature.format(call=call, returns=returns) if returns else call
    return Signature(without_secrets(text), tuple(parameters), returns, span)


def without_secrets(code: str) -> str:
    """A default value or a decorator's argument may be one."""
    return redact(code) if '"' in code or "'" in code else code


def _parameters(syntax: Syntax, listed: "SgNode") -> Iterator[Parameter]:
    is_past_star = False
    for node in listed.named_children():
        rule = syntax.language.parameters.get(node.kind())
        if rule is not None:
            type_name = syntax.written(field_at(node, rule.type)).lstrip(": ")
            default = field_at(node, rule.default)
            # Go gives several names one type, or none.
            names = nodes_at(node, rule.name) if rule.name else [node]
            for written in [syntax.written(name) for name in names] or [""]:
                name = without_secrets(written) if rule.name else written.partition(":")[0]
                yield Parameter(
                    name=name.lstrip("*."),
                    type=type_name,
                    is_optional=rule.optional or default is not None,
                    is_variadic=rule.variadic or name.startswith(("*", "...")),
                    is_keyword=rule.keyword or is_past_star or name.startswith("**"),
                    default_span=offsets(default) if default else (0, 0),
                    span=offsets(node),
                )
        is_past_star |= syntax.language.passes_by_name and node.text().startswith("*")
