"""The list as JSON. It is large, so it is printed in batches from remembered pieces."""

import sys
from collections.abc import Sequence

from git_mai.views.as_json import stored
from git_shared import __version__
from git_shared.console import json_text, show
from git_shared.notes.index import batches
from git_shared.notes.model import Summary
from git_shared.notes.pulls import PullRequests


def show_list(pulls: PullRequests, summaries: Sequence[Summary]) -> None:
    opening = "[\n"
    for batch in batches(summaries):
        for piece in _pieces(pulls, {summary.id: bool(summary.merged) for summary in batch}):
            sys.stdout.write(opening + piece)
            opening = ",\n"
    show("[]" if opening.startswith("[") else "\n]")


def _pieces(pulls: PullRequests, merged: dict[str, bool]) -> list[str]:
    # A memo begins with all that its piece was made from.
    origins = {id: f"{__version__} {is_merged}" for id, is_merged in merged.items()}
    for id, _, blob in pulls.index.notes_of(list(merged)):
        origins[id] += f" {blob}"
    memos = pulls.index.recall([f"json {id}" for id in merged])
    known = {}
    for id, origin in origins.items():
        made_from, _, piece = memos.get(f"json {id}", "").partition("\n")
        if made_from == origin:
            known[id] = piece
    fresh = {
        pull.id: _as_item(stored(pull) | {"merged": merged[pull.id]})
        for pull in pulls.load([id for id in merged if id not in known])
    }
    pulls.index.remember({f"json {id}": f"{origins[id]}\n{piece}" for id, piece in fresh.items()})
    known |= fresh
    return [known[id] for id in merged if id in known]


def _as_item(value: object) -> str:
    return json_text([value]).removeprefix("[\n").removesuffix("\n]")
