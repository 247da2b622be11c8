"""A finding is a finding in every layout, even if its title sounds like part of a report."""

import pytest

from git_grade.parsing.report import read_report

TITLES = [
    "Total is off by one",
    "No issues are reported when the scan fails",
    "Nothing validates the input",
    "None is returned for an empty list",
    "Summary is cut short",
    "Context: never cancelled",
    "Note: the lock is global",
    "Security: token in the URL",
    "Error handling",
    "Tests",
    "Stale comments",
    "Performance issues",
    "Compiler warnings",
    "Minor version is not pinned",
    "High CPU use (50%)",
    "Must call `close()` first",
    "Suggestions are not sorted",
    "Good values are rejected",
    "Question marks are not escaped",
    "Verification",
    "Wrong order",
    "3 unused imports",
    "404: not handled",
    "UTF-8: split in the middle",
    "Low-level API is exposed",
    "Fix: rename it",
]
LAYOUTS = {
    "numbered": "{n}. **{title}** — `{place}`\n   It goes wrong.\n",
    "bullets": "- `{place}` — {title}. It goes wrong.",
    "bold bullets": "- **{title}** (`{place}`): it goes wrong.",
    "checkboxes": "- [ ] **F{n}** {title} in `{place}`",
    "paragraphs": "**#{n}** · `{place}` · [logic]\n{title}.\n",
    "bold paragraphs": "**{n}. {title}**\n\nFile: `{place}`\n\n- it goes wrong\n- twice\n",
    "headings": "### {n}. {title}\n\nIt goes wrong at `{place}`.\n\n1. one step\n2. another\n",
    "plain headings": "### {title}\n\n**File:** `{place}`\n\nIt goes wrong.\n",
    "headings and bullets": "### F{n} — {title}\n- **Where:** {place}\n- **Fix:** mend it\n",
    "rows": "| {n} | `{place}` | {title} |",
}
SECTIONS = {"🔴 High": "Must Fix", "Medium": "Suggestions", "Minor issues": "Nitpicks"}


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize("heading", SECTIONS)
def test_every_finding_is_read_in_its_section(name, heading):
    header = ["| # | File | Issue |\n|-|-|-|"] if name == "rows" else []
    entries = [
        LAYOUTS[name].format(n=n, title=title, place=f"a.py:{n}")
        for n, title in enumerate(TITLES, 1)
    ]
    text = "\n".join(
        ["# Review", f"## {heading}", *header, *entries, "", "## Summary", "- Fix them"]
    )
    found = read_report(text, "commit").findings
    read = [(each.category, [at.lines[0].start for at in each.locations]) for each in found]
    assert read == [(SECTIONS[heading], [n]) for n in range(1, len(TITLES) + 1)]


@pytest.mark.parametrize("title", ["`5000` hardcoded", "`5000` をハードコード"])
def test_a_number_that_opens_a_title_stays_in_it(title):
    (finding,) = read_report(f"## Nitpicks\n\n1. `a.py:10` — {title}\n", "commit").findings
    assert (finding.title, finding.locations[0].lines) == (title, (range(10, 11),))
