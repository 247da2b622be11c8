"""Code as a run of tokens, for comparing it whatever its layout."""

import re
from collections.abc import Iterable

from git_shared.code.facts import Source

# Separators are left out: formatters add and drop them.
_TOKEN = re.compile(r"""[\w$]+|"[^"\n]*"|'[^'\n]*'|[^\s\w,;]""")


def tokens_of(source: Source, lines: Iterable[int]) -> list[str]:
    return [token for line in lines for token in _TOKEN.findall(source.code_lines[line - 1])]


def is_word(token: str) -> bool:
    """A name, a keyword or a literal, as opposed to punctuation."""
    return len(token) > 1 or token.isalnum()
