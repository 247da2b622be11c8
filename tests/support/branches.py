"""A branch of one commit, gathered as `git pr` would gather it."""

from git_pr.branch.gather import gather_branch
from git_pr.branch.model import Span
from git_shared.git.repository import Repository


def gather(sandbox, base="main", head="HEAD", *, cwd=".", **options):
    repo = Repository.discover(sandbox.path / cwd)
    tip, last = repo.commit(base), repo.commit(head)
    return gather_branch(repo, Span(base, head, tip, repo.merge_base(tip, last), last), **options)


def branch_of(sandbox, before, after, *, message="Change it", **options):
    sandbox.commit("Start", before)
    sandbox.branch("topic")
    sandbox.commit(message, after)
    return gather(sandbox, **options)
