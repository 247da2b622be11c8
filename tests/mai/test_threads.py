"""Settling threads, applying suggestions, and comparing rounds."""

import pytest

from tests.mai.support import LINES, amend, append_raw, commit_on, old_comment

REVIEWER = {"MAI_AUTHOR_NAME": "Reviewer", "MAI_AUTHOR_EMAIL": "reviewer@example.com"}


def remark(mai, id, body, *flags):
    return mai.json("comment", id, "-m", body, *flags, env=REVIEWER)["comment"]["id"]


def suggest(mai, id, path, first, last, code):
    place = ("-f", path, "--line", first, "--end-line", last)
    return remark(mai, id, f"Rather:\n\n```suggestion\n{code}```", *place)


def paths(mai, *args, **options):
    return [file["path"] for file in mai.json("diff", *args, **options)["files"]]


def test_resolve_withdraw_and_undo(mai, id):
    first = remark(mai, id, "Too long", "-f", "feature.txt", "--line", 1)
    reply = remark(mai, id, "By far", "--reply-to", first)
    remark(mai, id, "Still open")
    assert mai.pr("resolve", id, reply) == f"Thread {first} is now resolved. Open on {id}: 1.\n"
    assert "is already resolved" in mai.pr("resolve", id, first)
    assert "(resolved by Author)" in mai.pr("show", id)
    for flags in ([], ["--json"], ["--diff"]):
        shown = mai.pr("show", id, "--unresolved", *flags)
        assert ("By far" in shown, "Still open" in shown) == (False, True)
    assert mai.json("resolve", id, first, env=REVIEWER)["thread"]["settledBy"] == "Reviewer"
    assert "only Reviewer can withdraw" in mai.refusal("pr", "resolve", id, first, "--withdraw")
    mai.pr("resolve", id, first, "--withdraw", env=REVIEWER)
    assert "is already withdrawn" in mai.pr("resolve", id, first)
    assert "is now open" in mai.pr("resolve", id, first, "--undo")
    assert mai.json("show", id)["review"] == "pending"


def test_the_review_comes_before_a_long_description(mai, id):
    mai.pr("edit", id, "-d", LINES)
    remark(mai, id, "Look here")
    shown = mai.pr("show", id)
    assert shown.index("Look here") < shown.index("## Description\n\nline 1")


@pytest.mark.parametrize(
    ("before", "lines", "code", "after"),
    [
        (b"a\nb\nc\n", (2, 2), "x\ny\n", b"a\nx\ny\nc\n"),
        (b"a\nb\nc\n", (1, 2), "", b"c\n"),
        (b"a\nb\n", (2, 2), "b\nnew\n", b"a\nb\nnew\n"),
        (b"a\nb\n", (2, 2), "new\nb\n", b"a\nnew\nb\n"),
        (b"a\r\nb", (2, 2), "x\ny\n", b"a\r\nx\r\ny"),
        (b"\xef\xbb\xbfa\r\nb\r\n", (1, 1), "é\n", b"\xef\xbb\xbf\xc3\xa9\r\nb\r\n"),
        (
            "# 注文の合計を計算する\nb\n".encode("cp932"),
            (2, 2),
            "合計\n",
            "# 注文の合計を計算する\n合計\n".encode("cp932"),
        ),
    ],
)
def test_apply_changes_those_lines_once_and_no_other_byte(
    mai, repo, id, before, lines, code, after
):
    repo.commit("Add", {"file": before})
    comment = suggest(mai, id, "file", *lines, code)
    mai.pr("apply", id, comment)
    assert "applied already" in mai.refusal("pr", "apply", id, comment)
    assert (repo.path / "file").read_bytes() == after
    assert repo.git("diff", "--cached") == ""


def test_apply_follows_a_rename_and_uncommitted_edits(mai, repo, id):
    about = remark(mai, id, "Wordy", "-f", "app.txt", "--line", 9)
    reply = remark(
        mai, id, "> ```suggestion\n> no\n> ```\n\n```suggestion\n9\n```", "--reply-to", about
    )
    repo.git("mv", "app.txt", "moved.txt")
    repo.commit("Move")
    repo.write({"moved.txt": f"top\n{LINES}"})
    assert mai.json("apply", ".", reply)["line"] == 10
    assert (repo.path / "moved.txt").read_text() == "top\n" + LINES.replace("line 9\n", "9\n")


def test_apply_refuses(mai, repo, id, tmp_path):
    assert "no ```suggestion" in mai.refusal("pr", "apply", id, remark(mai, id, "Words"))
    comment = suggest(mai, id, "app.txt", 1, 1, "x\n")
    (outside := tmp_path / "outside").write_text(LINES)
    (repo.path / "app.txt").unlink()
    (repo.path / "app.txt").symlink_to(outside)
    assert "symbolic link" in mai.refusal("pr", "apply", id, comment)
    for number, path in enumerate(("../outside", ".git/config", str(outside))):
        place = {"id": f"odd-{number}", "location": {"path": path, "range": {"startLine": 1}}}
        append_raw(repo, id, old_comment("```suggestion\nx\n```", on=id, **place))
        assert "is not here" in mai.refusal("pr", "apply", id, f"odd-{number}")
    assert outside.read_text() == LINES
    repo.git("switch", "-qf", "main")
    assert "is not checked out" in mai.refusal("pr", "apply", id, comment)


