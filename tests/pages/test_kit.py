"""Markdown and code as HTML."""

import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from git_shared.forge_markdown import LONGEST
from git_shared.page import prose
from git_shared.page.diff import Row, highlighted


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("a<!-- hidden -->b\nc", "ab<br>\nc"),
        ("List<T> and <kbd>x</kbd>", "List&lt;T&gt; and <kbd>x</kbd>"),
        ("<!-- open\n\nstill here", "still here"),
        ("- [x] done", '<input type="checkbox" disabled="" checked=""> done'),
        ("- \\[x] literal", "<li>[x] literal"),
        ("> [!WARNING]\n> Hot", "<strong>Warning</strong>"),
        ("| a |\n|--:|\n| b |", '<td align="right">'),
        ("see setup.py, https://a.example/b", 'see setup.py, <a href="https://a.example/b"'),
        ("![cat](https://a.example/c.png)", ">[image: cat]</a>"),
        ("[near](../secret)", '<a rel="noopener noreferrer">near</a>'),
        ("<details><summary>Open", "</summary></details></div>"),
        ('<p class="card" id="main">x</p>', "<p>x</p>"),
        ("```python\nif x: pass\n```", '<span class="k">if</span>'),
        ("```nonsense\n<b>\n```", "&lt;b&gt;"),
        ("ひらがな", 'lang="ja"'),
    ],
)
def test_prose(markdown, expected):
    assert expected in prose.block(markdown)


def test_an_endless_text_is_shown_as_typed():
    assert prose.block("**<b>" * LONGEST).count("**&lt;b&gt;") == LONGEST


def test_a_hunk_that_begins_inside_a_string():
    after = ['"""About', "if and for", '"""', "if x: pass"]
    rows = [Row("+", text, None, number) for number, text in enumerate(after, 1)][1:]
    first, _, last = (each.html for each in highlighted("a.py", rows, (), after))
    assert first == '<span class="s">if and for</span>'
    assert last.startswith('<span class="k">if</span>')


@given(
    st.sampled_from(["a.py", "a.html", "a.md", "a.php", "a.yml", "Makefile", "unknown"]),
    st.lists(st.tuples(st.sampled_from("+- @"), st.text("a <>&\"'`#/*\t\r\\é", max_size=12))),
)
def test_highlighting_never_changes_the_code(path, lines):
    shown = highlighted(path, [Row(*line) for line in lines])
    texts = [html.unescape(re.sub("</?(span|mark)[^>]*>", "", str(each.html))) for each in shown]
    assert texts == [text for _, text in lines]
