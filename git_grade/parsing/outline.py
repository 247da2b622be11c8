"""A Markdown document as a tree: headings hold what stands beneath them, items their sub-items."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import cache
from textwrap import dedent

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.tree import SyntaxTreeNode
from msgspec import Struct, field

from git_grade.parsing.inline import masked, plain
from git_grade.parsing.leads import read_lead

_QUOTE_MARK = re.compile(r"^ *> ?", re.MULTILINE)
_FRESH_START = re.compile(
    r"\d{1,4}[.)] |\*\*|[#\[]?[A-Za-z]{0,3}-?\d{1,4}[\]:.)]? |\[\w+\]|[\w -]{1,24}[:：](?:\s|$)"
    r"|In `?@|`?[\w./-]+\.\w+:\d|[\u2600-\u27bf\U0001f300-\U0001faff]"
)
_HTML_PART = re.compile(
    r"<!--.*?(?:-->|\Z)|<summary[^<>]*+>(?P<summary>.{0,500}?)</summary>|(?P<end></details>)"
    r"|<h(?P<level>[1-6])[^<>]*+>(?P<heading>.{0,500}?)</h\d>|</?(?:details|blockquote|div|p)\b[^<>]*+>",
    re.S | re.I,
)
_BELOW_ALL_HEADINGS = 7
_DEEPEST = 40
_DEEPEST_NESTING = 100  # a list and its item count as two


class Kind(Enum):
    HEADING = auto()
    FOLD = auto()  # <details>, led by its <summary>
    FOLD_END = auto()
    ITEM = auto()
    ROW = auto()
    PARAGRAPH = auto()
    RULE = auto()
    CUT = auto()  # the parser gave up, in a list or a quotation nested too deep
    OTHER = auto()  # code and quotations


class Block(Struct):
    kind: Kind
    lead: str = ""  # the heading, or the first paragraph
    source: str = ""
    level: int = 0
    ordinal: str = ""  # of an item in a numbered list
    cells: tuple[tuple[str, str], ...] = ()  # of a row, each with its column's name
    children: list["Block"] = field(default_factory=list)

    @property
    def is_section(self) -> bool:
        return self.kind in (Kind.HEADING, Kind.FOLD)

    @property
    def text(self) -> str:
        """The Markdown of the block and all that it holds."""
        held = [] if self.kind is Kind.ITEM else [child.text for child in self.children]
        return "\n\n".join(filter(None, [self.source, *held]))


IsTitle = Callable[[Sequence[Block], int], bool]


def outline(text: str, is_title: IsTitle) -> Block:
    """The document. `is_title` picks the paragraphs that stand in for headings."""
    blocks = list(_parse(text, with_html=True))
    root = Block(Kind.HEADING)
    path = [root]
    for at, block in enumerate(blocks):
        if block.kind is Kind.CUT:
            root.children.append(block)
            continue
        if block.kind is Kind.FOLD_END:
            folds = [depth for depth, each in enumerate(path) if each.kind is Kind.FOLD]
            del path[folds[-1] if folds else len(path) :]
            continue
        if block.kind is Kind.PARAGRAPH and is_title(blocks, at):
            block.kind, block.level = Kind.HEADING, _BELOW_ALL_HEADINGS
        if block.is_section and (block.kind is Kind.HEADING or is_title(blocks, at)):
            while path[-1].kind is Kind.HEADING and path[-1].level >= block.level:
                path.pop()
        path[-1].children.append(block)
        if block.is_section and len(path) < _DEEPEST:
            path.append(block)
    return root


@cache
def _parser(with_html: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": with_html, "maxNesting": _DEEPEST_NESTING})
    parser.enable("table")
    parser.disable(["inline", "text_join", "reference"])
    parser.block.ruler.before("paragraph", "fresh_start", _ends_paragraph, {"alt": ["paragraph"]})
    return parser


def _ends_paragraph(state: StateBlock, line: int, _end: int, is_asking: bool) -> bool:
    """People start a finding or a title on a new line, where Markdown wants a blank one first."""
    is_unindented = state.sCount[line] == 0
    return is_asking and is_unindented and bool(_FRESH_START.match(state.src, state.bMarks[line]))


def _parse(text: str, *, with_html: bool) -> Iterator[Block]:
    tokens = _parser(with_html).parse(text)
    yield from _blocks(SyntaxTreeNode(tokens).children, text.split("\n"))
    if any(token.level >= _DEEPEST_NESTING - 1 for token in tokens):
        yield Block(Kind.CUT)


def _blocks(nodes: Sequence[SyntaxTreeNode], lines: list[str]) -> Iterator[Block]:
    for node in nodes:
        source = dedent("\n".join(lines[slice(*node.map or (0, 0))])).strip("\n")
        match node.type:
            case "heading":
                yield _heading(node, source)
            case "paragraph":
                yield Block(Kind.PARAGRAPH, node.children[0].content, source)
            case "bullet_list" | "ordered_list":
                yield from _blocks(node.children, lines)
            case "list_item":
                yield _item(node, source, lines)
            case "table":
                yield from _rows(source)
            case "html_block":
                yield from _html(source)
            case "blockquote" if _is_a_finding(unquoted := _QUOTE_MARK.sub("", source)):
                yield from _parse(unquoted, with_html=False)
            case "hr":
                yield Block(Kind.RULE)
            case _:
                yield Block(Kind.OTHER, source=source)


def _is_a_finding(quotation: str) -> bool:
    lead = read_lead(quotation)
    return bool(lead.severity and lead.locations) and not _QUOTE_MARK.search(quotation)


def _heading(node: SyntaxTreeNode, source: str) -> Block:
    lead = node.children[0].content
    # A rule typed right under a paragraph makes it a heading by accident.
    if node.markup == "-" and ("\n" in lead or lead.startswith("**") or lead.endswith(".")):
        return Block(Kind.PARAGRAPH, lead, lead)
    return Block(Kind.HEADING, lead, lead, level=int(node.tag[1]))


def _item(node: SyntaxTreeNode, source: str, lines: list[str]) -> Block:
    children = list(_blocks(node.children, lines))
    lead = (
        children.pop(0).lead
        if children and children[0].kind is not Kind.ITEM and children[0].lead
        else ""
    )
    first, _, others = source.partition("\n")
    source = f"{first.partition(node.markup)[2]}\n{dedent(others)}".strip()
    return Block(Kind.ITEM, lead, source, ordinal=node.info, children=children)


def _rows(table: str) -> Iterator[Block]:
    header, _, *rows = map(_cells, table.split("\n"))
    for row in rows:
        cells = tuple(zip(map(plain, header), row, strict=False))
        yield Block(
            Kind.ROW, source="\n".join(f"{name}: {cell}" for name, cell in cells), cells=cells
        )


def _cells(row: str) -> list[str]:
    """Split here, as the parser would also split `a || b` and drop the row's last cells."""
    row = re.sub(r"^\||(?<!\\)\|$", "", row.strip())
    bars = [bar.start() for bar in re.finditer(r"(?<!\\)\|", masked(row))]
    edges = zip([-1, *bars], [*bars, len(row)], strict=True)
    return [row[start + 1 : end].strip().replace("\\|", "|") for start, end in edges]


def _html(source: str) -> Iterator[Block]:
    position = 0
    for part in _HTML_PART.finditer(source):
        yield from _between_tags(source[position : part.start()])
        position = part.end()
        if part["summary"]:
            yield Block(Kind.FOLD, part["summary"].strip(), part["summary"], _BELOW_ALL_HEADINGS)
        elif part["heading"]:
            yield Block(Kind.HEADING, part["heading"], part["heading"], int(part["level"]))
        elif part["end"]:
            yield Block(Kind.FOLD_END)
    yield from _between_tags(source[position:])


def _between_tags(text: str) -> Iterator[Block]:
    if text.strip():
        yield from _parse(text, with_html=False)
