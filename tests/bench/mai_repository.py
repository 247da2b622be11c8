"""A repository of N pull requests as maitake would have written them, the same every time.

Each has a real branch with one commit, and five comments. Every tenth is open; the others are
merged into main and closed. HEAD is left on `work`, which has no pull request yet.
"""

import hashlib
import json
import subprocess
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

NOTES_REF = "refs/notes/maitake"
EPOCH = 1_767_225_600  # 2026-01-01T00:00:00Z
SECONDS_PER_PR = 600
COMMENTS_PER_PR = 5
OPEN_EVERY = 10
AUTHORS = ("Ada", "Bo", "Cy")
ID_ALPHABET = "abcdefghijklmnopqrstuvwxyz0123456789"
ROOT_MARK = 1

Record = dict[str, object]


def make_id(seed: str) -> str:
    """Return a stable, random-looking record id."""
    digest = hashlib.sha256(seed.encode()).digest()
    return "ben-" + "".join(ID_ALPHABET[b % len(ID_ALPHABET)] for b in digest[:8])


def anchor_oid(pr_id: str) -> str:
    """Return the id of the blob that a pull request's note is attached to."""
    content = f"maitake:{pr_id}".encode()
    blob = b"blob %d\0%s" % (len(content), content)
    return hashlib.sha1(blob, usedforsecurity=False).hexdigest()


def is_open(number: int) -> bool:
    return number % OPEN_EVERY == 0


def source_branch(number: int) -> str:
    return f"feature/pr-{number:05d}"


def source_file(number: int) -> str:
    return f"src/{number // 100:03d}/change_{number:05d}.txt"


def edge(edge_type: str, kind: str, ref: str) -> Record:
    return {"type": edge_type, "target": {"kind": kind, "ref": ref}}


def stamp(number: int, step: int) -> Record:
    """Return the trailing fields of the step-th record of a pull request."""
    seconds = EPOCH + number * SECONDS_PER_PR + step * 60
    moment = datetime.fromtimestamp(seconds, UTC)
    author = AUTHORS[(number + step) % len(AUTHORS)]
    return {
        "timestamp": moment.strftime("%Y-%m-%dT%H:%M:%SZ"),
        "author": author,
        "authorEmail": f"{author.lower()}@example.com",
        "branch": source_branch(number),
    }


def pr_records(number: int, pr_id: str) -> Iterator[Record]:
    """Yield the creation record, the comments and, if merged, the close event."""
    branch = source_branch(number)
    yield {
        "id": pr_id,
        "kind": "pr",
        "title": f"Change number {number}",
        "edges": [edge("targets", "path", branch), edge("targets", "path", "main")],
        "body": f"Adds {source_file(number)}.",
        **stamp(number, 0),
    }
    for step in range(1, COMMENTS_PER_PR + 1):
        comment: Record = {
            "id": make_id(f"comment {number} {step}"),
            "kind": "comment",
            "edges": [edge("on", "note", pr_id)],
        }
        if step == 2:
            where = {"path": source_file(number), "range": {"startLine": 1}}
            comment["location"] = where
        comment["body"] = f"Remark {step} on change {number}: please cover the empty case."
        if step == COMMENTS_PER_PR and not is_open(number):
            comment["resolved"] = True
        yield comment | stamp(number, step)
    if not is_open(number):
        yield {
            "kind": "event",
            "field": "status",
            "value": "closed",
            "edges": [edge("closes", "note", pr_id)],
            "body": f"Merged {branch} into main. PR closed.",
            **stamp(number, COMMENTS_PER_PR + 1),
        }


def data(text: str) -> bytes:
    """Return a fast-import data block."""
    raw = text.encode()
    return b"data %d\n%s\n" % (len(raw), raw)


def commit(
    ref: str,
    mark: int,
    parents: list[int],
    message: str,
    files: dict[str, str],
) -> bytes:
    """Return a fast-import commit that adds files to its first parent."""
    who = f"committer Bench <bench@example.com> {EPOCH + mark} +0000"
    parts = [f"commit {ref}\nmark :{mark}\n{who}\n".encode(), data(message)]
    for index, parent in enumerate(parents):
        parts.append(f"{'merge' if index else 'from'} :{parent}\n".encode())
    for path, content in files.items():
        parts += [f"M 100644 inline {path}\n".encode(), data(content)]
    return b"".join(parts) + b"\n"


def note_path(oid: str, count: int) -> str:
    """Return a note's tree path, fanned out roughly the way git would do it."""
    return oid if count < 256 else f"{oid[:2]}/{oid[2:]}"


def stream(count: int) -> Iterator[bytes]:
    """Yield the fast-import stream for the whole repository."""
    main_ref = "refs/heads/main"
    mark = main_tip = ROOT_MARK
    yield commit(main_ref, mark, [], "Initial commit", {"README.md": "# Bench\n"})

    notes: dict[str, str] = {}
    for number in range(count):
        branch = source_branch(number)
        files = {source_file(number): f"change {number}\n"}
        mark += 1
        yield commit(f"refs/heads/{branch}", mark, [main_tip], f"Change {number}", files)
        if not is_open(number):
            mark += 1
            yield commit(main_ref, mark, [main_tip, mark - 1], f"Merge {branch}", files)
            main_tip = mark

        pr_id = make_id(f"pr {number}")
        lines = (json.dumps(r, separators=(",", ":")) for r in pr_records(number, pr_id))
        notes[note_path(anchor_oid(pr_id), count)] = "\n\n".join(lines) + "\n"
        yield b"blob\n" + data(f"maitake:{pr_id}")

    yield commit("refs/heads/work", mark + 1, [main_tip], "Work", {"work.txt": "work\n"})
    yield commit(NOTES_REF, mark + 2, [], "Generated notes", notes)


def git(directory: Path, *args: str, stdin: bytes | None = None) -> None:
    subprocess.run(["git", "-C", str(directory), *args], input=stdin, check=True)


def build(directory: Path, count: int) -> None:
    directory.mkdir(parents=True, exist_ok=True)
    git(directory, "init", "--quiet", "--initial-branch=main", "--object-format=sha1")
    git(directory, "config", "user.name", "Bench")
    git(directory, "config", "user.email", "bench@example.com")
    git(directory, "fast-import", "--quiet", stdin=b"".join(stream(count)))
    git(directory, "pack-refs", "--all")
    git(directory, "checkout", "--quiet", "--force", "work")
