"""Telling a definition from a use by one line, for files that are searched but not parsed."""

import re

_BEFORE_NAME = re.compile(
    r"(?:\b(?:def|fn|fun|func|function\*?|const|let|var) +(?:self\.)?"
    r"|^func \([^)]*\) "
    r"|^(?:(?:public|protected|private|internal|static|async|abstract|final) )+"
    r"(?:[\w<>\[\],.? ]+ )?)$"
)
_METHOD_HEAD = re.compile(r"\([^()]*\)(?:: [^=]+)? \{$")
# With no keyword, as in C: a type before the name, or typed parameters after it, and no `;`.
_TYPE = re.compile(
    r"(?!(?:return|new|await|else|throw|yield|case|if|not|go|defer|try)\b)"
    r"(?:[\w<>\[\],?:*&]+ )+[*&]*(?:\w+::)?"
)
_PARAMETERS = re.compile(r"\((?:(?:void)?\)(?: const)? ?\{|(?:[\w<>\[\]?:]+[ *&]+)+\w+[,)][^;]*$)")


def defines(line: str, name: str) -> bool:
    """Whether the line, without its indentation, starts a function of that name."""
    start = line.find(name)
    while start >= 0:
        rest = line[start + len(name) :]
        is_whole = not (rest[:1].isalnum() or rest.startswith("_"))
        is_method = start == 0 and _METHOD_HEAD.match(rest)
        is_typed = _PARAMETERS.match(rest) and (not start or _TYPE.fullmatch(line, 0, start))
        if is_whole and (is_method or is_typed or _BEFORE_NAME.search(line, 0, start)):
            return True
        start = line.find(name, start + 1)
    return False
