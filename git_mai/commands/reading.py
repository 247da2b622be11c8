"""list, show and diff."""

import click

from git_mai import changes, listing
from git_mai.commands.parsing import (
    TEXT,
    Subcommand,
    open_pulls,
    optional_id_argument,
    split_labels,
    wants_json,
)
from git_mai.places import places_now
from git_mai.readiness import readiness_of
from git_mai.views import as_json, details, json_list, readiness, rows
from git_mai.views.terminal import Terminal
from git_shared.console import show, show_json, tell

colour_option = click.option(
    "--color",
    "colour",
    type=click.Choice(["auto", "always", "never"]),
    help="When to use colour; by default as git's color.mai or color.ui says.",
)


@click.command("list", cls=Subcommand)
@click.option(
    "--state",
    type=click.Choice(listing.STATES, case_sensitive=False),
    default="all",
    help="Only these; closed includes merged.",
)
@click.option("-a", "--reviewer", type=TEXT, help="Only those with this reviewer.")
@click.option("-l", "--label", "labels", type=TEXT, multiple=True, help="Only those with it.")
@colour_option
def list_(state: str, reviewer: str | None, labels: tuple[str, ...], colour: str | None) -> None:
    """List pull requests, and close those that were merged."""
    pulls = open_pulls()
    wanted = listing.Filter(state, reviewer, tuple(split_labels(labels)))
    summaries = [summary for summary in listing.refreshed(pulls) if wanted.admits(summary)]
    if not summaries and (advice := pulls.how_to_get_some()):
        tell(advice)
    if wants_json():
        json_list.show_list(pulls, summaries)
    else:
        terminal = Terminal(pulls.repo, colour)
        terminal.page(rows.list_text(summaries, wanted, terminal.paint))


@click.command("show", cls=Subcommand)
@optional_id_argument
@click.option("--diff", "with_patch", is_flag=True, help="Add the full diff.")
@colour_option
def show_(id: str, with_patch: bool, colour: str | None) -> None:
    """Show a pull request's state, change and comments."""
    pulls = open_pulls()
    pull, state = listing.up_to_date(pulls, pulls.find(id))
    span = changes.known_span(state)
    places = places_now(pulls.repo, pull.comments, state.head)
    patch = changes.diff_text(pulls.repo, span) if span and with_patch else None
    ready = readiness_of(pulls, pull, state)
    if wants_json():
        show_json(as_json.detailed(pull, state, places, patch) | readiness.as_json(pull, ready))
        return
    terminal = Terminal(pulls.repo, colour)
    stat = changes.diff_text(pulls.repo, span, terminal.stat_flag) if span else None
    terminal.page(details.show_text(pull, state, ready, places, stat, patch, terminal.paint))


@click.command(cls=Subcommand)
@optional_id_argument
@click.option("--stat", is_flag=True, help="Only a summary by file.")
@click.option("--since-review", is_flag=True, help="Only what changed after the last review.")
@colour_option
def diff(id: str, stat: bool, since_review: bool, colour: str | None) -> None:
    """Print a pull request's change: TARGET...SOURCE."""
    pulls = open_pulls()
    pull, state = listing.up_to_date(pulls, pulls.find(id))
    choose = changes.since_review if since_review else changes.whole_change
    span = choose(pulls, pull, state)
    if wants_json():
        patch = None if stat else changes.diff_text(pulls.repo, span)
        show_json(as_json.difference(pull, span, changes.files(pulls.repo, span), patch))
    elif changes.is_empty(pulls.repo, span):
        show("No differences.")
    else:
        flags = [*["--stat"] * stat, *([f"--color={colour}"] if colour else [])]
        changes.let_git_print(span, flags)


COMMANDS = (list_, show_, diff)
