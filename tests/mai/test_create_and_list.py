import json
import re

import pytest

from git_shared.git.repository import Repository
from git_shared.notes import writing
from git_shared.notes.model import Levels
from git_shared.notes.pulls import PullRequests
from tests.mai.support import append_raw, edge, old_comment, old_event, old_pr, stored
from tests.support.sandbox import Sandbox


def test_create_prints_and_stores_maitakes_format(mai, repo):
    line = repo.git("mai", "pr", "Add <auth>", "-d", "Why", "-a", "Reviewer", "-l", "a, b")
    assert re.fullmatch(r"mai-[a-z0-9]{8}  feature → main", line)
    (record,) = stored(repo, line.split()[0])
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{9}Z", record.pop("timestamp"))
    assert record == {
        "id": line.split()[0],
        "kind": "pr",
        "title": "Add <auth>",
        "assignee": "Reviewer",
        "tags": ["a", "b"],
        "edges": [
            edge("targets", "feature", "path"),
            edge("targets", "main", "path"),
            edge("reviews", repo.git("rev-parse", "feature"), "commit"),
            edge("against", repo.git("rev-parse", "main"), "commit"),
        ],
        "body": "Why",
        "author": "Author",
        "authorEmail": "author@example.com",
        "branch": "feature",
        "maiFormat": 1,
    }


def test_default_title_and_body(mai):
    pull = mai.json("--into", "main")
    assert pull["title"] == "feature → main"
    assert pull["body"] == "# feature → main\n\nMerge `feature` into `main`."


def test_author_comes_from_the_environment_first(mai):
    names = {"MAI_AUTHOR_NAME": "Agent", "GIT_AUTHOR_NAME": "Other", "GIT_AUTHOR_EMAIL": "a@b"}
    pull = mai.json("A title", env=names)
    assert (pull["author"], pull["authorEmail"]) == ("Agent", "a@b")


def test_no_identity_is_no_obstacle(mai, id, home):
    (home / ".gitconfig").unlink()
    mai.pr("comment", id, "-m", "Hello")
    assert "(anonymous)" in mai.pr("show", id)


def test_refusals(mai, repo, id):
    assert f"{id} is already open" in mai.refusal("pr", "Again and again")
    assert "'nowhere' not found" in mai.refusal("pr", "A title", "--into", "nowhere")
    assert "'main~0' not found" in mai.refusal("pr", "A title", "--into", "main~0")
    assert "pr: source and target are the same branch (feature)" in mai.refusal(
        "pr", "--into", "feature"
    )
    repo.git("switch", "-q", "--detach")
    assert "pr: not on a branch (detached HEAD)" in mai.refusal("pr", "A title")


def test_no_repository_and_no_commits(mai, tmp_path):
    empty = mai.at(Sandbox.init(tmp_path / "empty"))
    assert "no commits yet" in empty.refusal("pr", "A title")
    assert (empty.pr(), empty.pr("--json")) == ("No open PRs.\n", "[]\n")
    assert "not a git repository" in mai.at(Sandbox(tmp_path / "home")).refusal("pr")


@pytest.mark.parametrize(
    ("args", "phrase"),
    [
        (["shwo", "abc"], "git mai pr show"),
        (["ls"], "git mai pr list"),
        (["--into", "main", "Sumbit"], "git mai pr submit"),
        (["merge", "abc"], "git mai pr submit"),
        (["sync"], "git mai sync"),
        (["two", "bare", "words"], "put it in quotes"),
        (["--bogus"], "unknown flag: --bogus"),
        (["show"], "Missing argument"),
    ],
)
def test_a_mistake_never_becomes_a_pr(mai, args, phrase):
    assert phrase in mai.refusal("pr", *args, status=2)


def test_an_id_is_no_title_but_any_word_can_be_one(mai, repo):
    id = mai.pr("-t", "list").split()[0]
    repo.branch("other")
    assert f"git mai pr show {id}" in mai.refusal("pr", id, status=2)
    assert mai.json("show", id)["title"] == "list"


def test_ids(mai, repo):
    append_raw(repo, "old-1", old_pr(), old_pr("old-12", "other"))
    append_raw(repo, "task-9", {"id": "task-9", "kind": "ticket"})
    assert [mai.json("show", part)["id"] for part in ("old-1", "12")] == ["old-1", "old-12"]
    assert "pr show: ambiguous ID old: matches old-1, old-12" in mai.refusal("pr", "show", "old")
    assert "pr diff: task-9 is not a PR (kind: ticket)" in mai.refusal("pr", "diff", "task-9")
    for part in ("OLD", "%", ""):
        assert f'pr accept: note "{part}" not found' in mai.refusal("pr", "accept", part)


