"""What is said where the statements of the code itself leave the change untold."""

from collections.abc import Iterator, Sequence

from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import scrubbed
from git_pr.behaviour.rules import fact, rules
from git_pr.behaviour.subjects import file_subject, subject_of
from git_pr.facts.hunks import added_text, removed_text, size
from git_pr.facts.model import Facts
from git_pr.facts.test_files import case_names
from git_shared.code.roles import Role
from git_shared.code.words import words_of
from git_shared.diff.symbols import Verb
from git_shared.place import Place

_TELLING = 2.9  # the least weight of a statement that tells its definition's change
_ENOUGH = 6  # that of one that needs no test's name beside it
_MOST_CASES = 2
_LEAST_WORDS = 5
_LONGEST_NAME = 100


def of_untold(facts: Facts, found: Sequence[Behaviour]) -> Iterator[Behaviour]:
    yield from _of_bulk(facts, found)
    if max((one.weight for one in found), default=0) < _ENOUGH and facts.edits:
        yield from _of_new_tests(facts)


def _of_bulk(facts: Facts, found: Sequence[Behaviour]) -> Iterator[Behaviour]:
    """The definition that holds most of the change, if nothing is said of it."""
    main = max(facts.edits, key=lambda edit: edit.lines, default=None)
    files = (one for one in facts.branch.files if one.role.is_counted)
    lines = sum(size(one) for one in files if one.role not in (Role.TEST, Role.DOCS, Role.LOCALE))
    if not main or main.verb not in (Verb.MODIFIED, Verb.SIGNATURE) or main.lines * 2 <= lines:
        return
    inside = (one for one in found if one.place.path == main.file.path)
    telling = (one for one in inside if one.weight >= _TELLING or one.deeds[0].words)
    if any(one.place.line in main.symbol.lines for one in telling):
        return
    name, path = subject_of(main.file, main.symbol).own_name, main.file.path
    told = fact(Deed("mainly", (name,), file_subject(path).name), Place(path, main.symbol.line))
    rivals = (one.weight for one in found if one.weight < rules().facts["mainly"] * 2)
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
