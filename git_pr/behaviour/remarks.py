"""What is said of the branch as a whole: one name put for another, new text, and new tests."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import scrubbed
from git_pr.behaviour.rules import fact, rules
from git_pr.behaviour.subjects import subject_of
from git_pr.facts.hunks import added_text, removed_text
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
_MOST_SWAPPED_LINES = 20
_LONGEST_LINE = 400
_NAME = re.compile(r"((?:\b[a-z]\.(?=\w+\())?\b[A-Za-z_]\w*)([(<])?")


def of_swap(files: Sequence[FileDiff]) -> Behaviour | None:
    """One name for another, in several places and nearly wherever either is touched."""
    hunks = [
        (file, one)
        for file in files
        for one in file.change.hunks
        if 0 < len(one.old) * len(one.new) <= _MOST_SWAPPED_LINES**2
    ]
    places: dict[tuple[str, str], list[tuple[FileDiff, Hunk]]] = {}
    touched: Counter[str] = Counter()
    for file, hunk in hunks if len(hunks) <= _MOST_HUNKS else ():
        went, came = _swapped(file, hunk)
        touched.update((*went, *came))
        for pair in ((was, now) for was in went for now in came):
            places.setdefault(pair, []).append((file, hunk))
    for (was, now), each in sorted(places.items(), key=lambda x: (-len(x[1]), -len("".join(x[0])))):
        is_regular = len(each) >= max(_LEAST_SWAPS, _NEARLY_ALL * max(touched[was], touched[now]))
        names = was.rstrip("("), now.rstrip("(")
        if (
            is_regular
            and names not in each[0][0].diff.renames.items()
            and _is_shared(each, was, now)
        ):
            first, *others = (Place(file.path, hunk.new.start) for file, hunk in each)
            subjects = (
                subject_of(file, file.new.source.enclosing(x.new.start)) for file, x in each
            )
            told = fact(Deed("swapped", names[1:], was=names[0]), first, *dict.fromkeys(subjects))
            return told._replace(repeats=tuple(others), lines=sum(len(x.new) for _, x in each))
    return None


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
    """No keyword and no local variable, which would be swapped in one definition only."""
    homes = {file.new.source.enclosing(hunk.new.start) or file for file, hunk in each}
    are_called = {name.endswith("(") for name in (was, now)}
    lengths = sorted(len(words_of(name)) for name in (was, now))
    is_named = lengths[0] > 1 or (
        lengths[1] > 1 and (True in are_called or was[:-1].lower() in now.lower())
    )
    return len(homes) >= _LEAST_SWAPS and len(are_called) == 1 and is_named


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
            and len(text) <= _LONGEST_NAME
            and not any(text in one for one in old or ())
        ):
            yield fact(Deed("shows", words=scrubbed(text)), place)


def _shown_in(file: FileDiff) -> Iterator[tuple[str, int]]:
    is_markup = rules().markup.search(file.path)
    is_foreign = file.role is Role.LOCALE and not file.path.endswith("values/strings.xml")
    for hunk in file.change.hunks if is_markup and not is_foreign else ():
        lines = range(max(1, hunk.new.start - 1), hunk.new.stop + 1)
        text = "\n".join(map(file.new.code_at, file.new.within(lines)))
        for match in rules().shown_text.finditer(text):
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
