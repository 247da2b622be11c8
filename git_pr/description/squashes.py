"""The commits that a squashed pull request lists in its message."""

import re
from typing import NamedTuple

from git_pr.facts import rules
from git_pr.facts.history import Message, intent_of, without_prefix
from git_shared.code.words import words_of

_NUMBERED = re.compile(r" *\([#!]\d+\)$")
# A long subject goes on in lower case on the next line.
_SUBJECT = re.compile(r"(?:\A|\n\n)\* (.{60,}\n[a-z].*|.+)(?!.|\n\* )")
_LEAST_SHARED = 0.7  # of a subject's words, for it to repeat the title


class Squashed(NamedTuple):
    subject: str  # empty if it repeats the title
    body: str
    is_feature: bool


def squashed_commits(message: Message, body: str) -> list[Squashed] | None:
    """Those that are no housekeeping, or None if the body is no such list."""
    if not (_NUMBERED.search(message.summary) and _SUBJECT.match(body)):
        return None
    title = set(words_of(message.summary))
    _, *parts = _SUBJECT.split(body)
    found = []
    for written, rest in zip(parts[::2], parts[1::2], strict=True):
        subject = " ".join(written.split())
        summary, intent = without_prefix(subject), intent_of(subject)
        if rules.messages().process.search(subject) or intent == "support" != message.intent:
            continue
        words = set(words_of(summary))
        is_repeat = len(words & title) >= _LEAST_SHARED * len(words)
        is_empty = is_repeat or rules.messages().noise.search(summary)
        found.append(Squashed("" if is_empty else summary, rest, intent == "feature"))
    return found
