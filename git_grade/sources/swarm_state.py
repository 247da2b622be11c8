"""The folder in which pr-swarm keeps a review, and its _state.json."""

import json
import re
from pathlib import Path

from msgspec import Struct

from git_shared.errors import Failure
from git_shared.files import read_text
from git_shared.git.repository import Repository
from git_shared.text import MEGABYTE

_STATE = "_state.json"
_REPORT = "compiled-report.md"


class State(Struct, frozen=True):
    folder: Path
    title: str
    reviewed: str
    branch: str
    base: str

    @property
    def report(self) -> Path:
        return self.folder / _REPORT


def read_state(repo: Repository, number: int) -> State:
    folder = _reviews(repo) / f"PR-{number}"
    if not (folder / _STATE).is_file():
        raise Failure(
            f"No review found for PR #{number}. Run `/pr-swarm` first,"
            " or grade another review with --from github or --report."
        )
    values = _values(folder / _STATE)
    if (
        values.get("compiled", "true").lower() not in ("true", "1")
        or not (folder / _REPORT).is_file()
    ):
        raise Failure(f"Review for PR #{number} hasn't been compiled yet. Let `/pr-swarm` finish.")
    reviewed = values.get("head_sha", "").strip().lower()
    if not re.fullmatch(r"[0-9a-f]{7,64}", reviewed):
        raise Failure(
            f"{folder / _STATE} has no commit id as head_sha; set it to the reviewed commit"
        )
    return State(
        folder,
        values.get("pr_title", ""),
        reviewed,
        values.get("branch", ""),
        values.get("base_branch", ""),
    )


def number_reviewed_on(repo: Repository, branch: str) -> int | None:
    """The latest PR whose review names the branch."""
    numbers = []
    for path in _reviews(repo).glob(f"PR-*/{_STATE}"):
        number = path.parent.name.removeprefix("PR-")
        try:
            if number.isdecimal() and _values(path).get("branch") == branch:
                numbers.append(int(number))
        except Failure:
            continue  # another PR's broken file is no reason to stop
    return max(numbers, default=None)


def _reviews(repo: Repository) -> Path:
    return repo.root / "docs" / "reviews"


def _values(path: Path) -> dict[str, str]:
    try:
        state = json.loads(read_text(path, MEGABYTE))
    except (ValueError, RecursionError) as error:
        raise Failure(f"{path} is not valid JSON ({error}); mend it, or review again") from error
    if not isinstance(state, dict):
        raise Failure(f"{path} is not a JSON object; mend it, or review again")
    return {key.lower(): "" if value is None else str(value) for key, value in state.items()}
