"""An old variable that is given another value."""

from git_pr.behaviour.model import Deed
from git_pr.behaviour.quotes import is_plain, last_name, whole, without_self
from git_pr.behaviour.scene import Scene, squeezed
from git_shared.code.statements import Statement

_BRIEF = 3  # letters; such a name, like `err` or `i`, says nothing


def old_variable(scene: Scene, statement: Statement) -> str:
    """The one that it assigns, if both sides have it and its name says something."""
    target, value = statement.assignment or (None, None)
    name = without_self(whole(target)) if value and not statement.children else ""
    is_named = len(last_name(name)) > _BRIEF and not set(name) & set(" [(")
    is_kept = is_named and all(name in code for code in (scene.old_code, scene.new_code))
    return (
        name
        if is_kept and scene.old_terms[last_name(name)] and scene.is_in_function(statement)
        else ""
    )


def given(statement: Statement, name: str) -> Deed:
    """With its value, if that is short and takes the place of the old one."""
    value = whole(statement.value)
    is_set = is_plain(value) and f"{name}=" in squeezed(statement.text)
    return Deed("sets_to", (name,), value) if is_set else Deed("updates", (name,))
