"""The few things that a branch chiefly does, for its title and its overview."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from posixpath import basename

from git_pr.analysis.branch import ChangedFile
from git_pr.project.coverage import tested_name
from git_pr.project.definitions import Verb, route_name
from git_pr.project.dependency import DependencyChange
from git_pr.writing.areas import folder_moves
from git_pr.writing.material import Material, size
from git_pr.writing.wording import Wording
from git_shared.code.facts import SymbolKind
from git_shared.code.roles import Role
from git_shared.code.words import words_of
from git_shared.git.changes import Status
from git_shared.tables import load_table

_MOST_READ = 1000  # characters of each commit message
_DATA = (SymbolKind.CONSTANT, SymbolKind.VARIABLE, SymbolKind.TYPE)
_SCHEMA_KINDS = {
    "add_table": "tables_added",
    "drop_table": "tables_dropped",
    "add_column": "columns_added",
    "add_reference": "columns_added",
    "drop_column": "columns_dropped",
    "add_index": "indexes_added",
}


@dataclass(frozen=True)
class Thing:
    kind: str  # selects the phrase `did.KIND`
    name: str
    weight: float
    becomes: str = ""  # a new name or version, told when the thing stands alone
    own_name: str = ""  # without its class, folder or suffix: what a commit would call it
    path: str = ""  # of a definition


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
        """The one file that holds all these definitions, if there is one."""
        paths = {thing.path for thing in self.things}
        return _short_names(paths)[self.things[0].path] if len(paths) == 1 else ""

    def phrase(self, words: Wording, show: Callable[[str], str]) -> str:
        first, count = self.things[0], len(self.things)
        if count == 1 and first.becomes:
            key = f"did_one.{self.kind}"
            return words.say(key, name=show(first.name), becomes=show(first.becomes))
        names = words.series(show(thing.name) for thing in self.things)
        if self.file and all(thing.name.isidentifier() for thing in self.things):
            names = words.say("list.within", names=names, holder=show(self.file))
        return words.say(f"did.{self.kind}", names=names, count=count)


def find_points(material: Material) -> list[Point]:
    """The weightiest first."""
    emphasis = load_table("emphasis")
    messages = material.project.messages
    said = {word for message in messages for word in _stems(message.summary[:_MOST_READ])}
    bodies = " ".join(f"{m.summary[:_MOST_READ]} {m.commit.body[:_MOST_READ]}" for m in messages)
    cited = set(re.findall(r"\w+", bodies))
    weighed: dict[str, dict[str, Thing]] = {}
    for thing in (*_project_things(material), *_definitions(material), *_files(material)):
        own = thing.own_name or thing.name
        words = _stems(own)
        echo = sum(word in said for word in words) / (len(words) or 1)
        weight = thing.weight * emphasis["kinds"].get(thing.kind, 1)
        weight *= 1 + (emphasis["named_in_subject"] - 1) * echo**2
        weight *= emphasis["cited"] if len(words) > 1 and own in cited else 1
        weighed.setdefault(thing.kind, {}).setdefault(thing.name, replace(thing, weight=weight))
    points = (
        Point(kind, tuple(sorted(things.values(), key=lambda thing: -thing.weight)))
        for kind, things in weighed.items()
    )
    return sorted(points, key=lambda point: -point.weight)


def is_layout_only(file: ChangedFile) -> bool:
    """Whether nothing but comments, blank lines and indentation differs in parsed code."""
    if not (file.before and file.after and file.change.hunks) or file.symbols:
        return False
    return " ".join(file.before.code_lines).split() == " ".join(file.after.code_lines).split()


def _bulk(lines: int) -> float:
    return float((2 + lines) ** load_table("emphasis")["power_of_lines"])


def _stems(text: str) -> list[str]:
    return [word.removesuffix("s") for word in words_of(text)]


def _project_things(material: Material) -> Iterator[Thing]:
    project, lines = material.project, load_table("emphasis")["lines_of_one"]
    for change in project.schema:
        kind = _SCHEMA_KINDS.get(change.action, "tables_changed")
        if kind.startswith("columns"):
            names = (f"{change.table}.{column}" for column in change.columns)
            yield from (Thing(kind, name, lines["column"]) for name in names)
        else:
            is_whole = kind in ("tables_added", "tables_dropped")
            yield Thing(kind, change.table, lines["table" if is_whole else "column"])
    for each in project.routes:
        if each.status is not Status.MODIFIED:
            yield Thing(f"routes_{each.status}", route_name(each.route), lines["route"])
    direct = [change for change in project.dependencies if not change.dependency.is_indirect]
    for dependency in direct or project.dependencies:
        yield _dependency(dependency, lines["dependency"])
    if not project.dependencies and any(file.role is Role.LOCK for file in material.branch.files):
        # Lock files are not read, so only the author can say what moved in one.
        bump = load_table("project/messages")["bump"]
        for match in filter(None, (re.search(bump, m.summary, re.I) for m in project.messages)):
            yield Thing("dependencies_updated", match["name"], lines["dependency"], match["to"])


def _dependency(change: DependencyChange, weight: float) -> Thing:
    name = change.dependency.name
    if change.before and change.after:
        return Thing("dependencies_updated", name, weight, change.after.version.lstrip("^~="))
    return Thing("dependencies_added" if change.after else "dependencies_removed", name, weight)


def _definitions(material: Material) -> Iterator[Thing]:
    factors = load_table("emphasis")["definition"]
    routes = {route_name(change.route) for change in material.project.routes}
    for edit in material.project.edits:
        symbol = edit.symbol
        weight = _bulk(edit.lines) * (1 if symbol.is_public else factors["private"])
        weight *= factors["data"] if symbol.kind in _DATA else 1
        if edit.verb is Verb.RENAMED and edit.old:
            yield Thing(edit.verb, edit.old.qualified_name, weight, symbol.name)
        elif edit.verb is Verb.MOVED:
            yield Thing(edit.verb, edit.name, weight, edit.file.path)
        elif edit.name in routes and edit.verb in (Verb.ADDED, Verb.REMOVED):
            continue  # told as a route
        else:
            yield Thing(edit.verb, edit.name, weight, own_name=symbol.name, path=edit.file.path)


def _files(material: Material) -> Iterator[Thing]:
    """Files that no definition, table or dependency speaks for."""
    project, lines = material.project, load_table("emphasis")["lines_of_one"]
    manifests = {change.manifest for change in project.dependencies}
    names = _short_names(file.path for file in material.branch.files)
    moved = set()
    for (old, new), files in folder_moves(material.branch.files).items():
        moved.update(file.path for file in files)
        yield Thing(
            "folders_moved", old or "./", _bulk(len(files)) * lines["renamed_file"], new or "./"
        )
    for file in (file for file in material.branch.files if file.path not in moved):
        name, change = names[file.path], file.change
        keys = project.keys.get(file.path, ()) if file.role is Role.CONFIG else ()
        if change.status is Status.RENAMED:
            yield Thing("files_moved", change.old_path, lines["renamed_file"], file.path)
        is_told = material.edits_in(file) or (file.role is Role.MIGRATION and project.schema)
        if is_told or (change.status is Status.RENAMED and not change.hunks):
            continue
        if len(keys) == 1 and keys[0].versions:
            yield Thing("versions", name, size(file), keys[0].versions[1])
        elif keys or file.path not in manifests:
            kind = _file_kind(file, has_keys=bool(keys))
            weight = _bulk(size(file) * file.role.is_counted)
            yield Thing(kind, name, weight, own_name=basename(file.path).rsplit(".", 1)[0])


def _file_kind(file: ChangedFile, *, has_keys: bool) -> str:
    status = file.change.status
    if not file.role.is_counted and file.role is not Role.BINARY:
        return "uncounted"
    if status is Status.REMOVED:
        return "files_removed"
    ending = "added" if status is Status.ADDED else "changed"
    if file.role is Role.TEST:
        return "test_support" if tested_name(file.path) is None else f"tests_{ending}"
    if file.role is Role.MIGRATION and status is Status.ADDED:
        return "migrations_added"
    if file.role is Role.DOCS:
        return f"docs_{ending}"
    if file.role is Role.LOCALE:
        return "translations"
    if is_layout_only(file):
        return "layout"
    return "settings" if has_keys and status is not Status.ADDED else f"files_{ending}"


def _short_names(paths: Iterable[str]) -> dict[str, str]:
    """The file's name, with its folder where the name alone would say little."""
    listed = list(paths)
    vague = load_table("emphasis")["vague_file_names"]
    seen = Counter(map(basename, listed))
    return {
        path: "/".join(path.split("/")[-2:])
        if seen[basename(path)] > 1 or basename(path).partition(".")[0].lower() in vague
        else basename(path)
        for path in listed
    }
