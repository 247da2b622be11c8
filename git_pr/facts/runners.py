"""The commands that run this repository's tests.

They are only ever printed, and come from our tables: a repository's files choose among them.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from posixpath import basename, dirname, join, splitext
from shlex import join as shell_join
from shlex import quote
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from git_pr.facts import rules
from git_pr.facts.layout import as_argument, files_above, is_sample, run_in
from git_pr.facts.manifests import folder_of_manifest
from git_pr.facts.test_files import tested_name
from git_shared.code.conventions import Runner, Tests, conventions_in, with_family
from git_shared.code.file_tree import folders_above
from git_shared.code.languages import folder_of, folders
from git_shared.code.roles import Role, role_of

_LONGEST_COMMAND = 260
_MOST_TESTS = 60


class Suite(Struct, frozen=True):
    command: str
    chosen_command: str  # runs just `chosen`; empty if the runner cannot choose
    chosen: tuple[str, ...]
    folder: str = ""  # whose tests `command` runs; empty at the top


class _Part(NamedTuple):
    folder: str
    marker: str
    runner: Runner
    tests: Tests


def runner_files(paths: Iterable[str], tree: Mapping[str, str]) -> set[str]:
    """The files whose text decides the commands for these paths."""
    found: set[str] = set()
    for path in {(dirname(path), _language(path)): path for path in paths}.values():
        found.update(task.marker for task in rules.testing().tasks if task.marker in tree)
        for tests in _tests_of(_language(path)):
            every, modules = (*tests.runners, *tests.tasks), rules.testing().modules
            read = [one for one in every if one.holds or one.narrows or one.marker in modules]
            for folder in folders_above(path):
                found.update(filter(None, (_marker(one, folder, tree) for one in read)))
    return found


def hosts_of_native_code(paths: Iterable[str], tree: Iterable[str]) -> list[str]:
    """The manifests at the top, if the paths are an extension's, which their tests load."""
    is_native = any(splitext(path)[1] in rules.testing().native_suffixes for path in paths)
    return [x for x in tree if "/" not in x and folder_of_manifest(x)] if is_native else []


def find_suites(
    changed: Sequence[str],
    tests: Sequence[str],
    tree: Mapping[str, str],
    texts: Mapping[str, str],
    carriers: Sequence[str] = (),
) -> tuple[Suite, ...]:
    """One for each part of the project that the paths touch, if it has tests.

    `texts` holds the `runner_files` and the tests; `carriers` are source files with their own.
    """
    parts: dict[_Part, list[str]] = {}
    chosen = {path for path in tests if not rules.testing().run_apart.search(path)}
    part_in = cache(lambda folder, language: _part_of(join(folder, "_"), language, tree, texts))
    lifted = cache(lambda part: _from_the_top(part, tree, texts))  # so that a module is one part
    for path in dict.fromkeys((*tests, *changed)):
        if part := part_in(dirname(path), _language(path)):
            parts.setdefault(lifted(part), []).extend([path] if path in chosen else [])
    # A common task may mean the tests of another language that is built at the top.
    built = {folder_of_manifest(path) for path in tree if "/" not in path} - {None}
    common = [task.all for task in rules.testing().tasks if _serves(task, "", tree, texts)]
    suites = []
    for part, paths in parts.items():
        own = [task.all for task in part.tests.tasks if _serves(task, "", tree, texts)]
        is_alone = not part.folder and all(part.tests in _tests_of(one) for one in built)
        task = next(iter(own or (common if is_alone else ())), "")
        folder = "" if task else part.folder
        # A bare `tests.py` may be only a framework's stub.
        known = (x for x in tree if tested_name(x) or ("tests/" in x and tested_name(x) == ""))
        if paths or own or _has_tests(part, folder, chain(carriers, known)):
            command, named = _longest_command(part, paths, tree, texts)
            suites.append(Suite(task or run_in(folder, part.runner.all), command, named, folder))
    is_common = not parts and changed and built <= set(map(_language, changed))
    return tuple([Suite(task, "", ()) for task in common[:1]] if is_common else suites)


def _has_tests(part: _Part, folder: str, tests: Iterable[str]) -> bool:
    """Every package and build has a command for tests, whether or not it has any."""
    own = (folder_of(path) for path in tests if path.startswith(join(folder, "")))
    return any(one and part.tests in _tests_of(one) for one in own)


def _language(path: str) -> Path | None:
    return folder_of_manifest(path) or folder_of(path)


def _tests_of(language: Path | None) -> list[Tests]:
    """A file of no language takes the runners of any."""
    return [conventions_in(one).tests for one in (with_family(language) if language else folders())]