def test_list_order_and_filters(mai, repo):
    first = mai.create("First", "-a", "Ann", "-l", "api,bug")
    repo.branch("second")
    second = mai.create("Second", "-l", "bug")
    repo.branch("third")
    third = mai.create("Third")
    mai.pr("close", third)
    assert mai.pr().splitlines() == [
        f"{second} [open       ] second → main  Second",
        f"{first} [open       ] feature → main  First",
        f"{third} [closed     ] third → main  Third",
    ]

    def listed(*args):
        return [pull["id"] for pull in mai.json(*args)]

    assert listed("--state", "open") == listed("--label=bug") == [second, first]
    assert listed("list", "--state", "closed") == [third]
    assert listed("--reviewer", "ann") == listed("list", "-l", "bug", "-l", "api") == [first]
    assert mai.pr("--state", "merged") == "No PRs match.\n"


def test_json_stands_anywhere_and_a_remembered_list_stays_true(mai, id):
    forms = (["--json", "pr"], ["pr", "--json"], ["pr", "--json", "list"], ["pr", "list", "--json"])
    (text,) = {mai.ok(*form) for form in forms}
    assert text == json.dumps(json.loads(text), indent=2, ensure_ascii=False) + "\n"
    mai.pr("reject", id, "-m", "No")
    assert mai.json()[0]["review"] == "changes_requested"


def test_json_of_maitakes_records(mai, repo):
    comment = old_comment("Hm", id="c-1", resolved=False, novel="dropped")
    change = old_event("body", "", 2, on="c-1", body="Better")
    append_raw(repo, "old-1", old_pr(), comment, change)
    del comment["novel"], change["value"]
    assert mai.json()[0] == {
        "id": "old-1",
        "kind": "pr",
        "status": "open",
        "title": "Old",
        "priority": 0,
        "targets": ["feature", "main"],
        "events": [comment, change],
        "comments": [comment | {"body": "Better", "edited": True, "revisions": 1}],
        "resolved": False,
        "createdAt": "2026-01-01T00:00:00Z",
        "updatedAt": "2026-01-01T00:00:02Z",
        "merged": False,
        "review": "changes_requested",
        "levels": {"reviewAttention": None, "cleanupBurden": None},
    }


def test_levels_are_listed_shown_and_updated(mai, repo):
    pulls = PullRequests(Repository.discover(repo.path))
    body = "<!-- git-pr:begin v1 overview 0a1b -->\nText\n<!-- git-pr:end overview -->"
    pull = writing.create(pulls, title="Scored", body=body, levels=Levels("High", "Low"))
    assert mai.pr().endswith("Scored  🔍 High 🧹 Low\n")
    writing.revise(pulls, pull, levels=Levels("Medium", None))
    shown = mai.pr("show", pull.id)
    assert "  levels: 🔍 Review Attention: Medium\n" in shown
    assert shown.endswith("\n\nText\n")
    assert mai.json()[0]["levels"] == {"reviewAttention": "Medium", "cleanupBurden": None}


def test_a_scope_file_selects_another_ref(mai, repo, id):
    repo.write({".maitake/scope": b"\xef\xbb\xbfteam\r\n"})
    assert mai.pr() == "No open PRs.\n"
    mai.create("Scoped")
    assert repo.git("notes", "--ref", "maitake-branch-team", "list")


@pytest.mark.parametrize("place", range(3))
def test_maitakes_directory_and_yes_flags_stand_anywhere(mai, repo, id, place):
    for words in (["pr", "--state=open"], ["pr", "--json"], ["pr", "show", id]):
        flagged = [*words[:place], "-y", "-C", repo.path.name, *words[place:]]
        assert mai.ok(*flagged, cwd="..") == mai.ok(*words)
    assert "cannot change to 'gone'" in mai.refusal("-C", "gone", "pr")


def test_swapped_letters_suggest_the_subcommand_that_has_them(repo):
    result = repo.run("mai", "pr", "lsit")
    assert result.status == 2
    assert "did you mean 'git mai pr list'?" in result.stderr
