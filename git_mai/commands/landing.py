"""check, restack and submit."""

import click

from git_mai.commands.parsing import (
    TEXT,
    Subcommand,
    answer,
    id_argument,
    open_pulls,
    wants_json,
)
from git_mai.views import as_json
from git_shared.console import show, show_json, tell
from git_shared.text import one_line, printable

_DONE = {"merge": "", "squash": " as one commit", "rebase": " by rebasing"}


@click.command(cls=Subcommand)
@id_argument
@click.argument("name", type=TEXT)
@click.option("--pass", "passed", is_flag=True, help="It succeeded.")
@click.option("--fail", "failed", is_flag=True, help="It failed.")
@click.option("--url", type=TEXT, default="", help="Where its log is.")
@click.option("--head", metavar="REV", help="The commit that it ran on, if not the present tip.")
def check(id: str, name: str, passed: bool, failed: bool, url: str, head: str | None) -> None:
    """Record the result of a CI job. It counts only for the tip that it ran on."""
    from git_mai.checks import report
    from git_mai.views.readiness import check_json

    if passed == failed or not name.strip():
        raise click.UsageError("give a name, and --pass or --fail", click.get_current_context())
    pulls = open_pulls()
    pull = pulls.find(id)
    result = report(pulls, pull, name.strip(), passed=passed, url=url.strip(), head=head)
    line = f"Check {result.name} {'passed' if passed else 'failed'} on {id} ({result.commit[:12]})."
    answer(one_line(line), as_json.stored(pulls.get(pull.id)) | {"check": check_json(result)})


@click.command(cls=Subcommand)
@id_argument
def restack(id: str) -> None:
    """Rebase the pull requests that lie above this one."""
    from shlex import join

    from git_mai import listing, stacks
    from git_mai.merging.restacking import restack, unpushed

    pulls = open_pulls()
    pull = pulls.find(id)
    listing.catch_up(pulls, [pull.summary, *pulls.index.open_into(pull.source)])
    pull, results = pulls.get(pull.id), []
    for upper, before, after in restack(pulls, pull):
        results.append({"id": upper.id, "branch": upper.source, "before": before, "head": after})
        what = "is already on" if before == after else "is rebased on"
        if not wants_json():
            show(one_line(f"{upper.id}  {upper.source} {what} {upper.target}"))
    if wants_json():
        show_json({"id": pull.id, "restacked": results})
    elif not results:
        show(one_line(f"No open PR lies above {id}."))
    lowers = [lower.id for lower in stacks.below(pulls, pull.target)[:1]]
    lowers = lowers or [lower.id for lower in pull.lowers]
    if lowers and not results:
        tell(f"to rebase this one, name the PR below it: git mai pr restack {lowers[-1]}")
    for remote, branches in unpushed(pulls, [result["branch"] for result in results]).items():
        tell(f"publish with: git push --force-with-lease {join([remote, *branches])}")


@click.command(cls=Subcommand)
@id_argument
@click.option("--squash", is_flag=True, help="Land it as one commit.")
@click.option("--rebase", is_flag=True, help="Land its commits on top of the target.")
@click.option("--push", is_flag=True, help="Push the target; if that fails, undo the merge.")
@click.option("--force", is_flag=True, help="Merge even though changes were requested.")
def submit(id: str, squash: bool, rebase: bool, push: bool, force: bool) -> None:
    """Merge a pull request into its target, and close it."""
    from git_mai.merging.submission import Options, submit

    if squash and rebase:
        raise click.UsageError("give --squash or --rebase, not both", click.get_current_context())
    pulls = open_pulls()
    pull = pulls.find(id)
    method = "squash" if squash else "rebase" if rebase else None
    outcome = submit(pulls, pull, Options(method, force, push))
    pull = pulls.get(pull.id)
    how = outcome.method and _DONE[outcome.method]
    done = "Already merged." if how is None else f"Merged {pull.source} into {pull.target}{how}."
    pushed = f" Pushed {pull.target} to {outcome.pushed_to}." if outcome.pushed_to else ""
    lines = [printable(outcome.output), one_line(f"{done}{pushed} {id} → closed.")]
    more = {"mergeCommit": outcome.commit, "method": outcome.method, "pushedTo": outcome.pushed_to}
    answer("\n".join(filter(None, lines)), as_json.stored(pull) | more)


COMMANDS = (check, restack, submit)
