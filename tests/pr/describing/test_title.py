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
USER = "class User:\n    email: str\n"
FIX = {"shop/orders.py": TOTAL}, {"shop/orders.py": ROUNDED}


@pytest.mark.parametrize(
    ("files", "message", "title"),
    [
        (
            ({}, {"src/a.ts": TOKENS}),
            "feat(auth): sign in",
            "feat(auth): 機能を追加（sign in）",
        ),
        (
            FIX,
            "Fix the rounding of totals",
            "shop まわりの不具合修正（Fix the rounding of totals）",
        ),
        (
            FIX,
            "refactor!: simplify totals",
            "refactor!: shop まわりのリファクタリング（simplify totals）",
        ),
        (FIX, "Add some checks", "shop まわりの変更（Add some checks）"),
        (
            tuple({**side, "cart/orders.py": side["shop/orders.py"]} for side in FIX),
            "Fix both totals",
            "不具合を修正（Fix both totals）",
        ),
        (FIX, "[SHOP-12] Round totals", "[SHOP-12] shop まわりの変更（Round totals）"),
        (
            FIX,
            "🐛 fix: update order_total (#7)",
            "🐛 fix: order まわりの不具合修正（update order_total）",
        ),
        (
            ({}, {"app/user_settings.py": TOTAL}),
            "Improve the user settings of a shop",
            "ユーザー設定まわりの改善（Improve the user settings of a shop）",
        ),
        (FIX, f"Round {'it ' * 36}for #12345", f"shop まわりの変更（Round {'it ' * 36}for…）"),
        (
            ({"a.py": USER}, {"a.py": f"{USER}    nick_name: str\n"}),
            "Let people choose a name",
            "実装を変更（Let people choose a name）",
        ),
        (FIX, "fix: 合計金額の端数を丸める", "fix: 合計金額の端数を丸める"),
        (FIX, "这个订单总额需要取整", "shop まわりの変更"),
        (FIX, 'Revert "Stop rounding"', 'Revert "Stop rounding"'),
        (({"a.md": "a\n"}, {"a.md": "b\n"}), "docs: reword", "docs: ドキュメントを更新（reword）"),
        (
            (
                {"gist.py": "p = parser()\n"},
                {"gist.py": "p = parser()\np.add_argument('--filter')\n"},
            ),
            "feat(gist): list gists by their text",
            "feat(gist): --filter を追加（list gists by their text）",
        ),
        (
            ({"requirements.txt": "flask==2.0\n"}, {"requirements.txt": "flask==3.1\n"}),
            "Upgrade",
            "flask を 3.1 に変更",
        ),
        (
            ({"uv.lock": "a\n"}, {"uv.lock": "b\n"}),
            "build(deps): bump idna from 3.6 to 3.7",
            "build(deps): 依存パッケージを更新（bump idna from 3.6 to 3.7）",
        ),
        (
            ({"app.yml": "db:\n  pool: 1\n"}, {"app.yml": "db:\n  pool: 5\n"}),
            "Raise it",
            "db.pool を 5 に変更（Raise it）",
        ),
    ],
)
def test_a_japanese_title_is_the_authors_own_or_made_of_facts(change, files, message, title):
    assert change(*files, message, language="ja").title == title


