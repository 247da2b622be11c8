"""The few changes that a branch chiefly does, for its title and its overview."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from git_pr.description.changes import NamedChange, find_changes, short_names
from git_pr.description.context import Context
from git_pr.description.emphasis import emphasis
from git_pr.description.wording import Wording
from git_shared.code.words import words_of

_MOST_READ = 1000  # characters of each commit message


@dataclass(frozen=True)
class Point:
    """Changes of one kind, the weightiest first."""

    kind: str
    changes: tuple[NamedChange, ...]

    @property
    def weight(self) -> float:
        return sum(change.weight for change in self.changes[:3])

    @property
    def file(self) -> str:
        """The one file that holds all these changes, if there is one."""
        paths = {change.path for change in self.changes}
        return short_names(paths)[self.changes[0].path] if len(paths) == 1 else ""

    @property
    def is_of_keys(self) -> bool:
        """A setting's key means little without its file."""
        return self.kind.startswith("keys_")

    def within(self, words: Wording, names: str, file: str) -> str:
        """Changes are added to a file, removed from it and changed in it."""
        key = words.first_known(f"list.within_{self.kind.removeprefix('keys_')}", "list.within")
        return words.say(key, names=names, holder=file)

    def phrase(self, words: Wording, show: Callable[[str], str]) -> str:
        first, count = self.changes[0], len(self.changes)
        if count == 1 and first.becomes:
            key = f"did_one.{self.kind}"
            return words.say(key, name=show(first.name), becomes=show(first.becomes))
        names = words.series(show(change.name) for change in self.changes)
        if self.file and (self.is_of_keys or all(t.name.isidentifier() for t in self.changes)):
            names = self.within(words, names, show(self.file))
        return words.say(f"did.{self.kind}", names=names, count=count)


def find_points(context: Context) -> list[Point]:
    """The weightiest first."""
    messages = context.facts.messages
    subjects = " ".join(message.commit.subject[:_MOST_READ] for message in messages)
    said = {*_stems(subjects), *_stems(subjects.replace("-", ""))}  # "sign-in" names `signin` too
    bodies = " ".join(f"{m.summary[:_MOST_READ]} {m.commit.body[:_MOST_READ]}" for m in messages)
    cited = set(re.findall(r"\w+", bodies))
    weighed: dict[str, dict[str, NamedChange]] = {}
    for change in find_changes(context):
        own = change.own_name or change.name
        words = _stems(own)
        echo = sum(word in said for word in words) / (len(words) or 1)
        weight = change.weight * emphasis().kinds.get(change.kind, 1)
        weight *= 1 + (emphasis().named_in_subject - 1) * echo**2
        weight *= emphasis().cited if len(words) > 1 and own in cited else 1
        weighed.setdefault(change.kind, {}).setdefault(change.name, replace(change, weight=weight))
    points = (
        Point(kind, tuple(sorted(changes.values(), key=lambda change: -change.weight)))
        for kind, changes in weighed.items()
    )
    return sorted(points, key=lambda point: -point.weight)


def _stems(text: str) -> list[str]:
    return [word.removesuffix("s") for word in words_of(text)]
