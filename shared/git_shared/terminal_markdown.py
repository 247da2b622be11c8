"""Markdown as a terminal shows it: no markup, and nothing wider than the window or cut off."""

import html
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from markdown_it.tree import SyntaxTreeNode as Node
from msgspec import Struct
from rich import box
from rich.cells import cell_len, chop_cells
from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.table import Table
from rich.text import Text

from git_shared.forge_markdown import language_of, parse
from git_shared.text import printable, split_lines

_ZERO_WIDTH_SPACE = "\u200b"  # it keeps a forge from sending a mention; a pager spells it out
_NARROWEST = 12
_NARROWEST_COLUMN = 12
_STYLES = {"strong": "bold", "em": "italic", "s": "strike", "link": "underline"}
_DIFF_STYLES = {"+": "green", "-": "red", "@": "dim"}
_TAG = re.compile(r"<[^>]*>")
_BREAK = re.compile(r"<br\b[^>]*>|</(?:p|li|tr|div|summary|h\d)>", re.IGNORECASE)
_SUMMARY = re.compile(r"<summary\b[^>]*>", re.IGNORECASE)
# Japanese breaks between any two characters, but not next to the inside of its punctuation.
_CJK = "\u3001-\u9fff\uff01-\uff60"
_WORD = re.compile(rf"[「『（]*(?:[{_CJK}]|[^\s{_CJK}]+)[、。，．）」』：・ーっッ！？]*\s*|\s+")


def rendered(markdown: str, width: int, *, has_colour: bool, diagram_note: str) -> str:
    console = Console(
        file=io.StringIO(), force_terminal=True, color_system="standard", no_color=False
    )
    blocks = _Layout(console, has_colour, diagram_note).blocks(Node(parse(markdown)), width)
    lines = []
    for line in blocks:
        line.rstrip()
        parts = line.render(console) if has_colour else ()
        painted = "".join(style.render(text) if style else text for text, style, _ in parts)
        lines.append(painted or line.plain)
    return "\n".join(lines)


class _Layout(Struct, frozen=True):
    console: Console
    has_colour: bool
    diagram_note: str

    def blocks(self, parent: Node, width: int) -> list[Text]:
        lines: list[Text] = []
        for node in parent.children:
            own = list(self._block(node, max(width, _NARROWEST)))
            is_tight = parent.type == "list_item" and parent.children[0].hidden
            lines += [Text(), *own] if lines and own and not is_tight else own
        return lines

    def _block(self, node: Node, width: int) -> Iterable[Text]:
        match node.type:
            case "heading":
                style = "bold blue" if node.tag in ("h1", "h2") else "bold"
                lines = _wrapped(self._inline(node, style), width)
                rule = "━" if node.tag == "h1" else "─" * (not self.has_colour)
                under = Text.assemble((rule * max(each.cell_len for each in lines), "dim"))
                return [*lines, under] if rule else lines
            case "bullet_list" | "ordered_list":
                return self._list(node, width)
            case "blockquote":
                return _behind("│ ", "│ ", self.blocks(node, width - 2))
            case "fence" if language_of(node.info) == "mermaid":
                return _wrapped(Text.assemble((self.diagram_note, "dim")), width)
            case "fence" | "code_block":
                return _code(node, width)
            case "hr":
                return [Text.assemble(("─" * width, "dim"))]
            case "table":
                return self._table(node, width)
            case "html_block":
                texts = filter(None, map(str.strip, _without_tags(node.content).split("\n")))
                return [row for text in texts for row in _wrapped(Text(text), width)]
        return _wrapped(self._inline(node), width)

    def _list(self, node: Node, width: int) -> Iterator[Text]:
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            mark = f"{number}. " if node.type == "ordered_list" else "• "
            if tick := next((each for each in islice(item.walk(), 4) if each.meta), None):
                mark = mark.removeprefix("• ") + ("[x] " if tick.meta["is_ticked"] else "[ ] ")
            yield from _behind(mark, " " * len(mark), self.blocks(item, width - len(mark)))

    def _table(self, node: Node, width: int) -> Iterator[Text]:
        head, *rows = (
            [self._inline(cell, "bold" if cell.type == "th" else "") for cell in row.children]
            for part in node.children
            for row in part.children
        )
        least = [
            min(_NARROWEST_COLUMN, _Cell.widest(each)) for each in zip(head, *rows, strict=True)
        ]
        if rows and sum(least) + 3 * len(head) > width:
            for row in rows:  # no room for columns: each cell goes under the last, with its name
                cells = [Text(": ").join(pair) for pair in zip(head, row, strict=True)]
                lines = [line for cell in cells for line in _wrapped(cell, width - 2)]
                yield from _behind("• ", "  ", lines)
            return
        table = Table(box=box.MINIMAL, show_edge=False, pad_edge=False, border_style="dim")
        for cell in head:
            table.add_column(_Cell(cell))
        for row in rows:
            table.add_row(*map(_Cell, row))
        for line in self.console.render_lines(table, self.console.options.update_width(width)):
            yield Text.assemble(*((text, style or "") for text, style, _ in line))

    def _inline(self, node: Node, style: str = "") -> Text:
        text = Text()
        for child in node.children:
            match child.type:
                case "text":
                    text.append(printable(child.content).replace(_ZERO_WIDTH_SPACE, ""))
                case "code_inline":
                    text.append(child.content if self.has_colour else f"`{child.content}`", "cyan")
                case "softbreak" | "hardbreak":
                    text.append("\n")
                case "html_inline":
                    text.append(_without_tags(child.content))
                case _:
                    words = self._inline(child, _STYLES.get(child.type, ""))
                    text.append(words)
                    address = child.attrs.get("href") or child.attrs.get("src")
                    if address and child.info != "auto" and address != words.plain:
                        text.append(f" ({address})", "dim")
        text.stylize_before(style)
        return text


