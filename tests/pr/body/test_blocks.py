import pytest

from git_pr.body.layout import Canvas
from git_pr.body.limits import fit_body, fit_title, harmless_title, length
from git_pr.body.outline import outline_of
from git_pr.description.blocks import Block, BlockName
from git_shared.errors import Failure

# Bodies on GitHub hold this form for good.
STORED = """\
<!-- git-pr:begin v1 testing hash=004f95bcd8a2 lang=en heading=2 -->

## Testing

- [ ] Run the tests

<!-- git-pr:end testing -->
"""


def steps(*items):
    return Block(BlockName.TESTING, "Testing", ("\n".join(f"- [ ] {item}" for item in items),))


def refresh(body, *blocks, force=False):
    return fit_body(Canvas(outline_of(body), "en", force=force), blocks).body


def test_the_stored_format():
    assert refresh("", steps("Run the tests")) == STORED


def test_a_tick_follows_its_step_and_no_other():
    body = (
        refresh("", steps("a", "b", "b", "c"))
        .replace("[ ] b", "[X] b", 1)
        .replace("[ ] c", "[x] c")
    )
    assert "- [ ] new\n- [X] b\n- [ ] b\n- [ ] a\n" in refresh(body, steps("new", "b", "b", "a"))


def test_an_editor_that_trims_lines_has_not_edited_the_block():
    body = refresh("", steps("a  ", "b")).replace("  \n", "\n")
    assert "- [ ] c\n" in refresh(body, steps("c"))


@pytest.mark.parametrize(
    "body",
    [
        f"Mine looks like this:\n\n```\n{STORED}```\n",
        STORED.replace(" testing", " sparkles"),
        STORED.replace(" v1 ", " v2 "),
    ],
    ids=["quoted", "unknown name", "newer version"],
)
def test_what_is_not_our_block_is_kept_even_under_force(body):
    assert body in refresh(body, steps("Another"), force=True)


def test_stray_markers_never_close_around_a_persons_text():
    begin, *_, end = STORED.splitlines()
    scores = refresh("", Block(BlockName.SCORES, "", ("42",)))
    body = f"{begin}\n\nMine\n\n{scores}\n{end}\n"
    assert "Mine" in refresh(refresh(body, force=True), force=True)


def test_detail_is_shed_before_the_scores():
    blocks = [Block(name, "", (f"{name} " * 99, f"short {name}")) for name in BlockName]
    canvas = Canvas(outline_of(""), "en")
    full_scores, seen = "scores " * 99, set()
    for limit in range(9000, 300, -150):
        body = fit_body(canvas, blocks, limit).body
        assert length(body) <= limit
        assert full_scores in body or "details" not in body
        seen.add(("short details" in body, "details" in body, full_scores in body))
    assert {(True, True, True), (False, False, True), (False, False, False)} <= seen


def test_peoples_text_is_never_cut_to_fit():
    with pytest.raises(Failure, match="65,536"):
        refresh("🎉" * 32_769, steps("a"))


@pytest.mark.parametrize("title", ["a" * 300, "🎉" * 200, "長" * 257])
def test_a_long_title_is_cut(title):
    assert 250 < length(fit_title(title)) <= 256
    assert fit_title(title).endswith("…")


def test_a_cut_cannot_make_a_title_close_another_issue():
    assert "fixes #" not in fit_title(f"{'a' * 245} fixes #123456")


def test_a_generated_title_closes_nothing_and_keeps_its_prefix():
    assert harmless_title("fix: #1, closes #2") == "fix: `#1`, closes `#2`"
    assert (
        harmless_title("fix: @acme/ui, `@b` and a@b.c (#3)")
        == "fix: `@acme/ui`, `@b` and a@b.c (#3)"
    )
    assert harmless_title("👩\u200d💻 ping @\u200bann\ufeff") == "👩\u200d💻 ping `@ann`"
    assert harmless_title("fix: a crash") == "fix: a crash"
