"""What is said where the statements of the code itself leave the change untold."""

from collections.abc import Iterator, Sequence

from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import scrubbed
from git_pr.behaviour.rules import fact
from git_pr.behaviour.subjects import file_subject, subject_of
from git_pr.facts.hunks import added_text, removed_text, size
from git_pr.facts.model import Facts
from git_pr.facts.test_files import case_names
from git_shared.code.roles import Role
from git_shared.code.words import words_of
from git_shared.diff.symbols import Verb
from git_shared.git.changes import Status
from git_shared.place import Place

_SUPPORT = (Role.TEST, Role.DOCS, Role.LOCALE)
_CHANGED = (Verb.MODIFIED, Verb.SIGNATURE)
_MANY_LINES = 12
_NEW_FILE = 1.6
_TELLING = 2.5  # the least weight of a statement that tells its definition's change
_ENOUGH = 6  # that of one that needs no test's name beside it
_MOST_CASES = 2
_LEAST_WORDS = 5
_LONGEST_NAME = 100


def of_untold(facts: Facts, found: Sequence[Behaviour]) -> Iterator[Behaviour]:
    yield from _of_bulk(facts, found)
    if max((one.weight for one in found), default=0) < _ENOUGH and facts.edits:
        yield from _of_new_tests(facts)


def _of_bulk(facts: Facts, found: Sequence[Behaviour]) -> Iterator[Behaviour]:
    """The definition or the new file that holds most of the change, if nothing is said of it."""
    files = [one for one in facts.branch.files if one.role.is_counted and one.role not in _SUPPORT]
    half = sum(map(size, files)) / 2
    telling = [one for one in found if one.weight >= _TELLING or one.kind == "changed_saying"]
    for file in (one for one in files if size(one) > half):
        lines = [one.place.line for one in telling if one.place.path == file.path]
        name = file_subject(file.path).name
        if file.change.status is Status.ADDED:
            is_named = any(name in one.quoted for one in found)
            if not lines and not is_named:
                yield fact(Deed("files_added", (name,)), Place(file.path, 1), times=_NEW_FILE)
            continue
        edits = (one for one in facts.edits if one.file is file and one.verb in _CHANGED)
        main = next((one for one in edits if one.lines > half), None)
        if main is None or any(line in main.symbol.lines for line in lines):
            continue
        deed = Deed("mainly", (subject_of(file, main.symbol).own_name,), name)
        told = fact(deed, Place(file.path, main.symbol.line))
        is_told = telling or any(one.frame == "now" for one in found)
        if main.lines >= _MANY_LINES or not is_told:
            rivals = (one.weight for one in telling if one.weight < _ENOUGH)
            yield told._replace(weight=max([told.weight, *rivals]))


def _of_new_tests(facts: Facts) -> Iterator[Behaviour]:
    """A test's name is often the only sentence about what is now expected."""
    new = [
        (file, name)
        for file in facts.branch.files
        if file.role is Role.TEST and file.change.added_lines
        for name in case_names(file.path, added_text(file))
        if name not in removed_text(file)
    ]
    for file, name in new if len(new) <= _MOST_CASES else ():
        if len(words_of(name)) >= _LEAST_WORDS and len(name) <= _LONGEST_NAME:
            deed = Deed("tested_saying", words=scrubbed(name))
            lines = (one.number for one in file.added if name in one.code)
            place = Place(file.path, next(lines, 1))
            yield fact(Deed("tested", (deed.words,)) if name.isidentifier() else deed, place)
