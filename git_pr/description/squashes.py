"""The commits that a squashed pull request lists in its message."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from git_pr.behaviour.rules import stems
from git_pr.branch.model import Branch
from git_pr.facts import rules
from git_pr.facts.history import (
    PULL_NUMBER,
    Message,
    absent_names,
    has_prose,
    intent_of,
    without_prefix,
)
from git_pr.facts.hunks import added_text, removed_text
from git_shared.code.words import words_of

# A long subject goes on in lower case on the next line.
_SUBJECT = re.compile(r"(?:\A|\n\n)\* (.{60,}\n[a-z].*|.+)(?!.|\n\* )")
_MOST_CORRECTIONS = 3
_MOST_LINES = 300
_LEAST_SHARED = 0.5  # of a subject's words, for it to be about the title


def squashed_prose(branch: Branch, message: Message, body: str) -> str:
    """What the commits that are about the title say. The others mend those, or keep house.

    A body that is no such list is returned as it is.
    """
    said = PULL_NUMBER.sub("", message.summary)
    if said == message.summary:
        return body
    if not _SUBJECT.match(body):  # with no gaps, a list is one of commits if it opens as the title
        return "" if body.startswith(f"* {message.prefix}{said}\n* ") else body
    title = set(words_of(said))
    _, *parts = _SUBJECT.split(body)
    subjects, bodies = parts[::2], [part.strip() for part in parts[1::2]]
    for at, subject in enumerate(subjects):
        words = set(words_of(without_prefix(subject)))
        is_main = not at or len(words & title) >= _LEAST_SHARED * len(words)
        if (
            has_prose(bodies[at])
            and is_main
            and (not _is_chore(subject) or message.intent == "support")
        ):
            later = zip(subjects[at + 1 :], bodies[at + 1 :], strict=True)
            changes = [said for one, said in later if not _is_chore(one)]
            # A commit that was itself squashed has subjects for paragraphs.
            paragraphs = [
                x
                for x in bodies[at].split("\n\n")
                if "." in x[-1:] or "\n" in x or not _is_chore(x)
            ]
            # A later commit may have undone the details, and those of its tests most of all.
            if any(changes):
                paragraphs = list(filter(None, map(_without_tests, paragraphs[:2])))
            standing = [x for x in paragraphs if not (changes and _names_what_went(branch, x))]
            if not paragraphs or standing[:1] != paragraphs[:1]:
                return ""
            if changes and _has_other_numbers(branch, " ".join(standing[1:])):
                standing = [standing[0].removesuffix(":") + " …" * standing[0].endswith(":")]
            lead = [f"* {subject}"] * (len(words - title) > 2)  # or its prose may hang in the air
            return "\n\n".join(
                [*lead, *standing, *_corrections(subjects[at + 1 :], " ".join(standing))]
            )
    return _further_work(branch, zip(subjects[1:], bodies[1:], strict=True))


def _further_work(branch: Branch, commits: Iterable[tuple[str, str]]) -> str:
    """Where the title's own commit says nothing: the first that explains a change to the code."""
    changed = stems(" ".join(x.code for file in branch.files for x in file.added[:_MOST_LINES]))
    for subject, body in (one for one in commits if not _is_chore(one[0])):
        opening, words = body.partition("\n\n")[0], stems(without_prefix(subject))
        is_declared = subject.startswith(("feat", "fix")) and without_prefix(subject) != subject
        is_borne_out = is_declared or len(words & changed) > max(2, len(words) / 2)
        if is_borne_out and has_prose(opening) and not _names_what_went(branch, opening):
            return f"* {subject}\n\n{opening}"
    return ""


def speaks_of_the_same(subject: str, body: str) -> bool:
    """One name in common, however long, is not enough."""
    said = stems(body)
    return sum(not said.isdisjoint(stems(word)) for word in subject.split()) > 1


def _corrections(later: Sequence[str], quoted: str) -> list[str]:
    """The subjects that speak of the same things, and so may have the last word."""
    alike = (x for x in later if not _is_chore(x) and speaks_of_the_same(x, quoted))
    return [f"* {one}" for one in alike][:_MOST_CORRECTIONS]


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


def _has_other_numbers(branch: Branch, details: str) -> bool:
    """Than the changed lines have: a limit or a delay is what a review most often alters."""
    changed = (text(file) for file in branch.files for text in (added_text, removed_text))
    return any(map(str.isdigit, absent_names(details, [x.replace("_", "") for x in changed])))


def _without_tests(paragraph: str) -> str:
    """Up to the first sentence or item that speaks of them."""
    parts = re.split(r"(?<=[a-z)`]{2}\.\s)(?=[A-Z])|(?<=\n)(?=[-*] )", paragraph)
    return "".join(
        takewhile(lambda one: {"test", "tests"}.isdisjoint(words_of(one)), parts)
    ).strip()
