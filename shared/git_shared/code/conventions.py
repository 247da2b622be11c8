"""How a language is used: the shape of a folder's `conventions.yml`, and its optional functions.

Every key has a default under which the commands say less. A run reads only those it needs.
"""

import importlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Literal

from msgspec import field

from git_shared.code.languages import folder_of, folders, suffix_of
from git_shared.tables import LinePattern, Pattern, Rules, Table, Words


class Runner(Rules):
    """It serves a file if `marker` is in a folder above it. The nearest wins, then the first."""

    marker: str  # a path in that folder; `*.sln` is any file there with that suffix
    all: str  # the command that runs every test
    holds: Pattern | None = None  # which the marker's text must match
    needs: str = ""  # names, one of which is there or further up
    beside: str = ""  # a name that the folder must have too, unless it is the top
    unless: str = ""  # a name that no folder below the top may hold
    some: str = ""  # runs chosen tests: {paths}, {packages}, {modules} or {classes}
    takes: Pattern | None = None  # the tests that `some` can run, if not all
    joined_by: str = " "  # what stands between those
    narrows: Pattern | None = None  # which the marker's text must match for `some` to work


class Tests(Rules):
    names: Pattern | None = None  # a test file's, less its suffix; the group is what it tests
    paths: Pattern | None = None  # where every file holds tests, whatever its name
    inline: Pattern | None = None  # in a source file that carries its own tests
    switched_off: Pattern | None = None  # how a test file begins that a plain run leaves out
    cases: list[LinePattern] = []  # the name of a test case is the last group that matched
    runners: list[Runner] = []
    tasks: list[Runner] = []  # at the top of the repository, one stands in for every runner's `all`


class Packages(Rules):
    public_hosts: list[str] = []
    registry_files: list[str] = []  # beside or above a manifest, they can name another registry
    resolving_locks: list[str] = []  # they record where each package was fetched from
    are_imported_by_name: bool = False


class Found(Rules):
    """What a framework or the runtime reaches without naming it, so that it is not dead."""

    names: Pattern | None = None
    files: Pattern | None = None  # everything in these paths
    folders: Pattern | None = None  # the public functions and classes in these paths
    plain_decorators: Pattern | None = None  # any other may register what it decorates
    plain_bases: Pattern | None = None  # any other may call a subclass's methods


class Conventions(Rules):
    tests: Tests = field(default_factory=Tests)
    packages: Packages = field(default_factory=Packages)
    found: Found = field(default_factory=Found)

    # Calls.
    implicit_self: bool = False  # a bare call in a method may mean its own class's
    calls_without_brackets: bool = False
    dots_read_fields: bool = False  # without brackets, `a.b` and `a->b` never mean a method
    checks_types: bool = False  # a compiler holds a caller to the declared types
    builtins: Words = field(default_factory=Words)  # given only if any other call needs an import

    # Where a name can come from.
    package_is_folder: bool = False  # its files share names, and add methods to each other's types
    shares_names: Literal["", "folder", "tree"] = ""  # how far a public name is seen unimported
    package_private_name: Pattern | None = None  # no other folder sees such a name
    private_to_file: bool = False  # what is not public; otherwise its folder may use it
    confining_word: str = ""  # in a definition's head, it keeps every other file from using it
    internal_paths: Pattern | None = None  # no other project can import what they define
    program_and_library: tuple[str, str] | None = None  # the files that make a package either
    classes_are_autoloaded: bool = False  # from the file that their name spells, with no import
    paths_walk_modules: bool = False  # `a::b::c()` needs no import
    scripts_share_globals: bool = False  # a file without imports may get a name from anywhere
    blocks_share_locals: bool = False  # only a function or a closure has a scope of its own
    module_files: list[str] = []  # an imported {name} that ends a path so is the whole module
    barrels: Pattern | None = None  # paths that pass on what other files define

    # Definitions.
    marks_overrides: bool = False  # so a method without the mark answers to no base class
    fields_share_method_names: bool = False
    values_are_always_public: bool = False  # so removing a module's constant breaks no promise
    injected_types: Pattern | None = None  # a constructor that takes one is called by a container
    functions_build_records: bool = False  # `new…` fills the fields, as there are no constructors

    views: list[str] = []  # suffixes of files that lay out a page
    view_functions: Pattern | None = None  # in the head of one whose calls lay out a page
    start_up_scripts: Pattern | None = None  # paths in which a class is only reopened
    schema_dumps: Pattern | None = None  # paths that say again what the migrations do
    concurrency: Pattern | None = None  # in a line without its strings; the match is quoted
    environment_reads: list[Pattern] = []  # the one group is the variable's name


_NONE = Conventions()


def conventions_of(path: str) -> Conventions:
    return conventions_in(folder_of(path))


@cache
def conventions_in(folder: Path | None) -> Conventions:
    table = folder and _table(folder)
    return table() if table and table.path.exists() else _NONE


@cache
def _table(folder: Path) -> Table[Conventions]:
    return Table(str(folder / "conventions"), Conventions)


def with_family(folder: Path) -> list[Path]:
    """The folder, and that of the language whose family it joins."""
    family = folders()[folder]().family
    return [folder, folder.with_name(family)] if family else [folder]


def is_view(path: str) -> bool:
    return suffix_of(path) in conventions_of(path).views


def function_for(path: str, name: str) -> Callable[..., Any] | None:
    """What the `__init__.py` of the file's language defines under that name, if anything.

    resolve_class(tree, path, name): the file of a class that needs no import
    resolve_constant(tree, path, nesting, names): the same, for a name written inside classes
    hides_module(root, text, path): whether a library, by its root file, keeps the path private
    is_confined(source, symbol): whether no other file can use a definition that is not public
    is_found_unnamed(source, symbol): whether the runtime reaches it, where `found` cannot say
    route_address(path, handler, owner): the path that is served, or None if unknown
    syntax_error(text): the line that the language's own parser refuses, and whether surely
    """
    folder = folder_of(path)
    return function_in(folder, name) if folder else None


@cache
def function_in(folder: Path, name: str, module: str = "") -> Callable[..., Any] | None:
    dotted = f"git_shared.code.languages.{folder.name}.{module}".rstrip(".")
    return getattr(importlib.import_module(dotted), name, None)
