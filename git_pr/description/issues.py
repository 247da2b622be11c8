"""The issues that the author said the branch closes. No other text in the body closes any."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from git_pr.description.markup import bullets
from git_pr.facts.history import standing_commits
from git_shared.code.words import words_of
from git_shared.git.commits import Commit
from git_shared.tables import AnyCasePattern, Rules, Table

KEYWORD = "close[sd]?|fix(?:e[sd])?|resolve[sd]?"
REFERENCE = r"(?:(?:[\w.-]+/[\w.-]+)?#|gh-|https?://[\w.:-]+/[\w.-]+/[\w.-]+/(?:issues|pull)/)\d+\b"

_CLOSING = re.compile(rf"(?<![\w-])({KEYWORD}):? +({REFERENCE})", re.IGNORECASE | re.ASCII)
_LONGEST_CLAUSE = 200


class _Doubts(Rules):
    quoted: AnyCasePattern
    before: AnyCasePattern
    after: AnyCasePattern


_doubts = Table(__file__, _Doubts)


class Claim(NamedTuple):
    keyword: str
    issue: str


def closing_claims(commits: Sequence[Commit]) -> list[Claim]:
    """The author's own and present ones, each issue once."""
    found: dict[str, Claim] = {}
    for commit in standing_commits(commits):
        for claim in _own_claims(f"{commit.subject}\n\n{commit.body}"):
            found.setdefault(claim.issue.lower(), claim)
    return list(found.values())


def closing_lines(claims: Iterable[Claim]) -> str:
    return bullets(f"{claim.keyword} {claim.issue}" for claim in claims)


def closed_by(text: str) -> set[str]:
    """In lower case, the issues that GitHub would take the text to close."""
    return {match[2].lower() for match in _CLOSING.finditer(text)}


def is_only_closing(line: str) -> bool:
    rest = set(words_of(_CLOSING.sub("", line)))
    return bool(_CLOSING.search(line)) and rest <= {"this", "should", "will", "also", "and"}


def _own_claims(message: str) -> Iterator[Claim]:
    if not _CLOSING.search(message):
        return
    doubts = _doubts()
    text = doubts.quoted.compiled.sub(" ", message)
    for match in _CLOSING.finditer(text):
        before = text[max(0, match.start() - _LONGEST_CLAUSE) : match.start()]
        after = text[match.end() : match.end() + _LONGEST_CLAUSE]
        # A capital at the start of a line opens a sentence; anything else continues a wrapped one.
        clause = re.split(r"\n\s*\n|\n(?=\s*(?:[A-Z]|[-*] ))", before + match[0][0])[-1][:-1]
        rest = re.split(r"\n(?![a-z])", after)[0]
        if not (doubts.before.search(_flat(clause)) or doubts.after.search(_flat(rest))):
            yield Claim(match[1].capitalize(), match[2])


def _flat(text: str) -> str:
    return " ".join(text.split())
