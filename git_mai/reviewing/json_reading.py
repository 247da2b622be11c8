"""Reading a review from JSON, as agents and scripts write it."""

import posixpath
import re

import msgspec

from git_mai.changes import Span, files
from git_mai.reviewing.batch import VERDICTS, Remark, Review, Version
from git_shared.errors import Failure
from git_shared.git.objects import read_blobs
from git_shared.git.repository import Repository
from git_shared.notes.model import THREAD_STATES, DeletedLines, Location
from git_shared.text import decode, split_lines

_FENCED = re.compile(r"\s*```(?:json)?\s*\n(\s*\{.*)\n```\s*", re.DOTALL)
_FORM = '{"verdict", "body", "comments": [{"path", "line", "body"}]}'


class _Comment(msgspec.Struct, forbid_unknown_fields=True, rename="camel"):
    body: str | None = None
    path: str | None = None
    line: int | None = None
    end_line: int | None = None
    deleted: bool = False
    reply_to: str | None = None
    thread: str | None = None


class _Review(msgspec.Struct, forbid_unknown_fields=True):
    verdict: str | None = None
    body: str | None = None
    comments: list[_Comment] | None = None


def read_json(repo: Repository, text: str, version: Version) -> Review:
    fenced = _FENCED.fullmatch(text)
    try:
        given = msgspec.json.decode(fenced[1] if fenced else text, type=_Review, strict=False)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise Failure(f"{error}; nothing was stored; the form is {_FORM}") from error
    verdict = given.verdict and given.verdict.strip().lower()
    if verdict and verdict not in VERDICTS:
        raise Failure(f'\'{given.verdict}\' is no verdict; give "accept", "reject" or null')
    comments = given.comments or []
    sides = _Sides(repo, version, comments)
    remarks = []
    for number, comment in enumerate(comments, 1):
        try:
            remarks.append(_remark(comment, sides))
        except Failure as failure:
            raise Failure(f"comment {number}: {failure}; nothing was stored") from failure
    return Review(version, VERDICTS.get(verdict or ""), (given.body or "").strip(), remarks)


class _Sides:
    """The files that comments name, before and after the change."""

    def __init__(self, repo: Repository, version: Version, comments: list[_Comment]) -> None:
        self.version = version
        paths = {_normal(comment.path) for comment in comments if comment.path}
        changed = files(repo, Span(version.base, version.head)) if paths else ()
        self.old_paths = {file.path: file.old_path for file in changed}
        names = [self._name(path, is_old=is_old) for path in paths for is_old in (False, True)]
        self._blobs = read_blobs(repo, (n for n in names if "\0" not in n and ":../" not in n))

    def length(self, path: str, *, is_old: bool) -> int | None:
        """None if that side has no such file."""
        content = self._blobs.get(self._name(path, is_old=is_old))
        return None if content is None else len(split_lines(decode(content) or ""))

    def _name(self, path: str, *, is_old: bool) -> str:
        base, head, *_ = self.version
        return f"{base}:{self.old_paths.get(path, path)}" if is_old else f"{head}:{path}"


def _remark(comment: _Comment, sides: _Sides) -> Remark:
    body = re.sub(r"\A\s*\n", "", (comment.body or "").rstrip())
    if comment.thread is not None and not (comment.reply_to and comment.thread in THREAD_STATES):
        raise Failure(f"thread needs replyTo, and is one of: {', '.join(THREAD_STATES)}")
    if not body and not comment.thread:
        raise Failure("its body is empty")
    remark = Remark(body, reply_to=comment.reply_to or "", thread_state=comment.thread or "")
    line, end = comment.line, comment.end_line
    if line is not None and not (comment.path and 0 < line <= (line if end is None else end)):
        raise Failure("line counts from 1, needs a path, and cannot come after endLine")
    if line is None and (end is not None or comment.deleted):
        raise Failure("endLine and deleted need a line")
    if not comment.path:
        return remark
    path = _normal(comment.path)
    length = sides.length(path, is_old=comment.deleted)
    if length is None and (line or path not in sides.old_paths):
        is_deleted = not comment.deleted and sides.length(path, is_old=True) is not None
        hint = ' (for its deleted lines add "deleted": true)' * is_deleted
        raise Failure(f"the {'target' if comment.deleted else 'branch'} has no file {path}{hint}")
    if (end or line or 0) > (length or 0):
        raise Failure(f"{path} ends at line {length}")
    place = Location(path, line, end if end != line else None)
    if not comment.deleted:
        return remark._replace(location=place)
    old = place._replace(path=sides.old_paths.get(path, path))
    return remark._replace(location=Location(path), deleted=DeletedLines(sides.version.base, old))


def _normal(path: str) -> str:
    return posixpath.normpath(path)
