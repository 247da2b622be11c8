import itertools
import time
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from git_mai.syncing.hosts import blocked_host
from tests.mai.support import (
    NOTES,
    anchor,
    append_raw,
    holds,
    notes_tip,
    old_pr,
    raw_note,
    script,
)

CLONES = st.integers(0, 2)
ACTIONS = ["sync", "sync", "push", "accept", "reject", "comment", "edit", "slip", "offer"]
STEPS = st.tuples(CLONES, st.sampled_from(ACTIONS))
CLOCKS = st.tuples(*[st.sampled_from([0, 0, -3600, 86_400])] * 3)
SERIAL = itertools.count()


def test_an_empty_remote_and_no_notes(mai, origin):
    assert mai.ok("sync", "origin") == "Synced with origin: already up to date.\n"
    assert notes_tip(origin) == ""


def test_sync_merges_by_union(mai, id, peer, origin):
    assert mai.run("sync", "origin", "--json").json == {
        "remote": "origin",
        "received": False,
        "sent": True,
    }
    peer.ok("sync", "origin")
    append_raw(peer.repo, id, b"junk \xff\r")
    peer.pr("comment", id, "-m", "First")
    mai.pr("comment", id, "-m", "Second")
    mai.ok("sync", "origin")
    assert peer.ok("sync", "origin") == "Synced with origin: received notes and sent notes.\n"
    mai.ok("sync", "origin")
    assert notes_tip(mai.repo) == notes_tip(peer.repo) == notes_tip(origin)
    assert mai.bodies(id) == ["First", "Second"]
    assert b"junk \xff\r\n" in raw_note(mai.repo, id)


@settings(max_examples=12)
@given(st.lists(STEPS, min_size=6, max_size=14), CLOCKS)
def test_any_interleaving_converges_and_an_informed_verdict_wins(mai, id, tmp_path, steps, clocks):
    folder = tmp_path / str(next(SERIAL))
    hub = mai.repo.clone(folder / "hub", "--mirror")
    clones = [mai.at(hub.clone(folder / str(number))) for number in range(3)]
    for clone in clones:
        clone.ok("init", "--remote", "origin")
        clone.ok("sync")
    seen_before, private, offered = {}, [], {}
    frozen = time.time_ns()
    for number, (who, action) in enumerate(steps):
        clone, text = clones[who], f"{action} {number}"
        if action == "sync":
            clone.ok("sync")
            continue
        if action == "push":
            waiting = [commit for commit, owner in offered.items() if owner == who]
            before = [holds(hub, commit) for commit in waiting]
            clone.repo.git("push", "-q", "origin", "origin/main:refs/heads/main")
            assert [holds(hub, commit) for commit in waiting] == before
            continue
        if action in ("slip", "offer"):
            clone.repo.branch(f"{action}-{number}", "origin/main")
            if action == "slip":
                private.append(clone.repo.commit(text, {"secret.txt": text}))
                clone.create(text)
                clone.repo.git("reset", "-q", "--hard", "HEAD^")
            offered[clone.repo.commit(text, {"work.txt": text})] = who
            if action == "offer":
                clone.create(text)
            continue
        with mock.patch("time.time_ns", return_value=frozen + clocks[who] * 10**9):
            after = clone.json(action, id, "-m", text)
        if action != "edit":
            seen_before[text] = {comment["body"] for comment in after["comments"]} - {text}
    for clone in (*clones, *clones[:2]):
        clone.ok("sync", "origin")
    assert len({notes_tip(clone.repo) for clone in clones}) == 1
    assert len({clone.pr("--json") for clone in clones}) == 1
    assert not any(holds(hub, commit) for commit in private)
    assert all(holds(hub, commit) for commit in offered)
    order = clones[0].bodies(id)
    assert sorted(order) == sorted(seen_before)
    assert all(earlier <= set(order[: order.index(text)]) for text, earlier in seen_before.items())


def test_a_lost_race_is_retried(mai, id, peer, origin):
    mai.ok("sync", "origin")
    peer.ok("sync", "origin")
    peer.pr("comment", id, "-m", "Theirs")
    mai.pr("comment", id, "-m", "Ours")
    race = f'rm "$0"; env -u GIT_DIR git -C {peer.repo.path} push -q origin {NOTES}'
    script(mai.repo.path / ".git/hooks/pre-push", race)
    mai.ok("sync", "origin")
    assert mai.at(origin).bodies(id) == ["Theirs", "Ours"]


def test_a_race_with_a_plain_fetch_is_retried(mai, repo, id, peer, tmp_path):
    mai.ok("init", "--remote", "origin")
    mai.ok("sync")
    peer.ok("sync", "origin")
    peer.pr("comment", id, "-m", "Theirs")
    peer.ok("sync", "origin")
    race = f"env -u GIT_DIR git -C {repo.path} fetch -q </dev/null"
    once = f'mkdir {tmp_path}/raced 2>/dev/null && {race}; exec "$@"'
    repo.git("config", "--global", "uploadpack.packObjectsHook", script(tmp_path / "hook", once))
    mai.ok("sync")
    assert ((tmp_path / "raced").exists(), mai.bodies(id)) == (True, ["Theirs"])


