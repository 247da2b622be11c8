"""`pr review`: in the editor, from a quoted diff, and from JSON."""

import json
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from git_mai.changes import Span
from git_mai.reviewing.batch import Version
from git_mai.reviewing.patch import Role, patch_lines
from git_mai.reviewing.sheet import is_shown, quoted
from git_mai.reviewing.sheet_reading import Mistake, read_sheet
from git_shared.git.repository import Repository
from tests.mai.support import LINES, amend, notes_tip, script

EDITED = LINES.replace("line 3\n", "three\n").replace("line 17\n", "")
TYPIST = """\
import json, sys
path = sys.argv[2]
text = open(path).read()
for old, new in json.load(open(sys.argv[1])):
    assert old in text, old
    text = text.replace(old, new, 1)
open(path, "w").write(text)
"""


@pytest.fixture
def id(mai, repo):
    repo.commit("Edit", {"app.txt": EDITED})
    return mai.create("Add a feature")


@pytest.fixture
def review(mai, id, tmp_path):
    """Runs `pr review` with an editor that makes these replacements, and then runs `then`."""

    def run(*edits, then="", args=()):
        (tmp_path / "edits").write_text(json.dumps(edits))
        (tmp_path / "typist.py").write_text(TYPIST)
        typing = f'{sys.executable} {tmp_path}/typist.py {tmp_path}/edits "$1" || exit 9'
        editor = script(tmp_path / "editor", f'cp "$1" {tmp_path}/seen; {typing}\n{then}')
        return mai.run("pr", "review", id, *args, env={"GIT_EDITOR": editor})

    return run


def under(row, text):
    return f"\n{row}\n", f"\n{row}\n{text}\n"


def places(mai, id):
    shown = mai.json("show", id).get("comments", [])
    return [(c["body"], *(c.get("current") or {}).values()) for c in shown]


def test_each_text_lands_where_it_was_typed(mai, repo, id, review):
    before = notes_tip(repo)
    done = review(
        ("Verdict: ", "Verdict: Reject\n# Nearly\n\n> you said\n>\n> this"),
        under("> -line 3", "Gone?"),
        under("> +three", "\nWords?\n\n```\n> not a quote\n/resolve\n```\n"),
        under(">  line 18", "Context"),
        under("> new file mode 100644", "Whole file\n> @@ -0,0 +1,2 @@\n["),
        ("[\n> @@ -0,0 +1,2 @@\n", "[\n"),
        under("> +two", "Both"),
    )
    assert done.stdout.endswith(": ❌ changes requested, 5 comments.\n"), done.stderr
    assert places(mai, id) == [
        ("Gone?", "app.txt", 3, None),
        ("Words?\n\n```\n> not a quote\n/resolve\n```", "app.txt", 3, None),
        ("Context", "app.txt", 17, None),
        ("Whole file", "feature.txt", None, None),
        ("Both", "feature.txt", 1, 2),
        ("# Nearly\n\n> you said\n>\n> this",),
    ]
    assert mai.json("show", id)["comments"][0]["code"] == ["line 3"]
    assert repo.git("rev-parse", f"{notes_tip(repo)}^") == before
    shown = mai.pr("show", id, "--diff").split("\n")
    assert shown[shown.index("-line 3") + 2] == shown[shown.index("+three") - 1] == "    ┃ Gone?"


def test_replies_and_settling(mai, id, review, tmp_path):
    first = mai.json("comment", id, "-f", "app.txt", "--line", 3, "-m", "Why?\n[forged] x:")
    assert review(under("> |     [forged] x:", "Because.\n/resolve")).status == 0
    assert "> +three\n> | [" in (tmp_path / "seen").read_text()
    shown = mai.json("show", id)
    assert shown["comments"][1]["parent"] == first["comment"]["id"]
    assert [thread["state"] for thread in shown["threads"]] == ["resolved"]


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (("Verdict: ", "Verdict: acept"), "line 1: 'acept' is no verdict"),
        (("Verdict: ", "Verdict: accept\nVerdict: reject"), "second verdict"),
        (("> +one", "> +one why?"), "was changed"),
        (("> # Its desc", "> # why? Its desc"), "was changed"),
        (under("> +one", "```suggestion"), "close this ``` block"),
        (under("> +one", "["), "no comment ends the range"),
        (under("> +one", "/resolve"), "belongs under a thread"),
        (under("> +two", "> +three"), "out of order"),
        (under("> +two", "Verdict: reject"), "belongs on the first line"),
    ],
)
def test_a_mistake_stores_nothing_and_keeps_the_draft(mai, id, review, mistake, said):
    refused = review(under("> +three", "Kept"), mistake)
    assert (refused.status, said in refused.stderr, mai.bodies(id)) == (1, True, [])
    assert review(mistake[::-1]).status == 0
    assert mai.bodies(id) == ["Kept"]


