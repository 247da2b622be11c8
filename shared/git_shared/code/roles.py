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

    def fits(self, path: str) -> bool:
        *folders, name = path.split("/")
        is_listed = suffix_of(name) in self.suffixes or name in self.names
        is_inside = not self.folders.isdisjoint(folders)
        is_match = is_listed or is_inside or (self.pattern and pattern(self.pattern).search(path))
        return bool(is_match) and not (self.unless_code and is_code(name))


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
def may_be_counted(part: str) -> bool:
    """False if nothing in this folder (`a/b/`), or with this name, is. Cheaper than a role."""
    return all(rule.role.is_counted or not rule.fits(part.lower()) for rule in _rules())


@cache
def _role_by_path(path: str) -> Role:
    lowered = path.lower()
    fitting = (rule.role for rule in _rules() if rule.fits(lowered))
    return next(fitting, Role.SOURCE if is_code(lowered) else Role.ASSET)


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
