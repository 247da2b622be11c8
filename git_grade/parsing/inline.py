"""Markdown reduced to its words and code spans.

Paths are cited outside code spans too, so emphasis is stripped here by hand: a Markdown parser
would take the underscores out of __init__.py.
"""

import html
import re
from functools import lru_cache

BOLD_OPENS, BOLD_CLOSES = "\x02", "\x03"
_CODE_SPAN = re.compile(r"(?<![`\\])(`++)(.{1,500}?)(?<!`)\1(?!`)")

FENCED = r"^[ \t>]*(`{3,}(?=[^`\n]*$)|~{3,})(?s:.*?)(?:^[ \t>]*\1|\Z)"
# A Windows path or a file: URL. It is respelled first, or `\.github` would lose its backslash.
_ROOTED = re.compile(
    r"(?<![A-Za-z0-9])(?:file://+(?:[A-Za-z]:/)?|[A-Za-z]:(?:\\+|/(?!/)))"
    r"((?>(?:[^\s`:]| (?=[\w -]{1,40}\\))*))"
)
_FENCE = re.compile(FENCED, re.M)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_IMAGE = re.compile(r"!\[([^\[\]]*+)\]\([^()]*+\)")
_LINK = re.compile(
    r"\[((?>(?:[^\[\]]|\[[^\[\]]*+\])*))\]\(((?:https?:|[./#]|[\w-]+[./])[^()\s]*+)\)"
)
_LINK_LINES = re.compile(r"(?:#L|(?<=[a-z]):)\d+(?:-L?\d+)?$")
_BOLD = re.compile(
    r"\*\*|</?(?:b|strong)>|(?<![\w/])__(?=\w[^_]* )|(?<=[^\W_]|[:.])__(?![\w./])", re.I
)
_ITALIC = re.compile(r"(?<![\w*/\\])([*_])(?=[^\s*_.])([^\n]{1,200}?)(?<=[^\s_\\])\1(?![\w*/])")
_TAG = re.compile(
    r"</?(?:a|br|blockquote|em|i|p|span|su[bp]|details|summary|h\d|img)\b[^<>]*+>|~~", re.I
)
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
_SHORTCODE = re.compile(r"(?<!\S):[a-z_]{3,30}:(?!\S)", re.I)
_SENTENCE_END = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\betc)(?<!\.\.)[.!?](?=\s|$)|[。！？\n]"
)


def prose(text: str) -> str:
    """The text without its fenced code and HTML comments."""
    return _COMMENT.sub("", _FENCE.sub("", text))


@lru_cache(maxsize=4096)
def marked(text: str) -> str:
    """Words and code spans, with BOLD_OPENS and BOLD_CLOSES around what was bold."""
    text = _ROOTED.sub(lambda path: re.sub(r"\\+", "/", f"/{path[1]}").replace(" ", "_"), text)
    text = _LINK.sub(_link_text, _IMAGE.sub(r"[\1]", text))
    text = text.replace("<code>", "`").replace("</code>", "`")
    is_bold = False

    def toggle(_: re.Match[str]) -> str:
        nonlocal is_bold
        is_bold = not is_bold
        return BOLD_OPENS if is_bold else BOLD_CLOSES

    def words(part: str) -> str:
        part = _ITALIC.sub(r"\2", _BOLD.sub(toggle, _SHORTCODE.sub("", _TAG.sub(" ", part))))
        return _ESCAPED.sub(r"\1", re.sub(r"&#?\w+;", lambda name: html.unescape(name[0]), part))

    parts, position = [], 0
    for span in _CODE_SPAN.finditer(text):
        parts += [words(text[position : span.start()]), span[0]]
        position = span.end()
    return "".join(parts) + words(text[position:])


def plain(text: str) -> str:
    return unmarked(marked(text))


def unmarked(text: str) -> str:
    return text.replace(BOLD_OPENS, "").replace(BOLD_CLOSES, "").strip()


def masked(text: str) -> str:
    """The text at the same length, with the inside of each code span blanked out."""
    return _CODE_SPAN.sub(lambda span: f"`{'x' * (len(span[0]) - 2)}`", text)


def first_sentence(text: str) -> str:
    end = _SENTENCE_END.search(masked(text))
    return text[: end.end()].strip().rstrip(".。") if end else text.strip()


def _link_text(link: re.Match[str]) -> str:
    """A link to lines of a file keeps them, if its text does not say them."""
    text, target = link.groups()
    lines = _LINK_LINES.search(target)
    if not lines or re.search(r"[:#L ]\d", text):
        return text
    return target if text.strip("`*") in target else f"{text} {target}"
