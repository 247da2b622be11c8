"""The commits that a squashed pull request lists in its message."""

import re
from itertools import takewhile

from git_pr.facts import rules
from git_pr.facts.history import Message, intent_of, without_prefix
from git_shared.code.words import words_of

_NUMBERED = re.compile(r" *\([#!]\d+\)$")
# A long subject goes on in lower case on the next line.
_SUBJECT = re.compile(r"(?:\A|\n\n)\* (.{60,}\n[a-z].*|.+)(?!.|\n\* )")
_LEAST_SHARED = 0.5  # of a subject's words, for it to be about the title


def squashed_prose(message: Message, body: str) -> str:
    """What the commits that are about the title say. The others mend those, or keep house.

    A body that is no such list is returned as it is.
    """
    if not (_NUMBERED.search(message.summary) and _SUBJECT.match(body)):
        return body
    title = set(words_of(_NUMBERED.sub("", message.summary)))
    _, *parts = _SUBJECT.split(body)
    subjects, bodies = parts[::2], [part.strip() for part in parts[1::2]]
    for at, subject in enumerate(subjects):
        words = set(words_of(without_prefix(subject)))
        is_main = not at or len(words & title) >= _LEAST_SHARED * len(words)
        is_chore = rules.messages().process.search(subject) or intent_of(subject) == "support"
        if bodies[at] and is_main and (not is_chore or message.intent == "support"):
            later = zip(subjects[at + 1 :], bodies[at + 1 :], strict=True)
            if not any(said and intent_of(one) != "support" for one, said in later):
                return bodies[at]
            # A later commit may have undone the details, and those of its tests most of all.
            paragraphs = bodies[at].split("\n\n")[:2]
            return "\n\n".join(filter(None, map(_without_tests, paragraphs)))
    return ""


def _without_tests(paragraph: str) -> str:
    """Up to the first sentence or item that speaks of them."""
    parts = re.split(r"(?<=[a-z)`]{2}\.\s)(?=[A-Z])|(?<=\n)(?=[-*] )", paragraph)
    return "".join(
        takewhile(lambda one: {"test", "tests"}.isdisjoint(words_of(one)), parts)
    ).strip()
