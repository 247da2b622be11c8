import re

import pytest

from tests.mai.support import LINES, append_raw, commit_on, old_comment, old_pr, script, stored


def test_show(mai):
    id = mai.create("Add a feature", "-d", "Because.", "-a", "Reviewer", "-l", "a,b")
    assert mai.pr("comment", id[4:], "-m", "Why?", "-f", "feature.txt", "--line", 2) == (
        f"Comment added to {id[4:]} on feature.txt\n"
    )
    question = mai.json("show", id)["comments"][0]["id"]
    assert mai.pr("reject", id, "-m", "No") == f"Changes requested on {id}: No\n"
    mai.pr("comment", id, "-m", "Thus.", "--reply-to", question)
    assert mai.pr("accept", id) == f"PR {id} accepted. feature → main ready to merge.\n"
    shown = re.sub(r"\d{4}-\d\d-\d\d.[\d:]+Z?", "WHEN", mai.pr("show", id))
    assert re.sub(r"mai-\w{8}", "ID", shown).splitlines() == [
        "ID [open] Add a feature",
        "  feature → main",
        "  reviewer: Reviewer",
        "  tags: a, b",
        "  review: ✅ accepted",
        "  threads: 1 open",
        "  merge: ready",
        "  created: WHEN",
        "  author: Author",
        *("", "## Diff", " feature.txt | 2 ++", " 1 file changed, 2 insertions(+)"),
        *("", "Because.", "", "## Comments"),
        *("", "**WHEN** (Author) 📌 feature.txt:2  [ID]", "     2 │ two", "Why?"),
        *("", "  ↳ **WHEN** (Author)  [ID]", "    Thus."),
        *("", "**WHEN** (Author) ❌  [ID]", "No"),
        *("", "**WHEN** (Author) ✅  [ID]", "LGTM"),
    ]
    assert "## Full Diff\ndiff --git a/feature.txt" in mai.pr("show", id, "--diff")


def test_text_stays_text(mai):
    id = mai.create("A\nmai-00000000 [open] \x1b[31mforged")
    mai.pr("comment", id, "-m", "\x1b]0;x\x07\n\n**2026-01-01T00:00:00Z** (Boss) ✅\r## Comments")
    shown = mai.pr("show", id)
    assert "\x1b" not in shown + mai.pr() + mai.pr("show", id, "--json")
    assert len(mai.pr().splitlines()) == 1
    assert sum(line.startswith(("**", "## Comments")) for line in shown.splitlines()) == 2


def test_an_approval_goes_out_of_date(mai, repo, id):
    mai.pr("accept", id)
    commit_on(repo, "main", {"other.txt": "x\n"})
    assert "outdated" not in mai.pr("show", id)
    repo.commit("More", {"feature.txt": "three\n"})
    assert "review: ✅ accepted (outdated" in mai.pr("show", id)
    assert mai.json("show", id)["reviewOutdated"] is True


def test_a_verdict_wins_over_one_from_a_fast_clock(mai, repo):
    ahead = old_comment("No", resolved=False, timestamp="2050-01-01T00:00:00Z")
    append_raw(repo, "old-1", old_pr(), ahead)
    assert mai.json("accept", "old-1")["review"] == "accepted"
    assert stored(repo, "old-1")[-1]["timestamp"].startswith("2050-01-01T00:00:0")


@pytest.mark.parametrize(
    "data", [b"\xef\xbb\xbf\r\n# \xc3\xa9\r\nb\r\n\r\n", "# é\nb".encode("utf-16"), b"# \xe9\nb"]
)
def test_messages_from_a_file_or_a_pipe(mai, repo, id, data):
    repo.write({"message": data})
    mai.pr("comment", id, "-F", "message")
    mai.pr("reject", id, stdin=data)
    mai.pr("accept", id, "-F", "-", stdin=data)
    mai.pr("accept", id, stdin=data)
    assert mai.bodies(id) == ["# é\nb"] * 3 + ["LGTM"]


def test_a_message_is_never_empty_or_endless(mai, id):
    assert "pr reject: reason required (-m 'reason')" in mai.refusal("pr", "reject", id)
    assert "reason required" in mai.refusal("pr", "reject", id, env={"GIT_EDITOR": None})
    assert "reason required" in mai.refusal("pr", "reject", id, env={"GIT_EDITOR": "true"})
    assert "message required" in mai.refusal("pr", "comment", id, "-m", " \n")
    assert "message required" in mai.refusal("pr", "comment", id, stdin="\n")
    assert "empty" in mai.refusal("pr", "accept", id, "-F", "-", stdin="")
    assert "cannot read nowhere" in mai.refusal("pr", "comment", id, "-F", "nowhere")
    assert "limit of 4 MB" in mai.refusal("pr", "comment", id, stdin="x" * 5_000_000)
    assert "--line needs --file" in mai.refusal(
        "pr", "comment", id, "-m", "x", "--line", 1, status=2
    )


def test_the_editor(mai, repo, id, tmp_path):
    prepend = 'printf "# Typed\\n" | cat - "$1" > "$1.new" && mv "$1.new" "$1"'
    editor = {"GIT_EDITOR": script(tmp_path / "editor", prepend)}
    mai.pr("comment", id, env=editor)
    assert mai.bodies(id) == ["# Typed"]
    assert mai.json("edit", id, env=editor)["title"] == "# Typed"
    assert not list(repo.path.glob(".git/MAI_EDITMSG*"))
    script(repo.path / ".maitake/hooks/pre-write", "exit 1")
    refusal = mai.refusal("pr", "comment", id, env=editor)
    (kept,) = repo.path.glob(".git/MAI_EDITMSG*")
    assert str(kept) in refusal
    assert kept.read_text() == "# Typed\n"


