"""Code as a run of tokens. Two runs of code are the same if their tokens are.

Separators, comments, the kind of quote and brackets that change nothing are no tokens. A string
is one token, or one for each of its lines.
"""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from git_shared.tables import Pattern

STRING = r""""(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])*'"""  # within one line

_NUMBER = r"\d(?:\w|\.\d)*"
_OPERATOR = r"[=!<>]==?|&&|\|\||\?[.?]|::|:=|[=-]>|\+\+|--|\.\.\.?|[^\s\\,;]"
_LEXEME = Pattern(rf"({STRING})|({_NUMBER})|([\w$]+)|([()\[\]{{}}])|([,;])|({_OPERATOR})")
_SPELLED = Pattern(rf"{STRING}|{_NUMBER}|[\w$]+|{_OPERATOR}")
_QUOTED = re.compile(r"""([A-Za-z@$]*)(#*)(\"\"\"|'''|["'`])(.*)\3\2""", re.DOTALL)
_ESCAPED_QUOTE = re.compile(r"""\\(["'])|(\\.)""")


class TokenKind(Enum):
    STRING = auto()
    NUMBER = auto()
    NAME = auto()
    BRACKET = auto()
    SEPARATOR = auto()
    OPERATOR = auto()
    KEYWORD = auto()  # only a grammar tells it from a name


_LEXED = (None, *TokenKind)


class Token(NamedTuple):
    text: str
    kind: TokenKind
    line: int
    depth: int = 0  # in the syntax tree, which tells `(a + b) / 2` from `a + b / 2`


def lex(code: str, line: int = 0, *, is_strict: bool = False) -> Iterator[Token]:
    """For text that has no tree: a line of a file with no grammar, or code quoted in prose.

    Where nothing is known of the language, `is_strict` keeps separators and the kind of quote.
    """
    for match in _LEXEME.finditer(code):
        kind = _LEXED[match.lastindex or 0] or TokenKind.OPERATOR
        if kind is TokenKind.STRING:
            yield Token(match[0] if is_strict else requoted(match[0]), kind, line)
        elif is_strict or kind is not TokenKind.SEPARATOR:
            yield Token(match[0], kind, line)


def texts_of(tokens: Iterable[Token]) -> tuple[str, ...]:
    return tuple([token.text for token in tokens])


def spelling(code: str) -> tuple[str, ...]:
    """The same for two pieces of code that differ only in layout."""
    found = _SPELLED.findall(code)  # not `lex`: whole files pass through here
    return tuple([requoted(one) if one[0] in "'\"" else one for one in found])


def requoted(string: str) -> str:
    """The string in double quotes, after its prefix if it has one."""
    if string.startswith('"') and not string.startswith('"""') and "\\" not in string:
        return string
    parts = _QUOTED.fullmatch(string)
    return f'{parts[1].lower()}"{unescaped(parts[4])}"' if parts else string


def content_of(string: str) -> str:
    """What stands between the quotes."""
    parts = _QUOTED.fullmatch(string)
    return parts[4] if parts else string


def unescaped(content: str) -> str:
    """Which quotes need a backslash depends on which enclose them."""
    return _ESCAPED_QUOTE.sub(r"\1\2", content) if "\\" in content else content
