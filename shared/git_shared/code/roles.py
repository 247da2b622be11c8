"""What a file is for."""

from enum import StrEnum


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
