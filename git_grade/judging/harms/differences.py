"""The separate ways in which a definition's statements read otherwise, word for word."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from git_grade.judging.scene import Scene
from git_grade.judging.syntax import SAFE_MARKS, bare, called, is_message, is_name, own
from git_shared.code.conditions import MIRRORED
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement
from git_shared.code.words import terms_of
from git_shared.diff.effects.expressions import is_argument
from git_shared.diff.runs import likeness, runs_of

_KEPT = 0.3  # of two statements' values; with fewer, one did not become the other
_SILENT = SAFE_MARKS | {"->", "::", "${", "#{", *"()[]{}.:|,$"}


class Word(NamedTuple):
    text: str
    leaf: Node
    string: Node | None  # or the regular expression that it stands in

    @property
    def is_value(self) -> bool:
        """As opposed to a keyword, an operator or a type."""
        kind = self.leaf.kind
        is_type = "type" in kind or "specifier" in kind
        return bool(kind) and not is_type and any(map(str.isalnum, self.text))


class Difference(NamedTuple):
    old: list[Word]
    new: list[Word]
    before: Statement | None
    after: Statement | None

    @property
    def texts(self) -> tuple[str, str]:
        return " ".join(x.text for x in self.old), " ".join(x.text for x in self.new)


@cache
def differences(scene: Scene) -> list[Difference]:
    heirs = {old: _heir(old, scene) for old in scene.stale}
    came = (one for one in scene.came if one not in heirs.values())
    return [
        *(each for old, new in heirs.items() for each in _between(old, new)),
        *(Difference([], words_in(one), None, one) for one in came),
    ]


def _heir(old: Statement, scene: Scene) -> Statement | None:
    def alike(new: Statement) -> float:
        was, now = (Counter(x.text for x in words_in(one) if x.is_value) for one in (old, new))
        return likeness(was, now)

    best = max(filter(None, (scene.partner(old), *scene.came)), key=alike, default=None)
    return best if best and (best is scene.partner(old) or alike(best) >= _KEPT) else None


def _between(before: Statement, after: Statement | None) -> Iterator[Difference]:
    was, now = words_in(before), words_in(after) if after else []
    runs = runs_of([x.text for x in was], [x.text for x in now])
    for old, new in ((was[run.old], now[run.new]) for run in runs if not run.is_equal):
        yield from (Difference(a, b, before, after) for a, b in _apart(old, new) if a or b)


def _apart(old: list[Word], new: list[Word]) -> list[tuple[list[Word], list[Word]]]:
    """Two changes that touch, as `0..` to `1 until`. But `0 <` to `-1 !=` is one."""
    if [x.text.lower() for x in old] == [x.text.lower() for x in new]:
        return [([a], [b]) for a, b in zip(old, new, strict=True)]
    is_number = old and new and old[0].text.isdecimal() and new[0].text.isdecimal()
    if is_number and not old[0].string and MIRRORED.keys().isdisjoint(x.text for x in old):
        return [(old[:1], new[:1]), (old[1:], new[1:])]
    if len(old) == len(new) == 1 and _wraps(new[0].leaf) and is_argument(old[0].leaf):
        return [(old, []), ([], new)]
    return [(old, new)]


def _wraps(name: Node) -> bool:
    """A call that came around the next value did not take the place of this one."""
    return bool(name.parent and called(name.parent) == name.token and name.parent.arguments)


@cache
def words_in(statement: Statement) -> list[Word]:
    """Those that say what it does, so not the words of a message."""
    found: list[Word] = []
    for leaf in (node for node in own(statement) if node.is_leaf):
        holders = (leaf, leaf.parent) if leaf.is_literal else ()
        string = next((x for x in holders if x and (x.string or "regex" in x.kind)), None)
        if string is None:
            found.append(Word(bare(leaf.token) if is_name(leaf) else leaf.token, leaf, None))
        elif not is_message(string) or (string.string or "").split()[0].isupper():
            texts = terms_of(leaf.string or leaf.token) or (leaf.token,)
            found += [Word(text, leaf, string) for text in texts]
    return [word for word in found if word.text and word.text not in _SILENT]
