"""The `git mai` command."""

import gc

import click

from git_mai.commands import changing, landing, reading, reviewing, status, threads, upkeep
from git_mai.commands.parsing import Group
from git_mai.commands.titles import PullGroup
from git_shared.entry import run, version_option


@click.group(cls=Group, invoke_without_command=True)
@version_option
def command() -> None:
    """Pull requests that live in git notes: no forge and no account."""
    context = click.get_current_context()
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


@command.group("pr", cls=PullGroup, subcommand_metavar="[TITLE [OPTIONS] | COMMAND [ARGS]...]")
def pull_requests() -> None:
    """List, open, review and merge pull requests.

    \b
    git mai pr                     list them (see: git mai pr list -h)
    git mai pr TITLE --into main   open one  (see: git mai pr create -h)

    Any unique part of an id selects a pull request, and . is the current branch's.
    """


for group in (reading, reviewing, threads, changing, landing):
    for subcommand in group.COMMANDS:
        pull_requests.add_command(subcommand)
for chore in (status.status, *upkeep.COMMANDS):
    command.add_command(chore)


def main() -> None:
    # Records hold no cycles, and looking for some costs a fifth of indexing and of exiting.
    gc.disable()
    try:
        run(command, "mai")
    finally:
        gc.freeze()
