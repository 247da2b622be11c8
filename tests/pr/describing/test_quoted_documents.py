"""How the manual and the change log are quoted."""

import pytest

from tests.pr.describing.test_overview import CODE


def test_a_change_logs_fragment_may_open_with_code(change):
    fragment = {"changelog/7.bugfix.rst": "``Lock`` now waits out a brief denial of access.\n"}
    assert "now waits out a brief denial" in change({}, CODE | fragment, "Start it").overview


def test_a_sentence_that_only_gains_a_full_stop_is_not_new(change):
    line = "The application starts as soon as it is opened"
    before, after = ({"README.md": f"# App\n\n{text}\n"} for text in (line, f"{line}."))
    assert "now says" not in change(before, after | CODE, "Start the application").overview


@pytest.mark.parametrize(("path", "is_quoted"), [("README.md", True), ("AGENTS.md", False)])
def test_the_manuals_telling_paragraph_is_quoted(change, path, is_quoted):
    telling = "Give `days` to see only the loans of the last week."
    prose = f"Most libraries have far too many books to show.\n\n{telling}"
    before = {path: "# Library\n", "loans.py": "def loans():\n    return find()\n"}
    after = {path: f"# Library\n\n{prose}\n", "loans.py": "def loans(days):\n    return find()\n"}
    overview = change(before, after, "Limit loans by days").overview
    assert (f"“{telling}”" in overview) == is_quoted
    assert "Most libraries" not in overview


@pytest.mark.parametrize("role", [":pr:`7`", "(:issue:`7`, `#8 <https://a.test/8>`__)"])
def test_a_change_log_is_quoted_without_old_entries_or_roles(change, role):
    old = "- The shelves are sorted by the name of their author."
    new = f"- Lost books are no longer offered for loan. {role}"
    before, after = {"CHANGES.rst": f"{old} \n"}, {"CHANGES.rst": f"{old}\n{new}\n", **CODE}
    overview = change(before, after, "Start it").overview
    assert "says: “Lost books are no longer offered for loan.”" in overview
    assert "shelves" not in overview


@pytest.mark.parametrize(
    ("row", "name"),
    [
        ("| loan_days | 14 | How long a book is lent |", "loan_days"),
        ("`shop.loan_days` | How long a book is lent", "shop.loan_days"),
        (" - `loan_days`: How long a book is lent", "loan_days"),
        ("- `options`: How long a book is lent", ""),
        ("- `late_fee`: How long a book is lent", ""),
    ],
)
def test_a_row_of_the_manual_is_quoted_if_its_name_is_new_in_the_code(change, row, name):
    code = "def lend(options):\n    return find(%s)\n"
    before = {"README.md": "# Library\n", "loans.py": code % ""}
    after = {"README.md": f"# Library\n\n{row}\n", "loans.py": code % "options.loan_days"}
    overview = change(before, after, "Limit loans").overview
    said = f"The documentation now describes `{name}`: “How long a book is lent”."
    assert said in overview if name else "documentation" not in overview
