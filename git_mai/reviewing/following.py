"""Following a line comment from the commit that it was written on to the branch's head."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from git_shared.git.objects import read_blobs, read_texts
from git_shared.git.repository import Repository
from git_shared.notes.model import Comment, Location
from git_shared.text import decode, split_lines

if TYPE_CHECKING:
    from git_shared.git.changes import FileChange


class FollowedComment(NamedTuple):
    location: Location  # at the head; or where it was written, if it is outdated
    code: Sequence[str]  # the lines that it was written on
    is_outdated: bool  # those lines have since been changed or removed


def follow(
    repo: Repository, comments: Sequence[Comment], head: str | None
) -> list[FollowedComment | None]:
    """One for each comment; None for a comment that is on no file."""
    places: list[FollowedComment | None] = [None] * len(comments)
    by_commit: dict[str | None, dict[int, Location]] = {}
    for at, comment in enumerate(comments):
        if comment.location:
            written_on = comment.snapshot.source if comment.snapshot else head
            by_commit.setdefault(written_on, {})[at] = comment.location
    for commit, locations in by_commit.items():
        paths = {place.path for place in locations.values() if "\0" not in place.path}
        inside = [path for path in paths if not path.startswith(("./", "../"))]
        texts = read_texts(repo, commit, inside) if commit else {}
        changes = _changes(repo, commit, head) if commit and head and texts else {}
        for at, location in locations.items():
            code = _code(texts.get(location.path, ""), location)
            change = changes.get(location.path)
            now = _followed(repo, change, location, code) if change else location
            # A line of a commit that was never shared must not pass for that line of another.
            is_unknown = bool(location.line and not code and commit != head)
            places[at] = FollowedComment(now or location, code, now is None or is_unknown)
    return places


def _changes(repo: Repository, old: str, new: str) -> "dict[str, FileChange]":
    if old == new:
        return {}
    from git_shared.git.changes import changes_between

    return {change.old_path: change for change in changes_between(repo, old, new)}


def _code(text: str, location: Location) -> list[str]:
    if not location.line or "\0" in text:
        return []
    return split_lines(text)[location.line - 1 : max(location.end_line or 0, location.line)]


def _followed(
    repo: Repository, change: "FileChange", location: Location, code: list[str]
) -> Location | None:
    if change.new_blob is None:
        return None
    if not (location.line and code):
        return location._replace(path=change.path)
    from git_shared.diff.follow import followed

    def new_lines() -> list[str]:
        content = b"".join(read_blobs(repo, [change.new_blob or ""]).values())
        return split_lines(decode(content) or "")

    now = followed(change, location.line, code, new_lines)
    return Location(change.path, now[0], now[-1] if location.end_line else None) if now else None
