"""Comments and review bodies as bots write them."""

import pytest

from git_grade.findings.finding import Location
from git_grade.parsing.conversation import Thread, read_threads
from git_grade.parsing.review_bodies import read_review_body

ASK = "Use `sha256` for labels"
WHY = "Two parcels can end up with one label."
LOG = "```\n</details>\n" + "a.py:1: nothing here\n" * 300 + "```"
ANALYSIS = f"<details>\n<summary>Analysis</summary>\n\n<details>x</details>\n\n{LOG}\n</details>"


def finding(body):
    (found,), _ = read_threads([Thread(body, "bot", "c1")])
    return found


@pytest.mark.parametrize(
    ("body", "category"),
    [
        (f'<a href="#"><img alt="P1" src="p1.svg"></a> **{ASK}**\n\n{WHY}', "Must Fix"),
        (f'<img src="p3.svg" alt="P3"> {ASK}. {WHY}', "Nitpicks"),
        (f"**<sub><sub>![P1 Badge](https://b.test/p1)</sub></sub>  {ASK}**\n\n{WHY}", "Must Fix"),
        (f"![security-high](h.svg) ![high](h.svg)\n\n{ASK}.", "Must Fix"),
        (f"### {ASK}\n\n**High Severity**\n\n<!-- START -->\n{WHY}", "Must Fix"),
        (f"### {ASK}\n\n**Low Severity**\n\n{WHY}", "Nitpicks"),
        (f"_🧹 Nitpick (assertive)_\n\n**{ASK}.**\n\n{WHY}", "Nitpicks"),
        (f"_⚠️ Potential issue_ | _🔴 Critical_\n\n{ANALYSIS}\n\n**{ASK}.**\n\n{WHY}", "Must Fix"),
        (f"**logic:** {ASK}. {WHY}", "Suggestions"),
        (f"**issue (blocking):** {ASK}.", "Must Fix"),
        (f"**Severity:** High\n\n**Description:** {ASK}.", "Must Fix"),
        (f"## Description\n\n{ASK}.", "Suggestions"),
        (f"**📐 Code Quality** | **🔵 Trivial**\n\n**{ASK}.**\n\n{WHY}", "Nitpicks"),
        (f"**{ASK}**\n\n_🟡 Minor_\n\n{WHY}", "Nitpicks"),
    ],
    ids=range(14),
)
def test_the_badge_gives_the_category_and_is_no_title(body, category):
    found = finding(body)
    assert (found.category, found.title) == (category, ASK)


def test_analysis_is_no_part_of_the_finding_but_a_proposed_fix_is():
    fix = "<details>\n<summary>Fix</summary>\n\n```suggestion\nsha256(x)\n```\n</details>"
    text = finding(f"_🟠 Major_\n\n{ANALYSIS}\n\n**{ASK}.**\n\n{fix}").text
    assert ("nothing here" in text, "sha256(x)" in text) == (False, True)


def fold(summary, *inside):
    opening = f"<details>\n<summary>{summary}</summary><blockquote>"
    return "\n\n".join([opening, *inside, "</blockquote></details>"])


def read(*bodies, is_rejection=False, has_threads=False):
    threads, doubts = [], []
    for n, body in enumerate(bodies):
        whole = Thread(body, "bot", f"c{n}", is_rejection=is_rejection, is_in_review_body=True)
        found, unread = read_review_body(whole, has_threads=has_threads)
        threads, doubts = threads + found, doubts + unread
    return read_threads(threads)[0], doubts


def test_comments_that_could_not_be_posted_inline_are_findings():
    prompt = fold("Prompt for agents", "```\n`1-2`: not an entry\n```")
    guard = f"`5-7`: _⚠️ Potential issue_ | _🔴 Critical_\n\n**Guard the list.**\n\n{prompt}"
    outside = fold(
        "⚠️ Outside diff range comments (2)",
        fold("pkg/__init__.py (2)", guard, "---", f"`9-9`: **{ASK}**\n\n{WHY}"),
    )
    body = "\n\n".join(
        [
            "**Actionable comments posted: 0**",
            "\n".join(f"> {line}" for line in outside.split("\n")),
            fold("🧹 Nitpick comments (1)", fold("comments/b.py (1)", "`3-3`: **Rename `tmp`**")),
            fold("🔇 Additional comments (1)", fold("c.py (1)", "`1-1`: Covers the case.")),
            fold("📒 Files selected for processing (1)", "* `b.py`"),
        ]
    )
    findings, doubts = read(body, body, is_rejection=True)
    assert [(each.category, each.title, *each.locations) for each in findings] == [
        ("Must Fix", "Guard the list", Location("pkg/__init__.py", (range(5, 8),))),
        ("Suggestions", ASK, Location("pkg/__init__.py", (range(9, 10),))),
        ("Nitpicks", "Rename `tmp`", Location("comments/b.py", (range(3, 4),))),
    ]
    assert doubts == []


def test_a_group_under_a_bold_line_with_a_fold_for_each_entry():
    findings, _ = read("**Outside diff range comments (1)**\n\n" + fold(f"a.py:10: {ASK}", WHY))
    assert [(each.title, each.locations[0].path) for each in findings] == [(ASK, "a.py")]


@pytest.mark.parametrize(
    ("body", "doubt"),
    [
        (fold("Outside diff range comments (2)", "Some new form."), "only 0 of"),
        (fold("Comments suppressed due to low confidence (1)", f"**a.py:4**\n* {ASK}"), "held"),
    ],
)
def test_what_is_not_graded_is_warned_of(body, doubt):
    findings, (said,) = read(body)
    assert (findings, doubt in said) == ((), True)


@pytest.mark.parametrize(
    "body",
    [
        "## Overview\n\nThis should speed up `label`.\n\n| File | Text |\n|-|-|\n| a.py | Adds x |",
        "## Code Review\n\nI found a critical issue and a few minor ones, noted inline.",
        "Thanks! I tried it on my machine, but only briefly.",
        "**Actionable comments posted: 2**",
    ],
)
def test_a_summary_is_no_finding(body):
    assert read(body) == read(body, is_rejection=True, has_threads=True) == ((), [])


@pytest.mark.parametrize(
    ("body", "is_rejection", "categories"),
    [
        ("Two things:\n\n1. Close the file in `load`.\n2. Add a test.", True, ["Must Fix"] * 2),
        (f"## Critical\n- `a.py:9` {ASK}\n## Nits\n- Rename `x`", False, ["Must Fix", "Nitpicks"]),
        ("nit: rename `tmp`", False, ["Nitpicks"]),
        ("Please also close the file in `load`.", False, ["Suggestions"]),
        ("See the inline comments.", True, []),
    ],
)
def test_a_persons_review(body, is_rejection, categories):
    assert [each.category for each in read(body, is_rejection=is_rejection)[0]] == categories
