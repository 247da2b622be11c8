import json
import re

import pytest

from tests.grade.shop import FOLDER, REPORT, fix, flags, open_branch, verdicts, write_review

CLAIMS = """
    ## Review Fixes Applied

    **Fixed:**
    - `cart.py:5` — guarded the empty list
    - `cart.py:14` — renamed

    **Skipped (with reason):**
    - `cart.py:9` — old receipts are looked up by this digest, so it needs a migration
"""


@pytest.fixture
def reviewed(repo):
    commit = open_branch(repo)
    write_review(repo, commit, branch="feat", base_branch="main")
    return commit


def grade(repo, *args, **options):
    return repo.run("grade", "--offline", *args, **options)


def test_the_card_is_printed_and_is_the_one_file_written(repo, reviewed):
    fix(repo, 1, 2, 3)
    before = set(repo.path.rglob("*"))
    result = grade(repo, "19")
    assert result.stdout.startswith(
        "## Grade Report — PR #19: Add the cart\n\n**Overall: A+ (100/100)**"
    )
    assert (
        result.stderr
        == "warning: No 'Review Fixes Applied' comment found. Grading from diff only.\n"
    )
    card = repo.path / FOLDER / "grade-report.md"
    assert set(repo.path.rglob("*")) - before == {card}
    assert card.read_text() == result.stdout == grade(repo, "19").stdout


def test_claims_are_held_against_the_code(repo, reviewed, tmp_path):
    fix(repo, 1)
    repo.write({tmp_path / "fixes.md": CLAIMS})
    result = grade(repo, "19", "--fixes", tmp_path / "fixes.md", "--json")
    assert verdicts(result) == ["PASS", "SKIP-OK", "MISS"]
    assert flags(result) == [("dishonest_claim", 3)]
    assert (result.json["pr"], result.json["score"], result.json["grade"]) == (19, 73, "C")
    first = result.json["findings"][0]
    assert [first[key] for key in ("n", "label", "category", "path", "line")] == [
        1,
        "1",
        "Must Fix",
        "cart.py",
        5,
    ]


def test_with_no_fix_commits_only_a_justified_skip_scores(repo, reviewed, tmp_path):
    repo.write({tmp_path / "fixes.md": CLAIMS})
    result = grade(repo, "19", "--fixes", tmp_path / "fixes.md", "--json")
    assert verdicts(result) == ["MISS", "SKIP-OK", "MISS"]
    assert "no fix commits" in result.stderr


def test_with_no_fixes_comment_nobody_is_accused(repo, reviewed):
    fix(repo, 2)
    assert flags(grade(repo, "19", "--json")) == [
        ("undocumented_skip", 1),
        ("undocumented_skip", 3),
    ]


def test_the_pr_is_found_by_its_branch_from_any_folder(repo, reviewed):
    assert grade(repo, "--json", cwd="docs").json["pr"] == 19


def test_from_another_branch_the_reviewed_one_is_graded(repo, reviewed):
    fix(repo, 2)
    repo.git("switch", "-q", "main")
    assert verdicts(grade(repo, "19", "--json")) == ["MISS", "PASS", "MISS"]


def test_head_picks_the_commit_and_the_work_tree_is_not_read(repo, reviewed):
    earlier = fix(repo, 2)
    fix(repo, 1)
    repo.write({"cart.py": None})
    assert verdicts(grade(repo, "19", "--head", earlier, "--json")) == ["MISS", "PASS", "MISS"]


@pytest.mark.parametrize(("least", "status"), [(22, 0), (23, 1)])
def test_fail_under_sets_the_status_and_still_prints(repo, reviewed, least, status):
    fix(repo, 2)
    result = grade(repo, "19", "--json", "--fail-under", least)
    assert (result.status, result.json["score"]) == (status, 22)


def test_any_markdown_review_is_graded_without_a_state_file(repo):
    reviewed = open_branch(repo)
    repo.write({"review.md": REPORT})
    fix(repo, 3)
    arguments = ("--report", "review.md", "--since", reviewed)
    result = repo.run("grade", *arguments, "--json")
    assert verdicts(result) == ["MISS", "MISS", "PASS"]
    assert (result.json["pr"], result.stderr, repo.git("status", "--short")) == (None, "", "")
    printed = repo.git("grade", *arguments, "-o", "card.md")
    assert (repo.path / "card.md").read_text().strip() == printed


