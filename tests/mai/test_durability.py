import os
import resource
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from git_shared.git.repository import Repository
from git_shared.notes import index, tree
from git_shared.notes.journal import Entry, record
from git_shared.notes.pulls import PullRequests
from git_shared.notes.writing import change
from tests.mai.support import (
    NOTES,
    anchor,
    append_raw,
    as_line,
    notes_tip,
    old_comment,
    old_pr,
    raw_note,
    script,
    stored,
)
from tests.support.sandbox import Sandbox

WRITERS = 16
JUNK = [b"not json \xff\r", b'{"kind":"pr","timestamp":5}', b'  {"kind": "novel"}  ']


def at_once(jobs):
    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(lambda job: job[0].run("mai", "pr", *job[1:]), jobs))


def collect_garbage(repo):
    repo.git("reflog", "expire", "--expire=now", "--all")
    repo.git("gc", "-q", "--prune=now")
    repo.git("notes", "--ref", NOTES, "prune")


def test_sixteen_writers_in_several_work_trees_lose_nothing(mai, repo, id, tmp_path):
    trees = [Sandbox(tmp_path / f"tree{n}") for n in range(4)]
    for work_tree in trees:
        repo.git("worktree", "add", "-q", work_tree.path)
    comments = [(trees[n % 4], "comment", id, "-m", f"Remark {n}") for n in range(WRITERS)]
    results = at_once([*comments, *((work_tree, "A title") for work_tree in trees * 2)])
    assert [result.status for result in results[:WRITERS]] == [0] * WRITERS
    assert sorted(mai.bodies(id)) == sorted(job[-1] for job in comments)
    created = {result.stdout.split()[0] for result in results[WRITERS:] if not result.status}
    assert {pull["id"] for pull in mai.json()} == {id, *created}
    assert len(created) == len(trees)
    times = [line["timestamp"] for line in stored(repo, id)]
    assert times == sorted(set(times))


def test_a_write_that_loses_to_another_program_is_built_again(mai, repo):
    append_raw(repo, "old-1", old_pr())
    pulls = PullRequests(Repository.discover(repo.path))
    rivals = [old_comment("Theirs")]

    def plan():
        pull = pulls.get("old-1")
        if rivals:
            append_raw(repo, "old-1", rivals.pop())
        return [Entry(pull, [change(pull.id, "title", value="Ours")], None)]

    record(pulls, plan)
    assert [line["kind"] for line in stored(repo, "old-1")] == ["pr", "comment", "event"]


@pytest.mark.parametrize("stage", ["prepared", "committed"])
def test_kill_while_the_ref_moves(mai, repo, id, stage):
    hook = repo.path / ".git/hooks/reference-transaction"
    script(hook, f'[ "$1" != {stage} ] || kill -9 0')
    command = ["git", "mai", "pr", "comment", id, "-m", "Cut off"]
    assert subprocess.run(command, cwd=repo.path, start_new_session=True).returncode == -9
    hook.unlink()
    assert mai.bodies(id) == ["Cut off"] * (stage == "committed")
    if stage == "prepared":
        lock = repo.path / ".git" / f"{NOTES}.lock"
        assert f"remove {lock} and retry" in mai.refusal("pr", "comment", id, "-m", "Next")
        assert str(lock) in mai.ok("doctor")
        lock.unlink()
    mai.pr("comment", id, "-m", "Next")
    assert mai.bodies(id)[-1] == "Next"


def test_a_disk_that_takes_no_more(mai, repo, id):
    def run(*args):
        return subprocess.run(
            ["git", "mai", "pr", *args],
            cwd=repo.path,
            env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
            capture_output=True,
            text=True,
        )

    shutil.rmtree(repo.path / ".git/mai")
    assert run().stdout.startswith(id)
    refused = run("comment", id, "-m", "Lost?")
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "nothing was stored" in refused.stderr
    mai.pr("comment", id, "-m", "Kept")
    assert mai.bodies(id) == ["Kept"]