def test_notes_that_another_clone_dropped_come_back(mai, id, peer):
    mai.ok("sync", "origin")
    peer.ok("sync", "origin")
    peer.repo.git("notes", "--ref", NOTES, "remove", anchor(peer.repo, id))
    peer.repo.git("push", "-q", "origin", NOTES)
    mai.ok("sync", "origin")
    peer.ok("sync", "origin")
    assert peer.pr().startswith(id)


def test_a_note_at_two_depths_is_merged_into_one(mai, repo, peer):
    id = mai.create("Fanned out")
    mai.ok("sync", "origin")
    peer.ok("sync", "origin")
    append_raw(peer.repo, id, b"flat")  # git lays so small a tree out flat
    peer.ok("sync", "origin")
    mai.pr("comment", id, "-m", "Deep")
    mai.ok("sync", "origin")
    assert len(repo.git("ls-tree", "-r", NOTES).splitlines()) == 1
    assert (mai.bodies(id), b"flat\n" in raw_note(repo, id)) == (["Deep"], True)


def test_gits_own_merge_keeps_our_comments_in_order(mai, repo, id, peer):
    append_raw(peer.repo, "old-1", old_pr(source="other"))
    append_raw(peer.repo, id, b"theirs")
    peer.repo.git("push", "-q", "origin", NOTES)
    texts = [f"Remark {number}" for number in (3, 1, 2)]
    for text in texts:
        mai.pr("comment", id, "-m", text)
    repo.git("fetch", "-q", "origin", f"{NOTES}:refs/notes/theirs")
    repo.git("notes", "--ref", NOTES, "merge", "-s", "cat_sort_uniq", "refs/notes/theirs")
    assert sorted(texts, key=raw_note(repo, id).decode().index) == mai.bodies(id) == texts


def test_failures_name_their_cause(mai, repo, id, origin):
    assert "no remote is set" in mai.refusal("sync")
    assert "no remote is named 'nope'" in mai.refusal("sync", "nope")
    script(origin.path / "hooks/pre-receive", "echo 'read only today' >&2; exit 1")
    assert "read only today" in mai.refusal("sync", "origin")
    repo.git("remote", "set-url", "origin", repo.path / "gone")
    assert "cannot fetch from origin" in mai.refusal("sync", "origin")


def test_sync_moves_nothing_but_the_notes(mai, repo, id, origin):
    repo.git("config", "push.followTags", "true")
    repo.git("tag", "-a", "-m", "Private", "v1")
    repo.commit("Unpushed")
    before = origin.git("for-each-ref", "refs/heads", "refs/tags")
    mai.ok("sync", "origin")
    assert origin.git("for-each-ref", "refs/heads", "refs/tags") == before


def test_a_remote_notes_ref_that_is_no_commit_is_not_adopted(mai, origin):
    origin.git("update-ref", NOTES, "main:app.txt")
    assert "is no commit" in mai.refusal("sync", "origin")
    assert mai.create("Still works")


def test_a_fresh_clone_is_told_how_to_get_the_prs(mai, id, peer, origin):
    mai.ok("sync", "origin")
    origin.path.rename(origin.path.with_name("offline"))
    listed = peer.run("pr", "--json")
    assert (listed.json, "git mai sync origin" in listed.stderr) == ([], True)
    assert "git mai sync origin" in peer.refusal("pr", "show", id)
    assert mai.run("pr", "--state", "merged").stderr == ""


def test_a_colleagues_pr_is_not_taken_for_our_branch_of_the_same_name(mai, repo, peer):
    repo.git("switch", "-q", "-c", "fix", "main")
    theirs = repo.commit("Never pushed", {"theirs.txt": "x\n"})
    id = mai.create("A fix")
    mai.ok("sync", "origin")
    peer.ok("sync", "origin")
    peer.repo.branch("fix")
    peer.repo.commit("Unrelated", {"ours.txt": "x\n"})
    peer.pr("accept", id)
    assert peer.json("show", id)["head"] == theirs
    assert "another branch than the PR's" in peer.refusal("pr", "submit", id)
    assert "not at the PR's commit" in peer.run("pr", "checkout", id).stderr
    peer.repo.git("switch", "-q", "main")
    peer.repo.git("merge", "-q", "--no-ff", "--no-edit", "fix")
    assert peer.json()[0]["status"] == "open"
    peer.repo.git("branch", "-m", "fix", "our-fix")
    peer.pr("checkout", id)
    assert peer.json("submit", id)["merged"] is True


@pytest.mark.parametrize(
    ("url", "is_blocked"),
    [
        ("https://forge.invalid/a/b", True),
        ("https://user:p@ss@FORGE.invalid.:8443/a", True),
        ("ssh://git@ssh.forge.invalid:443/a", True),
        ("git@forge.invalid:a/b", True),
        ("forge.invalid:a/b", True),
        ("helper::https://forge.invalid/a", True),
        ("https://forge.invalid@other.invalid/a", False),
        ("https://myforge.invalid/forge.invalid", False),
        ("/srv/forge.invalid:a", False),
        ("file:///forge.invalid/a", False),
    ],
)
def test_blocked_hosts(url, is_blocked):
    assert bool(blocked_host(url, ["Forge.invalid"])) is is_blocked


def test_a_users_hook_that_syncs_does_not_wait_for_itself(mai, repo, id, origin):
    script(repo.path / ".git/hooks/pre-push", "git mai sync origin")
    repo.git("mai", "sync", "origin")
    assert notes_tip(origin) == notes_tip(repo)