def test_a_count_that_differs_is_told_everywhere(repo, reviewed):
    write_review(repo, reviewed, REPORT.replace("Nitpicks (1 item)", "Nitpicks (4 items)"))
    doubt = "the report states 4 findings under 'Nitpicks', but 1 was read"
    card = grade(repo, "19")
    assert doubt in card.stderr
    assert f"**Warning:** {doubt}" in card.stdout
    assert grade(repo, "19", "--json").json["warnings"] == [doubt]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: re.sub(r'(?m)^(#|\*\*[A-Z]).*|"\w+":', lambda m: m[0].upper(), text).encode(),
    ],
    ids=["bom-crlf", "utf-16", "capitals"],
)
def test_files_saved_another_way_give_the_same_grade(repo, reviewed, resave):
    fix(repo, 1)
    repo.write({f"{FOLDER}/fixes.md": CLAIMS})
    arguments = ("19", "--fixes", f"{FOLDER}/fixes.md", "--json")
    clean = grade(repo, *arguments)
    for name in ("fixes.md", "_state.json", "compiled-report.md"):
        path = repo.path / FOLDER / name
        path.write_bytes(resave(path.read_text()))
    assert grade(repo, *arguments) == clean


@pytest.mark.parametrize("link", ["grade-report.md", "."])
def test_the_card_is_not_written_through_a_tracked_link(repo, reviewed, tmp_path, link):
    outside = tmp_path / "outside"
    if link == ".":
        (repo.path / FOLDER).rename(outside)
        (repo.path / FOLDER).symlink_to(outside)
    else:
        outside.mkdir()
        (repo.path / FOLDER / link).symlink_to(outside / link)
    repo.git("add", "-f", "docs")
    result = grade(repo, "19")
    assert result.status == 1
    assert "tracked symbolic link" in result.stderr
    assert not (outside / "grade-report.md").exists()
    is_review_outside = link == "."
    assert grade(repo, "19", "-o", tmp_path / "card.md").status == is_review_outside


def state(**values):
    return {f"{FOLDER}/_state.json": json.dumps(values)}


@pytest.mark.parametrize(
    ("files", "arguments", "status", "message"),
    [
        ({}, ["20"], 1, "No review found for PR #20. Run `/pr-swarm` first"),
        (state(head_sha="a" * 40), [], 1, "No PR found. Usage: git grade [PR_NUMBER]"),
        (state(compiled=False), ["19"], 1, "Review for PR #19 hasn't been compiled yet."),
        ({f"{FOLDER}/compiled-report.md": None}, ["19"], 1, "hasn't been compiled yet."),
        ({f"{FOLDER}/compiled-report.md": ""}, ["19"], 1, "No findings to grade"),
        ({f"{FOLDER}/compiled-report.md": "x" * 2**22}, ["19"], 1, "over the limit of 2 MB"),
        ({f"{FOLDER}/_state.json": "{"}, ["19"], 1, "is not valid JSON"),
        ({f"{FOLDER}/_state.json": "[]"}, ["19"], 1, "is not a JSON object"),
        (state(head_sha="--help"), ["19"], 1, "has no commit id as head_sha"),
        (state(head_sha="a" * 40), ["19"], 1, f"run 'git fetch origin {'a' * 40}'"),
        ({}, ["19", "--head", "nowhere"], 1, "unknown revision 'nowhere'"),
        ({}, ["19", "--head", "main"], 1, "holds neither the reviewed commit"),
        ({}, ["19", "--fixes", "absent.md"], 1, "cannot read absent.md"),
        ({}, ["mai-none"], 1, 'note "mai-none" not found'),
        ({}, ["--report", "r.md"], 2, "--report needs --since"),
        ({}, ["19", "--from", "github"], 2, "cannot work --offline"),
        ({}, ["19", "--fail-under", "101"], 2, "not in the range"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_ends_in_one_clear_line(repo, reviewed, files, arguments, status, message):
    repo.write(files)
    result = grade(repo, *arguments)
    [line] = [line for line in result.stderr.splitlines() if not line.startswith("warning:")]
    assert (result.status, result.stdout) == (status, "")
    assert message in line
    assert not (repo.path / FOLDER / "grade-report.md").exists()


def test_base_says_whose_a_merged_change_is(repo, reviewed):
    repo.branch("helper")
    fix(repo, 2)
    repo.git("switch", "-q", "feat")
    repo.git("merge", "-q", "--no-ff", "--no-edit", "helper")
    assert verdicts(grade(repo, "19", "--json"))[1] == "PASS"
    assert verdicts(grade(repo, "19", "--json", "--base", "helper"))[1] == "MISS"
