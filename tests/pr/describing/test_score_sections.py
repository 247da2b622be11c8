import pytest

from git_pr.factors.factor import Evidence, Factor
from git_pr.pipeline import gather, judge, self_review
from git_pr.rendering import render, write_headline
from git_pr.stages import Options
from git_shared.confidence import Confidence
from git_shared.git.repository import Repository

SURE, LIKELY, GUESS = Confidence
MIGRATION = {"migrations/0042_users.sql": "CREATE TABLE users (id int);\n"}
UNTIDY = "import os\n\n\ndef main():\n    print('hello')\n\n\nmain()\n"


@pytest.fixture
def with_factors(repo, change):
    """The score sections of a two-line change that also shows the given factors."""

    def sections(confidences, language="en"):
        options = Options(language=language, diagram=None)
        span = change({}, {"a.txt": "a\nb\n"}).composition.branch.span
        extra = [
            Factor(name, (Evidence("a.txt", 2, confidence, "unheard_of", "thing"),))
            for name, confidence in confidences.items()
        ]
        judged = judge(gather(Repository.discover(repo.path), span, options), options, extra)
        return render(judged, write_headline(judged), options).blocks[-1].renditions[0]

    return sections


def test_a_low_total_still_names_its_risk_and_asks_for_its_check(change):
    described = change({}, MIGRATION, language="ja")
    assert described.badges == (
        "> 🔍 **Review Attention: 🟢 Low** (17 risk pts · higher = needs more focus)"
        " — DB マイグレーション、1 ファイル変更\n"
        "> 🧹 **Cleanup Burden: 🟢 Low** (0 cleanup pts · higher = more to fix) — 指摘なし"
    )
    for part in (
        "## 📊 Review Attention Score\n\n**Total: 🟢 Low** (17 risk pts — higher = reviewers",
        "| Risk | 30 pts | ✅ DB マイグレーション (+30): `migrations/0042_users.sql` |",
        "| Influence | 10 pts | ✅ 1 ファイル (+5) / ✅ 1 行 (+5) |",
        "- ✅ confirmed（確認済み）: DB マイグレーション, 1 ファイル, 1 行\n",
        "- 🤔 inferred（推定）: なし\n- ❓ speculative（推測）: なし",
        "Signal quality: ✅ 3 confirmed · 🤔 0 inferred · ❓ 0 speculative",
        "### For reviewers\n\n- `migrations/0042_users.sql` のロールバック手順",
        "## 🧹 Cleanup Burden (separate, not in Total)",
    ):
        assert part in described.scores
    assert "💡" not in described.scores


def test_without_the_cleanup_score(change):
    body = change({}, {"a.py": UNTIDY}, cleanup=False).body
    assert "Review Attention Score" in body
    assert "🧹" not in body
    assert "unused" not in body


def test_without_scores_the_checks_move_to_the_notes(change):
    described = change({}, MIGRATION, score=False)
    assert (described.badges, described.scores) == ("", "")
    assert "Verify the rollback plan for `migrations/0042_users.sql`" in described.notes


def test_dampened_points_show_their_working(with_factors):
    sections = with_factors({"auth": LIKELY, "over_abstraction": GUESS})
    assert (
        "| Risk | 17.5 pts | 🤔 auth-related code (+17.5 = 25×0.7): `thing` (`a.txt:2`) |"
        in sections
    )
    assert (
        "| Design (abstraction) | +6 (×0.4) | ❓ over-abstraction: `thing` (`a.txt:2`) |"
        in sections
    )


@pytest.mark.parametrize(("third", "is_warned"), [({"payment": SURE}, False), ({}, True)])
def test_the_warning_needs_more_than_two_fifths_of_guesses(with_factors, third, is_warned):
    sections = with_factors({"auth": GUESS, "algorithm": GUESS} | third, "ja")
    warning = "⚠️ 推測ベースの要因が多め — スコアは参考値として扱ってください"
    assert (warning in sections) is is_warned


