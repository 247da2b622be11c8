"""The commits that a squashed pull request lists in its message."""

import re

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
_MOST_LINES = 300
_LEAST_SHARED = 0.5  # of a subject's words, for it to be about the title


def squashed_prose(branch: Branch, message: Message, body: str) -> str:
    """What its commits explain, and later subjects on the same things, which have the last word.

    A body that is no such list is returned as it is.
    """
    said = PULL_NUMBER.sub("", message.summary)
    if said == message.summary:
        return body
    if not _SUBJECT.match(body):  # with no gaps, a list is one of commits if it opens as the title
        return "" if body.startswith(f"* {message.prefix}{said}\n* ") else body
    title = set(words_of(said))
    _, *parts = _SUBJECT.split(body)
    commits = [
        (at, subject, prose.strip() * has_prose(prose))
        for at, (subject, prose) in enumerate(zip(parts[::2], parts[1::2], strict=True))
        if not _is_chore(subject) or (message.intent == "support" and not at)
    ]
    quoted: list[str] = []
    for at, subject, prose in commits:
        words = set(words_of(without_prefix(subject)))
        is_main = not quoted and (not at or len(words & title) >= _LEAST_SHARED * len(words))
        is_explained = prose and (is_main or _is_borne_out(branch, subject))
        if is_explained or (quoted and speaks_of_the_same(subject, quoted[0])):
            # Without a subject that says more than the title, its prose may hang in the air.
            lead = [f"* {subject}"] * (not is_main or len(words - title) > 2)
            standing = (
                GAP.text if at < commits[-1][0] and _names_what_went(branch, one) else one
                for one in prose.split("\n\n")
            )
            quoted.append("\n\n".join([*lead, *standing]))
    return "\n\n".join(quoted[:_MOST_COMMITS])


def _is_borne_out(branch: Branch, subject: str) -> bool:
    if subject.startswith(("feat", "fix")) and without_prefix(subject) != subject:
        return True
    changed = stems(" ".join(x.code for file in branch.files for x in file.added[:_MOST_LINES]))
    words = stems(without_prefix(subject))
    return len(words & changed) > max(2, len(words) / 2)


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
