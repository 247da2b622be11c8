"""The few things that a branch chiefly does, for its title and its overview."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from git_pr.writing.emphasis import emphasis
from git_pr.writing.material import Material
from git_pr.writing.things import Thing, find_things, short_names
from git_pr.writing.wording import Wording
from git_shared.code.words import words_of

_MOST_READ = 1000  # characters of each commit message


@dataclass(frozen=True)
class Point:
    """Things of one kind, the weightiest first."""

    kind: str
    things: tuple[Thing, ...]

    @property
    def weight(self) -> float:
        return sum(thing.weight for thing in self.things[:3])

    @property
    def file(self) -> str:
        """The one file that holds all these things, if there is one."""
        paths = {thing.path for thing in self.things}
        return short_names(paths)[self.things[0].path] if len(paths) == 1 else ""

    @property
    def is_of_keys(self) -> bool:
        """A setting's key means little without its file."""
        return self.kind.startswith("keys_")

    def within(self, words: Wording, names: str, file: str) -> str:
        """Things are added to a file, removed from it and changed in it."""
        key = words.first_known(f"list.within_{self.kind.removeprefix('keys_')}", "list.within")
        return words.say(key, names=names, holder=file)

    def phrase(self, words: Wording, show: Callable[[str], str]) -> str:
        first, count = self.things[0], len(self.things)
        if count == 1 and first.becomes:
            key = f"did_one.{self.kind}"
            return words.say(key, name=show(first.name), becomes=show(first.becomes))
        names = words.series(show(thing.name) for thing in self.things)
        if self.file and (self.is_of_keys or all(t.name.isidentifier() for t in self.things)):
            names = self.within(words, names, show(self.file))
        return words.say(f"did.{self.kind}", names=names, count=count)


def find_points(material: Material) -> list[Point]:
    """The weightiest first."""
    messages = material.project.messages
    subjects = " ".join(message.commit.subject[:_MOST_READ] for message in messages)
    said = {*_stems(subjects), *_stems(subjects.replace("-", ""))}  # "sign-in" names `signin` too
    bodies = " ".join(f"{m.summary[:_MOST_READ]} {m.commit.body[:_MOST_READ]}" for m in messages)
    cited = set(re.findall(r"\w+", bodies))
    weighed: dict[str, dict[str, Thing]] = {}
    for thing in find_things(material):
        own = thing.own_name or thing.name
        words = _stems(own)
        echo = sum(word in said for word in words) / (len(words) or 1)
        weight = thing.weight * emphasis().kinds.get(thing.kind, 1)
        weight *= 1 + (emphasis().named_in_subject - 1) * echo**2
        weight *= emphasis().cited if len(words) > 1 and own in cited else 1
        weighed.setdefault(thing.kind, {}).setdefault(thing.name, replace(thing, weight=weight))
    points = (
        Point(kind, tuple(sorted(things.values(), key=lambda thing: -thing.weight)))
        for kind, things in weighed.items()
    )
    return sorted(points, key=lambda point: -point.weight)


def _stems(text: str) -> list[str]:
    return [word.removesuffix("s") for word in words_of(text)]
