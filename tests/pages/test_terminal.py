"""Markdown on a terminal."""

import re

from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcswidth

from git_shared.terminal_markdown import rendered
from tests.pages.samples import branched, review, reviewed
from tests.support.terminal import on_terminal

TABLE = """\
| 領域 | 点 | 主な変更 |
| --- | --- | --- |
| `shop/checkout/receipts/` | 10 | 🤔 認証・認可の変更があるため、権限がない場合の動作を確認する |
| テスト | 2 | ✅ なし |
"""
PIECES = st.sampled_from(
    [
        *("# ", "- ", "- [x] ", "1. ", "> ", "```", "\n", "\n\n", "    ", "\t", "**", "`", "---"),
        *("<details>", "<summary>", "<!--", "-->", "<br>", "[a](b)", "![a](b)", "[red]", "<T>"),
        *("\x1b[31m", "&#27;", "&#x202e;", "\r", "word ", "日本語。", "🤔", "a/b" * 9, TABLE),
    ]
)


def plain(markdown, width=40):
    return rendered(markdown, width, has_colour=False, diagram_note="(diagram)")


def without_colour(text):
    return re.sub("\x1b\\[[0-9;]*m", "", text)


def test_markup_gives_way_and_text_stays():
    markdown = """\
<!-- git-pr:begin v1 overview -->

## Title

A List<T>, **bold**, `code` and [a link](https://a.example).

- [x] done
- plain
  > quoted

<details>
<summary>More &amp; more</summary>

```mermaid
flowchart LR
```

</details>

<!-- never closed
"""
    assert plain(markdown).split("\n") == [
        *("Title", "─────", ""),
        *("A List<T>, bold, `code` and a link", "(https://a.example).", ""),
        *("[x] done", "• plain", "  │ quoted", ""),
        *("▾ More & more", "", "(diagram)", "", "<!-- never closed"),
    ]


def test_a_table_keeps_its_columns_and_every_character():
    lines = plain(TABLE, 50).split("\n")
    rules = {
        tuple(wcswidth(line[: found.start()]) for found in re.finditer("[│┼]", line))
        for line in lines
    }
    assert len(rules) == 1
    assert len(rules.pop()) == 2
    for width in range(20, 70):
        text = plain(TABLE, width)
        assert max(map(wcswidth, text.split("\n"))) <= width
        assert all(text.count(each) >= TABLE.count(each) for each in set(TABLE) - set("|- \n"))


def test_japanese_fills_its_lines_and_starts_none_with_a_stop():
    assert plain("API を変更しました。確認してください。", 18).split("\n") == [
        "API を変更しまし",
        "た。確認してくださ",
        "い。",
    ]


def test_text_nested_too_deep_is_shown_as_typed():
    assert "core" in plain("> " * 30 + "core", 100)
    assert "core" in plain("*" * 2000 + "core" + "*" * 2000, 5000)


@given(st.lists(PIECES, max_size=12).map("".join))
def test_any_text_fits_and_cannot_steer_the_terminal(markdown):
    text = without_colour(rendered(markdown, 60, has_colour=True, diagram_note=""))
    assert not re.search("[\x00-\x09\x0b-\x1f\u202e]", text)
    assert max(map(wcswidth, text.split("\n"))) <= 60


def test_a_dry_run_follows_gits_pager_and_colours(repo):
    piped = branched(repo).git("pr", "--dry-run")
    shown = on_terminal(repo, "pr", "--dry-run", "-o", "../body.md", columns=60)
    assert "<!-- git-pr:begin" in piped
    assert piped.endswith((repo.path.parent / "body.md").read_text().strip())
    assert "\x1b[" in shown
    assert not re.search(r"<!--|\*\*|classDef|\| ---|##", shown)
    assert "add --web" in shown
    assert max(map(wcswidth, without_colour(shown).split("\n"))) <= 60
    pager = {"GIT_PAGER": "sed s/^/paged:/"}
    for settings in ((), ("--paginate",)):
        text = on_terminal(repo, *settings, "pr", "--dry-run", **pager)
        assert text.startswith("paged:\x1b[")
        assert "paged:paged:" not in text
    settings = ("-c", "pager.pr=false", "-c", "color.pr=never")
    assert not re.search("paged:|\x1b", on_terminal(repo, *settings, "pr", "--dry-run", **pager))
    assert "\x1b" not in on_terminal(repo, "pr", "--dry-run", NO_COLOR="1")


def test_show_renders_the_description_and_the_comments(repo):
    review(reviewed(repo), body="  review: ✅ accepted\n\n── Diff ──", verdict=None)
    shown = on_terminal(repo, "mai", "pr", "show", "--diff", NO_COLOR="1")
    assert not re.search(r"<!--|\*\*|classDef|```|##", shown)
    assert "It is the usual one." in shown
    assert "▏ review: ✅ accepted" in shown
    assert len(re.findall("(?m)^── Diff", shown)) == 1
    assert "It is the **usual** one." in repo.git("mai", "pr", "show")
