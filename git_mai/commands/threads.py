"""review, resolve, apply and rounds."""

import os

import click

from git_mai import changes, listing, review
from git_mai.commands.messages import can_edit
from git_mai.commands.parsing import (
    Subcommand,
    answer,
    id_argument,
    open_pulls,
    paths_argument,
)
from git_mai.reviewing.threads import settling, thread_of
from git_mai.views import as_json
from git_mai.views.discussion import where
from git_shared.console import warn
from git_shared.files import file_text
from git_shared.notes.merge_state import merge_state_of
from git_shared.notes.model import OPEN, RESOLVED, WITHDRAWN
from git_shared.notes.writing import add
from git_shared.text import one_line

_comment_argument = click.argument("comment_id", metavar="COMMENT")


@click.command("review", cls=Subcommand)
@id_argument
@paths_argument
@click.option(
    *("-F", "--message-file", "file"),
    type=click.Path(allow_dash=True, readable=False),
    help="Read the review, as JSON or a quoted diff, from a file; - is standard input.",
)
@click.option("--head", metavar="REV", help="The commit that you read, if not the present tip.")
@click.option("--discard", is_flag=True, help="Throw your draft away.")
def review_(
    id: str, paths: tuple[str, ...], file: str | None, head: str | None, discard: bool
) -> None:
    """Write a whole review by typing into the quoted diff."""
    from git_mai.reviewing.session import Session
    from git_mai.views.reviews import stored_text

    context = click.get_current_context()
    if (file and paths) or (discard and (file or paths or head)):
        raise click.UsageError("-F, paths and --discard cannot be used together", context)
    pulls = open_pulls()
    is_named = pulls.repo.config("core.editor") or {"VISUAL", "EDITOR"} & os.environ.keys()
    if not (file or discard or is_named or can_edit()):
        raise click.UsageError("there is no terminal for an editor; give -F FILE, or -F -", context)
    pull, state = listing.up_to_date(pulls, pulls.find(id))
    session = Session(pulls, pull, state)
    if discard:
        existed = session.draft.discard()
        text = f"Your draft on {id} is discarded." if existed else f"You have no draft on {id}."
        answer(one_line(text), {"id": pull.id, "discarded": existed})
        return
    commit = pulls.repo.commit(head) if head is not None else None
    if file:
        done = session.from_text(file_text(file), commit, is_json=file.lower().endswith(".json"))
    else:
        span = changes.Span(*session.version(commit)[:2])
        stored = session.from_editor(commit, changes.matching(pulls.repo, span, paths))
        if stored is None:
            text = f"Nothing is stored yet. To go on with your draft: git mai pr review {id}"
            answer(one_line(text), {"id": pull.id, "draft": str(session.draft.path)})
            return
        done = stored
    whole, records = done
    pull = pulls.get(pull.id)
    if whole.version.head != (now := merge_state_of(pulls, pull, warns=False).head) and now:
        warn(
            f"this review is of {whole.version.head[:12]}, and {pull.source} has moved to "
            f"{now[:12]}; see what changed: git mai pr diff {id} --since-review"
        )
    answer(stored_text(id, whole, records), as_json.after_review(pull, records))


@click.command(cls=Subcommand)
@id_argument
@_comment_argument
@click.option("--withdraw", is_flag=True, help="Take back a comment of your own.")
@click.option("--undo", is_flag=True, help="Open the thread again.")
def resolve(id: str, comment_id: str, withdraw: bool, undo: bool) -> None:
    """Settle the thread that a comment is in."""
    if withdraw and undo:
        message = "--withdraw and --undo cannot be used together"
        raise click.UsageError(message, click.get_current_context())
    pulls = open_pulls()
    pull = pulls.find(id)
    comment = review.find_comment(pull, comment_id)
    state = WITHDRAWN if withdraw else OPEN if undo else RESOLVED
    added = add(pulls, pull, lambda now: settling(pulls.repo, now, comment, state))
    pull = pulls.get(pull.id)
    thread = thread_of(pull, comment)
    if thread.state != OPEN and thread.first == pull.verdict and not thread.first.verdict:
        warn(f"the rejection stands until a later verdict: git mai pr accept {id}")
    left = len(pull.open_threads)
    text = (
        f"Thread {thread.first.id} is {'now' if added else 'already'} {thread.state}. "
        f"Open on {id}: {left or 'none'}."
    )
    answer(one_line(text), as_json.stored(pull) | {"thread": as_json.thread(thread)})


@click.command(cls=Subcommand)
@id_argument
@_comment_argument
def apply(id: str, comment_id: str) -> None:
    """Apply a comment's suggestion block to the work tree."""
    from git_mai.reviewing import suggestion

    pulls = open_pulls()
    pull = pulls.find(id)
    comment = review.find_comment(pull, comment_id)
    place = suggestion.apply(pulls, pull, comment)
    text = f"Applied to {where(place)}. Commit it, then: git mai pr resolve {id} {comment.id}"
    answer(one_line(text), {"id": pull.id, "comment": comment.id, **as_json.place(place)})


@click.command(cls=Subcommand)
@id_argument
def rounds(id: str) -> None:
    """List the versions that were reviewed, for diff --from and --to."""
    from git_mai.reviewing.rounds import rounds_of
    from git_mai.views.reviews import rounds_json, rounds_text

    pulls = open_pulls()
    pull = pulls.find(id)
    found = rounds_of(pulls, pull, merge_state_of(pulls, pull))
    answer(rounds_text(found), rounds_json(found))


COMMANDS = (review_, resolve, apply, rounds)
