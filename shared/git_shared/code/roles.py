"""What a file is for."""

from enum import StrEnum
from functools import cache

from git_shared.code.languages import RoleRule, folders, is_code, suffix_of
from git_shared.tables import LinePattern, Rules, Table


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


class _Minified(Rules):
    suffixes: list[str]
    mean_line_length: int
    least_length: int


class _Rules(Rules):
    roles: list[RoleRule]
    generated_mark: LinePattern
    generated_mark_within: int
    minified: _Minified


_table = Table(__file__, _Rules)


class _Path:
    def __init__(self, path: str) -> None:
        self.exact, self.whole = path, path.lower()
        *self.folders, self.name = self.whole.split("/")
        self.suffix = suffix_of(self.name)

    def fits(self, rule: RoleRule) -> bool:
        is_match = (
            self.suffix in rule.suffixes
            or self.name in rule.names
            or not rule.folders.isdisjoint(self.folders)
            or (rule.pattern and rule.pattern.compiled.search(self.whole))
            or (rule.exact_pattern and rule.exact_pattern.compiled.search(self.exact))
        )
        return bool(is_match) and not (rule.unless_code and is_code(self.name))


def role_of(path: str, text: str = "") -> Role:
    """By the path; with the text, generated and minified files are known by their content too."""
    role = _role_by_path(path)
    # Tools write migrations too, but those need a review.
    if not text or not role.is_counted or role is Role.MIGRATION:
        return role
    table = _table()
    if table.generated_mark.search(text[: table.generated_mark_within]):
        return Role.GENERATED
    minified = table.minified
    is_dense = len(text) / (text.count("\n") + 1) > minified.mean_line_length
    is_minified = is_dense and len(text) > minified.least_length
    return Role.MINIFIED if is_minified and suffix_of(path) in minified.suffixes else role


@cache
def may_be_counted(folder: str) -> bool:
    """False if no file in the folder is, whatever its name."""
    inside = _Path(f"{folder}/")
    return not any(map(inside.fits, _uncounted_rules()))


@cache
def _role_by_path(path: str) -> Role:
    parts = _Path(path)
    fitting = next((Role(rule.role) for rule in _rules() if parts.fits(rule)), None)
    return fitting or (Role.SOURCE if is_code(path) else Role.ASSET)


@cache
def _uncounted_rules() -> list[RoleRule]:
    return [rule for rule in _rules() if rule.role in _NOT_COUNTED]


@cache
def _rules() -> list[RoleRule]:
    """The languages' own follow the first common rule for their role."""
    own = [rule for files in folders().values() for rule in files().roles]
    rules = []
    for common in _table().roles:
        rules += [common, *(rule for rule in own if rule.role == common.role)]
        own = [rule for rule in own if rule.role != common.role]
    return rules
