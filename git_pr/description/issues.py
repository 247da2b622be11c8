"""The issues that the author said the branch closes. No other text in the body closes any."""

import re
from collections.abc import Sequence

from git_pr.description.markup import bullets
from git_pr.facts.history import standing_commits
from git_shared.git.commits import Commit

_REFERENCE = r"(?:(?:[\w.-]+/[\w.-]+)?#|gh-|https?://[\w.:-]+/[\w.-]+/[\w.-]+/issues/)\d+\b"
_CLOSING = re.compile(
    rf"(?<![\w-])(close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +({_REFERENCE})",
    re.IGNORECASE | re.ASCII,
)
_DENIAL = re.compile(r"(?:\bnot|n['’]t|\bnever|\bpartially|\bpartly)(?: +\w+)? +$", re.IGNORECASE)
_QUOTED = re.compile(r'(?ms)^```.*?^```|`[^`\n]*`|^Revert "[^\n]*"$')


def closing_lines(commits: Sequence[Commit]) -> str:
    found: dict[str, str] = {}
    for commit in standing_commits(commits):
        text = _QUOTED.sub("", f"{commit.subject}\n{commit.body}")
        for match in _CLOSING.finditer(text):
            if not _DENIAL.search(text[max(0, match.start() - 40) : match.start()]):
                found.setdefault(match[2].lower(), f"{match[1].capitalize()} {match[2]}")
    return bullets(found.values())


def is_only_closing(line: str) -> bool:
    return bool(_CLOSING.search(line)) and not re.search(r"\w", _CLOSING.sub("", line))