@pytest.mark.parametrize("ending", ["exit 1", "kill -9 $$", 'sed -i 1s/$/later/ "$1"'])
def test_a_draft_stays_on_the_commit_that_was_read(mai, repo, id, review, ending):
    read = repo.git("rev-parse", "HEAD")
    review(under("> +three", "Kept"), then=f'sed -i "/# Of/d" "$1"; {ending}')
    assert mai.bodies(id) == []
    amend(repo, {"app.txt": f"new first line\n{EDITED}"})
    repo.git("reflog", "expire", "--expire=now", "--all")
    repo.git("gc", "-q", "--prune=now")
    done = review(then='sed -i "1s/.*/accept/" "$1"')
    assert f"this review is of {read[:12]}" in done.stderr
    assert places(mai, id) == [("Kept", "app.txt", 4, None), ("LGTM",)]
    assert mai.json("show", id)["reviewOutdated"]


def test_a_hooks_refusal_of_one_comment_stores_none(mai, repo, id, review):
    script(repo.path / ".maitake/hooks/pre-write", "! grep -q secret")
    assert review(under("> +one", "Fine"), under("> +two", "A secret")).status == 1
    assert mai.bodies(id) == []
    assert "discarded" in mai.pr("review", id, "--discard")
    assert "is empty" in review().stderr


def test_an_untouched_sheet_gives_way_to_the_new_tip(repo, review, tmp_path):
    review(then="exit 1")
    repo.commit("More", {"more.txt": "fresh\n"})
    assert review(under("> +fresh", "Seen"), args=["--", "more.txt"]).status == 0
    assert "app.txt" not in (tmp_path / "seen").read_text()


def test_a_verdict_does_not_follow_the_pr_to_another_target(mai, repo, id, review):
    review(("Verdict: ", "Verdict: accept"), then="exit 1")
    repo.git("branch", "release", "main")
    mai.pr("edit", id, "--into", "release")
    assert "now goes into release" in review().stderr


def test_odd_files_and_settings(mai, repo, id, review):
    repo.git("mv", "app.txt", 'é "q".txt')
    files = {'é "q".txt': EDITED, "dos.txt": b"a\r\n\x1b[2J\x0c\r\nb", "image.bin": b"\0\1"}
    repo.commit("Odd", files | {".gitattributes": "*.txt -diff\n"})
    for key, value in (("diff.noprefix", "true"), ("diff.context", "0"), ("color.ui", "always")):
        repo.git("config", key, value)
    done = review(under("> -line 17", "Old"), under("> +b", "Last"), under("> +three", "New"))
    assert done.status == 0, done.stderr
    assert sorted(places(mai, id)) == [
        ("Last", "dos.txt", 3, None),
        ("New", 'é "q".txt', 3, None),
        ("Old", "app.txt", 17, None),
    ]


def test_a_quoted_diff_from_a_file_as_windows_saves_it(mai, id, tmp_path):
    rows = [f"> {row}".rstrip() for row in mai.pr("diff", id).splitlines()]
    text = "\r\n".join(["approve", *rows, "Überall?"])
    (tmp_path / "review.txt").write_bytes(text.encode("utf-16"))
    mai.pr("review", id, "-F", tmp_path / "review.txt")
    assert places(mai, id) == [("Überall?", "feature.txt", 2, None), ("LGTM",)]