@pytest.mark.parametrize(
    ("message", "title"),
    [
        ("fix(shop): round totals", "fix(shop): round totals"),
        ("合計金額の端数を修正", "Fix shop"),
        ("wip", "Change shop"),
        ("Requested fixes.", "Change shop"),
        ("changelog", "Change shop"),
        ("orderTotal-rounding-added", "orderTotal rounding added"),
        (f"extract a helper as {'it is long and ' * 7}slow. fix the total", "fix the total"),
        (f"round totals. add {'cents and ' * 12}more", "round totals"),
        (f"Round totals\nBefore, {'cents and ' * 7}more were lost.", "Round totals"),
        ("Merge pull request #7 from a/b\n\nRound totals", "Round totals (#7)"),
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


def test_a_commit_does_not_speak_of_what_a_later_one_took_out(repo, change, describe):
    first = "Guard the maps\n\nThey double the memory.\n\n- Keep them behind KEEP_MAPS"
    guarded = {"build.js": "exports.maps = process.env.KEEP_MAPS;\n"}
    change({"build.js": "exports.maps = true;\n"}, guarded, first)
    repo.commit("Drop the maps\n\nNobody needs them.", {"build.js": "exports.maps = false;\n"})
    described = describe()
    assert described.title == "Drop the maps"
    assert "They double the memory." in described.overview
    assert "KEEP_MAPS" not in described.overview


def test_a_subject_with_no_word_of_the_change_gives_way(repo, change, describe):
    change({"tax.py": "rate = 1\nfee = 1\n"}, {"tax.py": "rate = 2\nfee = 1\n"}, "Seems fine now")
    repo.commit("Raise the rate and the fee", {"tax.py": "rate = 2\nfee = 2\n"})
    assert describe().title == "Raise the rate and the fee"


@pytest.mark.parametrize(
    ("merge", "number"),
    [
        ("Merge pull request #{0} from acme/part\n\n{1}", "#9"),
        ("Merge branch 'part' into 'release'\n\n{1}\n\nSee merge request acme/app!{0}", "!9"),
    ],
)
def test_a_release_is_told_by_its_pull_requests(repo, describe, merge, number):
    repo.commit("Start")
    repo.branch("release")
    for part in range(14):
        path = f"src/c{part}.py" if part in (3, 9) else f"docs/c{part}.md"
        repo.branch(f"part{part}", "release")
        repo.commit(f"Step {part}", {path: "print()\n" * (part if path.endswith("py") else 40)})
        repo.git("switch", "-q", "release")
        repo.git("merge", "--no-ff", "-m", merge.format(part, f"Handle {part}"), f"part{part}")
    described = describe()
    assert described.title == "Handle 9, and 13 more changes"
    assert described.overview.startswith(
        "This holds 14 changes. The main ones, from the commit messages:\n\n"
        f"- Handle 9 ({number})\n- Handle 3 ("
    )
    assert "<summary>6 more changes</summary>" in described.overview
    assert "Step" not in described.overview
    assert describe("ja").title == "「Handle 9」ほか 13 件の変更"


@pytest.mark.parametrize("junk", ["Potential fix for pull request finding", "Looks better so"])
def test_junk_with_a_trailer_is_neither_the_title_nor_listed(repo, change, describe, junk):
    change({"tax.py": "rate = 1\n"}, {}, "Set out")
    repo.commit("Raise the rate", {"tax.py": "rate = 2\n"})
    trailer = f"Co-authored-by: A Bot <{'b' * 70}@example.com>"
    repo.commit(f"{junk}\n\n{trailer}", {"fee.py": "fee = 1\n" * 40})
    described = describe()
    assert described.title == "Raise the rate"
    assert "From the commit" not in described.overview


def test_what_the_branch_adds_and_renames_is_added_under_its_last_name(repo, change, describe):
    change({}, {"tax.py": "class FlatRate:\n    share = 10\n"}, "Add FlatRate")
    repo.commit("Rename FlatRate to BaseRate", {"tax.py": "class BaseRate:\n    share = 10\n"})
    assert describe().title == "Add BaseRate"


def test_a_version_that_a_later_commit_raised_is_not_in_the_title(repo, change, describe):
    change(
        {"Dockerfile": "FROM image:1.0.0\n"},
        {"Dockerfile": "FROM image:1.2.1\n"},
        "Use image v1.2.1",
    )
    repo.commit("Use image v1.2.4", {"Dockerfile": "FROM image:1.2.4\n"})
    assert describe().title == "Use image v1.2.4"


def test_one_commit_of_code_does_not_speak_for_a_branch_of_upkeep(repo, change, describe):
    tools = "".join(f"tool_{n}: 2\n" for n in range(30))
    change({}, {"tools.yml": tools}, "Update the tools")
    repo.commit("Quieten the linter", {"app.py": "linter = None\n"})
    repo.commit("Use a newer base image", {"Dockerfile": "FROM base:2 AS image\n"})
    repo.commit("Raise the runner", {"runner.yml": "runner: 2\n"})
    described = describe()
    assert described.title == "Update the tools"
    assert "- Use a newer base image (" in described.overview


def test_a_test_that_comes_before_its_fix_does_not_name_the_branch(repo, change, describe):
    case = "def test_total():\n    assert order_total([0.4]) == 0\n"
    change(FIX[0], {"tests/test_orders.py": case}, "Add (failing) test case for order_total")
    repo.commit("Fix order_total", FIX[1])
    assert describe().title == "Fix order_total"


def test_a_first_commit_of_one_line_does_not_speak_for_the_feature(repo, change, describe):
    start = "def finish(window):\n    return window.empty\n"
    change({"win.py": "def finish(window):\n    pass\n"}, {"win.py": start}, "Finish windows early")
    rules = "".join(f"def rule_{n}(window):\n    return window.fade({n})\n" for n in range(80))
    repo.commit("Give each window its own rules", {"win.py": start + rules})
    assert describe().title == "Give each window its own rules"


def test_a_subject_that_is_only_a_type_goes_on_in_the_next_line(change):
    message = "Feat:\n\n-Capture the console\n\nIt was lost."
    assert change({}, {"log.py": "level = 1\n"}, message).title == "Feat: Capture the console"


def test_a_declared_feature_leads_the_fix_that_prepares_it(repo, change, describe):
    change({}, {"state.py": "def reset():\n    return None\n"}, "fix: reset the state")
    repo.commit("feat: restore the wrapper", {"wrapper.py": "def restore():\n    return 1\n"})
    assert describe().title == "feat: restore the wrapper"


def test_with_no_usable_subject_the_only_file_is_named(change):
    assert change({"Lock.mm": "a\n"}, {"Lock.mm": "b\n"}, "Fix #885").title == "Change Lock.mm"


def test_a_slight_first_commit_does_not_lead_a_feature(repo, change, describe):
    change({"cors.py": "quiet = 0\n"}, {"cors.py": "quiet = 1\n"}, "Keep cors quiet")
    repo.commit("Add a wait", {"wait.py": "".join(f"wait_{n} = {n}\n" for n in range(12))})
    assert describe().title == "Add a wait"


def test_a_false_start_does_not_lead(repo, change, describe):
    first = "MARKS = 'abc and more'\nQUOTES = 'wider set'\n"
    change(
        {"terms.py": "import re\n"}, {"terms.py": f"import re\n{first}"}, "Add more marks to terms"
    )
    steps = "".join(f"def clean_term_{n}(term):\n    return term.strip({n})\n" for n in range(12))
    repo.commit("Clean each term", {"terms.py": f"import re\nQUOTES = 'wider set'\n{steps}"})
    assert describe().title == "Clean each term"


def steps(name, count=6):
    return "".join(f"def {name}_{n}(page):\n    return page.{name}({n})\n" for n in range(count))


@pytest.mark.parametrize(
    ("second", "count", "title"),
    [
        ("Add a refresh button", 3, "Pass the page a slot; Add a refresh button"),
        ("Show a refresh button", 6, "Pass the page a slot; Show a refresh button"),
        ("Show a refresh button", 3, "Pass the page a slot"),
        ("Simplify the refresh", 6, "Pass the page a slot"),
    ],
)
def test_a_commit_that_may_only_prepare_shares_the_title(
    repo, change, describe, second, count, title
):
    change({}, {"page.py": steps("slot")}, "Pass the page a slot")
    repo.commit(second, {"button.py": steps("refresh", count)})
    assert describe().title == title


def test_of_two_subjects_too_long_to_share_the_title_the_larger_has_it(repo, change, describe):
    change({}, {"page.py": steps("slot")}, f"Pass the page a slot{' for the heading' * 4}")
    feature = f"Add a refresh button{' to the heading' * 3}"
    repo.commit(feature, {"button.py": steps("refresh", 12)})
    assert describe().title == feature


def test_a_quoted_word_that_only_a_comment_still_has_is_not_in_the_title(repo, change, describe):
    code = "# For that duration.\ndef wait({0}):\n    sleep({0})\n" + steps("wait", 2)
    change({}, {"wait.py": code.format("duration")}, "Add a 'duration' to wait")
    repo.commit("Wait for a delay", {"wait.py": code.format("delay") + steps("delay", 2)})
    assert describe().title == "Wait for a delay"


def test_a_renaming_may_say_what_kind_of_thing_it_renames(repo, change, describe):
    change({}, {"tax.py": "class FlatRate:\n    share = 10\n"}, "Add FlatRate")
    renamed = {"tax.py": "class BaseRate:\n    share = 10\n"}
    repo.commit("Renamed the class FlatRate to BaseRate", renamed)
    assert describe().title == "Add BaseRate"


@pytest.mark.parametrize(
    ("message", "title"),
    [
        (
            "Update orders.py\n\nRound each order's\ntotal. Cents were lost.",
            "Round each order's total",
        ),
        ("Update orders.py\n\nSigned-off-by: A B C <a@example.com>", "Update orders.py"),
        ("Merge commit from fork\n\n* fix: round the total\n\n* Add tests", "fix: round the total"),
        ("Merge commit from fork", "Change shop"),
    ],
)
def test_a_subject_that_a_forge_proposed_gives_way(change, message, title):
    assert change(*FIX, message).title == title


def test_the_warnings_that_an_update_brings_do_not_name_it(repo, change, describe):
    pins = ({"requirements.txt": f"flask=={version}\n"} for version in (2, 3))
    change(next(pins) | FIX[0], next(pins), "Update flask")
    repo.commit("Fix warnings", FIX[1])
    assert describe().title == "Update flask"


def test_a_slight_commit_does_not_lead_by_its_prefix(repo, change, describe):
    change({}, {"page.py": steps("slot", 20)}, "fix: give each page its slot")
    repo.commit("feat: name the page", {"name.py": "page = 1\n"})
    assert describe().title == "fix: give each page its slot"


def test_a_landed_pull_request_does_not_lead_by_coming_first(repo, change, describe):
    change({}, {"page.py": steps("slot", 8)}, "Unpin the slot (#1)")
    repo.commit("Trim the name (#2)", {"name.py": steps("name", 2)})
    repo.commit("Fix the cookie (#3)", {"cookie.py": steps("cookie", 20)})
    assert describe().title == "Fix the cookie (#3)"


@pytest.mark.parametrize(
    "subject", ["Address the page slot review comments", "812-second-try add page refresh"]
)
def test_a_working_note_is_no_part_of_the_title(repo, change, describe, subject):
    change({}, {"page.py": steps("slot")}, "Pass the page a slot")
    repo.commit(subject, {"button.py": steps("refresh", 8)})
    assert describe().title == "Pass the page a slot"


def test_a_renaming_of_the_branchs_own_code_never_leads(repo, change, describe):
    change({}, {"page.py": steps("slot", 30)}, "Give the page slots")
    for n in range(12):
        repo.commit(f"Show part {n}", {f"part{n}.py": steps(f"part{n}", 1)})
    repo.commit("Rename slots to places", {"page.py": None, "places.py": steps("place", 30)})
    assert "Rename" not in describe().title