def test_rounds_leave_out_what_a_rebase_brought(mai, repo, id):
    first = repo.git("rev-parse", "HEAD")
    asked = remark(mai, id, "One")
    commit_on(repo, "main", {"theirs.txt": "x\n"})
    repo.git("rebase", "-q", "main")
    mai.pr("comment", id, "--reply-to", asked, "-m", "Rebased")
    second = repo.commit("Second", {"second.txt": "x\n"})
    mai.pr("reject", id, "-m", "Two", env=REVIEWER)
    third = repo.commit("Third", {"third.txt": "x\n"})
    rounds = mai.json("rounds", id)
    assert [(each["round"], each["head"]) for each in rounds] == [
        *enumerate((first, second, third), 1)
    ]
    assert mai.pr("rounds", id).endswith(f"3  {third[:12]}  not reviewed yet  (current)\n")
    assert (
        paths(mai, id, "--from", 1, "--to", 2)
        == paths(mai, id, "--from", 2, "--to", 1)
        == ["second.txt"]
    )
    assert paths(mai, id, "--from", 1) == ["second.txt", "third.txt"]
    assert paths(mai, id, "--to", 1) == ["feature.txt"]
    assert "no round 4" in mai.refusal("pr", "diff", id, "--from", 4)
    mai.pr("submit", id, "--force")
    assert paths(mai, id, "--from", 1, "--to", 2) == ["second.txt"]
    assert paths(mai, id, "--to", 2) == ["feature.txt", "second.txt"]


def test_after_a_conflict_only_its_resolution_is_shown(mai, repo, id):
    remark(mai, id, "One")
    commit_on(repo, "main", {"feature.txt": "theirs\n", "other.txt": "x\n"})
    repo.git("rebase", "-q", "-Xtheirs", "main")
    shown = mai.run("pr", "diff", id, "--from", 1)
    assert "conflicted in feature.txt" in shown.stderr
    assert ("-theirs\n" in shown.stdout, "other.txt" in shown.stdout) == (True, False)
    assert mai.pr("diff", id, "--from", 1) == shown.stdout


def test_a_round_in_a_stack_leaves_out_the_amended_lower_pr(mai, repo, id):
    repo.branch("upper")
    repo.commit("Upper", {"upper.txt": "x\n"})
    upper = mai.create("Upper", "--into", "feature")
    remark(mai, upper, "One")
    repo.git("switch", "-q", "feature")
    amend(repo, {"feature.txt": "reworked\n"})
    repo.git("rebase", "-q", "--onto", "feature", "upper^", "upper")
    assert mai.pr("diff", upper, "--from", 1) == "No differences.\n"


def test_an_approval_is_of_the_commit_that_was_read(mai, repo, id):
    read = repo.git("rev-parse", "HEAD")
    unread = repo.commit("Unread")
    assert "nothing is accepted" in mai.refusal("pr", "accept", id, "--head", read[:8])
    mai.pr("accept", id, "--head", unread)
    editor = "git commit -q --allow-empty -m Meanwhile; echo Fine >"
    mai.pr("accept", id, "-e", env={"GIT_EDITOR": editor})
    assert mai.json("show", id)["reviewOutdated"]


def test_paths_narrow_a_diff(mai, repo, id):
    repo.commit("More", {"src/a.txt": "a\n", "src/b.txt": "b\n"})
    expected = repo.run("diff", "main...feature", "--", "src/a.txt").stdout
    assert (
        mai.pr("diff", id, "--", "src/a.txt")
        == mai.pr("diff", "--", "a.txt", cwd="src")
        == expected
    )
    narrowed = mai.run("pr", "diff", id, "--json", "--", "a.txt", cwd="src").json
    assert (narrowed["patch"], len(narrowed["files"])) == (expected, 1)
    assert mai.pr("diff", "--", id) == mai.pr("diff", id)
    assert mai.pr("diff", id, "--", "app.txt") == "No differences.\n"


def test_two_clones_agree_on_the_last_word(mai, id, peer):
    thread = remark(mai, id, "Too long")
    for clone in (mai, peer):
        clone.ok("sync", "origin")
    mai.pr("resolve", id, thread)
    peer.pr("resolve", id, thread, "--withdraw")
    for clone in (peer, mai, peer):
        clone.ok("sync", "origin")
    assert mai.json("show", id)["threads"] == peer.json("show", id)["threads"]
    assert mai.json("show", id)["threads"][0]["state"] == "withdrawn"
