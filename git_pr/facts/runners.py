"""The commands that run this repository's tests.

They are only ever printed, and come from our table: a repository's files choose among them.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from posixpath import basename, dirname, join, splitext
from shlex import quote

from git_pr.facts import rules
from git_pr.facts.coverage import family
from git_pr.facts.layout import as_argument, files_above, run_in
from git_pr.facts.rules import Runner
from git_shared.code.file_tree import folders_above

_LONGEST_COMMAND = 260
_MOST_TESTS = 60


@dataclass(frozen=True)
class Suite:
    command: str
    chosen_command: str  # runs just `chosen`; empty if the runner cannot choose
    chosen: tuple[str, ...]


def runner_files(paths: Iterable[str], tree: Mapping[str, str]) -> set[str]:
    """The files whose text decides the commands for these paths."""
    markers = {
        row.marker for row in (*rules.testing().runners, *rules.testing().tasks) if row.holds
    }
    one_to_a_folder = {dirname(path): path for path in paths}.values()
    return {found for path in one_to_a_folder for found in files_above(path, markers, tree)}


def find_suites(
    changed: Sequence[str], tests: Sequence[str], tree: Mapping[str, str], texts: Mapping[str, str]
) -> tuple[Suite, ...]:
    """One for each part of the project that the paths touch. `texts` holds the `runner_files`."""
    parts: dict[tuple[str, Runner], list[str]] = {}
    chosen = set(tests)
    for path in dict.fromkeys((*tests, *changed)):
        if part := _part_of(path, tree, texts):
            parts.setdefault(part, []).extend([path] if path in chosen else [])
    tasks = [t for t in rules.testing().tasks if re.search(t.holds, texts.get(t.marker, ""))]
    suites = []
    for (folder, runner), paths in parts.items():
        fitting = (t.all for t in tasks if t.family == runner.family or not (t.family or folder))
        command, named = _longest_command(folder, runner, paths, texts)
        suites.append(Suite(next(fitting, run_in(folder, runner.all)), command, tuple(named)))
    return tuple(suites or [Suite(task.all, "", ()) for task in tasks if not task.family][:1])


def _part_of(
    path: str, tree: Mapping[str, str], texts: Mapping[str, str]
) -> tuple[str, Runner] | None:
    """A manifest takes its language's runners, and any other file of no language takes any."""
    marked = (row.family for row in rules.testing().runners if row.marker == basename(path))
    kind = family(path) or next(marked, None)
    runners = [row for row in rules.testing().runners if kind in (None, row.family)]
    for folder in folders_above(path):
        for runner in runners:
            marker = join(folder, runner.marker)
            if marker not in tree or not re.search(runner.holds, texts.get(marker, "")):
                continue
            if not runner.needs or files_above(join(folder, "_"), runner.needs.split(), tree):
                return folder, runner
    return None


def _longest_command(
    folder: str, runner: Runner, paths: Sequence[str], texts: Mapping[str, str]
) -> tuple[str, Sequence[str]]:
    """A command for as many of the tests as leave it readable, and those tests."""
    command, count = "", 0
    if runner.some and re.search(runner.narrows, texts.get(join(folder, runner.marker), "")):
        while count < min(len(paths), _MOST_TESTS):
            longer = _command_for(folder, runner, paths[: count + 1])
            if command and len(longer) > _LONGEST_COMMAND:
                break
            command, count = longer, count + 1
    return command, paths[:count]


def _command_for(folder: str, runner: Runner, paths: Sequence[str]) -> str:
    inside = [as_argument(path.removeprefix(f"{folder}/") if folder else path) for path in paths]
    forms = {
        "paths": inside,
        "packages": sorted({f"./{dirname(path)}".rstrip("/") for path in inside}),
        "modules": [splitext(path)[0].replace("/", ".") for path in inside],
        "classes": [splitext(basename(path))[0] for path in inside],
    }
    form = next(name for name in forms if f"{{{name}}}" in runner.some)
    arguments = ("," if form == "classes" else " ").join(map(quote, forms[form]))
    return run_in(folder, runner.some.format_map({form: arguments}))
