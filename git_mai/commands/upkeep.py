"""sync, redact, init and doctor, and the commands that our git hooks run."""

import sys

import click

from git_mai.commands.parsing import Subcommand, answer, open_pulls
from git_shared.git.repository import Repository
from git_shared.text import one_line


@click.command(cls=Subcommand)
@click.argument("remote", required=False)
@click.option("-n", "--dry-run", is_flag=True, help="Only list what would be sent.")
def sync(remote: str | None, dry_run: bool) -> None:
    """Exchange pull requests with a remote. It also gets the present tips of the open ones."""
    from git_mai.syncing import git_hooks
    from git_mai.syncing.exchange import synchronise
    from git_mai.views import sharing

    pulls = open_pulls()
    if not dry_run:
        git_hooks.upgrade(pulls.repo)
    done = synchronise(pulls, remote, dry_run=dry_run)
    sharing.warn_of_unsent(done)
    answer(sharing.sync_text(done, dry_run=dry_run), sharing.sync_json(done, dry_run=dry_run))


@click.command(cls=Subcommand)
@click.argument("commit")
@click.option("--remote", metavar="REMOTE", help="Where it was sent; by default as for sync.")
def redact(commit: str, remote: str | None) -> None:
    """Withdraw a commit that was shared by mistake. Every round that holds it goes too."""
    from git_mai.syncing import redaction
    from git_mai.views import sharing

    done = redaction.redact(open_pulls(), commit, remote)
    answer(sharing.redaction_text(done), sharing.redaction_json(done))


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
        lines.append("A push sends no code but its own; git mai sync also sends open PRs' tips.")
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
    from git_mai.syncing import pushing

    listed = sys.stdin.buffer.read()
    click.get_current_context().exit(
        pushing.before(Repository.discover(), remote, push_process, listed)
    )


@click.command("post-push", hidden=True)
@click.argument("push_process", type=int)
def post_push(push_process: int) -> None:
    """Send what had to wait until the remote had taken the branches."""
    from git_mai.syncing import pushing

    pushing.after(Repository.discover(), push_process)


@click.command("post-fetch", hidden=True)
def post_fetch() -> None:
    """Merge in the fetched notes, as opening the pull requests always does."""
    open_pulls()


COMMANDS = (sync, redact, init, doctor, pre_push, post_push, post_fetch)
