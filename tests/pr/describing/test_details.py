from git_pr.behaviour.model import Deed
from git_pr.behaviour.rules import fact
from git_pr.description.choosing import choose_further
from git_shared.place import Place

BEFORE = """
    import { log } from "./log";

    export interface User {
      id: string;
    }

    export function login(name: string) {
      return name;
    }

    export function logout(name: string) {
      log(name);
    }

    export function legacy() {}
"""
AFTER = """
    import { audit } from "./log";

    export interface User {
      id: string;
      email?: string;
    }

    export function login(name: string, code: number) {
      return name;
    }

    export function logout(name: string) {
      audit(name);
    }

    export class Session {
      renew() {}
    }
"""
HELPER = "def tidy(text):\n    words = text.split()\n    return ' '.join(words)\n"


def test_nothing_is_said_in_both_the_overview_and_the_details(change):
    described = change({"src/auth.ts": BEFORE}, {"src/auth.ts": AFTER})
    for sentence in (
        "`logout` now calls `audit` instead of `log`.",
        "`User` now has the property `email`.",
        "`login` now takes `code`.",
        "Removes `legacy`.",
    ):
        assert (described.overview + described.details).count(sentence) == 1


def test_a_moved_definition_is_neither_added_nor_removed(change):
    before = {"a.py": f"{HELPER}\n\ndef keep():\n    pass\n", "b.py": "import os\n"}
    after = {"a.py": "def keep():\n    pass\n", "b.py": f"import os\n\n\n{HELPER}"}
    described = change(before, after)
    assert described.summary == "Moves `tidy` to `b.py`."


def test_a_renamed_definition(change):
    described = change({"a.py": HELPER}, {"a.py": HELPER.replace("tidy", "squeeze")})
    assert described.summary == "Renames `tidy` to `squeeze`."


def test_a_comment_edit_is_told_as_one(change):
    described = change({"a.py": HELPER}, {"a.py": f"# Why.\n{HELPER}"})
    assert described.details == "- `a.py` (+1, comments or layout only)"


def test_routes_and_environment_variables(change):
    before = "app.get('/old', (req, res) => res.end());\n"
    after = "app.post('/orders', (req, res) => res.end(process.env.SHOP_NAME));\n"
    described = change({"server.js": before}, {"server.js": after})
    assert "**Routes**\n\n- Added: `POST /orders`\n- Removed: `GET /old`" in described.details
    assert "Reads the environment variable `SHOP_NAME`" in described.summary
    assert "SHOP_NAME" not in described.details
    assert "- [ ] Request `POST /orders` (under any mount prefix) and check" in described.testing


def test_settings_are_told_by_key_and_by_a_plain_value(change):
    before = {
        "app.yml": "db: {host: a, port: 1}\nlist: [{x: 1}]\nold: 1\n",
        "package.json": '{"version": "1.0.0", "dependencies": {"a": "1"}}',
    }
    after = {
        "app.yml": "# note\ndb:\n  host: b\n  port: 1\n  user: c\nlist: [{x: 2}]\n",
        "package.json": '{"version": "1.1.0", "dependencies": {"a": "2"}}',
    }
    summary = change(before, after).body
    assert "`version` in `package.json` is now `1.1.0` instead of `1.0.0`." in summary
    assert "Adds `db.user` to `app.yml`." in summary
    assert "Removes `old` from `app.yml`." in summary


def test_small_folders_that_are_put_together_are_not_the_top_level(change):
    large = {f"part{at}/file{x}.py": "a = 1\n" * 40 for at in range(7) for x in range(2)}
    details = change({}, large | {"one/a.py": "a = 1\n", "two/b.py": "b = 1\n"}).details
    assert "Other code" in details
    assert "Top level" not in details


def test_an_underlined_heading_opens_a_section(change):
    guide = "# Guide\n\n## Install\n\nRun it.\n\nUpgrading\n---\n\nold\n"
    details = change({"guide.md": guide}, {"guide.md": guide.replace("old", "new")}).details
    assert "Section: “Upgrading”" in details


def test_documents_tests_and_change_logs_are_told_in_their_own_words(change):
    before = {"guide.md": "# Guide\n\n## Install\n\n```\n# comment\nold\n```\n", "CHANGELOG.md": ""}
    after = {
        "guide.md": before["guide.md"].replace("old", "new"),
        "CHANGELOG.md": "- Totals are\n  rounded\n",
        "a.test.js": "it('rounds a total', () => {});\n",
    }
    described = change(before, after)
    details = described.details
    assert "Section: “Install”" in details
    assert described.summary == "The change log says: “Totals are rounded”."
    assert "New case: “rounds a total”" in details


def test_uncounted_files_are_listed_and_the_body_says_so(change):
    described = change({}, {"a.py": HELPER, "yarn.lock": "x\n" * 900, "logo.png": b"\0\1"})
    assert described.details.endswith(
        "Listed only, neither counted nor searched: `logo.png` (binary); `yarn.lock` (lock file)."
    )
    assert "3 files touched (1 counted)" in described.badges


def test_files_that_move_together_take_one_line(change):
    files = {f"part{n}/f{n}.py": f"VALUE = {n}\n" for n in range(30)}
    before = {f"old/{path}": text for path, text in files.items()}
    after = dict.fromkeys(before) | {f"new/{path}": text for path, text in files.items()}
    assert "**\n\n- `old/` → `new/` (30 files)\n" in change(before, after).details


def test_a_large_change_is_a_table_of_areas_with_ever_shorter_renditions(change):
    files = {f"src/area{n % 20}/m{n}.py": f"def task_{n}():\n    return '{n}'\n" for n in range(70)}
    renditions = change({}, files).blocks["details"].renditions
    skimmed, folded = renditions[0].split("<details>")
    assert 4 <= skimmed.count("\n|") <= 10
    assert "`m0.py` (new, +2)" in folded.replace("area0/", "")
    assert list(map(len, renditions)) == sorted(map(len, renditions), reverse=True)
    assert "<details>" not in renditions[-1]


def test_a_new_file_is_not_said_to_be_added_beside_its_own_name():
    added = fact(Deed("files_added", ("warmup.rb",)), Place("warmup.rb", 1), times=2)
    assert choose_further([added], leading=[]) == []


def test_a_variable_that_starts_empty_is_not_told(change):
    before = "export const LIMIT = 1\n"
    described = change({"drag.ts": before}, {"drag.ts": f"{before}export let target = null\n"})
    assert "`target` as" not in described.overview + described.details


def test_a_renamed_case_is_neither_new_nor_removed(change):
    case = "def test_%s():\n    assert total([]) == 0\n"
    described = change(*({"tests/test_cart.py": case % name} for name in ("empty", "no_items")))
    assert "case" not in described.details


def test_a_case_that_is_only_parameterised_is_not_removed(change):
    path, case = "src/test/kotlin/CartTest.kt", "class CartTest {\n%s\n  fun `adds up`(%s) {}\n}\n"
    marks = '  @ParameterizedTest(name = "size={0}")\n  @MethodSource("sizes")'
    details = change({path: case % ("  @Test", "")}, {path: case % (marks, "size: Int")}).details
    assert "CartTest.kt" in details
    assert "case" not in details


def test_a_headings_link_label_is_no_part_of_its_name(change):
    before, after = ({"UPGRADE.md": f"# From [v1.2][48]\n\n{text}\n"} for text in ("Old.", "New."))
    assert "“From v1.2”" in change(before, after).details
