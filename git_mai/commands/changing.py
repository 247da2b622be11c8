"""create, edit, close, reopen and checkout."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from git_mai import lifecycle, listing, retargeting, review
from git_mai.commands.messages import (
    Sources,
    can_edit,
    edited,
    given_text,
    message_options,
    optional_message,
)
from git_mai.commands.parsing import (
    TEXT,
    Subcommand,
    answer,
    id_argument,
    open_pulls,
    split_labels,
)
from git_mai.commands.titles import refuse_typo
from git_mai.views import as_json
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes import writing
from git_shared.notes.model import DEFAULT_TARGET, PullRequest
from git_shared.notes.pulls import PullRequests
from git_shared.text import one_line

title_option = click.option("-t", "--title", type=TEXT, help="The title.")
reviewer_option = click.option(
    "-a", "--assignee", "--reviewer", "reviewer", type=TEXT, help="Who should review it."
)
labels_option = click.option(
    *("-l", "--tags", "--label", "labels"), type=TEXT, multiple=True, help="Labels, as a,b,c."
)


@click.command(cls=Subcommand)
@click.argument("words", metavar="[TITLE]", type=TEXT, nargs=-1)
@click.option("--into", default=DEFAULT_TARGET, metavar="BRANCH", help="The target; main if unset.")
@title_option
@message_options("the description")
@reviewer_option
@labels_option
@click.option(
    "-p", "--priority", type=click.IntRange(0, 2**31), default=0, metavar="N", help="A number."
)
def create(
    words: tuple[str, ...],
    into: str,
    title: str | None,
    paragraphs: tuple[str, ...],
    file: str | None,
    edit: bool,
    reviewer: str | None,
    labels: tuple[str, ...],
    priority: int,
) -> None:
    """Open a pull request from the current branch. The word `create` can be left out."""
    context = click.get_current_context()
    if words and words[0]:
        refuse_typo(words[0])
    if len(words) + (title is not None) > 1:
        message = f"'{words[0]}' is no subcommand, and a title is one argument: put it in quotes"
        raise click.UsageError(message, context.parent)
    pulls = open_pulls()
    if words and words[0] in pulls.index.kinds_matching(words[0]):
        message = f"'{words[0]}' is an id; did you mean 'git mai pr show {words[0]}'?"
        raise click.UsageError(message, context.parent)
    with optional_message(pulls.repo, Sources(paragraphs, file, edit), "The description.") as body:
        pull = writing.create(
            pulls,
            target=into,
            title=words[0] if words else title or "",
            body=body or "",
            reviewer=reviewer or "",
            labels=split_labels(labels),
            priority=priority,
        )
    answer(writing.created_line(pull), as_json.stored(pull))


@click.command("edit", cls=Subcommand)
@id_argument
@title_option
@message_options("the description")
@reviewer_option
@labels_option
@click.option("--add-label", "added", type=TEXT, multiple=True, help="Add labels.")
@click.option("--remove-label", "removed", type=TEXT, multiple=True, help="Remove labels.")
@click.option("--into", metavar="BRANCH", help="A new target. Approvals become outdated.")
@click.option("--comment", metavar="COMMENT", help="Change this comment's text instead.")
def edit_(
    id: str,
    title: str | None,
    paragraphs: tuple[str, ...],
    file: str | None,
    edit: bool,
    reviewer: str | None,
    labels: tuple[str, ...],
    added: tuple[str, ...],
    removed: tuple[str, ...],
    into: str | None,
    comment: str | None,
) -> None:
    """Change the title, description, reviewer, labels or target. With no flag: the editor."""
    has_fields = (title, reviewer, into) != (None, None, None) or bool(labels or added or removed)
    if comment is not None and has_fields:
        raise click.UsageError("--comment takes only a message", click.get_current_context())
    is_bare = not (paragraphs or file or edit or has_fields)
    if is_bare and not can_edit():
        raise click.UsageError("say what to change, as with -t or -m", click.get_current_context())
    sources = Sources(paragraphs, file, edit or is_bare)
    pulls = open_pulls()
    pull = listing.with_stack_settled(pulls, pulls.find(id))
    if comment is not None:
        after = _edit_comment(pulls, pull, comment, sources)
    else:
        kept = split_labels(labels) if labels else pull.labels
        wanted = [
            name for name in (*kept, *split_labels(added)) if name not in split_labels(removed)
        ]
        with _new_texts(pulls.repo, pull, title, sources) as (title, body):
            if title == "" or body == "":
                raise Failure("a title or description cannot be empty; nothing is changed")
            after = writing.revise(
                pulls,
                pull,
                title=title,
                body=body,
                reviewer=reviewer,
                labels=wanted,
                more=lambda now: [] if into is None else retargeting.retarget(pulls, now, into),
            )
    outcome = "is unchanged" if after.events == pull.events else "updated"
    answer(one_line(f"{id} {outcome}."), as_json.stored(after))


@contextmanager
def _new_texts(
    repo: Repository, pull: PullRequest, title: str | None, sources: Sources
) -> Iterator[tuple[str | None, str | None]]:
    body = given_text(sources)
    if not sources.edit:
        yield title and title.strip(), body
        return
    text = f"{one_line(title or pull.title)}\n\n{body or pull.body}"
    with edited(repo, text, "The first line is the title, and the rest the description.") as new:
        title, _, body = new.partition("\n")
        yield title.strip(), body.lstrip("\n") or (None if not pull.body else "")


def _edit_comment(
    pulls: PullRequests, pull: PullRequest, part: str, sources: Sources
) -> PullRequest:
    comment = review.find_comment(pull, part)
    if not (sources.paragraphs or sources.file):
        sources = sources._replace(paragraphs=[comment.body])
    with optional_message(pulls.repo, sources, f"The new text of {comment.id}.") as body:
        if not body:
            raise Failure("a comment cannot be empty; nothing is changed")
        return review.reword(pulls, pull, comment, body)


@click.command(cls=Subcommand)
@id_argument
@message_options("a closing comment")
def close(id: str, paragraphs: tuple[str, ...], file: str | None, edit: bool) -> None:
    """Close a pull request without merging it."""
    pulls = open_pulls()
    pull = pulls.find(id)
    with optional_message(pulls.repo, Sources(paragraphs, file, edit), "Why it is closed.") as why:
        after = lifecycle.close(pulls, pull, why)
    answer(one_line(f"{id} → closed."), as_json.stored(after))


@click.command(cls=Subcommand)
@id_argument
@message_options("a comment")
def reopen(id: str, paragraphs: tuple[str, ...], file: str | None, edit: bool) -> None:
    """Open a closed pull request again."""
    pulls = open_pulls()
    pull = pulls.find(id)
    with optional_message(
        pulls.repo, Sources(paragraphs, file, edit), "Why it is reopened."
    ) as why:
        after = lifecycle.reopen(pulls, pull, why)
    answer(one_line(f"{id} → open."), as_json.stored(after))


@click.command(cls=Subcommand)
@id_argument
def checkout(id: str) -> None:
    """Switch to a pull request's branch, creating it if need be."""
    from git_mai.checkout import check_out

    pulls = open_pulls()
    pull = pulls.find(id)
    head = check_out(pulls, pull)
    value = {"id": pull.id, "branch": pull.source, "head": head}
    answer(one_line(f"Switched to {pull.source} ({id})."), value)


COMMANDS = (create, edit_, close, reopen, checkout)
