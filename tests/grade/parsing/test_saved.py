"""Reviews as tools save them, and the promise that what cites code is graded or named."""

import json

import pytest

from git_grade.parsing.saved import json_in, read_json, read_markdown
from git_shared.errors import Failure
from tests.grade.parsing.test_report import cited
from tests.grade.shop import fix, open_branch, verdicts

RULE = "=" * 76
FIRST = "## Must Fix\n\n1. `a.py:2` — It fails\n"
REST = "2. `b.py:1` — The rate is wrong\n3. `b.py:9` — No limit\n"
PRINTED = "Two faults.\n\nFull review comments:\n\n- [P1] Guard it — /srv/a.py:3-3\n  It fails.\n"


def read(text):
    value = json_in(text)
    return read_json(value, "", "the file") if value else read_markdown(text, "")


def rows(report):
    return [
        f"{each.category[0]} {' '.join(map(cited, each.locations))} {each.title}"
        for each in report.findings
    ]


def sarif(*results, **run):
    return json.dumps({"version": "2.1.0", "runs": [{"results": results, **run}]})


def result(uri="a.py", **more):
    place = {"artifactLocation": {"uri": uri}, "region": {"startLine": 2}}
    return {"message": {"text": "It leaks."}, "locations": [{"physicalLocation": place}], **more}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("> app@1.0 lint\n> eslint .\n\n" + sarif(result()), ["S a.py:2 It leaks"]),
        (f'{FIRST}\n{{"rate": 3}}', ["M a.py:2 It fails"]),
        (PRINTED * 2, ["M /srv/a.py:3 Guard it"]),
        (f"\x1b[1m{FIRST}\x1b[0m", ["M a.py:2 It fails"]),
        (
            "- [P1] Pin it — D:\\My Work\\.github\\ci.yml:12\n- [P3] Export — C:\\x\\__init__.py:3",
            ["M /My_Work/.github/ci.yml:12 Pin it", "N /x/__init__.py:3 Export"],
        ),
        ("1. **High:** It fails. [a.py](/src/a.py:3) divides.", ["M /src/a.py:3 It fails"]),
        (
            "# Vuln 1: XSS: `a.py:3`\n* Severity: High\n\n"
            "# Vuln 2: SSRF: `b.py:2`\n* Severity: Low",
            ["M a.py:3 XSS", "N b.py:2 SSRF"],
        ),
        (
            "# XSS (`a.py:3`)\nEscape it.\n\n# SSRF (`b.py:9`)\nCheck it.",
            ["S a.py:3 XSS", "S b.py:9 SSRF"],
        ),
        (
            "1. It leaks (RULES.md says no)\n\nhttps://example.com/o/r/blob/abc/a.py#L2-L3",
            ["S a.py:2-3 It leaks (RULES.md says no)"],
        ),
        (
            "## Low\n### 1. cache.json stops it\n**`a.py:5`** — Nothing recovers.",
            ["N a.py:5 cache.json stops it"],
        ),
        (
            "## Low\n### 1. Typo in README.md\nThe flag is named at `cli.py:30`.",
            ["N README.md Typo in README.md"],
        ),
        (
            "# Summary: x\n## File: a.py\n### L7-9: [HIGH] It raises.\n### L20: [LOW] Typo.",
            ["M a.py:7-9 It raises", "N a.py:20 Typo"],
        ),
        (
            f"Starting\n\n{RULE}\nFile: a.py\nLine: 1 to 3\nType: potential_issue\n\n"
            "Prompt for AI Agent:\nIn @a.py around lines 1 - 3, return early.\n\n"
            f"{RULE}\nFile: b.py\nLine: 2\nType: nitpick\n\nComment:\nName it.\n\n- x\n+ y\n\n"
            f"{RULE}\nFile: c.py\nLine: 4\nType: potential_issue\nSeverity: critical\n",
            ["S a.py:1-3 return early", "N b.py:2 Name it", "M c.py:4 potential issue"],
        ),
        (
            "Inline comments:\nIn `@a.py`:\n- Around line 3-9: Guard it.\n- Line 40: Close it.",
            ["S a.py:3-9 Guard it", "S a.py:40 Close it"],
        ),
        (
            "> <details>\n> <summary>Outside diff range comments (1)</summary>\n>\n> <details>\n"
            "> <summary>b.py (1)</summary>\n>\n> `7-9`: _Potential issue_ | _Critical_\n>\n"
            "> **The lock leaks.**\n>\n> </details>\n> </details>",
            ["M b.py:7-9 The lock leaks"],
        ),
        (
            'Hm.\n\n::code-comment{title="[P1] Guard it"'
            ' body="A \\"b\\"." file="a.py" start=3 end=4}',
            ["M a.py:3-4 Guard it"],
        ),
        (
            "a.py:3:1: E501 too long\na.py:9:5: F401 unused\nb.py:2:1: no type",
            ["S a.py:3 E501 too long", "S a.py:9 F401 unused", "S b.py:2 no type"],
        ),
        (
            f"{FIRST}\n## Security\nIt leaks (`b.py:12`).\n\n## Performance\n- `c.py:8` is slow",
            ["M a.py:2 It fails", "S b.py:12 It leaks", "S c.py:8 is slow"],
        ),
        (
            '[{"file": "a.py", "line": 3, "summary": "It fails.", "severity": "high"}]',
            ["M a.py:3 It fails"],
        ),
        (
            '```json\n{"findings": [{"title": "Guard it", "priority": 3, "code_location":'
            ' {"absolute_file_path": "C:\\\\x\\\\a.py", '
            '"line_range": {"start": 3, "end": 4}}}]}\n```',
            ["N /x/a.py:3-4 Guard it"],
        ),
        (
            sarif(
                result(level="error"),
                result("file:///C:/my%20app/b.py"),
                result("c.py", level="note"),
                result(kind="pass"),
                result(baselineState="absent"),
            ),
            ["M a.py:2 It leaks", "S /my app/b.py:2 It leaks", "N c.py:2 It leaks"],
        ),
        (
            sarif(
                result(ruleId="r", message={"id": "m", "arguments": ["f"]}),
                result(ruleIndex=1),
                tool={
                    "driver": {
                        "rules": [
                            {
                                "id": "r",
                                "messageStrings": {"m": {"text": "[{0}](1) is open"}},
                                "properties": {"security-severity": "8.8"},
                            },
                            {"id": "s", "defaultConfiguration": {"level": "note"}},
                        ]
                    }
                },
            ),
            ["M a.py:2 f is open", "N a.py:2 It leaks"],
        ),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_each_tools_form_is_read(text, expected, line_end):
    report = read(text.replace("\n", line_end))
    assert rows(report) == expected
    assert report.doubts == ()


