"""Whatever people do to a body, an update loses none of it and a second one changes nothing."""

import re

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from git_pr.body.layout import Canvas
from git_pr.body.limits import fit_body, length
from git_pr.body.markers import lines_of
from git_pr.body.outline import outline_of
from git_pr.description.blocks import Block, BlockName

HUMAN_LINES = st.sampled_from(
    [
        *("", "", "", " ", "my words", "日本語のメモ 🎉", "- [x] mine", "- item", "    indented"),
        *("## Summary", "# 概要", "### Testing", "## Checklist", "## Notes", "## Screenshots"),
        *(
            "**Changes**",
            "Did you?",
            "-",
            "<details><summary>Checklist</summary>",
            "Related issues",
            "---",
            "===",
            "> quote",
            "| a | b |",
            "a\rb",
        ),
        *(
            "```",
            "~~~",
            "````md",
            "<!--",
            "-->",
            "<!-- hint -->",
            "<details>",
            "</details>",
            "<pre>",
        ),
        *("<!-- other-bot:start -->", "<!-- git-pr:end overview -->", "<!-- git-pr:begin v1"),
        "<!-- git-pr:begin v1 overview hash=000000000000 lang=en -->",
    ]
)
GENERATED = st.sampled_from(
    [
        "generated",
        "generated again\n\n### Part\n\n- one",
        "- [ ] step one\n- [ ] step two",
        "```mermaid\nflowchart TB\n```",
        "```\n<!-- git-pr:end overview -->\n```",
        "## Checklist\n\nodd \udcff bytes\r\nhere",
    ]
)
NEWLINES = st.sampled_from(["\n", "\r\n"])
BLOCKS = st.dictionaries(st.sampled_from(BlockName), GENERATED).map(
    lambda texts: [Block(name, "Title", (text,)) for name, text in texts.items()]
)
THOROUGH = settings(max_examples=150)


def refresh(body, blocks, limit=65_536, **how):
    return fit_body(Canvas(outline_of(body), "en", **how), blocks, limit).body


@st.composite
def templates(draw):
    return draw(NEWLINES).join(draw(st.lists(HUMAN_LINES, max_size=10)))


@st.composite
def lived_in_bodies(draw):
    """A generated body in which lines were then added, deleted, copied and ticked."""
    lines = refresh(draw(templates()), draw(BLOCKS)).replace("\r\n", "\n").split("\n")
    for _ in range(draw(st.integers(0, 4))):
        at = draw(st.integers(0, len(lines)))
        copied = lines[draw(st.integers(0, len(lines))) :][:6]
        ticked = [line.replace("[ ]", "[x]") for line in lines[at:]]
        added = [draw(HUMAN_LINES), *lines[at:]]
        lines[at:] = draw(st.sampled_from([added, lines[at + 1 :], copied + lines[at:], ticked]))
    return draw(NEWLINES).join(lines)


def not_ours(body):
    """The lines outside untouched blocks, less the empty ones that part blocks from the rest."""
    ours = {n for block in outline_of(body).blocks if not block.is_edited for n in block.lines}
    lines = (line for number, line in enumerate(lines_of(body)) if number not in ours)
    return [line for line in lines if line not in ("\n", "\r\n")]


def assert_nothing_lost(before, after):
    old, new = not_ours(before), not_ours(after)
    if old and not old[-1].endswith("\n"):  # the last line gains an end when a block follows it
        new[-1] = re.sub(r"\r?\n$", "", new[-1])
    assert new == old


@THOROUGH
@given(lived_in_bodies(), BLOCKS, st.booleans())
def test_an_update_keeps_every_line_that_is_not_ours(body, blocks, fill_sections):
    assert_nothing_lost(body, refresh(body, blocks, fill_sections=fill_sections))


@given(lived_in_bodies(), BLOCKS, BLOCKS, st.data())
def test_words_typed_anywhere_survive_two_updates(body, first, second, data):
    at = data.draw(st.integers(0, len(body)))
    assert "私の言葉" in refresh(refresh(f"{body[:at]}私の言葉{body[at:]}", first), second)


@THOROUGH
@given(lived_in_bodies(), BLOCKS, st.booleans())
def test_a_second_update_changes_nothing(body, blocks, force):
    once = refresh(body, blocks, force=force)
    assert refresh(once, blocks, force=force) == once


@THOROUGH
@given(templates(), BLOCKS)
def test_a_template_keeps_its_lines_and_gains_each_block_once(template, blocks):
    assume("git-pr:" not in template)
    body = refresh(template, blocks)
    assert_nothing_lost(template, body)
    found = outline_of(body).blocks
    assert sorted(block.name for block in found) == sorted(block.name for block in blocks)
    assert not any(block.is_edited for block in found)


@given(templates())
def test_no_block_lands_in_a_fence_a_comment_or_a_list(template):
    assume("git-pr:" not in template)
    body = refresh(template, [Block(name, "Title", (f"text of {name}",)) for name in BlockName])
    tokens = MarkdownIt().parse(body)
    shown = {token.content for token in tokens if token.type == "inline" and token.level == 1}
    assert {f"text of {name}" for name in BlockName} <= shown


@given(templates(), BLOCKS, BLOCKS)
def test_a_browser_edit_keeps_its_line_ends(template, first, second):
    assume("a\rb" not in template)
    body = re.sub(r"\r?\n", "\r\n", refresh(template, first))
    assume("\n" in body)
    assert not re.search(r"(?<!\r)\n", refresh(body, second))


@given(lived_in_bodies(), st.integers(0, 2500))
def test_a_body_that_must_shrink_keeps_peoples_text_and_settles(body, room):
    blocks = [Block(name, "Title", ("long " * 80, "half " * 40, "short")) for name in BlockName]
    limit = length(refresh(body, [])) + room
    once = refresh(body, blocks, limit)
    assert length(once) <= limit
    assert_nothing_lost(body, once)
    assert refresh(once, blocks, limit) == once
