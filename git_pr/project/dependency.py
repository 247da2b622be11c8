"""A library that a manifest declares."""

from dataclasses import dataclass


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
