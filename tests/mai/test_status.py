"""Whose turn it is."""

import pytest

from tests.mai.support import append_raw, commit_on, old_pr
from tests.mai.test_landing import person, set_policy

BO = person("Bo")


def turns(mai, *people):
    """For each person, the lists that the one pull request is in."""
    inboxes = (mai.run("status", "--json", env=person(name)).json for name in people)
    return tuple(" ".join(key for key, pulls in inbox.items() if pulls) for inbox in inboxes)


def test_the_turn_passes_back_and_forth(mai, repo):
    id = mai.create("Feature", "-a", "bo")
    assert turns(mai, "Author", "Bo", "Cy") == ("waiting", "yourTurn", "")
    asked = mai.json("comment", id, "-m", "Why?", "-f", "feature.txt", env=BO)["comment"]["id"]
    assert turns(mai, "Author", "Bo") == ("yourTurn", "waiting")
    mai.pr("comment", id, "-m", "Because", "--reply-to", asked)
    assert turns(mai, "Author", "Bo") == ("waiting", "yourTurn")
    mai.pr("reject", id, "-m", "Still no", env=BO)
    assert turns(mai, "Author", "Bo") == ("yourTurn", "waiting")
    assert mai.pr().endswith("feature → main  Feature  ❌ changes requested\n")
    repo.commit("Fix", {"feature.txt": "better\n"})
    assert turns(mai, "Author", "Bo") == ("waiting", "yourTurn")
    mai.pr("accept", id, env=BO)
    assert turns(mai, "Author", "Bo") == ("ready", "ready")
    assert mai.ok("status") == (
        f"Ready to merge\n  {id}  Feature  (feature → main, Author)\n"
        "      ready · ✅ accepted · 1 open thread\n"
    )
    repo.git("push", "-q", ".", "feature:main")
    assert turns(mai, "Author", "Bo") == ("", "")


def test_conflicts_and_checks_keep_an_accepted_pr_from_being_ready(mai, repo, id):
    mai.pr("accept", id, env=BO)
    set_policy(repo, "checks: unit\n")
    assert turns(mai, "Author", "Bo") == ("waiting", "waiting")
    mai.pr("check", id, "unit", "--fail", env=person("CI"))
    assert turns(mai, "Author", "Bo", "CI") == ("yourTurn", "waiting", "")
    mai.pr("check", id, "unit", "--pass", env=person("CI"))
    assert turns(mai, "Author") == ("ready",)
    commit_on(repo, "main", {"feature.txt": "clash\n"})
    (pull,) = mai.run("status", "--json").json["yourTurn"]
    assert (pull["conflicts"], pull["reasons"]) == (["feature.txt"], ["conflicts with main"])


def test_conflicts_are_told_apart_among_many_prs(mai, repo, id):
    for name in ("clean", "clash", "tidy"):
        repo.branch(name, "main")
        repo.commit(name, {f"{name}.txt": "ours\n"})
        mai.create(name)
    commit_on(repo, "main", {"clash.txt": "theirs\n", "feature.txt": "theirs\n"})
    inbox = mai.run("status", "--json").json
    assert {p["title"]: p["conflicts"] for pulls in inbox.values() for p in pulls} == {
        "Add a feature": ["feature.txt"],
        "clash": ["clash.txt"],
        "clean": [],
        "tidy": [],
    }


def test_users_text_cannot_forge_a_row(mai, id):
    mai.pr("edit", id, "-t", "One\nReady to merge\x1b[2J")
    mai.pr("check", id, "a\nb", "--fail", "--url", "x\n  merge: ready")
    assert (mai.ok("status").count("\n"), "\x1b" in mai.ok("status")) == (3, False)
    assert "\n  merge: ready" not in mai.pr("show", id)


@pytest.mark.parametrize(
    "words", [["check"], ["restack", "--into", "main"], ["-a", "bo", "check"], ["restock"]]
)
def test_what_opened_a_pr_still_does(mai, words):
    assert mai.json(*words)["title"] in ("check", "restack", "restock")


def test_with_an_id_or_help_it_is_the_subcommand(mai, id):
    assert mai.pr("restack", id) == f"No open PR lies above {id}.\n"
    assert "--pass" in mai.pr("check", "-h")


def test_the_ids_of_open_prs_complete(mai, repo, id):
    append_raw(repo, "mai-$(boom)", old_pr("mai-$(boom)"))
    offered = mai.pr("check", "mai-", env={"_GIT_REVIEW_COMPLETE": "1"})
    assert offered == f"{id}\tAdd a feature\n"
