import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from git_shared import markdown
from git_shared.text import decode, one_line, printable, read_encoding

GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])
AWKWARD = st.text("ab1 .)_*`[]()<>|\\&#;!~@+=-$:\n\x1b日", min_size=1).filter(str.strip)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp932", "euc_jp"])
def test_japanese_reads_the_same_however_it_was_saved(encoding):
    assert decode("## 変更の概要\r\n".encode(encoding)) == "## 変更の概要\n"


@pytest.mark.parametrize("encoding", ["cp932", "euc_jp"])
def test_japanese_with_no_kana_is_recognised(encoding):
    assert decode("def 合計():".encode(encoding)) == "def 合計():"


@pytest.mark.parametrize("text", ["résumé — naïve", "Référence à vérifier", "don’t", "Größe"])
def test_western_text_is_not_taken_for_japanese(text):
    assert decode(text.encode("cp1252")) == text


@given(st.text("ab \n−×├─┼é日\x1b\0👍", max_size=40))
def test_utf8_is_never_taken_for_a_code_page(text):
    assert read_encoding(text.encode()) == (text, None)


def test_bytes_in_no_known_encoding_give_no_text():
    assert decode(b"a \x81 b") is None


def test_terminal_escapes_are_replaced():
    assert printable("a\x1b[2J\rb\u202e\n\tc") == "a\ufffd[2J\ufffdb\ufffd\n\tc"


def shown(inline):
    assert {token.type for token in inline.children} <= {"text", "code_inline"}
    return "".join(token.content for token in inline.children).replace("\u200b", "")


@given(AWKWARD)
def test_escaped_text_shows_as_written(text):
    opening, inline, _ = GITHUB.parse(markdown.escape(text))
    assert (opening.type, shown(inline)) == ("paragraph_open", one_line(text))


@given(AWKWARD)
def test_text_stays_in_its_table_cell(text):
    row = f"| {markdown.escape(text)} | {markdown.code(text, in_table=True)} | end |"
    cells = [token for token in GITHUB.parse(f"{row}\n|-|-|-|") if token.type == "inline"]
    assert [shown(cell) for cell in cells] == [one_line(text), one_line(text), "end"]


@given(AWKWARD)
def test_text_cannot_close_its_fence(text):
    assert [token.type for token in GITHUB.parse(markdown.fence(text))] == ["fence"]


def test_mentions_and_closing_keywords_are_defused():
    assert markdown.escape("@team Fixes #1, closes: a/b#2; me@example.com on #3") == (
        "@\u200bteam Fi\u200bxes #1, clos\u200bes: a/b#2; me@example.com on #3"
    )
