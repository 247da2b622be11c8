"""Running `git mai` in this process, which is quick, and writing notes as maitake does."""

import json
import os
import sys
import tempfile
from contextlib import chdir
from unittest import mock

import pytest

from git_mai.cli import command
from git_shared.entry import run
from tests.support.sandbox import Result

NOTES = "refs/notes/maitake"
LINES = "".join(f"line {number}\n" for number in range(1, 21))


class Mai:
    def __init__(self, repo, capfd):
        self.repo = repo
        self._capfd = capfd

    def at(self, repo):
        return Mai(repo, self._capfd)

    def run(self, *args, stdin=None, env=None, cwd="."):
        """`git mai ARGS`. Without `stdin` it reads /dev/null; None in `env` unsets a variable."""
        self._capfd.readouterr()
        merged = {**os.environ, **self.repo.env, **(env or {})}
        with (
            open(os.devnull, "r+") if stdin is None else tempfile.TemporaryFile("w+") as source,  # noqa: PTH123
            chdir(self.repo.path / cwd),
            mock.patch.dict(os.environ, {k: v for k, v in merged.items() if v is not None}, True),
            mock.patch.multiple(sys, argv=["git-mai", *map(str, args)], stdin=source),
        ):
            source.buffer.write(stdin.encode() if isinstance(stdin, str) else stdin or b"")
            source.seek(0)
            with pytest.raises(SystemExit) as leaving:
                run(command, "mai")
        stdout, stderr = self._capfd.readouterr()
        assert "Traceback" not in stderr, stderr
        return Result(leaving.value.code, stdout, stderr)

    def ok(self, *args, **options):
        result = self.run(*args, **options)
        assert result.status == 0, result.stderr
        return result.stdout

    def pr(self, *args, **options):
        return self.ok("pr", *args, **options)

    def json(self, *args, **options):
        return json.loads(self.pr(*args, "--json", **options))

    def create(self, *args, **options):
        return self.pr("create", *args, **options).split()[0]

    def refusal(self, *args, status=1, **options):
        """The one line of a command that must fail and store nothing."""
        before = notes_tip(self.repo)
        result = self.run(*args, **options)
        assert (result.status, result.stdout) == (status, ""), result.stderr
        assert result.stderr.count("\n") == 1, result.stderr
        assert notes_tip(self.repo) == before
        return result.stderr

    def bodies(self, id):
        return [comment["body"] for comment in self.json("show", id).get("comments", [])]


def start(repo):
    """`main` with one file, and `feature`, checked out, which adds another."""
    repo.commit("Start", {"app.txt": LINES})
    repo.branch("feature")
    repo.commit("Add a feature", {"feature.txt": "one\ntwo\n"})
    return repo


def commit_on(repo, branch, files, message="Change"):
    previous = repo.git("branch", "--show-current")
    repo.git("switch", "-q", branch)
    commit = repo.commit(message, files)
    repo.git("switch", "-q", previous)
    return commit


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return str(path)


def notes_tip(repo):
    return repo.run("rev-parse", "-q", "--verify", NOTES).stdout.strip()


def holds(repo, commit):
    """Whether the object has ever arrived, be it under a ref or not."""
    return repo.run("cat-file", "-e", commit).status == 0


def reaches(repo, commit):
    return commit in repo.git("rev-list", "--all").split()


def amend(repo, files):
    repo.write(files)
    repo.git("commit", "-qa", "--amend", "--no-edit")
    return repo.git("rev-parse", "HEAD")


def anchor(repo, id):
    return repo.git("hash-object", "-w", "--stdin", stdin=f"maitake:{id}")


def raw_note(repo, id):
    shown = repo.run("notes", "--ref", NOTES, "show", anchor(repo, id))
    return shown.stdout.encode(errors="surrogateescape")


def stored(repo, id):
    return [json.loads(line) for line in raw_note(repo, id).splitlines() if line]


def as_line(record):
    return record if isinstance(record, bytes) else json.dumps(record).encode()


def append_raw(repo, id, *records):
    """Add records, or raw lines, to the id's note through git's own `notes`."""
    content = raw_note(repo, id) + b"\n".join(map(as_line, records)) + b"\n"
    blob = repo.git("hash-object", "-w", "--stdin", stdin=content)
    repo.git("notes", "--ref", NOTES, "add", "-f", "-C", blob, anchor(repo, id))


def edge(type, ref, kind="note"):
    return {"type": type, "target": {"kind": kind, "ref": ref}}


def at(second):
    return f"2026-01-01T00:00:{second:02d}Z"


def old_pr(id="old-1", source="feature", **fields):
    targets = [edge("targets", name, "path") for name in (source, "main")]
    return {"id": id, "kind": "pr", "title": "Old", "edges": targets, "timestamp": at(0), **fields}


def old_comment(body, second=1, on="old-1", **fields):
    when = {"timestamp": at(second)}
    return {"kind": "comment", "edges": [edge("on", on)], "body": body, **when, **fields}


def old_event(field, value, second=1, on="old-1", type="updates", **fields):
    about = {"edges": [edge(type, on)], "timestamp": at(second)}
    return {"kind": "event", "field": field, "value": value, **about, **fields}
