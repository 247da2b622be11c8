"""Whose method a call means: told by its receiver's declaration or name, or by its own name."""

import re
from collections.abc import Sequence

from git_pr.analysis.branch import Branch
from git_pr.diagram.mapping.scope import Chain, Scope
from git_shared.code.words import words_of

_TYPE = r"(?P<type>(?:\w+(?:\.|::))*[A-Z]\w*)"
_ANNOTATED = re.compile(rf"[?!]?: ?(?:&(?:'\w+ )?(?:mut )?)?{_TYPE}(?![\w.(\[:])")  # name: Type
_BUILT = re.compile(rf" :?= (?:new |&)?{_TYPE}(?:[({{]|(?:\.|::)new\b)")  # name = Type(...)
_FOLLOWED = re.compile(r" +\*?(?P<type>(?:\w+\.)?\w+)(?=[,)]|$)")  # name *Type
_TYPE_AFTER = {"go": (_FOLLOWED, _BUILT), "ruby": (_BUILT,)}
_TYPE_BEFORE = re.compile(rf"{_TYPE}(?:<[^=]*>)? $")  # Type name
# After a keyword, or at the head of a line that opens a block.
_DEFINED = re.compile(
    r"(?:\b(?:def|fn) (?:self\.)?|^func \([^()]*\) "
    r"|^(?!if |for |while |switch )(?:[\w<>\[\],?]+ )*(?=\w+\(.*\{$))(\w+)"
)
_DISTINCTIVE_WORDS = 3
_LINES_TRIED = 4  # a declaration is among the first mentions
_SHORTEST_STEM = 4


def declared_type(scope: Scope, name: str, line: int) -> Chain:
    """The type of a local, a parameter or a field; empty if the file does not say."""
    lines = scope.source.bare_lines
    symbol = scope.symbol_at(line)
    start = symbol.line - 1 if symbol else 0
    if found := _declaration(lines[start:line], name, scope.source.language):
        return found
    return _declaration(scope.field_lines, name, scope.source.language)


def is_named_after(variable: str, type_name: str) -> bool:
    """As `store` is after `Storage`, or `@current_user` after `User`."""
    own, other = words_of(variable)[-1:], words_of(type_name)[-1:]
    if not own or not other or variable.endswith((")", "]")):
        return False
    stem = own[0].removesuffix("e")
    return own == other or (len(stem) >= _SHORTEST_STEM and other[0].startswith(stem))


def unmistakable_methods(branch: Branch) -> frozenset[str]:
    """The changed methods that the tree defines once, under a name that no library would have."""
    names = set()
    for change in (change for file in branch.files for change in file.symbols):
        method = change.after
        if method and method.owner and len(words_of(method.name)) >= _DISTINCTIVE_WORDS:
            lines = (branch.quotes[place] for place in branch.mentions.get(method.name, ()))
            stem = method.name.rstrip("?!")
            if sum(stem in _DEFINED.findall(line) for line in lines) == 1:
                names.add(method.name)
    return frozenset(names)


def _declaration(lines: Sequence[str], name: str, language: str) -> Chain:
    tried = 0
    for text in lines:
        if name in text and (position := _find_word(text, name)) >= 0:
            if written := _type_around(text, position, position + len(name), language):
                return tuple(re.split(r"\.|::", written))
            tried += 1
            if tried == _LINES_TRIED:
                break
    return ()


def _find_word(text: str, name: str) -> int:
    words = (word for word in re.finditer(r"[@#$]?\w+", text) if word[0] == name)
    return next((word.start() for word in words), -1)


def _type_around(text: str, start: int, end: int, language: str) -> str:
    if language == "java":
        found = _TYPE_BEFORE.search(text, 0, start)
    else:
        forms = _TYPE_AFTER.get(language, (_ANNOTATED, _BUILT))
        found = next(filter(None, (form.match(text, end) for form in forms)), None)
    return found["type"] if found else ""
