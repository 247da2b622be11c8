"""status."""

import click

from git_mai.commands.parsing import Subcommand, open_pulls, wants_json
from git_mai.commands.reading import colour_option
from git_mai.views.terminal import Terminal
from git_shared.console import show_json


@click.command(cls=Subcommand)
@colour_option
def status(colour: str | None) -> None:
    """Show your pull requests and reviews, by whose turn it is."""
    from git_mai.inbox import inbox
    from git_mai.views.inbox import inbox_json, inbox_text

    pulls = open_pulls()
    items = inbox(pulls)
    if wants_json():
        show_json(inbox_json(items))
    else:
        terminal = Terminal(pulls.repo, colour)
        terminal.page(inbox_text(items, terminal.paint))
