"""`git mai redact`: the one command that rewrites what a remote holds."""

from typing import NamedTuple

from git_mai.syncing import exchange
from git_mai.syncing.outgoing import outgoing
from git_mai.syncing.remote import Remote
from git_shared.errors import Failure
from git_shared.notes import redactions, union
from git_shared.notes.ancestry import beyond, holding
from git_shared.notes.branches import remote_names
from git_shared.notes.pulls import PullRequests
from git_shared.notes.settings import Folders, read_settings
from git_shared.notes.store import TRACKING_REFS


class Redaction(NamedTuple):
    commit: str
    remote: str | None
    rewritten: list[str]  # on the remote
    remote_refs: list[str]  # the branches and tags there that still hold it
    local_refs: list[str]
    other_remotes: list[str]  # whose notes or rounds, as last fetched, hold it


def redact(pulls: PullRequests, revision: str, name: str | None) -> Redaction:
    rewritten: list[str] = []
    holders: list[str] = []
    remote = exchange.allowed_remote(pulls, name) if name or _is_shared(pulls) else None
    if remote is None:
        redactions.add(pulls.store, commit := pulls.repo.commit(revision))
    else:
        with exchange.talking_to(pulls, remote) as places:
            exchange.receive(pulls, remote)  # the commit may be only in its rounds
            redactions.add(pulls.store, commit := pulls.repo.commit(revision))
            for place in places:
                rewritten += _withdraw(pulls, place, commit)
                holders += _remote_holders(pulls, place, commit)
            if remote not in places:
                remote.fetch()
        exchange.run_post_push(pulls, remote)
    name = remote.name if remote else None
    here = _local_holders(pulls, commit)
    others = [
        other
        for other in remote_names(pulls.repo)
        if other != name and any(ref.startswith(f"{TRACKING_REFS}/{other}/") for ref in here)
    ]
    own = [ref for ref in here if ref.startswith(("refs/heads/", "refs/tags/"))]
    return Redaction(commit, name, rewritten, sorted(set(holders)), own, others)


def _is_shared(pulls: PullRequests) -> bool:
    synced = pulls.repo.git("for-each-ref", "--count=1", TRACKING_REFS).stdout
    is_set = read_settings(Folders(pulls.repo)).remote or union.carrying_remotes(pulls.repo)
    if synced and not is_set:
        raise Failure("no remote is set; name the one that has the commit: --remote REMOTE")
    return bool(is_set)


def _withdraw(pulls: PullRequests, remote: Remote, commit: str) -> list[str]:
    """Returns the refs that were rewritten. Every record stays, and ours are added."""
    store = pulls.store
    rewritten: set[str] = set()

    def attempt() -> None:
        exchange.receive(pulls, remote)
        clean = {ref: redactions.without(store, tip, [commit]) for ref, tip in remote.refs.items()}
        tips = {ref: tip for ref, tip in clean.items() if tip != remote.refs[ref]}
        rewritten.update(tips)
        if records := outgoing(pulls, remote, onto=clean.get(store.ref)).commit:
            tips[store.ref] = records
        if tips:
            remote.push(tips, verify=False, rewrites=bool(rewritten))

    exchange.until_accepted(remote, attempt)
    union.settle(store, remote.notes)
    redactions.honour(store)
    return sorted(rewritten)


def _remote_holders(pulls: PullRequests, remote: Remote, commit: str) -> list[str]:
    refs = remote.advertised()
    remote.download(refs)
    tainted = holding(beyond(pulls.repo, refs.values()), [commit])
    return [ref for ref, tip in refs.items() if tip in tainted]


def _local_holders(pulls: PullRequests, commit: str) -> list[str]:
    return pulls.repo.git("for-each-ref", "--format=%(refname)", "--contains", commit).text.split()
