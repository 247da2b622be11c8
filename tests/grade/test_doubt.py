"""How sure the grade is: its range, and the hunks that a person is shown."""

import pytest

from git_grade.scoring import score
from git_shared.confidence import Confidence
from tests.grade.test_scoring import judged


@pytest.mark.parametrize(
    ("proven", "unproven", "expected"),
    [
        ("M:PASS S:MISS", "", (75, 75, 75)),
        ("S:PASS", "M:PARTIAL", (25, 70, 100)),
        ("S:PASS", "S:MISS S:SKIP-OK", (50, 50, 83)),
        ("M:PASS", "S:REGRESSION", (53, 53, 100)),
    ],
)
def test_the_range(proven, unproven, expected):
    found = score(judged(proven) + judged(unproven, Confidence.INFERRED), [])
    assert (found.low, found.value, found.high) == expected


@pytest.fixture
def grade(repo, tmp_path):
    def run(before, after, findings, *options):
        repo.commit("Start", before)
        repo.commit("Fix", after)
        items = "".join(f"{n}. {text}\n" for n, text in enumerate(findings, 1))
        (tmp_path / "review.md").write_text(f"## Must Fix\n\n{items}")
        return repo.run("grade", "--report", tmp_path / "review.md", "--since", "HEAD~", *options)

    return run


CODE = "import math\n\n\ndef area(r):\n    x = r * 2\n    return x * math.pi\n"
CODE += "\n\ndef one():\n    return 1\n"
GUESS = ({"a.py": CODE}, {"a.py": CODE.replace("r * 2", "r * r")}, ["`a.py:5` — This looks off"])


def test_proven_judges_the_low_end(grade):
    result = grade(*GUESS, "--json", "--fail-under", "50", "--proven")
    assert result.json["score"] >= 50
    assert result.json["score_range"] == [0, 100]
    assert result.status == 1
    assert "the proven score 0 is under 50" in result.stderr


def test_the_card_leads_with_the_hunk_of_an_unproven_verdict(grade):
    lead = grade(*GUESS).stdout.partition("### Must Fix")[0]
    assert lead.endswith(
        "`a.py:5` — This looks off\n```diff\n@@ -3 +3 @@ a.py\n \n def area(r):\n"
        "-    x = r * 2\n+    x = r * r\n     return x * math.pi\n```\n\n"
    )


def test_a_miss_shows_the_code_as_it_stands(grade):
    result = grade(*GUESS[:2], ["`a.py:10` — `one` should log"], "--json")
    assert result.json["findings"][0]["hunk"].endswith("\n def one():\n     return 1")


def test_a_long_hunk_is_cut(grade):
    longer = CODE.replace("    x = r * 2\n", "    x = r * r\n" + "    x += 0\n" * 300)
    hunk = grade(GUESS[0], {"a.py": longer}, GUESS[2], "--json").json["findings"][0]["hunk"]
    assert len(hunk.splitlines()) < 20
    assert " more" in hunk


@pytest.mark.parametrize(
    ("path", "line", "other"),
    [
        ("a.py", 'password = "tulip-42x"', "This looks off"),
        ("a.yml", "password: tulip-42x", "This looks off"),
        (".env", "DOOR=tulip-42x", "This looks off"),
        ("a.py", 'door = "tulip-42x"', "A hard-coded secret"),
    ],
)
def test_no_hunk_shows_a_secret(grade, path, line, other):
    findings = [f"`{path}:2` — The size is wrong", f"`{path}:1` — {other}"]
    before, after = ({path: f"{line}\nsize = {size}\n"} for size in (1, 2))
    assert "tulip" not in grade(before, after, findings, "--json").stdout