def test_trimming_the_quotes_never_moves_a_comment_past_a_twin(repo):
    base = repo.commit("Start", {"a": "x\n"})
    head = repo.commit("Twins", {"a": "}\none\n}\n\n}\ntwo\n", "b": "}\n\n}\n"})
    lines = patch_lines(Repository.discover(repo.path), Span(base, head))
    shown = list(filter(is_shown, lines))

    @settings(max_examples=300)
    @given(
        st.sampled_from([at for at, line in enumerate(shown) if line.role is Role.CODE]), st.data()
    )
    def check(chosen, data):
        kept = data.draw(st.sets(st.sampled_from(range(len(shown))))) | {chosen}
        rows = [quoted(shown[at]) + "\nHere" * (at == chosen) for at in sorted(kept)]
        try:
            (remark,) = read_sheet(
                "\n".join(rows), Version(base, head, base, ""), lines, ""
            ).remarks
        except Mistake:
            assert len(kept) < len(shown)
            return
        line = shown[chosen]
        # What is left can read as a plain run of lines that leads to an earlier twin.
        has_earlier_twin = any(other.text == line.text for other in shown[:chosen])
        if not has_earlier_twin or kept.issuperset(range(chosen)):
            assert remark.location[:2] == (line.path, line.new)

    check()


def test_json(mai, repo, id):
    earlier = mai.json("comment", id, "-m", "Earlier")["comment"]["id"]
    comments = [
        {"path": "./app.txt", "line": 2, "endLine": 3, "body": "Range"},
        {"path": "app.txt", "line": 20, "deleted": True, "body": "Old side"},
        {"replyTo": earlier, "thread": "withdrawn"},
    ]
    given = {"verdict": "reject", "body": "", "comments": comments}
    done = mai.json("review", id, "-F", "-", stdin="\ufeff" + json.dumps(given))
    assert (done["review"], len(done["added"])) == ("changes_requested", 4)
    assert places(mai, id)[1:3] == [("Range", "app.txt", 2, 3), ("Old side", "app.txt", 20, None)]
    read = repo.git("rev-parse", "HEAD")
    repo.commit("Unread")
    mai.pr("review", id, "-F", "-", "--head", read, stdin='{"verdict": "accept"}')
    assert mai.json("show", id)["reviewOutdated"]
    assert "is no version" in mai.refusal("pr", "review", id, "-F-", "--head=main", stdin="accept")


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (
            {"path": "nope.txt", "line": 1, "body": "x"},
            "comment 2: the branch has no file nope.txt",
        ),
        ({"path": "../app.txt", "body": "x"}, "has no file"),
        ({"path": ".", "body": "x"}, "has no file"),
        ({"path": "a\0b", "body": "x"}, "has no file"),
        ({"path": "app.txt", "line": 20, "body": "x"}, "ends at line 19"),
        ({"path": "app.txt", "line": 0, "body": "x"}, "counts from 1"),
        ({"path": "app.txt", "line": 1}, "body is empty"),
        ({"file": "app.txt", "body": "x"}, "unknown field `file`"),
        ({"replyTo": "zzzz", "body": "x"}, "not found"),
        ('{"verdict": "maybe"}', "is no verdict"),
        ('{"verdict": "reject"}', "reason required"),
        ('{"verdict": "accept",', "truncated"),
        ('[{"body": "x"}]', "Expected `object`"),
        ('Here it is:\n```json\n{"verdict": "reject"}\n```', "JSON is malformed"),
        ("", "is empty"),
    ],
)
def test_bad_json_refuses_all_of_it(mai, id, given, said):
    good = {"path": "app.txt", "line": 1, "body": "Good"}
    text = given if isinstance(given, str) else json.dumps({"comments": [good, given]})
    assert said in mai.refusal("pr", "review", id, "-F", "-", stdin=text)


def test_the_new_commands_are_still_titles(mai, repo):
    for word in ("review", "resolve", "apply", "rounds"):
        repo.branch(word)
        assert mai.json(word)["title"] == word


def test_our_own_lines_are_not_stored_when_their_spaces_stop_breaking(mai, id, review):
    mai.pr("comment", id, "-f", "app.txt", "--line", 3, "-m", "Why?")
    done = review(under("> |     Why?", "Because."), then='sed -i "/^>/s/ /\xa0/g" "$1"')
    assert (done.status, mai.bodies(id)) == (0, ["Why?", "Because."]), done.stderr


@pytest.mark.parametrize("verdict", ["accept", "reject"])
def test_a_verdict_typed_during_a_retargeting_is_refused(mai, repo, id, tmp_path, verdict):
    repo.git("branch", "other", "main")
    editor = script(tmp_path / "editor", f'echo Why > "$1"; git mai pr edit {id} --into other')
    done = mai.run("pr", verdict, id, "-e", env={"GIT_EDITOR": editor})
    assert (done.status, "now goes into other" in done.stderr, mai.bodies(id)) == (1, True, [])
