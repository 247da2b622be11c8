"""Which changes a reviewer should be asked about."""

from git_pr.behaviour.deeds import is_logging
from git_pr.behaviour.rules import rules
from git_shared.code.statements import Statement, StatementKind, call_in


def is_refusal(guard: Statement) -> bool:
    """Whether it turns something away, and does not merely choose between results."""
    leaving = guard.exit
    if leaving is None:
        return False
    is_check = bool(rules().checking.search(guard.text))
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
    return doubt_of_text(statement.text, str(call.callee) if call else "")


def doubt_of_text(text: str, name: str = "") -> str:
    """For code that went, and the name of what it called."""
    if rules().security_headers.search(text):
        return "header"
    return "protection" if rules().protecting.search(name) else ""


def _is_idle(statement: Statement) -> bool:
    if statement.fails:
        return False
    if statement.call:
        return is_logging(statement.call)
    if statement.kind is StatementKind.RETURN:
        return statement.value is None or statement.value.is_literal
    return (
        statement.kind is StatementKind.JUMP or statement.head.is_leaf or not statement.head.names
    )
