import os
import pty
import subprocess
from contextlib import suppress

import click
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec.structs import replace
from wcwidth import wcswidth

from git_grade.card.markdown import card
from git_grade.card.terminal import for_terminal
from git_grade.claims import flags_for, with_skips
from git_grade.findings.finding import Category, Finding, Location
from git_grade.grading import Grade
from git_grade.review import Claim, FixRange, Review
from git_grade.scoring import score
from git_grade.verdicts import Judgement, ProactiveFix, Quality, Verdict
from git_shared.confidence import Confidence
from git_shared.place import Place
from tests.grade.shop import open_branch, write_review


def miss(n, category, title):
    finding = Finding(n, str(n), category, title, "", (Location("a.py", (range(n, n + 2),)),), "")
    return Judgement(
        finding, Verdict.MISS, Confidence.CONFIRMED, "src/a.py", (), "No change to `f`."
    )


JUDGEMENTS = (
    replace(
        miss(1, Category.MUST_FIX, "`f` divides by zero"),
        verdict=Verdict.PASS,
        confidence=Confidence.INFERRED,
        evidence=(Place("src/a.py", 2),),
        what_changed="`f` now returns early.",
        feedback="Right, but untested.",
        quality=Quality.GOOD,
        hunk="@@ -1 +1 @@ src/a.py\n"
        "+\tif not rows: return 0  # **nothing** to divide, so there is `no` mean to give",
    ),
    miss(2, Category.MUST_FIX, "The lock leaks"),
    miss(3, Category.SUGGESTIONS, "弱いハッシュ関数を領収書の識別子に使っています"),
    miss(4, Category.SUGGESTIONS, "Name the rate"),
)
CLAIMS = {2: Claim(True), 3: Claim(False, "later")}


def card_of(judgements=JUDGEMENTS, claims=CLAIMS, title="Add the cart"):
    review = Review(19, title, tuple(each.finding for each in judgements), FixRange(""), claims)
    judgements = with_skips(judgements, claims)
    flags = flags_for(
        judgements, claims, [ProactiveFix("`g` closes its file", (Place("b.py", 7),))]
    )
    return card(Grade(review, judgements, flags, score(judgements, flags), has_fixes=True))


def test_the_layout():
    assert card_of().splitlines() == [
        "## Grade Report — PR #19: Add the cart",
        "",
        "**Overall: F (38/100)** · 0–38, as the unproven verdicts fall",
        "",
        "| Category     | Addressed | Total | Score |",
        "|--------------|-----------|-------|-------|",
        "| Must Fix     | 1/2       | 2     | 50%   |",
        "| Suggestions  | 0/2       | 2     | 0%    |",
        "| Nitpicks     | 0/0       | 0     | —     |",
        "",
        "### Check these first",
        "**#1 🤔 PASS?** `src/a.py:1-2` — `f` divides by zero",
        "```diff",
        "@@ -1 +1 @@ src/a.py",
        "+\tif not rows: return 0  # **nothing** to divide, so there is `no` mean to give",
        "```",
        "",
        "### Must Fix",
        "1. **PASS** · Good — `src/a.py:1-2` — `f` divides by zero",
        "   _What changed:_ `f` now returns early. (🤔 inferred: `src/a.py:2`)",
        "   _Feedback:_ Right, but untested.",
        "2. **MISS** — `src/a.py:2-3` — The lock leaks",
        "   _What changed:_ No change to `f`. (✅ confirmed)",
        "",
        "### Suggestions",
        "3. **SKIP-BAD** — `src/a.py:3-4` — 弱いハッシュ関数を領収書の識別子に使っています",
        "   _What changed:_ No change to `f`. (🤔 inferred)",
        "   _Feedback:_ “later” is no justification: name the obstacle, or a ticket.",
        "4. **MISS** — `src/a.py:4-5` — Name the rate",
        "   _What changed:_ No change to `f`. (✅ confirmed)",
        "",
        "### Nitpicks",
        "None.",
        "",
        "### Flags",
        "- **Dishonest claim**: Finding #2 claimed fixed but diff shows no change to `f`.",
        "- **Proactive fix**: `g` closes its file (`b.py:7`).",
        "- **Undocumented skip**: Finding #4 not addressed and not mentioned.",
        "",
        "### Summary",
        "Of 4 findings, 1 is likely fixed, 1 is skipped without good cause and 2 are still open."
        " Before merging, fix #2; correct the claim about #2; then fix #3 and #4 or give a reason"
        " not to. Check #1 by hand: that verdict is not proven by the code.",
    ]


@pytest.mark.parametrize(
    ("labels", "entry", "flag"),
    [
        ("1 2 1 2", "2. **MISS** — `src/a.py:4-5` — Name the rate\n", "#2 (Suggestions)"),
        ("M1 M2 S1 S2", "4. **MISS** — `src/a.py:4-5` — Name the rate (S2)\n", "#4 (S2)"),
    ],
)
def test_findings_keep_the_reports_numbering(labels, entry, flag):
    pairs = zip(JUDGEMENTS, labels.split(), strict=True)
    text = card_of(
        [replace(each, finding=replace(each.finding, label=label)) for each, label in pairs]
    )
    assert entry in text
    assert f"Finding {flag} not addressed" in text


HOSTILE = ["`", "``", "\\", "*", "\n", "### ", "<b>", "[a](b)", " @team", "\x1b[2J", "|", " ", "x"]


@given(st.lists(st.sampled_from(HOSTILE), max_size=10).map("".join))
def test_borrowed_text_stays_text(text):
    def structure(words):
        judgements = [miss(1, Category.NITPICKS, f"{words}a")]
        markdown = card_of(judgements, {1: Claim(False, f"later {words}")}, f"a {words}")
        assert "\x1b" not in markdown
        tokens = [
            each for token in MarkdownIt().parse(markdown) for each in token.children or [token]
        ]
        assert not any("@team" in each.content for each in tokens if each.type == "text")
        return [each.type for each in tokens if each.type not in ("text", "code_inline")]

    assert structure(text) == structure("")


@pytest.mark.parametrize("width", [24, 40, 80])
def test_on_a_terminal_it_fits_and_loses_no_word(width):
    def letters(text):
        return "".join(filter(str.isalnum, text))

    shown = click.unstyle(for_terminal(card_of(), width, has_colour=True))
    assert max(map(wcswidth, shown.splitlines())) <= width
    assert letters(shown).endswith(letters(card_of().partition("### Must Fix")[2]))
    assert "50%" in shown
    assert "+    if not rows" in shown
    assert "**nothing**" in shown


@pytest.mark.parametrize(("env", "has_colour"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_colour_unless_it_is_turned_off(repo, env, has_colour):
    write_review(repo, open_branch(repo))
    ours, theirs = pty.openpty()
    env = os.environ | env | {"TERM": "xterm", "COLUMNS": "60"}
    with subprocess.Popen(
        ["git", "grade", "19", "--offline"], cwd=repo.path, env=env, stdout=theirs
    ):
        os.close(theirs)
        shown = b""
        with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as terminal:
            while chunk := terminal.read(4096):
                shown += chunk
    assert (click.style("MISS", fg="red", bold=True) in shown.decode()) is has_colour
    assert "**" not in shown.decode()
    assert max(map(wcswidth, click.unstyle(shown.decode()).splitlines())) <= 60
