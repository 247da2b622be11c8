"""People's Markdown as HTML that can run nothing, load nothing and close nothing around it."""

import re
from collections.abc import Sequence
from typing import Any

import nh3
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape

from git_shared.forge_markdown import TAGS, language_of, parse, parser
from git_shared.page.highlighting import coloured, lexer_named, to_html
from git_shared.text import split_lines

DIAGRAM = '<figure class="diagram">'
_FIGURE = Markup(
    DIAGRAM + "<figcaption>The diagram is missing: this page may not run its script.</figcaption>"
    "<details><summary>Mermaid source</summary><pre>{}</pre></details></figure>"
)
_KANA = re.compile("[\u3041-\u30ff]")
# Not linkify-it-py: once that is installed, markdown-it-py loads it on every run of every command.
_ADDRESS = re.compile(r"(https?://[\w./:?#@!$&*+,;=%~-]*[\w/=])", re.ASCII)
_CODE_SPAN = re.compile("`([^`]+)`")
# The tags that may have a class are ones that a writer cannot open.
_CLEANER = nh3.Cleaner(
    tags={*TAGS, "figure", "figcaption", "input", "span"},
    attributes={
        "*": set(),
        "a": {"href"},
        "details": {"open"},
        "figure": {"class"},
        "input": {"type", "checked", "disabled"},
        "ol": {"start"},
        "span": {"class"},
        "td": {"align", "colspan", "rowspan"},
        "th": {"align", "colspan", "rowspan"},
    },
    url_schemes={"http", "https", "mailto"},
    url_relative="deny",
)


def block(markdown: str, replaced: Sequence[str] = ()) -> Markup:
    """`replaced` holds the lines that a suggestion in the text would replace."""
    language = Markup(' lang="ja"' if _KANA.search(markdown) else "")  # it chooses the glyphs
    return Markup('<div class="prose"{}>{}</div>').format(language, _html(markdown, replaced))


def phrase(markdown: str) -> Markup:
    """One sentence, to stand inside a line of the template."""
    return Markup(_html(markdown, ()).strip().removeprefix("<p>").removesuffix("</p>"))


def heading(text: str) -> Markup:
    """A title, in which only code spans are markup."""
    return _alternating(_CODE_SPAN.split(text), Markup("<code>{}</code>"))


def _alternating(parts: Sequence[str], form: Markup) -> Markup:
    return Markup().join(form.format(part) if at % 2 else part for at, part in enumerate(parts))


def _html(markdown: str, replaced: Sequence[str]) -> Markup:
    tokens = parse(markdown)
    for token in tokens:
        if alignment := token.attrs.pop("style", None):
            token.attrs["align"] = str(alignment).removeprefix("text-align:")
    html = _Renderer().render(tokens, parser().options, {"replaced": replaced})
    return Markup(_CLEANER.clean(html))


class _Renderer(RendererHTML):
    def checkbox(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return f'<input type="checkbox" disabled{" checked" * tokens[idx].meta["is_ticked"]}> '

    def text(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        text = tokens[idx].content
        if tokens[idx].level and any(each.type == "link_open" for each in tokens):
            return str(escape(text))  # it may be a link's own words
        return str(_alternating(_ADDRESS.split(text), Markup('<a href="{0}">{0}</a>')))

    def image(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        link = Markup('<a href="{}">[image: {}]</a>')
        source = tokens[idx].attrs["src"]
        return str(link.format(source, tokens[idx].content or str(source).rpartition("/")[2]))

    def fence(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        language, code = language_of(tokens[idx].info), tokens[idx].content
        if language == "mermaid":
            return str(_FIGURE.format(code))
        if language == "suggestion":
            sides = (("gd", env["replaced"]), ("gi", split_lines(code)))
            rows = (
                f'<span class="{side}">{escape(line)}\n</span>'
                for side, lines in sides
                for line in lines
            )
            caption = "<figcaption>Suggested change</figcaption>"
            return f'<figure class="suggestion">{caption}<pre>{"".join(rows)}</pre></figure>'
        lines = map(to_html, coloured(split_lines(code), lexer_named(language)))
        return "<pre><code>" + "\n".join(lines) + "</code></pre>"
