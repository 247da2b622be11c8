"""A language is one folder: the commands ask its conventions, and never know its name."""

import ast
from pathlib import Path

import git_grade
import git_mai
import git_pr
from git_shared.code.conventions import conventions_of, function_for, function_in
from git_shared.code.languages import folders


def language_names():
    for folder, table in folders().items():
        files = table()
        suffixes = [*files.unparsed, *(one for each in files.dialects for one in each.suffixes)]
        yield from (folder.name, f"git_shared.code.languages.{folder.name}", *suffixes)
        yield from (dialect.name for dialect in files.dialects)
        yield from (suffix[1:] for suffix in suffixes)


def strings_in(path):
    """In a comparison or not: a name in a tuple or a dict is compared somewhere."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Constant):
            yield node.value
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_no_command_names_a_language():
    names = {name for name in language_names() if len(name) > 1}
    roots = [Path(package.__path__[0]) for package in (git_pr, git_mai, git_grade)]
    naming = {
        path.relative_to(root.parent).as_posix(): found
        for root in roots
        for path in root.rglob("*.py")
        if (found := names.intersection(strings_in(path)))
    }
    assert naming == {}


def test_every_manifest_has_its_reader():
    for folder, files in folders().items():
        for reader in files().manifests.values():
            assert function_in(folder, reader, "manifests"), f"{folder.name} lacks {reader}"


def test_a_language_with_no_folder_gets_the_defaults():
    assert conventions_of("a.zig").tests.runners == []
    assert function_for("a.zig", "resolve_class") is None
