"""The command line of `git pr`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click
from msgspec import Struct
from msgspec.structs import replace

from git_shared import entry
from git_shared.console import show, show_json
from git_shared.errors import Failure
from git_shared.files import argument_text, file_text
from git_shared.git.repository import Repository
from git_shared.page.options import Wanted, page_options, page_wanted
from git_shared.text import printable

if TYPE_CHECKING:
    from git_pr.publish.destination import Destination
    from git_pr.request import Outcome, Request

_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)
_CONFLICTS = (
    ("--fail-above", "--no-score"),
    ("--findings", "--no-score"),
    ("--findings", "--no-simplicity"),
    ("--diagram", "--no-mermaid"),
    ("--message", "--message-file"),
    ("--mai", "--push"),
    ("--mai", "--ready"),
    ("--update", "--ready"),
    ("--update", "--reviewer"),
    ("--update", "--label"),
)


class _Mode(Struct, frozen=True):
    """The flags that choose what is done with the description, and how it is reported."""

    dry_run: bool
    mai: bool
    as_json: bool
    fail_above: int | None
    page: Wanted | None


def _not_blank(_: click.Context, __: click.Parameter, value: str | None) -> str | None:
    if value is not None and not value.strip():
        raise click.BadParameter("it is empty")
    return value


def _stored_text(context: click.Context, option: click.Parameter, value: str | None) -> str | None:
    return _not_blank(context, option, value and argument_text(value, option.opts[-1]))


@click.command(epilog="The manual, with examples: git help pr")
@click.option("-p", "--push", is_flag=True, help="Push the branch first. Never forces.")
@click.option("-u", "--update", is_flag=True, help="Refresh the open pull request's description.")
@click.option("--force", is_flag=True, help="With -u, also replace blocks that someone edited.")
@click.option("--mai", is_flag=True, help="Use a git-native pull request instead of GitHub.")
@click.option("--dry-run", is_flag=True, help="Print the title and body; publish nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@page_options
@click.option("--base", metavar="REV", callback=_not_blank, help="What to merge into.")
@click.option("--head", metavar="REV", callback=_not_blank, help="What to describe.")
@click.option("--title", metavar="TITLE", callback=_stored_text, help="Use this title.")
@click.option(
    *("-m", "--message"),
    metavar="TEXT",
    multiple=True,
    help="Open the overview with your own summary; each use adds a paragraph.",
)
@click.option(
    *("-F", "--message-file"),
    metavar="FILE",
    type=click.Path(allow_dash=True, readable=False),
    help="Read that summary from FILE; - is standard input.",
)
@click.option(
    "--lang", type=click.Choice(["ja", "en"], case_sensitive=False), help="The text's language."
)
@click.option("--template", metavar="NAME", help="Choose among the repository's templates.")
@click.option("--no-score", is_flag=True, help="Leave out both scores.")
@click.option("--no-simplicity", is_flag=True, help="Leave out the Cleanup Burden.")
@click.option("--no-mermaid", is_flag=True, help="Leave out the diagram.")
@click.option("--diagram", type=click.Choice(["flowchart", "sequence"]), help="The diagram's kind.")
@click.option("--no-docs", is_flag=True, help="Do not look up new libraries with ctx7.")
@click.option("--no-model", is_flag=True, help="Do not ask the configured model.")
@click.option("-e", "--edit", is_flag=True, help="Open the text in git's editor first.")
@click.option("--ready", is_flag=True, help="Open it ready for review, not as a draft.")
@click.option("--reviewer", metavar="NAME", multiple=True, help="Request a review. Repeatable.")
@click.option("--label", metavar="NAME", multiple=True, help="Add a label. Repeatable.")
@click.option("-o", "--output", type=_FILE, help="Also save the body to FILE.")
@click.option("--findings", type=_FILE, help="Write the cleanup findings to FILE as a review.")
@click.option(
    "--fail-above",
    metavar="N",
    type=click.IntRange(0, 100),
    help="Exit 1 if Review Attention exceeds N.",
)
@entry.version_option
def command(**flags: Any) -> None:
    """Describe and score this branch, and open it as a draft pull request."""
    _check_usage(click.get_current_context())
    page = page_wanted(flags["web"], flags["html"])
    mode = _Mode(flags["dry_run"], flags["mai"], flags["as_json"], flags["fail_above"], page)
    repo = Repository.discover()
    outcome = _carry_out(repo, _request(flags), mode)
    _present(repo, outcome, mode)
    attention = outcome.draft.composition.scores.attention
    if attention and mode.fail_above is not None and attention.total > mode.fail_above:
        raise Failure(
            f"Review Attention is {attention.total} ({attention.level}), above the limit of "
            f"{mode.fail_above}; split the change, or review it closely"
        )


def _check_usage(context: click.Context) -> None:
    given = {
        parameter.opts[-1]
        for parameter in context.command.params
        if context.get_parameter_source(parameter.name or "")
        is click.core.ParameterSource.COMMANDLINE
    }
    for one, other in _CONFLICTS:
        if {one, other} <= given:
            raise click.UsageError(f"{one} cannot be used with {other}")
    if "--force" in given and "--update" not in given:
        raise click.UsageError("--force only replaces edited blocks under -u; it never pushes")


def _request(flags: dict[str, Any]) -> "Request":
    from git_pr.request import Request
    from git_pr.stages import Options

    options = Options(
        language=flags["lang"],
        title=flags["title"],
        score=not flags["no_score"],
        cleanup=not flags["no_simplicity"],
        diagram=None if flags["no_mermaid"] else flags["diagram"] or "flowchart",
        model=not flags["no_model"],
    )
    return Request(
        options=options,
        base=flags["base"],
        head=flags["head"],
        template=flags["template"],
        summary=_summary(flags["message"], flags["message_file"]),
        push=flags["push"],
        update=flags["update"],
        force=flags["force"],
        edit=flags["edit"],
        ready=flags["ready"],
        reviewers=flags["reviewer"],
        labels=flags["label"],
        docs=not flags["no_docs"],
        output=flags["output"],
        findings=flags["findings"],
    )


def _summary(paragraphs: tuple[str, ...], file: str | None) -> str:
    from git_pr.drafting import checked_summary

    if file is not None:
        return checked_summary(file_text(file), "standard input" if file == "-" else file)
    text = "\n\n".join(argument_text(paragraph, "-m") for paragraph in paragraphs)
    if paragraphs and not text.strip():
        raise click.BadParameter("it is empty", param_hint="'-m'")
    return text and checked_summary(text, "-m")


def _carry_out(repo: Repository, request: "Request", mode: _Mode) -> "Outcome":
    from git_pr.publish.delivery import deliver
    from git_pr.publish.preview import Preview

    # A self-review comes before the pull request, so on its own it opens none.
    only_reviews = request.findings and not (request.push or request.update or mode.mai)
    to: Destination
    if mode.dry_run or mode.page or only_reviews:
        to = Preview(repo, request)
    elif mode.mai:
        from git_pr.publish.mai import NewInNotes, OpenInNotes

        to = OpenInNotes(repo, request) if request.update else NewInNotes(repo, request)
    else:
        from git_pr.publish.hosted import NewOnForge, OpenOnForge
        from git_shared.tools.gh import GhFailure

        try:
            to = OpenOnForge(repo, request) if request.update else NewOnForge(repo, request)
        except GhFailure as failure:
            if request.update:
                raise
            to, request = Preview(repo, request, failure), replace(request, edit=False)
    return deliver(repo, request, to)


def _present(repo: Repository, outcome: "Outcome", mode: _Mode) -> None:
    from git_pr.page import page_of, show_rendered
    from git_shared.terminal import is_watched

    draft = outcome.draft
    if mode.page:
        from git_shared.page.delivery import deliver

        deliver(repo, page_of(repo, draft), mode.page, "pr", is_json=mode.as_json)
    if mode.as_json:
        from git_pr.description.overview import changes_as_json
        from git_pr.description.reading_order import reading_order

        span, context = draft.composition.branch.span, draft.composition.judged.context
        show_json(
            {
                "title": draft.title,
                "body": draft.body,
                "url": outcome.url,
                **draft.composition.scores.as_json(),
                "changes": changes_as_json(context),
                "reading_order": reading_order(context).as_json(),
                "related_tests": context.facts.coverage.as_json(),
                "action": outcome.action,
                "pr": outcome.pr,
                "base": span.base_name,
                "head": span.head_name,
                "model": list(draft.composition.by_model),
            }
        )
    elif mode.dry_run and is_watched():
        show_rendered(repo, draft)
    elif mode.dry_run:
        show(printable(f"{draft.title}\n\n{draft.body}"))
    elif outcome.receipt:
        show(printable(outcome.receipt))


def main() -> NoReturn:
    entry.run(command, "pr", holds_trees=True)
