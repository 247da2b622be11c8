import pytest

from tests.pr.github.checks import block_names

pytestmark = pytest.mark.needs("gh")
FAREWELL = {"app/farewell.py": "def farewell(name):\n    return name\n"}


def test_the_summary_opens_the_overview_as_typed(feature):
    result = feature.run(
        "pr", "--dry-run", "-m", "**Why**, @lead", "-m", "<!-- git-pr:end overview -->"
    )
    overview = result.stdout.partition(" overview hash=")[2].partition(
        "\n<!-- git-pr:end overview"
    )[0]
    assert overview.split("\n\n")[2:4] == ["<!-- git-pr:summary -->", "**Why**, @lead"]
    assert "<!-- git-pr:summary-end -->" in overview


def test_updates_keep_the_summary_and_its_edits_until_another_is_given(feature, pull):
    feature.git("pr", "-u", "-m", "Guests had no greeting.")
    assert feature.run("pr", "-u", "--json").json["action"] == "unchanged"
    pull["body"] = pull["body"].replace("Guests", "Visitors").replace("\n", "\r\n")
    feature.commit("Say farewell", FAREWELL)

    assert feature.run("pr", "-u", "-p").stderr == ""
    assert "Say farewell" in pull["body"]
    feature.git("pr", "-u", "--force")
    assert pull["body"].count("Visitors had no greeting.\r\n") == 1

    feature.git("pr", "-u", "-m", "Now both.")
    assert "Now both." in pull["body"]
    assert "Visitors" not in pull["body"]


def test_a_summary_never_silently_misses_an_edited_overview(feature, pull):
    end = "<!-- git-pr:end overview -->"
    edited = pull["body"] = pull["body"].replace(end, f"My own reasons.\n{end}")
    result = feature.run("pr", "-u", "-m", "New.")
    assert (result.status, pull["body"]) == (1, edited)
    assert "--force" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_file_is_read_however_it_was_saved(feature, tmp_path, encoding):
    (tmp_path / "why.md").write_bytes(
        "\r\n挨拶がなかったため。\r\n二行目です。\r\n".encode(encoding)
    )
    body = feature.run("pr", "--dry-run", "--json", "-F", str(tmp_path / "why.md")).json["body"]
    assert "summary -->\n\n挨拶がなかったため。\n二行目です。\n\n<!--" in body


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["-m", " "], 2, "empty"),
        (["-m", "a", "-F", "b"], 2, "cannot be used with"),
        (["-F", "absent.md"], 1, "cannot read absent.md"),
        (["-m", "See:\n```\ncode"], 1, "line 2 of the summary"),
        (["-m", "x" * 70_000], 1, "shorten it"),
    ],
)
def test_a_bad_summary_is_refused(feature, arguments, status, cause):
    result = feature.run("pr", "--dry-run", *arguments)
    assert (result.status, result.stdout) == (status, "")
    assert cause in result.stderr


def test_an_issue_that_the_summary_closes_is_not_listed_again(feature):
    feature.commit("Say farewell\n\nFixes #4", FAREWELL)
    assert "issues" in block_names(feature.run("pr", "--dry-run").stdout)
    assert "issues" not in block_names(feature.run("pr", "--dry-run", "-m", "Closes #4").stdout)