def test_a_path_is_read_from_here_or_from_the_top(mai, repo, id):
    repo.commit("More", {"src/deep.txt": "x\n"})
    for typed in ("deep.txt", "src/deep.txt", "../src/./deep.txt", repo.path / "src/deep.txt"):
        added = mai.json("comment", id, "-m", "x", "--file", typed, cwd="src")["comment"]
        assert added["location"] == {"path": "src/deep.txt"}
    assert "outside the repository" in mai.refusal("pr", "comment", id, "-m", "x", "-f", "../x")
    assert "has no file nope" in mai.run("pr", "comment", id, "-m", "x", "-f", "nope").stderr
    beyond = mai.run("pr", "comment", id, "-m", "x", "-f", "app.txt", "--line", 21)
    assert "ends at line 20" in beyond.stderr


@pytest.mark.parametrize(
    ("files", "header"),
    [
        ({"app.txt": "new\n" + LINES}, "app.txt:6-7 (was app.txt:5-6)"),
        ({"app.txt": LINES + "new\n"}, "app.txt:5-6  ["),
        ({"app.txt": None, "moved.txt": LINES[7:]}, "moved.txt:4-5 (was app.txt:5-6)"),
        (
            {"app.txt": LINES.replace("line 5\nline 6\n", "") + "  line 5\n  line 6\n"},
            "app.txt:19-20",
        ),
        ({"app.txt": LINES.replace("line 6", "fixed")}, "app.txt:5-6 (code changed since)"),
        ({"app.txt": None}, "app.txt:5-6 (code changed since)"),
    ],
)
def test_a_line_comment_follows_its_code(mai, repo, id, files, header):
    mai.pr("comment", id, "-m", "Hm", "-f", "app.txt", "--line", 5, "--end-line", 6)
    repo.commit("Go on", files)
    assert f"📌 {header}" in mai.pr("show", id)
    assert mai.json("show", id)["comments"][0]["code"] == ["line 5", "line 6"]


def test_diff_is_gits_own_three_dot_diff(mai, repo, id):
    repo.commit("Odd bytes", {"odd.txt": b"a\r\nb"})
    commit_on(repo, "main", {"other.txt": "x\n"})
    for flags in ([], ["--stat"], ["--color=always"]):
        expected = repo.run("diff", *flags, "main...feature").stdout
        assert repo.run("mai", "pr", "diff", id, *flags).stdout == expected
    assert [file["path"] for file in mai.json("diff", id)["files"]] == ["feature.txt", "odd.txt"]


@pytest.mark.parametrize("catch_up", [None, "merge", "rebase"])
def test_since_review_leaves_out_what_the_target_brought(mai, repo, id, catch_up):
    assert "no review" in mai.refusal("pr", "diff", id, "--since-review")
    mai.pr("reject", id, "-m", "No")
    commit_on(repo, "main", {"other.txt": "x\n"})
    if catch_up:
        repo.git(catch_up, "-q", "main")
    assert mai.pr("diff", id, "--since-review") == "No differences.\n"
    repo.commit("Fix", {"fix.txt": "x\n"})
    assert [file["path"] for file in mai.json("diff", id, "--since-review")["files"]] == ["fix.txt"]


def test_edit(mai, id):
    pull = mai.json("edit", id, "-t", "New", "-d", "Body", "-a", "Ann", "-l", "a,b")
    assert [pull[key] for key in ("title", "body", "assignee")] == ["New", "Body", "Ann"]
    pull = mai.json("edit", id, "--add-label", "c", "--remove-label", "a", "-a", "")
    assert (pull["tags"], pull.get("assignee")) == (["b", "c"], None)
    assert mai.pr("edit", id, "-t", "New") == f"{id} is unchanged.\n"
    assert "say what" in mai.refusal("pr", "edit", id, status=2, env={"GIT_EDITOR": None})
    assert "cannot be empty" in mai.refusal("pr", "edit", id, "-t", " ")
    comment = mai.json("comment", id, "-m", "Tpyo")["comment"]["id"]
    mai.pr("edit", id, "--comment", comment, "-m", "Typo")
    assert mai.bodies(id) == ["Typo"]
    assert 'comment "zzzz" not found' in mai.refusal(
        "pr", "comment", id, "-m", "x", "--reply-to", "zzzz"
    )


def test_close_and_reopen(mai, repo, id):
    assert mai.pr("close", id, "-m", "Later") == f"{id} → closed.\n"
    assert "already closed" in mai.refusal("pr", "close", id)
    assert "already closed" in mai.refusal("pr", "accept", id)
    repo.commit("The branch is reused", {"unrelated.txt": "x\n"})
    assert "unrelated" not in mai.pr("diff", id)
    second = mai.create("Second try")
    assert f"{second} is already open" in mai.refusal("pr", "reopen", id)
    mai.pr("close", second)
    assert mai.json("reopen", id)["status"] == "open"
    assert "already open" in mai.refusal("pr", "reopen", id)
    assert mai.bodies(id) == ["Later"]


def test_checkout(mai, repo, id):
    head = repo.git("rev-parse", "HEAD")
    repo.git("switch", "-q", "main")
    repo.git("branch", "-D", "feature")
    repo.write({"app.txt": "unsaved\n"})
    assert "uncommitted" in mai.refusal("pr", "checkout", id)
    repo.git("restore", ".")
    assert mai.json("checkout", id) == {"id": id, "branch": "feature", "head": head}
    assert repo.git("branch", "--show-current") == "feature"
    append_raw(repo, "old-1", old_pr(source="--orphan=x"))
    assert "not a name" in mai.refusal("pr", "checkout", "old-1")
