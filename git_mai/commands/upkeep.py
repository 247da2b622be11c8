"""sync, init and doctor, and the commands that our git hooks run."""

import sys

import click

from git_mai.commands.parsing import Subcommand, answer, open_pulls
from git_shared.git.repository import Repository
from git_shared.notes.store import Store
from git_shared.text import one_line


@click.command(cls=Subcommand)
@click.argument("remote", required=False)
def sync(remote: str | None) -> None:
    """Fetch a remote's notes, merge them with ours, and push the result."""
    from git_mai.syncing.exchange import synchronise

    done = synchronise(Store(Repository.discover()), remote)
    moves = ["received notes"] * done.received + ["sent notes"] * done.sent
    text = f"Synced with {done.remote}: {' and '.join(moves) or 'already up to date'}."
    answer(one_line(text), done._asdict())


@click.command(cls=Subcommand)
@click.option("--remote", metavar="REMOTE", help="Let git pull and git push carry the notes.")
@click.option("--block", "blocked", metavar="HOST", multiple=True, help="Never sync with it.")
def init(remote: str | None, blocked: tuple[str, ...]) -> None:
    """Set this clone up to share its pull requests. Nothing else needs it."""
    from git_mai.syncing.setup import set_up

    done = set_up(Repository.discover(), remote, blocked)
    lines = [f"Settings: {done.config}"]
    if done.blocked_hosts:
        lines.append(f"Blocked hosts: {', '.join(done.blocked_hosts)}")
    if done.remote:
        carriers = "git pull and git push now carry" if done.push_hook else "git pull now carries"
        lines.append(f"With {done.remote}, {carriers} the PRs. To exchange them now: git mai sync")
        lines.append(f"A pull that names a branch (git pull {done.remote} BRANCH) leaves them out.")
        lines.append("A PR takes its commits along, also unpushed ones and those amended away.")
    else:
        lines.append("For git pull and git push to carry the PRs: git mai init --remote REMOTE")
    value = {
        "config": str(done.config),
        "remote": done.remote,
        "blockedHosts": done.blocked_hosts,
        "pushHook": done.push_hook and str(done.push_hook),
    }
    answer("\n".join(map(one_line, lines)), value)


@click.command(cls=Subcommand)
@click.option("--protect", is_flag=True, help="Keep maitake's own notes from git notes prune.")
def doctor(protect: bool) -> None:
    """Report trouble in the notes, and rebuild the index."""
    from git_mai import doctor
    from git_mai.views import health

    pulls = open_pulls()
    if protect:
        doctor.protect(pulls)
    report = doctor.examine(pulls)
    answer(health.report_text(report), health.report_json(report))


@click.command("pre-push", hidden=True)
@click.argument("remote")
@click.argument("push_process", type=int)
def pre_push(remote: str, push_process: int) -> None:
    """Sync during a `git push`, which lists its refs on standard input."""
    from git_mai.syncing.git_hooks import sync_during_push

    sync_during_push(Repository.discover(), remote, push_process, sys.stdin.buffer.read())


@click.command("post-fetch", hidden=True)
def post_fetch() -> None:
    """Merge in the fetched notes, as opening the pull requests always does."""
    open_pulls()


COMMANDS = (sync, init, doctor, pre_push, post_fetch)