@pytest.mark.parametrize(
    "slip",
    [
        "\n```python\n# a comment\nx = 1\n\n## Suggestions\n\n",
        "\n~~~\nx = 1\n",
        "\n<!-- a note\n\n",
        "".join(f"   {'  ' * n}- step\n" for n in range(12)),
    ],
)
@pytest.mark.parametrize("later", ["", "```python\ny = 2\n```\n", "```\ny = 2\n```\n"])
def test_a_slip_hides_nothing_after_it(slip, later):
    report = read(FIRST + slip + REST + later)
    assert [cited(each.locations[0]) for each in report.findings] == ["a.py:2", "b.py:1", "b.py:9"]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (f"{FIRST}\n## Summary\nAlso, `b.py:4` is odd.", "b.py:4"),
        (f"{FIRST}\n> - `b.py:4` — It is odd", "b.py:4"),
        (f"{FIRST}\n```\n2. `b.py:4` — It is odd\n```", "b.py:4"),
        (f"{FIRST}\n```\nIn `@b.py`:\n- Around line 4-5: Mend it.\n```", "b.py:4"),
        (f"{FIRST}\n## Security\n- `b.py` trusts its input", "b.py"),
        (f"## Strengths\n- neat\n\n**Problem:** `b.py:4` leaks\n\n{FIRST}", "b.py:4"),
        (FIRST + "".join(f"   {'  ' * n}- step\n" for n in range(60)) + REST, "nested too deep"),
        (sarif(result(), result(suppressions=[{"kind": "inSource"}])), "1 of the tool's results"),
        (sarif(result(), invocations=[{"executionSuccessful": False}]), "its run failed"),
        ('[{"message": "It fails"}, {"file": "b.py"}]', "1 of its entries"),
    ],
)
def test_what_is_not_graded_is_named(text, doubt):
    report = read(text)
    assert len(report.findings) == 1
    assert doubt in " ".join(report.doubts)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (sarif(result())[:-9], "not valid JSON"),
        ('{"version": "1.0.0", "runs": []}', "write 2.1.0"),
        ('{"runs": [{"results": [{"message": 3}]}]}', r"results\[0\].message"),
        ('{"name": "a package"}', "neither SARIF nor a list"),
    ],
)
def test_other_json_is_refused(text, cause):
    with pytest.raises(Failure, match=cause):
        read(text)


def test_a_sarif_log_is_graded(repo, tmp_path):
    reviewed = open_branch(repo)
    fix(repo, 2)
    place = {"artifactLocation": {"uri": "file:///ci/cart.py"}, "region": {"startLine": 9}}
    weak = result(message={"text": "md5 is weak"}, locations=[{"physicalLocation": place}])
    (log := tmp_path / "lint.sarif").write_text(sarif(weak) + "\n" * 30_000, encoding="utf-16")
    graded = repo.run("grade", "--report", log, "--since", reviewed, "--json")
    assert graded.json["findings"][0]["path"] == "cart.py"
    assert verdicts(graded) != ["MISS"]


def test_a_review_that_was_not_read_is_not_empty(repo, tmp_path):
    (report := tmp_path / "review.md").write_text("```\n1. `cart.py:5` — It fails\n```\n")
    graded = repo.run("grade", "--report", report, "--since", open_branch(repo), "--allow-empty")
    assert graded.status == 1
    assert "cart.py:5 was not read" in graded.stderr