def _part_of(
    path: str, language: Path | None, tree: Mapping[str, str], texts: Mapping[str, str]
) -> _Part | None:
    for folder in folders_above(path):
        # An application among the tests is run with them, unless a manifest sets it apart.
        is_nested = role_of(folder) is Role.TEST
        for tests in _tests_of(language) if not is_sample(folder) else ():
            for runner in (x for x in tests.runners if _serves(x, folder, tree, texts)):
                if not is_nested or folder_of_manifest(runner.marker):
                    return _Part(folder, _marker(runner, folder, tree), runner, tests)
    return None


def _from_the_top(part: _Part, tree: Mapping[str, str], texts: Mapping[str, str]) -> _Part:
    """In its own folder, a module would lack the siblings that it is built with."""
    marker = part.runner.marker
    rule = rules.testing().modules.get(marker) if part.folder else None
    if not rule or rule["listed"].format(part.folder.partition("/")[0]) not in texts.get(
        marker, ""
    ):
        return part
    top = next(one for one in part.tests.runners if _serves(one, "", tree, texts))
    module = rule["all"].format(quote(as_argument(part.folder)))
    some = top.some and top.some + module.replace("{", "{{").replace("}", "}}") + rule["some"]
    return (
        _Part("", marker, replace(top, all=top.all + module, some=some), part.tests)
        if some
        else part
    )


def _serves(runner: Runner, folder: str, tree: Mapping[str, str], texts: Mapping[str, str]) -> bool:
    marker = _marker(runner, folder, tree)
    if not marker or (runner.holds and not runner.holds.search(texts.get(marker, ""))):
        return False
    if runner.unless and any(f"/{runner.unless}/" in f"{path}/" for path in tree):
        return False
    if folder and runner.beside and join(folder, runner.beside) not in tree:
        return False
    return not runner.needs or bool(files_above(join(folder, "_"), runner.needs.split(), tree))


def _marker(runner: Runner, folder: str, tree: Mapping[str, str]) -> str:
    """Its path, if the folder has it."""
    if runner.marker.startswith("*"):
        alike = [x for x in tree if x.endswith(runner.marker[1:]) and dirname(x) == folder]
        return alike[0] if len(alike) == 1 else ""  # among several, the command would not choose
    return path if (path := join(folder, runner.marker)) in tree else ""


def _longest_command(
    part: _Part, paths: Sequence[str], tree: Iterable[str], texts: Mapping[str, str]
) -> tuple[str, tuple[str, ...]]:
    """A command for as many of the tests as leave it readable, and those tests."""
    command, count = "", 0
    folder, marker, runner, _ = part
    paths = [path for path in paths if not runner.takes or runner.takes.search(path)]
    if "{classes}" in runner.some:
        paths = [path for path in paths if path not in texts or _is_a_class(path, texts[path])]
    if runner.some and (not runner.narrows or runner.narrows.search(texts.get(marker, ""))):
        setup = _setup_files(folder, texts.get(marker, ""), tree) if paths else []
        while count < min(len(paths), _MOST_TESTS):
            longer = _command_for(
                folder, runner, list(dict.fromkeys((*setup, *paths[: count + 1])))
            )
            if command and len(longer) > _LONGEST_COMMAND:
                break
            command, count = longer, count + 1
    return command, tuple(paths[:count])


def _is_a_class(path: str, text: str) -> bool:
    """A filter by the file's name finds no test if its classes are abstract or named otherwise."""
    name = basename(path).partition(".")[0]
    heads = (
        re.findall(r"\w+", line.partition(name)[0]) for line in text.splitlines() if name in line
    )
    return any(head[-1:] in (["class"], ["struct"]) and "abstract" not in head for head in heads)


def _setup_files(folder: str, manifest: str, tree: Iterable[str]) -> list[str]:
    table, top = rules.testing(), join(folder, "")
    inside = (
        (x for x in tree if x.startswith(top))
        if manifest and table.loads_all.search(manifest)
        else ()
    )
    return [path for path in inside if table.setup_file.search(path.removeprefix(top))]


def _command_for(folder: str, runner: Runner, paths: Sequence[str]) -> str:
    inside = [as_argument(path.removeprefix(f"{folder}/") if folder else path) for path in paths]
    forms = {
        "paths": inside,
        "packages": sorted({f"./{dirname(path)}".rstrip("/") for path in inside}),
        "modules": [splitext(path)[0].replace("/", ".") for path in inside],
        "classes": list(dict.fromkeys(basename(path).partition(".")[0] for path in inside)),
    }
    form = next(name for name in forms if f"{{{name}}}" in runner.some)
    arguments = (
        quote(runner.joined_by.join(forms[form]))
        if runner.joined_by != " "
        else shell_join(forms[form])
    )
    return run_in(folder, runner.some.format_map({form: arguments}))
