"""The commit that a command works on, and the tips of branches."""

from msgspec import Struct

from git_shared.git.repository import Repository


class Head(Struct, frozen=True):
    name: str  # as the user would say it
    commit: str
    ref: str | None  # its full name, or None if it is a bare commit

    @property
    def local_branch(self) -> str | None:
        is_local = self.ref and self.ref.startswith("refs/heads/")
        return self.ref.removeprefix("refs/heads/") if self.ref and is_local else None


def find_head(repo: Repository, revision: str | None) -> Head:
    """The commit to describe: what `--head` names, else the checked-out one."""
    if revision is None or revision in ("HEAD", "@"):
        branch = repo.current_branch()
        return Head(branch or "HEAD", repo.commit("HEAD"), branch and f"refs/heads/{branch}")
    if commit := local_commit(repo, revision):
        return Head(revision, commit, f"refs/heads/{revision}")
    commit = repo.commit(revision)
    question = ("rev-parse", "--verify", "-q", "--symbolic-full-name", "--end-of-options", revision)
    return Head(revision, commit, repo.git(*question, check=False).text or None)


def tracked_commit(repo: Repository, remote: str, branch: str) -> str | None:
    """Where the remote's branch stood when it was last fetched or pushed."""
    return _tip_of(repo, f"refs/remotes/{remote}/{branch}")


def local_commit(repo: Repository, branch: str) -> str | None:
    return _tip_of(repo, f"refs/heads/{branch}")


def _tip_of(repo: Repository, ref: str) -> str | None:
    """Unlike rev-parse, this does not take `main~1` for a branch."""
    return repo.git("show-ref", "--verify", "--hash", ref, check=False).text or None
