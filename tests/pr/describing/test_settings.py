import codecs

import pytest

from git_pr.settings import Settings, parse_settings
from git_shared.errors import Failure
from git_shared.team_file import Mistake

MIGRATION = {"migrations/0002_users.sql": "CREATE TABLE users (id int);\n"}


def points(described):
    return {
        each["id"]: each["points"] for each in described.composition.scores.as_json()["factors"]
    }


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "rubric:\nignored_paths:\n"])
def test_an_empty_file_changes_nothing(text):
    assert parse_settings(text) == Settings()


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("- lang", "top level: must be a mapping"),
        ("lang: fr", "lang: must be ja or en"),
        ("lang: en\nLang: ja", "lang: given twice (line 2)"),
        ("ignore_paths: [a]", "ignore_paths: unknown key (did you mean ignored_paths?)"),
        ("command: ./x", "command: unknown key (the keys are lang, "),
        ("shared_paths: [1]", "shared_paths: must be a list of path patterns"),
        ("suggestions: {review: '{reasons}'}", "suggestions.review: the placeholders are"),
        ("suggestions: {review: '{score.real}'}", "suggestions.review: the placeholders are"),
        ("suggestions: {review: 'a { b'}", "suggestions.review: a brace is unmatched"),
        ("rubric: {points: {auht: 1}}", "rubric.points.auht: unknown key (did you mean auth?)"),
        ("rubric: {points: {auth: -1}}", "rubric.points.auth: must be a number from 0 to 100"),
        ("rubric: {points: {auth: yes}}", "rubric.points.auth: must be a number"),
        ("rubric: {points: {auth: .nan}}", "rubric.points.auth: must be a number"),
        ("rubric: {points: {files_changed: 5}}", "rubric.points.files_changed: must map"),
        ("rubric: {points: {files_changed: {1: x}}}", "rubric.points.files_changed.1: must be"),
        ("rubric: {weights: {risk: 0.5}}", "rubric.weights: must add up to 1, not 1.05"),
        ("rubric: {thresholds: {review: 1.5}}", "rubric.thresholds.review: must be a whole"),
        ("lang: en\nignored_paths: [*.md]", "line 2: not valid YAML"),
        ("lang: !!python/name:os.getcwd", "line 1: not valid YAML"),
        pytest.param("[" * 2000, "not valid YAML", id="deep"),
        pytest.param("#" * 70_000, "over the limit of 64 KB", id="large"),
    ],
)
def test_a_mistake_is_reported_by_key(text, complaint):
    with pytest.raises(Mistake) as raised:
        parse_settings(text)
    assert str(raised.value).startswith(complaint)


def test_the_command_names_the_file_the_key_and_the_branch(repo):
    repo.commit("Start", {".git-pr.yml": "lang: fr\n"})
    repo.branch("topic")
    repo.commit("Add users", MIGRATION)
    result = repo.run("pr", "--dry-run")
    assert (result.status, result.stdout) == (1, "")
    assert ".git-pr.yml: lang: must be ja or en; correct the file on main" in result.stderr


def test_a_branch_cannot_lower_its_own_score(change):
    own = {".git-pr.yml": "rubric: {points: {db_migration: 0}}\nignored_paths: ['*.sql']\n"}
    described = change({".git-pr.yml": "rubric: {points: {db_migration: 60}}\n"}, own | MIGRATION)
    assert points(described)["db_migration"] == 60
    assert "The base's version was used" in described.notes


def test_overrides_of_bands_and_weights_and_a_factor_switched_off(change):
    settings = """
        rubric:
          points: {db_migration: 0, files_changed: {1: 40}}
          weights: {risk: 0.1, influence: 0.7, complexity: 0.2}
    """
    described = change({".git-pr.yml": settings}, MIGRATION)
    assert points(described) == {"files_changed": 40, "lines_changed": 5}
    assert described.composition.scores.attention.total == 32  # 31.5


def test_shared_and_ignored_paths(change):
    settings = "shared_paths: [kit/]\nignored_paths: '*.sql'\n"
    described = change({".git-pr.yml": settings}, {"kit/a.py": "print(1)\n"} | MIGRATION)
    assert set(points(described)) == {"files_changed", "lines_changed", "shared_module"}
    assert "`migrations/0002_users.sql` (ignored by the team's settings)" in described.details


def test_a_reworded_suggestion_stays_text(change):
    settings = """
        suggestions: {review: "Run `make review` at {score} ({level}), <b> @team"}
        rubric: {thresholds: {review: 10}}
    """
    scores = change({".git-pr.yml": settings}, MIGRATION).scores
    assert scores.endswith("> 💡 Run `make review` at 17 (Low), \\<b\\> @\u200bteam")


@pytest.mark.parametrize(
    "saved", [codecs.BOM_UTF8 + b"Lang: EN\r\n", "lang: en\r\n".encode("utf-16")], ids=["bom", "16"]
)
def test_the_file_as_people_save_it(change, saved):
    described = change({".git-pr.yml": saved}, MIGRATION, language=None)
    assert described.composition.description.language == "en"


def test_the_language_comes_from_the_flag_then_git_then_the_file(repo, change, describe):
    def language(flag):
        return describe(flag).composition.description.language

    change({".git-pr.yml": "lang: en\n"}, MIGRATION)
    repo.git("config", "pr.lang", "JA")
    assert (language(None), language("en")) == ("ja", "en")
    repo.git("config", "pr.lang", "fr")
    with pytest.raises(Failure, match=r"pr\.lang is 'fr'; set it to ja or en"):
        language(None)
