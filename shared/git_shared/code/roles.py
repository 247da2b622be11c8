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
def _role_by_path(path: str) -> Role:
    lowered = path.lower()
    *folders, name = lowered.split("/")
    suffix = suffix_of(name)
    for rule in _rules():
        fits = (
            suffix in rule.suffixes
            or name in rule.names
            or not rule.folders.isdisjoint(folders)
            or (rule.pattern and pattern(rule.pattern).search(lowered))
        )
        if fits and not (rule.unless_code and is_code(name)):
            return rule.role
    return Role.SOURCE if is_code(name) else Role.ASSET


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
