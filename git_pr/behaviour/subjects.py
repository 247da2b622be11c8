"""How a statement names what it is about."""

from posixpath import basename

from git_pr.behaviour.model import CALLBACK, Subject
from git_pr.behaviour.quotes import whole
from git_pr.behaviour.rules import rules
from git_pr.facts.routes import route_name
from git_shared.code.source import Symbol, SymbolKind
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.model import FileDiff

_LONGEST_LABEL = 40
_VALUES = (SymbolKind.CONSTANT, SymbolKind.VARIABLE)
_HOLD_CLOSURES = (StatementKind.PLAIN, StatementKind.RETURN)


def file_subject(path: str) -> Subject:
    """With its folder, where its name alone would say little."""
    is_vague = basename(path).partition(".")[0].lower() in rules().vague_names
    return Subject("/".join(path.split("/")[-2:]) if is_vague else basename(path), "file")


def subject_of(file: FileDiff, symbol: Symbol | None, *, is_new: bool = False) -> Subject:
    if symbol is None:
        return file_subject(file.path)
    source = file.after or file.before
    for route in source.routes if source else ():
        # A framework may name the handler just `GET`.
        if route.method == symbol.name or (is_new and route.handler == symbol.name):
            return Subject(route_name(route), "route")
    served = [one for one in (source.routes if source else ()) if one.handler == symbol.name]
    is_sole = source and sum(one.name == symbol.name for one in source.symbols) == 1
    if len(served) == 1 and is_sole and symbol.is_callable:
        return Subject(symbol.qualified_name, route=route_name(served[0]))
    if symbol.is_constructor:
        return Subject(symbol.owner, "constructor")
    spaces = {one.namespace for one in source.symbols if one.name == symbol.name} if source else ()
    if symbol.is_callable and symbol.namespace and not symbol.owner and len(spaces) > 1:
        return Subject(f"{symbol.namespace}.{symbol.name}")
    noun = "function" if symbol.is_callable else "value" if symbol.kind in _VALUES else "type"
    if symbol.qualified_name.lower() in rules().vague_functions:
        return Subject(file_subject(file.path).name, noun, symbol.name)
    return Subject(symbol.name if noun == "type" else symbol.qualified_name, noun)


def has_old_route(file: FileDiff, symbol: Symbol | None) -> bool:
    served = (one for one in file.new.source.routes if symbol and one.handler == symbol.name)
    old = {route_name(one) for one in file.old.source.routes}
    return any(route_name(one) in old for one in served)


def closure_name(statement: Statement) -> str:
    """Of the function inside the definition that holds the statement, if one does."""
    holder = next((one for one in statement.ancestors() if one.kind in _HOLD_CLOSURES), None)
    closures = statement.node.syntax.language.closures
    if holder is None or holder.parent is None or "namespace" in holder.node.kind:
        return ""
    above = (one for one in statement.node.ancestors() if holder.node.holds(one))
    closure = next((one for one in above if one.kind in closures), None)
    if closure is None:
        return declared_name(holder)
    call = next((one for one in closure.ancestors() if one.callee), None)
    if call and call.callee and closure in call.arguments and holder.node.holds(call):
        label = whole(call.arguments[0], _LONGEST_LABEL)
        label *= bool(call.arguments[0].string) or label.startswith(":")
        if label:  # as a handler is registered
            return f"{call.callee.name}({label})"
        is_wrapper = call.callee.name.startswith("use") or (call.parent and call.parent.pair)
        closure = call if is_wrapper else closure
    if closure.kind in ("getter", "setter"):
        before = (
            (one for one in closure.parent.children if one.end <= closure.start)
            if closure.parent
            else ()
        )
        names = (one.text for each in [*before][::-1] for one in each.walk() if one.is_variable)
        return next(names, "")
    halves = closure.parent and (closure.parent.assignment or closure.parent.pair)
    name = halves[0] if halves else None if closure.callee else closure.select("name")
    return name.text if name and name.text.isidentifier() else CALLBACK


def declared_name(statement: Statement) -> str:
    """Of a function that is declared inside another."""
    if not statement.children or statement.call or statement.kind is not StatementKind.PLAIN:
        return ""
    names = (one for one in statement.node.children if one.kind == "simple_identifier")
    target, value = statement.assignment or (
        statement.node.select("name") or next(names, None),
        None,
    )
    is_function = value is None or value.kind in value.syntax.language.closures
    return target.text if target and is_function and target.text.isidentifier() else ""
