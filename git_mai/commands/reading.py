"""list, show and diff."""

import os
from pathlib import Path
from typing import Any

import click

from git_mai import changes, listing
from git_mai.commands.parsing import (
    TEXT,
    Subcommand,
    open_pulls,
    optional_id_argument,
    paths_argument,
    split_labels,
    wants_json,
)
from git_mai.readiness import readiness_of
from git_mai.reviewing import rounds
from git_mai.reviewing.patch import patch_lines
from git_mai.reviewing.threads import placed_threads
from git_mai.views import as_json, details, json_list, readiness, rows
from git_mai.views.look import look_of
from git_mai.views.terminal import Terminal
from git_shared.console import show, show_json, tell
from git_shared.notes.model import OPEN
from git_shared.notes.pulls import CURRENT
from git_shared.page.options import page_options, page_wanted

_MAY_BE_PATH = "git_mai.may_be_path"
_ROUND = click.IntRange(1)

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
@click.option("--diff", "with_patch", is_flag=True, help="Add the diff, with its threads inline.")
@click.option("--unresolved", is_flag=True, help="Leave out the threads that are settled.")
@page_options
@colour_option
def show_(
    id: str, with_patch: bool, unresolved: bool, web: bool, html: Path | None, colour: str | None
) -> None:
    """Show a pull request's state, change and comments."""
    pulls = open_pulls()
    pull, state = listing.up_to_date(pulls, pulls.find(id))
    ready = readiness_of(pulls, pull, state)
    span = changes.known_span(state)
    threads = placed_threads(pulls.repo, pull, state.base, state.head)
    threads = [each for each in threads if not unresolved or each.thread.state == OPEN]
    if page := page_wanted(web, html):
        from git_mai.page.pull import page_of
        from git_shared.page.delivery import deliver

        text = page_of(pulls, pull, state, ready, threads)
        deliver(pulls.repo, text, page, pull.id, is_json=wants_json())
    if wants_json():
        patch = changes.diff_text(pulls.repo, span) if span and with_patch else None
        show_json(as_json.detailed(pull, state, threads, patch) | readiness.as_json(pull, ready))
    if page or wants_json():
        return
    terminal = Terminal(pulls.repo, colour)
    stat = changes.diff_text(pulls.repo, span, terminal.stat_flag) if span else None
    lines = patch_lines(pulls.repo, span) if span and with_patch else []
    terminal.page(details.show_text(pull, state, ready, threads, stat, lines, look_of(terminal)))


class _Diff(Subcommand):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Click drops the `--` of `diff -- PATH`, and would take the path for the id."""
        if "--" in args[:-1] and not ctx.resilient_parsing:
            before, first = args[: args.index("--")], args[args.index("--") + 1]
            given = self.make_parser(ctx).parse_args(before)[0]
            ctx.meta[_MAY_BE_PATH] = None if isinstance(given.get("id"), str) else first
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        word = ctx.meta.get(_MAY_BE_PATH)
        if word and (os.path.lexists(word) or not open_pulls().index.kinds_matching(word)):
            ctx.params |= {"id": CURRENT, "paths": (word, *ctx.params["paths"])}
        return super().invoke(ctx)


@click.command(cls=_Diff)
@optional_id_argument
@paths_argument
@click.option("--stat", is_flag=True, help="Only a summary by file.")
@click.option("--since-review", is_flag=True, help="Only what changed after the last review.")
@click.option("--from", "first", type=_ROUND, metavar="N", help="Start from this round.")
@click.option("--to", "last", type=_ROUND, metavar="N", help="End at this round.")
@colour_option
def diff(
    id: str,
    paths: tuple[str, ...],
    stat: bool,
    since_review: bool,
    first: int | None,
    last: int | None,
    colour: str | None,
) -> None:
    """Print a pull request's change: TARGET...SOURCE."""
    if since_review and (first or last):
        message = "--since-review cannot be used with --from or --to"
        raise click.UsageError(message, click.get_current_context())
    pulls = open_pulls()
    repo = pulls.repo
    pull, state = listing.up_to_date(pulls, pulls.find(id))
    if since_review:
        span = rounds.since_review(pulls, pull, state)
    elif first or last:
        span = rounds.between_rounds(pulls, pull, state, first, last)
    else:
        span = changes.whole_change(pulls, pull, state)
    chosen = changes.matching(repo, span, paths)
    if wants_json():
        patch = None if stat else changes.diff_text(repo, span, paths=paths)
        files = [
            file
            for file in changes.files(repo, span)
            if chosen is None or file.path in chosen or file.old_path in chosen
        ]
        show_json(as_json.difference(pull, span, files, patch))
    elif chosen == set() or changes.is_empty(repo, span):
        show("No differences.")
    else:
        flags = [*["--stat"] * stat, *([f"--color={colour}"] if colour else [])]
        changes.let_git_print(span, flags, paths)


COMMANDS = (list_, show_, diff)
