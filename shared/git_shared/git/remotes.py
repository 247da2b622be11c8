"""Which remote pull requests go to, and its default branch, as far as the clone knows."""

from msgspec import Struct

from git_shared.git.repository import Repository

_PREFERRED_REMOTES = ("upstream", "github", "origin")  # in gh's own order
_USUAL_DEFAULTS = ("main", "master", "trunk", "develop")


class BranchTip(Struct, frozen=True):
    name: str  # without the remote's name
    commit: str


def remotes_by_rank(repo: Repository) -> list[str]:
    """Every remote, the likeliest target of a pull request first."""

    def rank(remote: str) -> tuple[bool, int]:
        is_chosen = repo.config(f"remote.{remote}.gh-resolved") is not None  # gh repo set-default
        return not is_chosen, (*_PREFERRED_REMOTES, remote).index(remote)

    return sorted(repo.remotes, key=rank)


def find_default_branch(repo: Repository) -> BranchTip | None:
    """The remote's default branch, else the local one. The network is never asked."""
    remotes = remotes_by_rank(repo)
    # A remote added by hand has no HEAD, but its fork's HEAD names the same branch.
    declared = [name for remote in remotes if (name := _declared_default(repo, remote))]
    if repo.work_tree is None and (checked_out := repo.current_branch()):
        declared.append(checked_out)  # in a bare repository HEAD names the default
    configured = repo.config_values("init.defaultBranch")[-1:]
    names = list(dict.fromkeys([*declared, *configured, *_USUAL_DEFAULTS]))
    places = [*(f"refs/remotes/{remote}" for remote in remotes), "refs/heads"]
    candidates = {f"{place}/{name}": name for place in places for name in names}
    tips = _tips(repo, *candidates)
    for ref, name in candidates.items():
        if ref in tips:
            return BranchTip(name, tips[ref])
    return _only_other_branch(repo, places)


def _declared_default(repo: Repository, remote: str) -> str | None:
    found = repo.git("symbolic-ref", "-q", f"refs/remotes/{remote}/HEAD", check=False)
    return None if found.status else found.text.removeprefix(f"refs/remotes/{remote}/")


def _only_other_branch(repo: Repository, places: list[str]) -> BranchTip | None:
    """A default branch of any name gives itself away by being the only one besides ours."""
    ours = repo.current_branch()
    for place in places:
        tips = {ref.removeprefix(f"{place}/"): tip for ref, tip in _tips(repo, place).items()}
        others = tips.keys() - {ours, "HEAD"}
        if len(others) == 1:
            name = others.pop()
            return BranchTip(name, tips[name])
    return None


def _tips(repo: Repository, *patterns: str) -> dict[str, str]:
    listing = repo.git("for-each-ref", "--format=%(refname) %(objectname)", *patterns).text
    words = listing.replace("\n", " ").split(" ") if listing else []
    return dict(zip(words[::2], words[1::2], strict=True))
