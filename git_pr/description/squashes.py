"""The commits that a squashed pull request lists in its message."""

import re
from itertools import dropwhile

from git_pr.behaviour.rules import stems
from git_pr.branch.model import Branch
from git_pr.description.passages import GAP
from git_pr.facts import rules
from git_pr.facts.history import (
    PULL_NUMBER,
    Message,
    absent_names,
    has_prose,
    intent_of,
    without_prefix,
)
from git_pr.facts.hunks import added_text
from git_shared.code.words import words_of

# A long subject goes on in lower case on the next line.
_SUBJECT = re.compile(r"(?:\A|\n\n)\* (.{60,}\n[a-z].*|.+)(?!.|\n\* )")
_MOST_COMMITS = 4
_FEW_WORDS = 2
_LEAST_SHARED = 0.5  # of a subject's words, for it to be about the title


def squashed_prose(branch: Branch, message: Message, body: str) -> str:
    """What its main commit explains, and later subjects that may have the last word.

    A body that is no such list is returned as it is.
    """
    said = PULL_NUMBER.sub("", message.summary)
    if said == message.summary:
        return body
    title = set(words_of(said))
    if not _SUBJECT.match(body):  # with no gaps, a list is one of commits if the title is in it
        lines = body.strip().split("\n")
        is_list = all(one.startswith("* ") for one in lines)
        return "" if is_list and any(title <= set(words_of(one)) for one in lines) else body
    _, *parts = _SUBJECT.split(body)
    commits = [
        (at, subject, prose.strip() * has_prose(prose))
        for at, (subject, prose) in enumerate(zip(parts[::2], parts[1::2], strict=True))
        if not _is_chore(subject) or (message.intent == "support" and not at)
    ]
    quoted: list[str] = []
    # Those before the first that shares a word with the title only prepare for it.
    commits = [*dropwhile(lambda one: stems(said).isdisjoint(stems(one[1])), commits)] or commits
    for at, subject, prose in commits:
        words = set(words_of(without_prefix(subject)))
        is_main = not quoted and (not at or len(words & title) >= _LEAST_SHARED * len(words))
        # Without a subject that says more than the title, its prose may hang in the air.
        lead = [f"* {subject}"] * (not is_main or len(words - title) > _FEW_WORDS)
        if is_main and (
            prose or (len(words & title) > len(title) / 2 and len(words) > 2 * len(title))
        ):
            standing = (
                GAP.text if at < commits[-1][0] and _names_what_went(branch, one) else one
                for one in prose.split("\n\n")
            )
            quoted += filter(None, ["\n\n".join([*lead, *standing]).strip()])
        elif quoted and commits[0][2] and speaks_of_the_same(subject, quoted[0]):
            quoted += lead  # its prose is of code that the squash no longer shows
    return "\n\n".join(quoted[:_MOST_COMMITS])


def speaks_of_the_same(subject: str, body: str) -> bool:
    """One name in common, however long, is not enough."""
    said = stems(body)
    return sum(not said.isdisjoint(stems(word)) for word in subject.split()) > 1


def _is_chore(subject: str) -> bool:
    return bool(rules.messages().process.search(subject)) or intent_of(subject) == "support"


def _names_what_went(branch: Branch, paragraph: str) -> bool:
    """Code that no changed file has, and that is named like something which the branch brings."""
    olds, news = [file.old.text for file in branch.files], [file.new.text for file in branch.files]
    absent = [
        set(words_of(name))
        for name in absent_names(paragraph, [*olds, *news])
        if "_" in name or f"`{name}" in paragraph or name[:2].islower()  # not a word like `GitHub`
    ]
    if not absent:
        return False
    written = " ".join(map(added_text, branch.files))
    defined = [one.symbol.name for file in branch.files for one in file.symbols if not one.before]
    brought = (set(words_of(name)) for name in (*absent_names(written, olds), *defined))
    return any(2 * len(one & other) >= len(one) for other in brought for one in absent)
