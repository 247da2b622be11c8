"""Answering the shells' completion scripts."""

from contextlib import suppress

import click
from click.shell_completion import CompletionItem, ShellComplete

from git_shared.console import show
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.text import one_line

# A parameter shown as one of these in the help completes to the names under these refs.
_REFS_BY_METAVAR = {
    "REV": ("refs/heads", "refs/remotes", "refs/tags"),
    "BRANCH": ("refs/heads",),
}


class _Ref(click.types.StringParamType):
    def __init__(self, namespaces: tuple[str, ...]) -> None:
        self.namespaces = namespaces

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        repo = Repository.discover()
        names = repo.git("for-each-ref", "--format=%(refname:lstrip=2)", *self.namespaces).text
        return [CompletionItem(name) for name in names.split() if name.startswith(incomplete)]


def print_completions(command: click.Command, words: list[str]) -> None:
    """Print what the last word could become: one `VALUE<tab>HELP` to a line."""
    _offer_refs(command)
    completer = ShellComplete(command, {"help_option_names": ["-h", "--help"]}, "git", "")
    *before, incomplete = words or [""]
    with suppress(Failure):
        for item in completer.get_completions(before, incomplete):
            if item.type == "plain":  # for a path we print nothing, and the shell offers files
                show(f"{one_line(item.value)}\t{one_line(item.help or '')}".rstrip())


def _offer_refs(command: click.Command) -> None:
    for parameter in command.params:
        if parameter.metavar in _REFS_BY_METAVAR:
            parameter.type = _Ref(_REFS_BY_METAVAR[parameter.metavar])
    if isinstance(command, click.Group):
        for subcommand in command.commands.values():
            _offer_refs(subcommand)
