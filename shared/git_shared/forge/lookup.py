"""Which forge a clone belongs to, and which pull request a checkout is."""

from collections.abc import Iterable

from git_shared.errors import Failure
from git_shared.forge.detached import pull_number, with_branch
from git_shared.forge.github import GitHub
from git_shared.forge.model import Forge, Pull
from git_shared.forge.pushed import PushedBranch, configured_base, find_source
from git_shared.git.heads import Head
from git_shared.git.repository import Repository


class NoPull(Failure):
    """The checkout has no pull request."""


def open_forge(repo: Repository) -> Forge:
    return GitHub(repo)


def source_of(
    repo: Repository, forge: Forge, head: Head, base: str | None = None
) -> PushedBranch | None:
    """The remote branch of the head, which is never a base."""
    bases: Iterable[str | None] = (base, configured_base(repo, head), forge.target.default_branch)
    return find_source(repo, with_branch(repo, head), forge.target.remote, set(filter(None, bases)))


def pulls_of(repo: Repository, forge: Forge, head: Head, base: str | None = None) -> list[Pull]:
    """The head's open pull request, else its latest. Several, if `base` does not settle it."""
    if number := pull_number(repo, head):
        return [forge.read(number)]
    source = source_of(repo, forge, head, base)
    if source is None:
        raise NoPull("cannot tell which pull request a detached HEAD is; name its branch: --head")
    pulls = forge.find(source)
    if not pulls:
        raise NoPull(f"{source.branch} has no pull request; open one with: git pr")
    base = base or configured_base(repo, head)
    still_open = [pull for pull in pulls if pull.state == "open"]
    return [pull for pull in still_open if pull.base == base] or still_open or pulls[:1]
