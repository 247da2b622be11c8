import pytest

TOKENS = """
    export class AuthService {
      signIn(name: string) {
        return hashToken(name);
      }
    }

    export function hashToken(token: string): string {
      return token.trim();
    }
"""
TOTAL = "def order_total(items):\n    return sum(items)\n"
ROUNDED = "def order_total(items):\n    return round(sum(items))\n"
FIX = {"shop/orders.py": TOTAL}, {"shop/orders.py": ROUNDED}


@pytest.mark.parametrize(
    ("files", "message", "title"),
    [
        (
            ({}, {"src/a.ts": TOKENS}),
            "feat(auth): sign in",
            "feat(auth): AuthService と hashToken を追加",
        ),
        (FIX, "Fix the rounding of totals", "order_total を修正"),
        (FIX, "refactor!: simplify totals", "refactor!: order_total をリファクタリング"),
        (FIX, "[SHOP-12] Round totals", "[SHOP-12] order_total を変更"),
        (FIX, "fix: 合計金額の端数を丸める", "fix: 合計金額の端数を丸める"),
        (FIX, "这个订单总额需要取整", "order_total を変更"),
        (FIX, 'Revert "Stop rounding"', 'Revert "Stop rounding"'),
        (({"a.md": "a\n"}, {"a.md": "b\n"}), "docs: reword", "docs: a.md を更新"),
        (({"a.txt": "a\n"}, {"a.txt": None, "b.txt": "a\n"}), "Rename", "a.txt を b.txt に移動"),
        (
            ({"requirements.txt": "flask==2.0\n"}, {"requirements.txt": "flask==3.1\n"}),
            "Upgrade",
            "flask を 3.1 に更新",
        ),
        (
            ({"uv.lock": "a\n"}, {"uv.lock": "b\n"}),
            "build(deps): bump idna from 3.6 to 3.7",
            "build(deps): idna を 3.7 に更新",
        ),
        (
            ({"app.yml": "db:\n  pool: 1\n"}, {"app.yml": "db:\n  pool: 5\n"}),
            "Raise it",
            "app.yml の db.pool を変更",
        ),
    ],
)
def test_a_japanese_title_is_the_authors_own_or_made_of_facts(change, files, message, title):
    assert change(*files, message, language="ja").title == title


@pytest.mark.parametrize(
    ("message", "title"),
    [
        ("fix(shop): round totals", "fix(shop): round totals"),
        ("合計金額の端数を修正", "Fix order_total"),
        ("wip", "Change order_total"),
    ],
)
def test_an_english_title_is_the_authors_own_or_made_of_facts(change, message, title):
    assert change(*FIX, message).title == title


def test_a_given_title_is_kept(change):
    assert change(*FIX, title="Mine").title == "Mine"


def test_the_commit_that_does_the_work_speaks_for_the_branch(repo, change, describe):
    change(FIX[0], {"README.md": "Shop\n"}, "docs: start a readme")
    repo.commit("feat: sign users in", {"src/auth.ts": TOKENS})
    repo.commit("fix: round totals", FIX[1])
    assert describe().title == "feat: sign users in"


def test_no_single_commit_passes_for_a_whole_release(repo, describe):
    repo.commit("Start")
    repo.branch("release")
    for number in range(15):
        repo.branch(f"part{number}", "release")
        repo.commit(f"Handle case {number}", {f"src/cases/c{number}.py": f"print({number})\n"})
        repo.git("switch", "-q", "release")
        repo.git("merge", "-q", "--no-ff", "--no-edit", f"part{number}")
    described = describe()
    assert described.title == "Update 15 files, mainly in src/cases/"
    assert "<summary>7 more commits</summary>" in described.overview
