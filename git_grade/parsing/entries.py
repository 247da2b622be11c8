"""Cutting a section into entries: each a possible finding, with the blocks that belong to it."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct, field

from git_grade.parsing.inline import plain
from git_grade.parsing.leads import Lead, read_lead
from git_grade.parsing.locations import cited_in, lines_in
from git_grade.parsing.outline import Block, Kind
from git_grade.parsing.sections import Role, could_be_a_field, read_title
from git_grade.parsing.vocabulary import Field, field_named

_FOOTER = re.compile(
    r"\W*(?:total(?: \w+)?\W+\d|\d+ total\b|合計)|[*_][^*_\n]+[*_]$", re.IGNORECASE
)
_NUMBERS_ONLY = re.compile(r"[\d\W]*")


class Style(Enum):
    """How a block opens an entry. The findings of one section all open alike."""

    SECTION = auto()
    NUMBERED = auto()
    BULLET = auto()
    ROW = auto()
    LABELLED = auto()
    TAGGED = auto()
    BOLD = auto()
    CITING = auto()
    FIELD = auto()
    PROSE = auto()


LISTS = (Style.NUMBERED, Style.BULLET, Style.ROW)


class Entry(Struct):
    block: Block
    style: Style
    attached: list[Block] = field(default_factory=list)

    @property
    def lead(self) -> Lead:
        return read_lead(lead_of(self.block))

    @property
    def label(self) -> str:
        return self.lead.label or self.block.ordinal

    @property
    def body(self) -> list[Block]:
        return self.block.children + self.attached

    @property
    def text(self) -> str:
        return "\n\n".join(filter(None, (each.text for each in (self.block, *self.attached))))


def entries_in(blocks: Sequence[Block]) -> Iterator[Entry]:
    styles = [_style(block) for block in blocks]
    is_prose = all(style in (None, Style.PROSE) for style in styles)
    last_at = {style: at for at, style in enumerate(styles)}
    current: Entry | None = None
    for at, (block, style) in enumerate(zip(blocks, styles, strict=True)):
        if block.kind is Kind.RULE or (block.kind is Kind.PARAGRAPH and _FOOTER.match(block.lead)):
            yield from filter(None, [current])
            current = None
        elif style and _opens(block, style, current, is_prose):
            yield from filter(None, [current])
            current = Entry(block, style)
        elif current and not _is_afterword(current, style, at > last_at[current.style]):
            current.attached.append(block)
    yield from filter(None, [current])


def lead_of(block: Block) -> str:
    """For a row, the cells that the lead of an item would hold."""
    if block.kind is not Kind.ROW:
        return block.lead
    cells: dict[Field | None, str] = {}
    for name, cell in block.cells:
        cells.setdefault(field_named(name), cell)
    first = plain(block.cells[0][1])
    label = plain(cells.get(Field.LABEL, first if first.removeprefix("#").isdecimal() else ""))
    others = [cell for name, cell in block.cells if field_named(name) in (None, Field.DETAIL)]
    title = cells.get(Field.TITLE) or max(others, key=len, default="")
    return f"[{label.rstrip('.')}] {title}" if any(map(str.isdecimal, label)) else title


def _style(block: Block) -> Style | None:
    if block.is_section:
        return Style.SECTION
    if block.kind is Kind.ROW:
        is_tally = all(_NUMBERS_ONLY.fullmatch(cell) for _, cell in block.cells[1:])
        return None if is_tally and len(block.cells) > 1 else Style.ROW
    if block.kind not in (Kind.ITEM, Kind.PARAGRAPH):
        return None
    lead = read_lead(block.lead)
    if block.ordinal:
        return Style.NUMBERED
    # "**Note: the lock is global**" is a title, where "**Note:** ..." names a part.
    is_title = lead.field is Field.DETAIL and lead.is_bold and not is_named(block)
    if lead.field and not (is_title and ":" in block.lead):
        return Style.FIELD
    if block.kind is Kind.ITEM:
        return Style.BULLET
    signs = (
        (lead.label, Style.LABELLED),
        (lead.severity, Style.TAGGED),
        (lead.is_bold, Style.BOLD),
        (lead.locations or lines_in(plain(block.lead)[:12]), Style.CITING),
    )
    return next((style for sign, style in signs if sign), Style.PROSE)


def _opens(block: Block, style: Style, current: Entry | None, is_prose: bool) -> bool:
    if style is Style.SECTION:
        return not (current and _is_part_of_a_finding(block))
    if style is Style.PROSE:
        return is_prose and (not current or bool(cited_in(plain(block.lead))))
    lead = read_lead(lead_of(block))
    if not current or current.style is Style.SECTION:
        return style is not Style.FIELD or lead.field is not Field.DETAIL or bool(lead.severity)
    if style is Style.FIELD:
        return _field_opens(block, lead, current)
    if style is Style.LABELLED:  # under a bold label, a plain "404: ..." is only text
        return lead.is_bold or not (current.style is style and current.lead.is_bold)
    if _is_path_title(block, lead):
        return current.style is not Style.LABELLED
    if current.style is Style.FIELD:
        return block.kind is current.block.kind and bool(lead.is_bold or lead.severity)
    if {style, current.style} == {Style.NUMBERED, Style.LABELLED}:
        return (
            current.label.isdigit()
            and block.ordinal == str(int(current.label) + 1)
            and not current.attached
        )
    if style is Style.BOLD and is_named(block) and not is_named(current.block):
        return False
    if style is Style.TAGGED and not current.label and lead.locations:
        return True
    is_run_of_paragraphs = {style, current.style} == {Style.TAGGED, Style.CITING}
    return style is current.style or (is_run_of_paragraphs and bool(current.lead.title))


def _field_opens(block: Block, lead: Lead, current: Entry) -> bool:
    """ "File:" opens an entry if it opened the last; "Issue:" can in a list that tags each item."""
    if current.style is Style.FIELD and lead.field is current.lead.field:
        return lead.field is not Field.TITLE or _name(block) == _name(current.block)
    is_a_tag = bool(lead.severity and lead.field is Field.DETAIL) or lead.field is Field.TITLE
    if not is_a_tag or block.kind is not current.block.kind or current.block.ordinal:
        return False
    if current.style is Style.FIELD:
        return current.lead.field is Field.DETAIL or bool(lead.locations)
    return current.style in (Style.BULLET, Style.TAGGED) and bool(lead.title)


def is_named(block: Block) -> bool:
    """ "**Exploit:** ..." """
    return bool(re.match(r"\*\*[^*]+(?::\*\*|\*\*:)", block.lead))


def _name(block: Block) -> str:
    return plain(block.lead).partition(":")[0].casefold()


def _is_path_title(block: Block, lead: Lead) -> bool:
    is_bare = len(lead.locations) == 1 and not lead.locations[0].lines and not lead.title
    return block.kind is Kind.PARAGRAPH and is_bare


def _is_part_of_a_finding(section: Block) -> bool:
    """ "#### Suggested fix", or a fold that holds an example."""
    title, lead = read_title(section.lead), read_lead(section.lead)
    if title.role is not Role.UNKNOWN:
        return section.kind is Kind.FOLD and could_be_a_field(title)
    is_an_entry = lead.label or lead.severity or lead.locations
    return section.kind is Kind.FOLD and not is_an_entry and title.count is None


def _is_afterword(current: Entry, style: Style | None, is_past_the_list: bool) -> bool:
    """Prose after the last item of a list is about the review, unless the item is a bare title."""
    if style is not Style.PROSE or current.style not in LISTS:
        return current.style is Style.SECTION
    is_bare_title = current.lead.is_bold and len(current.lead.rest) <= len(current.lead.title) + 2
    return is_past_the_list and not (is_bare_title and not current.block.children)
