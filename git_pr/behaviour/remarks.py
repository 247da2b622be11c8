"""What is said of the branch as a whole: one name put for another, new text, and new tests."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from itertools import product

from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import scrubbed
from git_pr.behaviour.rules import fact, rules, stems
from git_pr.behaviour.subjects import subject_of
from git_pr.facts.hunks import added_text, removed_text, size
from git_pr.facts.model import Facts
from git_pr.facts.test_files import case_names
from git_shared.code.roles import Role
from git_shared.code.words import words_of
from git_shared.diff.model import FileDiff
from git_shared.diff.version import Version
from git_shared.git.changes import Hunk, Status
from git_shared.place import Place

_MOST_CASES = 3
_LEAST_WORDS = 4
_LONGEST_NAME = 100
_LEAST_SWAPS = 3
_MOST_SWAPPED = 8  # names that leave one hunk, or enter it
_MOST_HUNKS = 400
_NEARLY_ALL = 0.75
_MOST_TEXTS = 48
_LARGEST_HUNK = 400  # its old lines times its new
_LONGEST_LINE = 400
_NAME = re.compile(r"((?:\b[a-z]\.(?=\w+\())?\b[A-Za-z_]\w*)([(<])?")


def of_swap(files: Sequence[FileDiff], said: Set[str]) -> Behaviour | None:
    """One name for another, in several places and nearly wherever either is touched."""
    hunks = [(file, one) for file in files for one in file.change.hunks]
    hunks = [each for each in hunks if 0 < len(each[1].old) * len(each[1].new) <= _LARGEST_HUNK]
    places: dict[tuple[str, str], list[tuple[FileDiff, Hunk]]] = {}
    touched: Counter[str] = Counter()
    for file, hunk in hunks if _LEAST_SWAPS <= len(hunks) <= _MOST_HUNKS else ():
        went, came = _swapped(file, hunk)
        touched.update((*went, *came))
        for pair in product(went, came):
            places.setdefault(pair, []).append((file, hunk))
    regular = [
        pair
        for pair, each in places.items()
        if len(each) >= _NEARLY_ALL * max(map(touched.__getitem__, pair))
        and _is_shared(each, *pair)
    ]
    if not regular:
        return None
    pair = max(
        regular, key=lambda x: (len(stems(" ".join(x)) & said), len(places[x]), len(x[0] + x[1]))
    )
    was, now = (name.rstrip("(") for name in pair)
    if files[0].diff.renames.get(was) == now:
        return None
    first, *others = (Place(file.path, hunk.new.start) for file, hunk in places[pair])
    homes = (subject_of(file, file.new.source.enclosing(x.new.start)) for file, x in places[pair])
    subjects = dict.fromkeys(
        sorted((x for x in homes if x.own_name != now), key=lambda x: x.noun == "file")
    )
    lines = sum(len(hunk.new) for _, hunk in places[pair])
    return fact(Deed("swapped", (now,), was=was), first, *subjects, lines=lines)._replace(
        repeats=tuple(others)
    )


def _swapped(file: FileDiff, hunk: Hunk) -> tuple[list[str], list[str]]:
    old, new = _names(file.old, hunk.old), _names(file.new, hunk.new)
    went, came = [x for x in old if x not in new], [x for x in new if x not in old]
    return (went, came) if max(len(went), len(came)) <= _MOST_SWAPPED else ([], [])


def _names(version: Version, lines: range) -> dict[str, None]:
    """A function's has its bracket, so that it is not paired with a variable's."""
    code = (at for at in version.within(lines) if not version.is_import_at(at))
    found = (_NAME.finditer(version.source.bare_lines[at - 1][:_LONGEST_LINE]) for at in code)
    return dict.fromkeys(one[1] + "(" * bool(one[2]) for each in found for one in each)


def _is_shared(each: Sequence[tuple[FileDiff, Hunk]], was: str, now: str) -> bool:
    """Two functions, or two names that are alike: no keyword, and no local of one definition."""
    homes = {file.new.source.enclosing(hunk.new.start) or file for file, hunk in each}
    old, new = set(words_of(was)), set(words_of(now))
    are_called = {name.endswith("(") for name in (was, now)}
    is_kin = are_called == {True} or (are_called == {False} and bool(old & new))
    return len(homes) >= _LEAST_SWAPS and is_kin and max(len(old), len(new)) > 1


def of_shown_texts(facts: Facts) -> Iterator[Behaviour]:
    """Words that users will see, from the English translations or from markup."""
    files = facts.branch.files
    found: dict[str, Place] = {}
    for file in files:
        if file.role is Role.LOCALE and rules().english.search(file.path):
            keys = facts.keys.get(file.path, ())
            texts = [one.values[1] for one in keys if one.status is Status.ADDED]
            pairs = [(text, min(file.change.added_lines, default=1)) for text in texts]
        elif file.role in (Role.SOURCE, Role.ASSET, Role.LOCALE):
            pairs = list(_shown_in(file))
        else:
            continue
        found = {text: Place(file.path, line) for text, line in pairs} | found
    old = [file.old.text for file in files] if len(found) <= _MOST_TEXTS else None
    found = found if " " in " ".join(found) else {}  # one word tells little
    for text, place in found.items() if old is not None else ():
        if (
            text[:1].isupper()
            and text[-1] != ","
            and len(text) <= _LONGEST_NAME
            and not any(text in one for one in old or ())
        ):
            yield fact(Deed("shows", words=scrubbed(text)), place)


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


def of_new_tests(facts: Facts) -> Iterator[Behaviour]:
    """A test's name is often the only sentence about what is now expected."""
    new = [
        (file, name)
        for file in facts.branch.files
        if file.role is Role.TEST and file.change.added_lines
        for name in case_names(file.path, added_text(file))
        if name not in removed_text(file)
    ]
    for file, name in new if len(new) <= _MOST_CASES and facts.edits else ():
        if len(name.split()) >= _LEAST_WORDS and len(name) <= _LONGEST_NAME:
            place = Place(file.path, next((x.number for x in file.added if name in x.code), 1))
            yield fact(Deed("tested_saying", words=scrubbed(name)), place)