class _Cell(Struct, frozen=True):
    """For rich to lay out. It breaks lines only at spaces, and Japanese has none."""

    text: Text

    @staticmethod
    def widest(texts: Iterable[Text]) -> int:
        return max(cell_len(line) for text in texts for line in text.plain.split("\n"))

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(2, self.widest([self.text]))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        return _wrapped(self.text, options.max_width)


def _wrapped(text: Text, width: int) -> list[Text]:
    rows: list[Text] = []
    for line in text.split(allow_blank=True):
        line.expand_tabs(4)
        cuts, at, used = [], 0, 0
        for word in _WORD.findall(line.plain):
            for part in _parts(word, width):
                if used and part.strip() and used + cell_len(part.rstrip()) > width:
                    cuts.append(at)
                    used = 0
                at, used = at + len(part), used + cell_len(part)
        rows += line.divide(cuts)
    for row in rows:
        row.rstrip()
    return rows


def _parts(word: str, width: int) -> list[str]:
    """A word too long for any line breaks where a path or a dotted name would."""
    if cell_len(word.rstrip()) <= width:
        return [word]
    return [part for piece in re.split("(?<=[/._])", word) for part in chop_cells(piece, width)]


def _code(node: Node, width: int) -> Iterator[Text]:
    is_diff = node.type == "fence" and language_of(node.info) == "diff"
    if node.type == "fence" and language_of(node.info) == "suggestion":
        yield Text.assemble(("Suggested change:", "dim"))
    for line in split_lines(node.content):
        style = _DIFF_STYLES.get(line[:1], "") if is_diff else "cyan"
        for part in chop_cells(line.expandtabs(4), width - 2) or [""]:
            yield Text.assemble("  ", (part, style))


def _behind(first: str, others: str, lines: Sequence[Text]) -> Iterator[Text]:
    for at, line in enumerate(lines or [Text()]):
        yield Text.assemble((others if at else first, "dim"), line)


def _without_tags(markup: str) -> str:
    lines = _BREAK.sub("\n", _SUMMARY.sub("▾ ", markup.replace("</td>", "  ")))
    return printable(html.unescape(_TAG.sub("", lines)))
