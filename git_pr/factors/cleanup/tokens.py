"""Code as a run of tokens, for comparing it whatever its layout."""

import re
import string

# Separators are left out: formatters add and drop them.
_TOKEN = re.compile(r"""[\w$]+|"[^"\n]*"|'[^'\n]*'|[^\s\w,;]""")

PUNCTUATION = frozenset(string.punctuation) - {"_", "$"}  # every other token is a word


def tokens_of(code: str) -> list[str]:
    return _TOKEN.findall(code)
