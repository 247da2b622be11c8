from textwrap import dedent

import pytest

from git_grade.parsing.fixes_comment import is_fixes_comment, read_fixes_comment
from git_grade.parsing.reply_words import is_justified
from git_grade.parsing.report import read_report

REPORT = """
## Must Fix
{} `src/a.py:5` — Division by zero on an empty list
{} `src/a.py:20-24` — The lock is never released
## Suggestions
{} `src/b.py:9` — Weak hash for receipts
## Nitpicks
{} `src/a.py:20` — Rename the temporary variable
"""
NUMBERED = ("1.", "2.", "3.", "4.")
RESTARTING = ("1.", "2.", "1.", "1.")
LETTERED = ("- **M1**", "- **M2**", "- **S1**", "- **N1**")


def claims(comment, labels=NUMBERED):
    """By finding: "fixed" or the skip's reason, then "?" if it may be another's."""
    findings = read_report(REPORT.format(*labels), "commit").findings
    read = read_fixes_comment(dedent(comment), findings)
    return {
        n: ("fixed" if claim.is_fixed else claim.reason) + "?" * (not claim.is_certain)
        for n, claim in read.claims.items()
    }


@pytest.mark.parametrize(
    "comment",
    [
        """
        ## Review Fixes Applied
        **Fixed:**
        - `a.py:5` — returned early
        - `src/a.py:20-24` — released the lock in `finally`
        **Skipped (with reason):**
        - Weak hash — archives need it
        """,
        """
        ## Review Fixes — Resolution Checklist

        | # | Category | Finding | Disposition | Detail |
        |---|---|---|---|---|
        | #1 | Must Fix | `src/a.py:5` — empty list | fixed | commit abc1234 |
        | 2 | Must Fix | the lock | ✅ Fixed | commit abc1234 |
        | #3 | Suggestion | `src/b.py:9` — hash | not applicable | archives need it |

        **Summary:** 2/3 fixed, 1 not applicable
        """,
        """
        ## Review Fixes — Resolution Checklist
        ### Fixed (2 items)
        - **#1** · Must Fix · `src/a.py:5` — empty list → commit abc1234
        - **#2** · Must Fix · `src/a.py:20` — lock → commit abc1234
        ### Unresolved (1 items)
        - **#3** · Suggestion · `src/b.py:9` — hash → **deferred:** archives need it
        """,
        """
        ## REVIEW FIXES APPLIED
        ### FIXED
        - #1, #2: both in abc1234
        ### SKIPPED
        - #3: archives need it
        ### Tests
        - 4 new cases pass
        """,
        """
        - [x] #1-2
        - [ ] Finding 3 — weak hash — archives need it
        """,
        """
        ## Review Fixes Applied
        **Fixed:** #1 and #2
        **Skipped:** #3 — archives need it
        **Deferred:** none
        """,
    ],
    ids=["lists", "one table", "bullets", "capitals", "checkboxes", "one line each"],
)
def test_each_form_of_the_fixes_comment(comment):
    assert claims(comment) == {1: "fixed", 2: "fixed", 3: "archives need it"}


def test_with_no_headings_each_item_speaks_for_itself():
    comment = "- #1 fixed in abc1234\n- #2 is done\n- #3 will do later\n- #4 needs thought?"
    assert claims(comment) == {1: "fixed", 2: "fixed", 3: "will do later"}


def test_an_entry_may_speak_of_a_whole_category_but_accuses_nobody():
    comment = "Fixed:\n- All findings\n\nSkipped:\n- #3 — archives need it\n- All nits — generated"
    assert claims(comment) == {1: "fixed?", 2: "fixed?", 3: "archives need it", 4: "generated?"}


def test_an_item_under_fixed_that_says_otherwise_is_a_skip():
    assert claims("Fixed:\n- #3 — not fixed, archives need it") == {3: "archives need it"}


def test_one_word_may_name_a_finding_whatever_the_reason_says():
    assert claims("Skipped:\n- hash — old archives need it") == {3: "old archives need it?"}


def test_the_reports_own_labels_are_understood():
    assert claims(
        "Fixed:\n- M1–M2\n- **n1** renamed\n\nSkipped:\n- None", LETTERED
    ) == dict.fromkeys([1, 2, 4], "fixed")


def test_numbers_that_restart_are_told_apart_by_category_or_place():
    comment = "**Fixed:**\n- Suggestion 1: done\n- #1 `a.py:20` renamed the variable"
    assert claims(comment, RESTARTING) == {3: "fixed", 4: "fixed"}


@pytest.mark.parametrize(
    ("entry", "labels", "expected"),
    [
        ("- #1", RESTARTING, {1: "fixed?"}),
        ("- #1 `b.py:9` new hash", NUMBERED, {1: "fixed?"}),
        ("- `b.py` — tidied the imports", NUMBERED, {3: "fixed?"}),
        ("- `a.py` — tidied the imports", NUMBERED, {}),
        ("1. updated the changelog", NUMBERED, {}),
        ("- 3 tests were added", NUMBERED, {}),
    ],
)
def test_a_doubtful_match_is_never_certain(entry, labels, expected):
    assert claims(f"**Fixed:**\n{entry}", labels) == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("\ufeff\r\n## review fixes applied ✅\r\n", True),
        ("<!-- bot -->\n## Review Fixes - Resolution Checklist", True),
        ("> ## Review Fixes Applied", False),
        ("Please post\n## Review Fixes Applied", False),
    ],
)
def test_a_fixes_comment_is_known_by_its_first_line(body, expected):
    assert is_fixes_comment(body) is expected


@pytest.mark.parametrize(
    "reason",
    [
        "requires a database migration outside this PR's scope",
        "broke tests",
        "Would add a dependency for one call; not worth it",
        "the caller already validates the list",
        "follow-up in #212",
        "tracked as SHOP-41",
        "later, because the vendor's SDK has no async client",
        "false positive: the value is a constant",
        "既存の領収書がこの形式に依存しているため",
    ],
)
def test_a_reason_that_names_a_cause_or_a_ticket(reason):
    assert is_justified(reason, "Weak hash for receipts")


@pytest.mark.parametrize(
    "reason",
    [
        "",
        "later",
        "Will do later",
        "I'll handle this in a follow-up PR when I get a quiet afternoon",
        "because I don't have time",
        "not needed",
        "out of scope",
        "won't fix",
        "too minor",
        "weak hash for receipts",
        "same as #2",
        "あとで対応します",
    ],
)
def test_an_excuse_is_no_reason(reason):
    assert not is_justified(reason, "Weak hash for receipts")
