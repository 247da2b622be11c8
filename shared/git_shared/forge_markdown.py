"""Reading Markdown as a forge does, for the terminal and the page alike."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from git_shared.text import printable

LONGEST = 200_000  # characters; a longer text is slow to parse, and is shown as it was typed
_DEEPEST = 19  # likewise: the parser silently drops what is nested any deeper
# The HTML that people write in descriptions. Any other tag, such as the T of List<T>, is text.
TAGS = frozenset(
    {"a", "b", "blockquote", "br", "code", "dd", "del", "details", "div", "dl", "dt", "em", "hr"}
    | {"h1", "h2", "h3", "h4", "h5", "h6", "i", "ins", "kbd", "li", "ol", "p", "pre", "s"}
    | {"strong", "sub", "summary", "sup", "table", "tbody", "td", "th", "thead", "tr", "ul"}
)
_COMMENT = re.compile(r"<!--.*?(-->|\Z)", re.DOTALL)
_OTHER_TAG = re.compile(rf"<(?!/?(?:{'|'.join(sorted(TAGS))})(?:\s[^<>]*|/)?>)", re.IGNORECASE)
_TASK = re.compile(r"\[([ xX])\] ")
_ALERT = re.compile(r"\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]")


def parse(text: str) -> list[Token]:
    """With no HTML comment, and no tag outside TAGS. A task's box is a `checkbox` token."""
    text = printable(text)
    tokens = parser().parse(text) if len(text) <= LONGEST else None
    if tokens is None or _depth(tokens) >= _DEEPEST:
        return [Token("code_block", "code", 0, content=text, block=True)]
    for at, token in enumerate(tokens):
        for each in (token, *(token.children or ())):
            if each.type in ("html_block", "html_inline"):
                each.content = _known_html(each.content)
        if token.children and token.children[0].type == "text":
            _read_opening(token.content, token.children, tokens[max(0, at - 2)].type)
    return [token for token in tokens if token.type != "html_block" or token.content.strip()]


@cache
def parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])


def language_of(fence_info: str) -> str:
    words = fence_info.lower().split()
    return words[0] if words else ""


def _depth(tokens: list[Token]) -> int:
    return max((max(each.level, _depth(each.children or [])) for each in tokens), default=0)


def _known_html(html: str) -> str:
    # A comment that never ends would hide the rest, so it stays.
    return _OTHER_TAG.sub("&lt;", _COMMENT.sub(lambda found: "" if found[1] else found[0], html))


def _read_opening(source: str, words: list[Token], container: str) -> None:
    first = words[0]
    if container == "list_item_open" and (task := _TASK.match(source)):
        first.content = first.content.removeprefix(task[0])
        words.insert(0, Token("checkbox", "input", 0, meta={"is_ticked": task[1] != " "}))
    elif container == "blockquote_open" and (alert := _ALERT.fullmatch(first.content)):
        first.content = alert[1].title()
        words[:1] = Token("strong_open", "strong", 1), first, Token("strong_close", "strong", -1)
