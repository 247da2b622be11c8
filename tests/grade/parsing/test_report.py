import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from git_grade.parsing.report import read_report

_CASES = re.split(
    r"^=== (.*)\n((?:>>> .*\n)+)", (Path(__file__).parent / "layouts.md").read_text(), flags=re.M
)
LAYOUTS = [
    pytest.param(text, [line[4:] for line in expected.splitlines()], id=name)
    for name, expected, text in zip(_CASES[1::3], _CASES[2::3], _CASES[3::3], strict=True)
]


def cited(location):
    spans = ",".join(str(r.start) if len(r) == 1 else f"{r.start}-{r[-1]}" for r in location.lines)
    return f"{location.path}:{spans}" if spans else location.path


def read(text):
    return read_report(text, "reviewed")


@pytest.mark.parametrize(("text", "expected"), LAYOUTS)
def test_each_layout_is_read_exactly(text, expected):
    report = read(text)
    assert [
        f"{each.label} | {each.category[0]} | {' '.join(map(cited, each.locations))} | {each.title}"
        for each in report.findings
    ] == expected
    assert report.doubts == ()


@pytest.mark.parametrize("change", [str.upper, str.lower, lambda text: text.replace("\n", "\r\n")])
@pytest.mark.parametrize(("text", "expected"), LAYOUTS)
def test_letter_case_and_line_ends_change_no_category(text, expected, change):
    assert [each.category[0] for each in read(change(text)).findings] == [
        line.split(" | ")[1] for line in expected
    ]


def test_a_finding_keeps_its_code_and_reviewers_but_not_the_footer():
    [finding] = read(
        "## Must Fix\n\n**#1** · `a.py:3` · [logic, tests]\nOff by one.\n\n"
        "```py\nn - 1\n```\n\n**Total findings: 1**\n"
    ).findings
    assert finding.agents == ("logic", "tests")
    assert finding.text.endswith("Off by one.\n\n```py\nn - 1\n```")


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (
            "## Must Fix (2 items)\n- `a.py:1` x is lost",
            "states 2 findings under 'Must Fix', but 1 was read",
        ),
        (
            "## Nits\n- `a.py:1` typo\n\n**Total findings: 3**",
            "states 3 findings in all, but 1 was read",
        ),
        (
            "| Level | Count |\n|-|-|\n| Low | 2 |\n\n## Low\n- typo",
            "states 2 findings as Nitpicks",
        ),
        ("## Nits\n- typo\n## Wiring\n- `a.py:9` is never called", "says of a.py:9 was not read"),
    ],
)
def test_a_count_that_differs_is_reported(text, doubt):
    [only] = read(text).doubts
    assert doubt in only


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# Review\n\nLooks good to me.",
        "# Review\n- **Files:** 3\n- **Risk:** Low\n\n## Must Fix\nNone\n## Nitpicks\n- N/A",
        "# Review\n## Summary\n- adds a cache\n## Strengths\n- `a.py:3` is neat",
        "# Notes\n```\n## Must Fix\n- `a.py:1` an example\n```",
    ],
)
def test_a_review_with_nothing_to_fix_has_no_findings(text):
    assert read(text).findings == ()


PIECES = [
    *(
        "# ",
        "## ",
        "- ",
        "1. ",
        "> ",
        "\n",
        "\n\n",
        "  ",
        "**",
        "`",
        "```",
        "|",
        "|-|-|",
        "---",
        ":",
        " — ",
    ),
    *(
        "<details>",
        "<summary>",
        "</summary>",
        "</details>",
        "[",
        "]",
        "(",
        ")",
        "#1",
        "M1",
        "²",
        "0",
        "3",
    ),
    *(
        "Must Fix",
        "Low",
        "Summary",
        "File",
        "line ",
        "a.py",
        "a.py:9-2",
        "word",
        "必須",
        "\x00",
        "\r",
    ),
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_is_read_without_error(text):
    findings = read(f"## Nits\n{text}").findings
    assert [each.n for each in findings] == list(range(1, len(findings) + 1))
    assert all(
        span and span.start > 0 for each in findings for at in each.locations for span in at.lines
    )
