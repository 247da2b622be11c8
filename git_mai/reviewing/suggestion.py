"""Applying a comment's `suggestion` block to the work tree. Every other byte of the file stays."""

import codecs
import os
from difflib import SequenceMatcher
from pathlib import Path

from markdown_it import MarkdownIt

from git_mai.changes import Span, files
from git_mai.reviewing.threads import thread_of
from git_shared.errors import Failure
from git_shared.files import LARGEST_INPUT, write_bytes
from git_shared.git.objects import list_files, read_blobs
from git_shared.notes.model import WITHDRAWN, Comment, Location, PullRequest
from git_shared.notes.pulls import PullRequests
from git_shared.text import read_encoding, split_lines


def apply(pulls: PullRequests, pull: PullRequest, comment: Comment) -> Location:
    """Returns where the suggested lines now stand."""
    repo, thread = pulls.repo, thread_of(pull, comment)
    suggested = _suggestion(comment)
    about = comment if comment.location else thread.first
    if thread.state == WITHDRAWN:
        raise Failure(f"{comment.id} was withdrawn; ask its reviewer")
    if not (about.location and about.location.line):
        raise Failure(f"{comment.id} is on no line of the branch; make the change by hand")
    if repo.work_tree is None or repo.current_branch() != pull.source:
        raise Failure(f"{pull.source} is not checked out; run: git mai pr checkout {pull.id}")
    reviewed = about.snapshot.source if about.snapshot else repo.commit("HEAD")
    path, first, last = about.location.path, about.location.line, about.location.end_line
    blob = list_files(repo, reviewed).get(path) if pulls.has_commit(reviewed) else None
    if not blob:
        raise Failure(f"the {path} that {comment.id} is about is not here; apply it by hand")
    path, file = _file_now(pulls, reviewed, path)
    content = file.read_bytes()
    mark = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
    lines = content.removeprefix(mark).split(b"\n")
    new = _encoded(suggested, content, path)
    then, now = _bare(read_blobs(repo, [blob])[blob]), _bare(content)
    old = range(first - 1, max(first, last or 0))
    start = _found_in(now, then, old, new)
    if start is None:
        was = f"{about.location.path}:{first}"
        raise Failure(f"{was} has changed since, or is applied already; compare by hand")
    stop = start + len(old)
    end = b"\r" if lines[start if start < len(lines) - 1 else start - 1].endswith(b"\r") else b""
    lines[start:stop] = [line + end for line in new]
    if stop > content.count(b"\n") and lines:  # the file's last line, which had no line end
        lines[-1] = lines[-1].removesuffix(b"\r")
    write_bytes(file, mark + b"\n".join(lines))
    return Location(path, start + 1, start + len(new) if len(new) > 1 else None)


def _suggestion(comment: Comment) -> list[str]:
    found, quoted = [], 0
    for token in MarkdownIt("commonmark").parse(comment.body):
        quoted += token.nesting if token.tag == "blockquote" else 0
        if token.type == "fence" and token.info.strip().lower() == "suggestion" and not quoted:
            found.append(token.content)
    if len(found) != 1:
        count = "several suggestion blocks" if found else "no ```suggestion block"
        raise Failure(f"{comment.id} has {count}; make the change by hand")
    return split_lines(found[0])


def _file_now(pulls: PullRequests, reviewed: str, path: str) -> tuple[str, Path]:
    """The path comes from the notes, so it must be a plain file that the branch tracks."""
    repo = pulls.repo
    head = repo.commit("HEAD")
    path = {each.old_path: each.path for each in files(repo, Span(reviewed, head))}.get(path, path)
    file = repo.root / path
    if path not in list_files(repo, head) or not file.is_file():
        raise Failure(f"{path} is gone from the work tree; make the change by hand")
    if os.path.realpath(file) != str(Path(os.path.realpath(repo.root), path)):
        raise Failure(f"{path} lies behind a symbolic link; make the change by hand")
    if file.stat().st_size > LARGEST_INPUT:
        raise Failure(f"{path} is too large; make the change by hand")
    return path, file


def _encoded(lines: list[str], content: bytes, path: str) -> list[bytes]:
    decoded = None if b"\0" in content else read_encoding(content)
    if decoded is None:
        raise Failure(f"{path} is binary or in UTF-16; make the change by hand")
    try:
        return [line.encode(decoded.guess or "utf-8") for line in lines]
    except UnicodeEncodeError as error:
        raise Failure(f"{path} is in {decoded.guess}, which cannot hold that text") from error


def _bare(content: bytes) -> list[bytes]:
    lines = content.removeprefix(codecs.BOM_UTF8).removesuffix(b"\n").split(b"\n")
    return [line.removesuffix(b"\r") for line in lines]


def _found_in(now: list[bytes], then: list[bytes], old: range, new: list[bytes]) -> int | None:
    """Where the reviewed lines start now, if they are untouched and not yet built into `new`."""
    for was, stands, size in SequenceMatcher(None, then, now).get_matching_blocks():
        if was <= old.start and old.stop <= was + size:
            start = stands + old.start - was
            for back in range(len(new) - len(old) + 1):
                is_there = now[max(start - back, 0) :][: len(new)] == new
                if is_there and then[max(old.start - back, 0) :][: len(new)] != new:
                    return None
            return start
    return None
