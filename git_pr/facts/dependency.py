"""A library that a manifest declares."""

import re
from dataclasses import dataclass

_MODULE_BREAK = re.compile(r"[/.]|::|$")


@dataclass(frozen=True, slots=True)
class Dependency:
    name: str
    ecosystem: str
    version: str = ""  # empty unless it is a plain version or range: a URL may hold a token
    is_public: bool = True  # not from a path, a workspace, a git URL or a private registry
    is_development: bool = False
    is_indirect: bool = False


@dataclass(frozen=True, slots=True)
class DependencyChange:
    manifest: str
    before: Dependency | None
    after: Dependency | None

    @property
    def dependency(self) -> Dependency:
        latest = self.after or self.before
        assert latest is not None
        return latest


@dataclass(frozen=True)
class Manifest:
    dependencies: tuple[Dependency, ...]
    registries: tuple[str, ...] = ()  # the addresses that it names to fetch packages from


def module_prefixes(module: str) -> list[str]:
    """`a`, `a.b` and `a.b.c`: the libraries that an imported module could belong to."""
    return [module[: end.start()] for end in _MODULE_BREAK.finditer(module)]


def imported_as(library: str, module: str) -> str:
    """The start of the module's name if that stands for the library, else the empty string."""
    spellings = (library, library.replace("-", "_").lower())
    return next((prefix for prefix in module_prefixes(module) if prefix in spellings), "")
