"""Which changes a reviewer should be asked about."""

from git_pr.behaviour.rules import rules
from git_pr.behaviour.telling import is_logging
from git_shared.code.statements import Statement, StatementKind, call_in


def is_refusal(guard: Statement) -> bool:
    """Whether it turns something away, and does not merely choose between results."""
    leaving = guard.exit
    if leaving is None:
        return False
    value = leaving.value
    is_result = value and not value.calls and (value.children or [value])[0].is_variable
    is_check = bool(rules().checking.search(guard.text)) and not is_result
    return leaving.fails or is_check or bool(rules().protecting.search(leaving.text))


def hides_error(handler: Statement) -> bool:
    """Whether it does nothing about the error but log it or go on."""
    return all(map(_is_idle, handler.body))


def doubt_of_loss(statement: Statement) -> str:
    """For a statement that went."""
    if statement.kind is StatementKind.THROW:
        is_handling = any(one.kind is StatementKind.HANDLER for one in statement.enclosers)
        return "swallowed" * is_handling
    call = statement.call or (statement.value and call_in(statement.value))
    is_header = rules().security_headers.search(statement.text)
    return "header" if is_header else doubt_of_call(str(call.callee)) if call else ""


def doubt_of_call(name: str) -> str:
    """For a call or a decorator that went."""
    called = name.partition("(")[0].rpartition(".")[2].rpartition("->")[2]
    return "protection" * bool(rules().protecting.search(called))


def doubt_of_text(text: str) -> str:
    """For an argument or an entry that went."""
    return (
        "header"
        if rules().security_headers.search(text)
        else doubt_of_call(text.partition("=")[0].partition(":")[0])
    )


def _is_idle(statement: Statement) -> bool:
    if statement.fails:
        return False
    if statement.call:
        return is_logging(statement.call)
    if statement.kind is StatementKind.RETURN:
        value = statement.value  # a status other than zero tells of the error
        return value is None or (value.is_literal and not value.text.lstrip("-0").isdigit())
    return (
        statement.kind is StatementKind.JUMP or statement.head.is_leaf or not statement.head.names
    )
