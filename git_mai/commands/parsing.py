"""What the subcommands share: flags, ids, and the names in errors."""

import os
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import click

from git_mai.merging import submit_marker
from git_shared.console import show, show_json, warn
from git_shared.errors import Failure
from git_shared.files import argument_text
from git_shared.git.repository import Repository
from git_shared.notes.pulls import CURRENT, PullRequests

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

_JSON = "git_mai.json"
_PULLS = "git_mai.pulls"
UNNAMED = "git_mai.unnamed"  # set if the subcommand was left out


class _Text(click.ParamType[str]):
    """An argument that will be stored, in whatever encoding the terminal sent it."""

    name = "text"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return argument_text(value, "an argument")


TEXT = _Text()


def _note_json(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        context.meta[_JSON] = True


def _change_directory(context: click.Context, _: click.Parameter, folders: tuple[str, ...]) -> None:
    for folder in () if context.resilient_parsing else folders:
        try:
            os.chdir(folder)
        except OSError as error:
            raise Failure(f"cannot change to '{folder}': {error.strerror}") from error


# As in maitake, these can stand anywhere on the line.
_COMMON_OPTIONS = (
    click.option(
        "--json",
        is_flag=True,
        expose_value=False,
        callback=_note_json,
        help="Print one JSON value.",
    ),
    click.option(
        "-C",
        metavar="DIR",
        multiple=True,
        expose_value=False,
        callback=_change_directory,
        help="Run as if started in DIR.",
    ),
    click.option("-y", is_flag=True, expose_value=False, hidden=True),  # we never ask
)


def _open_ids(_: click.Context, __: click.Parameter, typed: str) -> list["CompletionItem"]:
    from click.shell_completion import CompletionItem

    summaries = PullRequests(Repository.discover()).index.summaries()
    matches = (each for each in summaries if each.is_open and each.id.startswith(typed))
    # An id comes from the notes, and the shell would put it on the command line unquoted.
    return [CompletionItem(s.id, help=s.title) for s in matches if re.fullmatch(r"[\w.-]+", s.id)]


id_argument = click.argument("id", metavar="ID", shell_complete=_open_ids)
optional_id_argument = click.argument(
    "id", metavar="[ID]", default=CURRENT, shell_complete=_open_ids
)
paths_argument = click.argument(
    "paths", metavar="[-- PATH...]", nargs=-1, type=click.Path(readable=False)
)


def wants_json() -> bool:
    return _JSON in click.get_current_context().meta


def answer(text: str, value: object) -> None:
    if wants_json():
        show_json(value)
    else:
        show(text)


def open_pulls() -> PullRequests:
    shared = click.get_current_context().meta
    if _PULLS not in shared:
        shared[_PULLS] = PullRequests(Repository.discover())
    pulls: PullRequests = shared[_PULLS]
    return pulls


def split_labels(values: Iterable[str]) -> list[str]:
    return [label for value in values for part in value.split(",") if (label := part.strip())]


class _Parsing(click.Command):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for add_to in _COMMON_OPTIONS:
            add_to(self)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            raise click.UsageError(f"unknown flag: {error.option_name}", ctx) from None


class Subcommand(_Parsing):
    """Puts its name before its errors, as maitake does."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            if ctx.params.get("id") == CURRENT:  # answers repeat the id, so they need the real one
                ctx.params["id"] = _current_id(ctx)
            super().invoke(ctx)
        except Failure as failure:
            is_under_pr = ctx.parent is not None and ctx.parent.command.name == "pr"
            words = ["pr"] * is_under_pr + [str(self.name)] * (UNNAMED not in ctx.meta)
            raise Failure(f"{' '.join(words)}: {failure}") from failure
        if _PULLS in ctx.meta:
            _warn_of_killed_submit(open_pulls().repo)


def _warn_of_killed_submit(repo: Repository) -> None:
    if submit_marker(repo).exists():
        from git_mai.merging.recovery import remedy

        if step := remedy(repo):
            warn(step)


def _current_id(context: click.Context) -> str:
    pulls = open_pulls()
    try:
        return pulls.find(CURRENT).id
    except Failure as failure:
        if context.get_parameter_source("id") is click.core.ParameterSource.DEFAULT:
            raise click.UsageError(f"Missing argument 'ID': {failure}", context) from None
        raise


class Group(_Parsing, click.Group):
    pass
