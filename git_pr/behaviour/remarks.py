"""The author's words beside the code: text that users see, the manual, the names of tests."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from git_pr.behaviour.comments import is_reworded
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import scrubbed
from git_pr.behaviour.rules import fact, rules, stems
from git_pr.facts.documents import is_manual, new_rows, new_sentences
from git_pr.facts.hunks import added_text, removed_text, size
from git_pr.facts.model import Facts
from git_pr.facts.test_files import cases_changed
from git_shared.code.roles import Role
from git_shared.code.words import words_of
from git_shared.diff.model import FileDiff
from git_shared.git.changes import Status
from git_shared.place import Place

_UNSHOWN = (Role.TEST, Role.DOCS, Role.MIGRATION)
_MOST_CASES = 3
_LEAST_WORDS = 4
_LONGEST_NAME = 100
_MOST_TEXTS = 48
_MOST_SENTENCES = 12
_LONGEST_READ = 10_000


def of_shown_texts(facts: Facts) -> Iterator[Behaviour]:
    """Words that users will see, from the English translations or from markup."""
    files = facts.branch.files
    found: dict[str, Place] = {}
    for file in (one for one in files if one.role.is_counted and one.role not in _UNSHOWN):
        keys = facts.keys.get(file.path, ()) if rules().english.search(file.path) else ()
        first = min(file.change.added_lines, default=1)
        translated = [(one.values[1], first) for one in keys if one.status is Status.ADDED]
        for text, line in translated or _shown_in(file):
            found.setdefault(text, Place(file.path, line))
    texts = [one for one in found if one[:1].isupper() and one[-1] != ","]
    texts = [one for one in texts if " " in one or one[1:].islower()]  # or else it is a key
    texts = [one for one in texts if len(one) <= _LONGEST_NAME] or texts[:1]
    homes = {found[text].path for text in texts[:_MOST_TEXTS]}
    gone = [
        stems(x.code) for file in files if file.path in homes for x in file.removed[:_MOST_TEXTS]
    ]
    if " " in " ".join(texts) and len(texts) <= _MOST_TEXTS:  # one word tells little
        for text in texts:
            if not (is_reworded(text, gone) or any(text in file.old.text for file in files)):
                yield fact(Deed("shows", words=scrubbed(text)), found[text])


def _shown_in(file: FileDiff) -> Iterator[tuple[str, int]]:
    patterns = [rules().told_text, *[rules().shown_text] * bool(rules().markup.search(file.path))]
    is_foreign = file.role is Role.LOCALE and "/values/" not in file.path
    for hunk in file.change.hunks if not is_foreign and size(file) <= rules().most["lines"] else ():
        lines = range(max(1, hunk.new.start - 1), hunk.new.stop + 1)
        text = "\n".join(map(file.new.code_at, file.new.within(lines)))
        for match in (found for one in patterns for found in one.finditer(text)):
            line = lines.start + text.count("\n", 0, match.start(match.lastindex or 0))
            if line in hunk.new:
                yield " ".join(match[match.lastindex or 0].split()), line


def of_documents(facts: Facts, told: Sequence[Behaviour]) -> list[Behaviour]:
    """What the manual says of the code's new names, and of the change."""
    documents = (file for file in facts.branch.files if file.role is Role.DOCS and facts.edits)
    manuals = [file for file in documents if is_manual(file)]
    return [*_of_rows(facts, manuals, told), *_of_sentences(facts, manuals)]


def _of_rows(
    facts: Facts, manuals: Sequence[FileDiff], told: Sequence[Behaviour]
) -> list[Behaviour]:
    code = [file for file in facts.branch.files if file.role is Role.SOURCE]
    worded = " ".join(name for one in told if one.deeds[0].words for name in one.deeds[0].what)
    found: dict[str, Behaviour] = {}
    for file in sorted(manuals, key=lambda one: len(one.path)):  # a translation's is longer
        for line, name, words in new_rows(file):
            own = re.split(r"[.:\\]", re.split(r"[ =(,]", name)[0])[-1].removeprefix("--")
            word = rf"(?<!\w){re.escape(own)}(?![\w-])"
            olds = (worded, file.old.text, *(one.old.text for one in code))
            is_old = not own or any(own in text and re.search(word, text) for text in olds)
            if not is_old and any(re.search(word, added_text(one)) for one in code):
                deed = Deed("described", (scrubbed(name),), words=scrubbed(words))
                found.setdefault(own, fact(deed, Place(file.path, line)))
    return list(found.values()) if len(found) <= _MOST_CASES else []


def _of_sentences(facts: Facts, manuals: Sequence[FileDiff]) -> Iterator[Behaviour]:
    """New prose that shares a word with the new code, and is more than a rewording."""
    files = facts.branch.files
    found = [
        (stems(words) - stems(removed_text(file)[:_LONGEST_READ]), words, Place(file.path, line))
        for file in manuals
        for line, words in islice(new_sentences(file), _MOST_SENTENCES)
    ]
    found = [one for one in found if 2 * len(one[0]) > len(stems(one[1]))]
    if not found:
        return
    code = stems(" ".join(added_text(x) for x in files if x.role is Role.SOURCE)[:_LONGEST_READ])
    for news, words, place in found:
        if news & code:
            yield fact(Deed("documented", words=scrubbed(words)), place)


def _adds_tests(file: FileDiff) -> bool:
    return any(map(file.new.is_test_at, file.change.added_lines))


def of_new_tests(facts: Facts) -> Iterator[Behaviour]:
    """A test's name is often the only sentence about what is now expected."""
    new = [
        (file, name)
        for file in (facts.branch.files if facts.edits else ())
        if file.role in (Role.TEST, Role.SOURCE) and _adds_tests(file)
        for name in cases_changed(file)[0]
        if name not in file.old.text
    ]
    for file, name in new[:_MOST_SENTENCES]:
        words = [word for word in words_of(name) if word != "test"]
        if len(words) >= _LEAST_WORDS and len(name) <= _LONGEST_NAME and not set(name) & set("%$"):
            place = Place(file.path, next((x.number for x in file.added if name in x.code), 1))
            shown = " ".join(words) if name.isidentifier() else name
            yield fact(Deed("tested_saying", words=scrubbed(shown)), place)
