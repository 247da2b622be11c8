import pytest

from tests.support.pictures import draw

pytestmark = pytest.mark.needs("mermaid")


def test_calls_follow_from_the_route_in_the_order_of_the_source(repo):
    before = {
        "audit.py": "def record():\n    return 1\n",
        "legacy.py": "def old_check():\n    return 1\n",
        "api.py": """
            from legacy import old_check
            @app.post("/orders")
            def order():
                old_check()
        """,
    }
    after = {
        "legacy.py": None,
        "api.py": """
            from audit import record
            from billing import charge
            @app.post("/orders")
            def order():
                charge()
                record()
        """,
        "billing.py": "import stripe\ndef charge():\n    stripe.Charge.create()\n",
    }
    picture = draw(repo, before, after, kind="sequence")
    assert picture.arrows == [
        ("api.py 🟡", "api.py 🟡", "🟡 POST /orders", "note"),
        ("api.py 🟡", "billing.py 🟢", "🟢 charge()", "normal"),
        ("billing.py 🟢", "Stripe 🔵", "create()", "normal"),
        ("api.py 🟡", "audit.py", "record()", "normal"),
        ("api.py 🟡", "legacy.py 🔴", "🔴 old_check()", "dotted"),
    ]
    assert picture.caption.startswith("🟢 Added / 🟡 Modified / 🔴 Removed / 🔵 External.")


def test_mutual_recursion_is_drawn_once(repo):
    code = "def even(n):\n    return odd(n)\n\ndef odd(n):\n    return even(n)\n"
    picture = draw(repo, {}, {"parity.py": code}, kind="sequence")
    assert [label for _, _, label, _ in picture.arrows] == ["🟢 even", "🟢 odd()", "🟢 even()"]


def test_an_inherited_method_is_not_marked_as_changed(repo):
    after = {
        "app/models/user.rb": "class User < ApplicationRecord\n  validates :name\nend\n",
        "lib/report.rb": "class Report\n  def run\n    User.where(a: 1)\n  end\nend\n",
    }
    picture = draw(repo, {}, after, kind="sequence")
    assert ("report.rb 🟢", "user.rb 🟢", "User.where()", "normal") in picture.arrows


def test_without_calls_the_files_are_shown_and_the_caption_says_so(repo):
    picture = draw(repo, {}, {"a;b.md": "Text\n"}, kind="sequence", language="ja")
    assert picture.arrows == [("a;b.md 🟢", "a;b.md 🟢", "🟢 追加", "note")]
    assert "呼び出しは見つかりませんでした" in picture.caption


def test_a_wide_flow_is_cut_to_size(repo):
    files = {f"m{n}.py": f"def f{n}():\n    pass\n" for n in range(30)}
    imports = "".join(f"from m{n} import f{n}\n" for n in range(30))
    files["main.py"] = imports + "def main():\n" + "".join(f"    f{n}()\n" for n in range(30))
    picture = draw(repo, {}, files, kind="sequence")
    assert len(picture.nodes) == 6
    assert "25 more changed files are not shown" in picture.caption
