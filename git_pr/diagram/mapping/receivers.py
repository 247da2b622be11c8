"""Whose method a call means: told by its receiver's declaration or name, or by its own name."""

import re
from collections.abc import Sequence

from git_pr.branch.model import Branch
from git_pr.diagram.mapping.scope import Chain, Scope, find_word
from git_shared.code.conventions import Conventions
from git_shared.code.definitions import defines
from git_shared.code.words import words_of

_DISTINCTIVE_WORDS = 3
_LINES_TRIED = 4  # a declaration is among the first mentions
_LONGEST_TYPE = 120
_SHORTEST_STEM = 4


def declared_type(scope: Scope, name: str, line: int) -> Chain:
    """The type of a local, a parameter or a field; empty if the file does not say."""
    lines = scope.source.bare_lines
    symbol = scope.symbol_at(line)
    start = symbol.line - 1 if symbol else 0
    if found := _declaration(lines[start:line], name, scope.conventions):
        return found
    return _declaration(scope.field_lines, name, scope.conventions)


def is_named_after(scope: Scope, chain: Chain, owner: str) -> bool:
    """Whether the receiver's name gives away its class, as in `current_user.ban` or `h.store`."""
    variable, method = chain[-2:]
    own, other = words_of(variable)[-1:], words_of(owner)[-1:]
    if not own or not other or variable.endswith((")", "]")):
        return False
    if scope.conventions.package_is_folder:  # a field is often declared in another file
        stem = own[0].removesuffix("e")
        is_alike = own == other or (len(stem) >= _SHORTEST_STEM and other[0].startswith(stem))
        return is_alike and len(chain) > 2 and len(words_of(method)) > 1
    is_named = (
        scope.conventions.classes_are_autoloaded
        or owner in scope.bindings
        or owner in scope.definitions
    )
    return own == other and is_named and not variable[0].isupper()


def unmistakable_methods(branch: Branch) -> frozenset[str]:
    """The changed methods that the tree defines once, under a name that no library would have."""
    names = set()
    for change in (change for file in branch.files for change in file.symbols):
        method = change.after
        if method and method.owner and len(words_of(method.name)) >= _DISTINCTIVE_WORDS:
            lines = (branch.quotes[place] for place in branch.mentions.get(method.name, ()))
            if sum(defines(line.strip(), method.name) for line in lines) == 1:
                names.add(method.name)
    return frozenset(names)


def _declaration(lines: Sequence[str], name: str, language: Conventions) -> Chain:
    tried = 0
    for text in lines:
        if name and name in text and (position := find_word(text, name)) >= 0:
            if written := _type_around(text, position, position + len(name), language):
                return tuple(re.split(r"\.|::", written))
            tried += 1
            if tried == _LINES_TRIED:
                break
    return ()


def _type_around(text: str, start: int, end: int, language: Conventions) -> str:
    matches = [form.match(text, end) for form in language.type_after_name]
    if before := language.type_before_name:
        matches.append(before.search(text, max(0, start - _LONGEST_TYPE), start))
    found = next(filter(None, matches), None)
    return "".join(found.groups("")) if found else ""
