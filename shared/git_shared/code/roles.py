"""What a file is for."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from git_shared.code.language import is_code, pattern, suffix_of
from git_shared.tables import load_table


class Role(StrEnum):
    SOURCE = "source"
    TEST = "test"
    MIGRATION = "migration"
    CONFIG = "config"
    DOCS = "docs"
    LOCALE = "locale"
    ASSET = "asset"  # styles, markup, images as text, data
    LOCK = "lock"
    GENERATED = "generated"
    VENDORED = "vendored"
    MINIFIED = "minified"
    BINARY = "binary"
    IGNORED = "ignored"  # by the team's settings

    @property
    def is_counted(self) -> bool:
        """The others are listed, but neither counted nor searched."""
        return self not in _NOT_COUNTED


_NOT_COUNTED = {Role.LOCK, Role.GENERATED, Role.VENDORED, Role.MINIFIED, Role.BINARY, Role.IGNORED}


@dataclass(frozen=True)
class _RoleRule:
    role: Role
    suffixes: frozenset[str]
    names: frozenset[str]
    folders: frozenset[str]
    pattern: str
    unless_code: bool

    def fits(self, path: "_Path") -> bool:
        is_match = (
            path.suffix in self.suffixes
            or path.name in self.names
            or not self.folders.isdisjoint(path.folders)
            or (self.pattern and pattern(self.pattern).search(path.whole))
        )
        return bool(is_match) and not (self.unless_code and is_code(path.name))


class _Path:
    def __init__(self, path: str) -> None:
        self.whole = path.lower()
        *self.folders, self.name = self.whole.split("/")
        self.suffix = suffix_of(self.name)


def role_of(path: str, text: str = "") -> Role:
    """By the path; with the text, generated and minified files are known by their content too."""
    role = _role_by_path(path)
    # Tools write migrations too, but those need a review.
    if not text or not role.is_counted or role is Role.MIGRATION:
        return role
    table = load_table("roles")
    if pattern(table["generated_mark"]).search(text[: table["generated_mark_within"]]):
        return Role.GENERATED
    minified = table["minified"]
    is_dense = len(text) / (text.count("\n") + 1) > minified["mean_line_length"]
    is_minified = is_dense and len(text) > minified["least_length"]
    return Role.MINIFIED if is_minified and suffix_of(path) in minified["suffixes"] else role


@cache
def may_be_counted(folder: str) -> bool:
    """False if no file in the folder is, whatever its name."""
    inside = _Path(f"{folder}/")
    return not any(rule.fits(inside) for rule in _rules() if rule.role in _NOT_COUNTED)


@cache
def _role_by_path(path: str) -> Role:
    parts = _Path(path)
    fitting = next((rule.role for rule in _rules() if rule.fits(parts)), None)
    return fitting or (Role.SOURCE if is_code(path) else Role.ASSET)


@cache
def _rules() -> list[_RoleRule]:
    return [
        _RoleRule(
            role=Role(entry["role"]),
            suffixes=frozenset(entry.get("suffixes", ())),
            names=frozenset(entry.get("names", ())),
            folders=frozenset(entry.get("folders", ())),
            pattern=entry.get("pattern", ""),
            unless_code=entry.get("unless_code", False),
        )
        for entry in load_table("roles")["roles"]
    ]
