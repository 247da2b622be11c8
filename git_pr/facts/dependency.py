"""A change to a declared library, and the modules that stand for one."""

import re

from msgspec import Struct

from git_shared.code.manifest import Dependency

_MODULE_BREAK = re.compile(r"[/.]|::|$")


class DependencyChange(Struct, frozen=True):
    manifest: str
    before: Dependency | None
    after: Dependency | None

    @property
    def dependency(self) -> Dependency:
        latest = self.after or self.before
        assert latest is not None
        return latest


def module_prefixes(module: str) -> list[str]:
    """`a`, `a.b` and `a.b.c`: the libraries that an imported module could belong to."""
    return [module[: end.start()] for end in _MODULE_BREAK.finditer(module)]


def imported_as(library: str, module: str) -> str:
    """The start of the module's name if that stands for the library, else the empty string."""
    spellings = (library, library.replace("-", "_").lower())
    return next((prefix for prefix in module_prefixes(module) if prefix in spellings), "")
