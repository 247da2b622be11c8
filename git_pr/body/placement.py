"""Choosing where each block that a body lacks should go."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from git_pr.body.headings import CHECKLIST, PURPOSE
from git_pr.body.outline import Outline, Section
from git_pr.description.blocks import BlockName

_USUAL_LEVEL = 2
_DEEPEST_LEVEL = 3
_ORDER = list(BlockName)


class Slot(Struct, frozen=True):
    line: int  # the block goes before this line
    heading_level: int  # of the heading that it brings; 0 under one that is already there


def find_slots(
    outline: Outline, names: Sequence[BlockName], *, fill_sections: bool
) -> dict[BlockName, Slot]:
    """A slot for each of the names, in the order in which blocks that share a line stand."""
    sections = sections_by_topic(outline.sections) if fill_sections else {}
    level = _heading_level(outline.sections) if sections else _USUAL_LEVEL
    starts = {block.name: block.lines.start for block in outline.blocks}
    stops = {block.name: block.lines.stop for block in outline.blocks}
    for name in _ORDER:
        if section := sections.get(name):
            starts[name] = min(section.start, starts.get(name, section.start))
            stops[name] = max(section.end, stops.get(name, section.end))
    if (why := sections.get(PURPOSE)) and why.start == stops[BlockName.OVERVIEW]:
        stops[BlockName.OVERVIEW] = why.end  # nothing of ours comes between the what and the why

    filling = {name: Slot(sections[name].end, 0) for name in names if name in sections}
    top = _top(outline) if sections else outline.end
    top = min([top, *(block.lines.start for block in outline.blocks)])
    stops.setdefault(BlockName.OVERVIEW, stops.get(BlockName.BADGES, top))
    others = {}
    for name in sorted(set(names) - filling.keys(), key=_ORDER.index):
        if name is BlockName.BADGES:
            line = starts.get(BlockName.OVERVIEW, top)
        elif name is BlockName.SCORES:
            described = max(stops[BlockName.OVERVIEW], stops.get(BlockName.DETAILS, 0))
            lists = (one.start for one in outline.sections if sections and one.topic == CHECKLIST)
            line = next((start for start in lists if start >= described), outline.end)
        else:
            earlier = _ORDER[: max(_ORDER.index(name), _ORDER.index(BlockName.DETAILS))]
            line = next(stops[other] for other in reversed(earlier) if other in stops)
        others[name] = Slot(line, level)
    return {**filling, **_badges_in_place(others, has_overview=BlockName.OVERVIEW in starts)}


def _badges_in_place(slots: dict[BlockName, Slot], *, has_overview: bool) -> dict[BlockName, Slot]:
    """Nothing may come between the badges and an overview that is already there."""
    order = sorted(slots, key=lambda name: has_overview and name is BlockName.BADGES)
    return {name: slots[name] for name in order}


def known_sections(sections: Sequence[Section]) -> Iterator[Section]:
    """Those with a topic, the title last. What stands under the checklist is part of it."""
    title = sections[0] if _has_title(sections) else None
    checklist = None
    for section in sections[1:] if title else sections:
        if not (checklist and section.level > checklist.level):
            checklist = section if section.topic == CHECKLIST else None
            yield from [section] if section.topic else []
    if title and title.topic and title.topic != CHECKLIST:
        yield title


def sections_by_topic(sections: Sequence[Section]) -> dict[str, Section]:
    """The first section on each topic."""
    first: dict[str, Section] = {}
    for section in known_sections(sections):
        outer = first.setdefault(section.topic or "", section)
        if outer.end == section.start and outer.level < section.level:
            first[section.topic or ""] = section  # the outer heading only gathers questions
    # With no heading of its own, the overview takes the first place for describing the change.
    if places := [one for topic, one in first.items() if topic in (PURPOSE, BlockName.DETAILS)]:
        first.setdefault(BlockName.OVERVIEW, places[0])
    return first


def _has_title(sections: Sequence[Section]) -> bool:
    """Whether a lone `#` heading opens the template and names all of it."""
    levels = [section.level for section in sections]
    return len(levels) > 1 and levels[0] == 1 and levels.count(1) == 1


def _top(outline: Outline) -> int:
    """Where an overview goes that has no section: below only a title and the issue's number."""
    sections = outline.sections[1:] if _has_title(outline.sections) else outline.sections
    return next((one.start for one in sections if one.topic != BlockName.ISSUES), outline.end)


def _heading_level(sections: Sequence[Section]) -> int:
    """Our headings rank with the template's own."""
    level = min(section.level for section in sections if section.topic)
    return min(max(level, _USUAL_LEVEL), _DEEPEST_LEVEL)
