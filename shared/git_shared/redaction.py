"""Keeping secrets' values out of whatever we print or send."""

import re
from functools import cache

from git_shared.tables import load_table

HIDDEN = "[hidden]"

# What stands between a name and its literal: `= `, `": `, `: string = `, `", ` or `") || `.
_GIVEN = r"""(?:["']?\]?\)?\s*(?::\s*&?[\w.| ]{1,30}?\s*)?(?:[:=!]==?|=>|[:=]|\|\||\?\?| or )\s*)"""
_DEFAULT = r"""(?-i:(?<=[A-Z]))["'],\s*"""  # getenv("API_KEY", "literal")
_QUOTED = r"""[brf]?(?P<quote>["'`])(?P<value>(?:\\.|(?!(?P=quote)).){1,4000})(?P=quote)"""
_BARE = r"""(?:=|: +)(?P<value>(?![$<{%"'`\[=])[^\s(),;"'`]{4,4000})(?=[\s`]|$)"""
_PLAIN_NAME = re.compile(r"[A-Za-z_]+(?:[.:]+[A-Za-z_]+)*[?!]?")


def is_secret_file(path: str) -> bool:
    """Whether files like this hold secrets, so that no line of one may be quoted."""
    return any(re.search(rule, path, re.I) for rule in load_table("redaction")["secret_files"])


def redact(text: str) -> str:
    """The text with whatever looks like a secret's value hidden. Line numbers are kept."""
    tokens, quoted, bare = _patterns()
    for pattern in (*tokens, quoted):
        text = pattern.sub(_hide, text)
    return bare.sub(lambda match: match[0] if _is_code(match) else _hide(match), text)


@cache
def _patterns() -> tuple[list[re.Pattern[str]], re.Pattern[str], re.Pattern[str]]:
    table = load_table("redaction")
    name = f"(?P<name>{table['names']})"
    return (
        [re.compile(pattern) for pattern in table["tokens"]],
        re.compile(f"{name}(?:{_GIVEN}|{_DEFAULT}){_QUOTED}", re.I),
        re.compile(f"{name}{_BARE}", re.I),
    )


def _is_code(match: re.Match[str]) -> bool:
    """`token: string` and `password=password` name things; `DB_PASSWORD=hunter` does not."""
    return not match["name"].isupper() and bool(_PLAIN_NAME.fullmatch(match["value"]))


def _hide(match: re.Match[str]) -> str:
    group = "value" if "value" in match.re.groupindex else 0
    start, end = (position - match.start() for position in match.span(group))
    return match[0][:start] + HIDDEN + "\n" * match[group].count("\n") + match[0][end:]