def test_the_cleanup_suggestion_starts_at_fifty(with_factors):
    sections = with_factors(dict.fromkeys(("reinvented_helper", "inefficient", "dead_code"), SURE))
    assert "**🟡 Medium** (50 cleanup pts — higher = more to clean up) · Some cleanup" in sections
    assert sections.endswith(
        "> 💡 Run /code-review (Cleanup Burden 50 = Medium): reinvented helper"
        " + inefficient pattern + dead code — easy wins before merge"
    )


def test_the_review_suggestion_starts_at_sixty_five(with_factors):
    risks = ("db_migration", "auth", "payment", "secrets", "shared_module", "call_sites")
    sections = with_factors(dict.fromkeys((*risks, "concurrency"), SURE))  # 45 + 15.75 + 4
    assert sections.endswith(
        "> 💡 Run /review (Review Attention 65 = High): self-review before assigning reviewers"
    )


def test_a_tier_lists_only_what_is_that_sure(change):
    code = "import os\n\n\ndef order_total():\n    return 0\n"
    scores = change({}, {"a.py": code}).scores
    assert "🤔 nothing refers to `order_total`" in scores
    assert "- ✅ confirmed（確認済み）: dead code (`os`)\n" in scores


def test_a_capped_axis_says_so(with_factors):
    risks = ("db_migration", "auth", "payment", "secrets", "deletion")
    (row,) = (x for x in with_factors(dict.fromkeys(risks, SURE)).split("\n") if "| Risk |" in x)
    assert row.startswith("| Risk | 100 pts | ✅ DB migration (+30)")
    assert row.endswith("— capped at 100 |")


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.ex", "x = 1\n"),
        ("a.kt", "fun f() {\n  val = = 1\n}\n"),
        ("a.py", "x = [" + "1, " * 5000 + "]\n"),
    ],
    ids=["no grammar", "broken", "too large"],
)
def test_code_that_was_not_read_is_not_called_clean(change, path, text):
    described = change({}, {path: text})
    assert described.badges.endswith(" 1 file not fully read")
    assert "· 1 file not fully read" in described.scores
    assert "· Clean" not in described.scores


def test_the_reading_order_and_what_was_not_read(change):
    small, large = "def a():\n    pass\n", "def b():\n" + "    print()\n" * 30
    files = {"a.py": small, "b.py": large, "c.ex": "x = 1\n", "tests/test_a.py": "a()\n"}
    assert change({}, files | MIGRATION).notes.split("\n\n")[1:] == [
        "1. Migrations: `migrations/0042_users.sql`\n2. `b.py`\n3. `a.py`\n"
        "4. `c.ex`\n5. Tests: `tests/test_a.py`",
        "<details>\n<summary>Limits of this analysis</summary>",
        "- Not parsed, as the language is not supported: `c.ex`."
        " Only paths and text were checked there.",
        "</details>",
    ]


def test_a_self_review_quotes_the_fault_and_names_the_commit(repo, change):
    review = self_review(change({}, {"a.py": UNTIDY}, score=False).composition)
    assert f"**Reviewed commit:** `{repo.git('rev-parse', 'HEAD')}`" in review
    assert review.endswith(
        "## Suggestions (1 item)\n\n1. `a.py:1` — Unused import `os` ✅\n\n"
        "   ```python\n   import os\n   ```\n\n   Fix: remove the import of `os`.\n"
    )


@pytest.mark.parametrize("language", ["ja", "en"])
def test_git_grade_judges_a_self_review(repo, change, tmp_path, language):
    files = {"a.py": UNTIDY, "b.py": UNTIDY.replace("os", "sys").replace("main", "run")}
    report = tmp_path / "review.md"
    report.write_text(self_review(change({}, files, language=language).composition), "utf-8")
    repo.commit("Tidy", {"a.py": UNTIDY.removeprefix("import os\n\n\n")})
    graded = repo.run("grade", "--report", report, "--since", "HEAD^", "--json").json
    verdicts = [(each["path"], each["verdict"]) for each in graded["findings"]]
    assert verdicts == [("a.py", "PASS"), ("b.py", "MISS")]
