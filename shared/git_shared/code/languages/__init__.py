"""One folder to a language, found by being here. docs/languages.md says how to add one.

Every run reads each folder's `files.yml`. The rest is read when a file in that language is.
"""

from collections.abc import Container
from functools import cache
from pathlib import Path
from typing import NamedTuple

from git_shared.tables import Pattern, Rules, Table, Words


class RoleRule(Rules):
    """Paths are compared in lower case. A file fits by any one of these."""

    role: str
    suffixes: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    folders: frozenset[str] = frozenset()
    pattern: Pattern | None = None
    exact_pattern: Pattern | None = None  # for the path in its own letter case
    unless_code: bool = False  # it never fits a file in a programming language


class Dialect(Rules):
    name: str  # as a Markdown fence spells it
    grammar: str  # ast-grep's name for it
    suffixes: list[str]
    adds: list[str] = []  # the folder's tables whose rules join those of language.yml
    embedded: Pattern | None = None  # its first group is code; the rest of the file is plain text
    comments: str = ""  # if not the folder's
    foreign: Pattern | None = None  # in a file of another language that has the same suffix


class Files(Rules):
    dialects: list[Dialect]
    comments: str  # a style of plain.yml, for text that is searched but not parsed
    family: str = ""  # another language's folder, if their files can call one another
    roles: list[RoleRule] = []  # tried after those of roles.yml that have the same role
    unparsed: list[str] = []  # suffixes that have no grammar, but these conventions and family
    manifests: dict[str, str] = {}  # a pattern for a path's end, and its reader in manifests.py


class CommentStyle(Rules):
    files: Words = Words()  # extensions or whole names, besides the folders' dialects
    pattern: Pattern | None = None


class Plain(Rules):
    code: Words
    comments: dict[str, CommentStyle]


class Home(NamedTuple):
    """Where the rules for a suffix are."""

    folder: Path
    files: Files
    dialect: Dialect


plain = Table(__file__, Plain, "plain")


@cache
def folders() -> dict[Path, Table[Files]]:
    found = sorted(Path(__file__).parent.glob("*/files.yml"))
    return {path.parent: Table(str(path), Files) for path in found}


@cache
def homes() -> dict[str, Home]:
    """By suffix."""
    return {
        suffix: Home(folder, files(), dialect)
        for folder, files in folders().items()
        for dialect in files().dialects
        for suffix in dialect.suffixes
    }


def suffix_of(path: str) -> str:
    """The lower-case extension with its dot, or nothing."""
    name = path.rpartition("/")[2]
    dot = name.rfind(".")
    return name[dot:].lower() if dot > 0 else ""


def folder_of(path: str) -> Path | None:
    """The folder of the file's language, whether or not it is parsed."""
    return _folders_by_suffix().get(suffix_of(path))


@cache
def _folders_by_suffix() -> dict[str, Path]:
    unparsed = {one: folder for folder, files in folders().items() for one in files().unparsed}
    return unparsed | {suffix: home.folder for suffix, home in homes().items()}


@cache
def family_of(path: str) -> str:
    """The same for files that can call one another, as TypeScript and JavaScript can."""
    folder = folder_of(path)
    return suffix_of(path) if folder is None else folders()[folder]().family or folder.name


def suffixes_in(families: Container[str]) -> tuple[str, ...]:
    return tuple(one for one in _folders_by_suffix() if family_of(f"file{one}") in families)


def is_read(path: str, text: str = "") -> bool:
    """Whether we have a grammar for it."""
    home = homes().get(suffix_of(path))
    foreign = home.dialect.foreign if home and text else None
    return home is not None and not (foreign and foreign.search(text))


def is_code(path: str) -> bool:
    """Whether it is written in a programming language, read or not."""
    return is_read(path) or suffix_of(path)[1:] in plain().code


def comment_pattern(path: str) -> Pattern | None:
    """What a comment looks like in the file's text."""
    return _comment_pattern(path.rpartition("/")[2].rpartition(".")[2].lower())


@cache
def _comment_pattern(ending: str) -> Pattern | None:
    styles = plain().comments
    if home := homes().get(f".{ending}"):
        return styles[home.dialect.comments or home.files.comments].pattern
    return next((style.pattern for style in styles.values() if ending in style.files), None)
