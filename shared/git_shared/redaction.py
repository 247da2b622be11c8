"""Keeping secrets' values out of whatever we print or send."""

import re
from functools import cache, lru_cache

from git_shared.tables import AnyCasePattern, Pattern, Rules, Table

HIDDEN = "[hidden]"

_QUOTED = (
    r"""[brfu@]?(?P<quote>\"{3}|'{3}|["'`])"""
    r"""(?P<value>(?:\\.|(?!(?P=quote))[^\\\n]){1,4000})(?P=quote)"""
)
_WORD = r"""(?P<value>(?![$<{%\[=])[^\s"'`]{1,4000})"""
_BARE = (
    r"""(?P<name>NAME)(?P<sign>=|: +|[ \t]+[:?]?=[ \t]+)"""
    r"""(?P<value>(?![$<{%\[=])[^\s(),;"'`]{4,4000})(?=[\s`]|$)"""
)
_SETTING = (
    r"""(?m)^[ \t#-]*(?:export )?[\w.-]{0,100}NAME[ \t]*(?:[:?]?=|:)[ \t]*"""
    r"""(?P<value>(?![$<{%"'`\[=|>*&!#~])\S.{0,4000}?)(?=[ \t]+#|[ \t]*$)"""
)
_PLAIN_NAME = re.compile(r"[A-Za-z_]+(?:[.:]+[A-Za-z_]+)*[?!]?")
_EXPRESSION = re.compile(r"[\w@]*[_.\[][\w.\[\]:+-]*|[\d.]+")


class _Token(Rules):
    needs: list[str]
    form: Pattern


class _Given(Rules):
    needs: list[str]
    form: str


class _Rules(Rules):
    secret_files: AnyCasePattern
    tokens: list[_Token]
    names: str
    names_need: list[str]
    password_names: str
    given: list[_Given]
    settings_files: AnyCasePattern
    no_values: frozenset[str]


_rules = Table(__file__, _Rules)


@cache
def issued_tokens() -> Pattern:
    """Those that their issuers give a shape: the table's other patterns pick a value out."""
    forms = (one.form.source for one in _rules().tokens)
    return Pattern("|".join(form for form in forms if "(?P<" not in form))


def is_secret_file(path: str) -> bool:
    """Whether files like this hold secrets, so that no line of one may be quoted."""
    return bool(_rules().secret_files.search(path))


@lru_cache(maxsize=256)  # one piece of code is quoted in several ways
def redact(text: str, path: str = "") -> str:
    """The text with whatever looks like a secret's value hidden. Line numbers are kept.

    The `path` that it came from, if known, tells an unquoted value from a variable.
    """
    table, holds = _rules(), text.casefold().__contains__
    for token in table.tokens:
        if any(map(holds, token.needs)):
            text = token.form.sub(_hide, text)
    if not any(map(holds, table.names_need)):
        return text
    if not _pattern("NAME|PASSWORD|identified by|curl|mysql|mariadb|sshpass").search(text):
        return text  # as nearly always, and compiling the rest takes a while
    for given in table.given:
        if any(map(holds, given.needs)):
            text = _pattern(given.form).sub(_hide, text)
    if table.settings_files.search(path):
        text = _pattern(_SETTING).sub(lambda m: m[0] if _is_no_value(m) else _hide(m), text)
    return _pattern(_BARE).sub(lambda m: m[0] if _is_code(m) else _hide(m), text)


@cache
def _pattern(form: str) -> re.Pattern[str]:
    table = _rules()
    parts = {
        "NAME": table.names,
        "PASSWORD": table.password_names,
        "QUOTED": _QUOTED,
        "WORD": _WORD,
    }
    return re.compile(re.sub("|".join(parts), lambda part: parts[part[0]], form), re.I)


def _is_no_value(match: re.Match[str]) -> bool:
    return match["value"].lower() in _rules().no_values


def _is_code(match: re.Match[str]) -> bool:
    """`token: string` and `password=password` name things; `DB_PASSWORD=hunter` does not."""
    name, sign, value = match.group("name", "sign", "value")
    if _is_no_value(match):
        return True
    if "=" in sign and sign != "=":  # spaced, as a program assigns
        return bool(_PLAIN_NAME.fullmatch(value) or _EXPRESSION.fullmatch(value))
    if name.isupper() or not _PLAIN_NAME.fullmatch(value):
        return False
    is_lone_word = value.isalpha() and value.islower() and name.lower() not in value
    is_last = match.string[match.end() : match.end() + 1] in "`\n"
    return not (sign != "=" and is_lone_word and is_last and _pattern("PASSWORD").search(name))


def _hide(match: re.Match[str]) -> str:
    group = "value" if "value" in match.re.groupindex else 0
    start, end = (position - match.start() for position in match.span(group))
    return match[0][:start] + HIDDEN + "\n" * match[group].count("\n") + match[0][end:]