def test_prs_and_reviewed_commits_survive_gc_and_prune_in_every_clone(mai, repo, id, peer):
    reviewed = repo.commit("Never pushed", {"feature.txt": "draft\n"})
    mai.pr("reject", id, "-m", "No")
    mai.ok("sync", "origin")
    repo.git("reset", "-q", "--hard", "HEAD~")
    peer.ok("sync", "origin")
    for clone in (mai, peer):
        collect_garbage(clone.repo)
        assert clone.bodies(id) == ["No"]
        assert clone.json("diff", id, "--since-review")["base"] == reviewed
        clone.repo.git("fsck", "--strict")


def test_doctor_protects_maitakes_notes(mai, repo, id):
    append_raw(repo, "old-1", old_pr(source="other"))
    assert "would delete 1 of the notes" in mai.ok("doctor")
    assert "would delete" not in mai.ok("doctor", "--protect")
    collect_garbage(repo)
    assert len(mai.json()) == 2


def test_foreign_lines_are_kept_byte_for_byte_and_reported(mai, repo, id):
    append_raw(repo, id, *JUNK, old_comment("Lost", on="gone"))
    before = raw_note(repo, id)
    mai.pr("comment", id, "-m", "Ours")
    assert raw_note(repo, id).startswith(before)
    tip = notes_tip(repo)
    report = mai.run("doctor", "--json").json
    assert [(problem["kind"], problem["line"]) for problem in report["problems"]] == [
        *(("malformed", 2), ("malformed", 3), ("unknown", 4), ("unknown", 5))
    ]
    assert f"note {anchor(repo, id)}, line 2: malformed line" in mai.ok("doctor")
    assert (notes_tip(repo), mai.bodies(id)) == (tip, ["Ours"])


def test_any_fan_out_shared_notes_strays_and_other_files(mai, repo):
    oid = anchor(repo, "some file")
    files = {
        f"{oid[:2]}/{oid[2:4]}/{oid[4:]}": as_line(old_pr())
        + b"\n"
        + as_line(old_pr("old-2", "b")),
        anchor(repo, "stray"): as_line(old_comment("Stray")),
        "README": as_line(old_pr("no-note")),
    }
    repo.git("switch", "-q", "--orphan", "layout")
    repo.git("update-ref", NOTES, repo.commit("Notes", files))
    mai.pr("comment", "old-1", "-m", "Ours")
    assert mai.bodies("old-1") == ["Stray", "Ours"]
    assert [pull["id"] for pull in mai.json()] == ["old-1", "old-2"]
    assert repo.git("diff", "--name-status", "layout", NOTES) == f"M\t{next(iter(files))}"


@pytest.mark.parametrize("damage", [lambda old: b"junk" * 500, lambda old: old[:5000]])
def test_a_damaged_index_is_replaced(mai, repo, id, damage):
    (path,) = repo.path.glob(".git/mai/*.sqlite")
    path.write_bytes(damage(path.read_bytes()))
    assert mai.pr().startswith(id)


def test_the_index_follows_notes_that_were_rewritten(mai, repo, id):
    repo.git("update-ref", "-d", NOTES)
    append_raw(repo, "old-1", old_pr())
    repo.git("gc", "-q", "--prune=now")
    assert [pull["id"] for pull in mai.json()] == ["old-1"]


def test_a_write_reads_only_its_own_note(mai, repo, id, monkeypatch):
    append_raw(repo, "old-1", old_pr(source="other"))
    mai.pr()
    read = []
    monkeypatch.setattr(
        index, "records_in", lambda note, real=index.records_in: read.append(note) or real(note)
    )
    mai.pr("comment", id, "-m", "Hello")
    assert read
    assert all(id.encode() in note for note in read)


def test_a_lost_note_is_never_taken_for_an_empty_one(mai, repo, id):
    blob = repo.git("notes", "--ref", NOTES, "list", anchor(repo, id))
    (repo.path / ".git/objects" / tree.path_for(blob)).unlink()
    assert "git fsck" in mai.refusal("pr", "comment", id, "-m", "Hello")


def test_a_damaged_ref_is_never_taken_for_no_prs(mai, repo, id):
    ref, log = repo.path / ".git" / NOTES, repo.path / ".git/logs" / NOTES
    ref.write_text("")
    assert str(log) in mai.refusal("pr")
    ref.write_text(log.read_text().splitlines()[-1].split()[1])
    assert mai.pr().startswith(id)
