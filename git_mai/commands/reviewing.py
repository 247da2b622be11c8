"""comment, accept and reject."""

import click

from git_mai import listing, review
from git_mai.commands.messages import Sources, message_options, optional_message, required_message
from git_mai.commands.parsing import TEXT, Subcommand, answer, id_argument, open_pulls
from git_mai.readiness import readiness_of
from git_mai.reviewing.locating import locate
from git_mai.views import as_json, readiness
from git_shared.errors import Failure
from git_shared.notes.merge_state import current_snapshot
from git_shared.notes.model import Location
from git_shared.notes.records import LAST_LINE_NUMBER
from git_shared.text import one_line

_LINE = click.IntRange(1, LAST_LINE_NUMBER)


@click.command(cls=Subcommand)
@id_argument
@message_options("the comment")
@click.option("-f", "--file", "path", type=TEXT, metavar="PATH", help="The file that it is about.")
@click.option("--line", type=_LINE, metavar="N", help="Its line in the source branch.")
@click.option("--end-line", type=_LINE, metavar="N", help="The last line of a range.")
@click.option("--reply-to", metavar="COMMENT", help="The id of the comment that it answers.")
def comment(
    id: str,
    paragraphs: tuple[str, ...],
    file: str | None,
    edit: bool,
    path: str | None,
    line: int | None,
    end_line: int | None,
    reply_to: str | None,
) -> None:
    """Comment on a pull request, a file or a line. Without -m it reads a pipe or the editor."""
    if (line and not path) or (end_line and not (line and line <= end_line)):
        message = "--line needs --file, and --end-line a --line that is not after it"
        raise click.UsageError(message, click.get_current_context())
    pulls = open_pulls()
    pull = pulls.find(id)
    parent = review.find_comment(pull, reply_to) if reply_to is not None else None
    location = locate(pulls, pull, Location(path, line, end_line)) if path else None
    read = current_snapshot(pulls, pull)
    sources, lack = Sources(paragraphs, file, edit), "message required (-m 'text')"
    with required_message(pulls.repo, sources, f"Your comment on {pull.id}.", lack) as body:
        added = review.comment(pulls, pull, body, location=location, parent=parent, snapshot=read)
    where = f" on {location.path}" if location else ""
    answer(one_line(f"Comment added to {id}{where}"), as_json.after_comment(pulls, pull, added))


@click.command(cls=Subcommand)
@id_argument
@message_options("the message")
@click.option("--head", metavar="REV", help="The commit that you read; any other tip is refused.")
def accept(
    id: str, paragraphs: tuple[str, ...], file: str | None, edit: bool, head: str | None
) -> None:
    """Approve a pull request as it is now."""
    pulls = open_pulls()
    pull = pulls.find(id)
    read = current_snapshot(pulls, pull)
    if head is not None:
        review.refuse_other_head(pull, pulls.repo.commit(head), read)
    sources = Sources(paragraphs, file, edit)
    with optional_message(pulls.repo, sources, f"Why you accept {pull.id}.") as body:
        if body == "" and (file or edit):
            raise Failure("the message is empty, so nothing is accepted; write one, or give none")
        added = review.comment(pulls, pull, body or "LGTM", verdict=True, snapshot=read)
    pull, state = listing.up_to_date(pulls, pulls.get(pull.id))
    line = readiness.accepted_line(id, pull, readiness_of(pulls, pull, state))
    answer(line, as_json.after_comment(pulls, pull, added))


@click.command(cls=Subcommand)
@id_argument
@message_options("the reason")
def reject(id: str, paragraphs: tuple[str, ...], file: str | None, edit: bool) -> None:
    """Request changes. Without -m the reason comes from a pipe or the editor."""
    pulls = open_pulls()
    pull = pulls.find(id)
    read = current_snapshot(pulls, pull)
    sources, lack = Sources(paragraphs, file, edit), "reason required (-m 'reason')"
    with required_message(pulls.repo, sources, f"What {pull.id} must change.", lack) as body:
        added = review.comment(pulls, pull, body, verdict=False, snapshot=read)
    line = f"Changes requested on {id}: {body}"
    answer(one_line(line), as_json.after_comment(pulls, pull, added))


COMMANDS = (comment, accept, reject)
