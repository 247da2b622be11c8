"""A grammar reads `#if` only around whole statements. The others are hidden from it."""

import re
from itertools import pairwise

from git_shared.code.syntax import blanked

_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(\w+)(?:\\\r?\n|.)*", re.MULTILINE)
_NO_CODE = re.compile(r"""//.*|/\*[\s\S]*?(?:\*/|\Z)|"(?>(?:[^"\\\n]|\\.)*)"|'(?:[^'\\\n]|\\.)'""")
_LONG_MACRO = re.compile(r"#[ \t]*define\b(?:.*\\\r?\n)+")
_CONTINUATION = re.compile(r"\s*(?:else|case|default|catch|public|private|protected)\b")
_BETWEEN_STATEMENTS = ("", ";", "{", "}", ":")
_REACH = 400  # characters before a directive in which the last code is looked for

Directives = list[re.Match[str]]  # from an `#if` to its `#endif`


def fit_for_grammar(text: str) -> str:
    """A comment inside a macro of several lines would end it."""
    text = _LONG_MACRO.sub(lambda macro: macro[0].replace("/*", "**"), text)
    return _without_awkward_conditionals(text)


def _without_awkward_conditionals(text: str) -> str:
    """Of alternatives that cannot follow one another, only the first is left."""
    if "#if" not in text:
        return text
    bare = blanked(text, (found.span() for found in _NO_CODE.finditer(text)))
    directives = list(_DIRECTIVE.finditer(bare))
    code = blanked(bare, (found.span() for found in directives))
    hidden = []
    for group in _conditionals(directives):
        branches = [code[one.end() : after.start()].strip() for one, after in pairwise(group)]
        start = group[0].start()
        before = code[max(start - _REACH, 0) : start].rstrip()[-1:]
        is_continued = any(map(_CONTINUATION.match, branches)) or _is_else(code, group[-1].end())
        if before in _BETWEEN_STATEMENTS and all(map(_is_whole, branches)) and not is_continued:
            continue
        hidden += [one.span() for one in group]
        if not (_is_balanced(branches[0]) and branches[0].endswith((",", ";", "}"))):
            hidden.append((group[1].start(), group[-1].end()))
    return blanked(text, sorted(hidden, key=lambda span: (span[0], -span[1])))


def _conditionals(directives: Directives) -> list[Directives]:
    opened: list[Directives] = []
    closed = []
    for directive in directives:
        if directive[1].startswith("if"):
            opened.append([directive])
        elif opened and directive[1].startswith(("el", "endif")):
            opened[-1].append(directive)
            closed += [opened.pop()] if directive[1] == "endif" else []
    return closed


def _is_else(code: str, position: int) -> bool:
    return code[position : position + _REACH].lstrip().startswith("else")


def _is_whole(branch: str) -> bool:
    return _is_balanced(branch) and branch[-1:] in ("", ";", "}")


def _is_balanced(code: str) -> bool:
    return code.count("{") == code.count("}") and code.count("(") == code.count(")")
