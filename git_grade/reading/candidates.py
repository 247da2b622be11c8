"""Walking a report's outline for all that could be a finding."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from git_grade.findings import Category, Location
from git_grade.reading import details
from git_grade.reading.entries import Entry, Style, entries_in
from git_grade.reading.outline import Block, Kind
from git_grade.reading.sections import Role, Title, read_title
from git_grade.reading.vocabulary import Field, field_named, report_words, severities

_PRAISE_MARKS = ("✅", "✔", "👍", "🎉", "👏")


class Standing(Enum):
    """What the sections around an entry make of it."""

    LISTED = auto()  # they say that it is a finding
    ADVICE = auto()
    LOOSE = auto()  # they do not say
    RECAP = auto()


@dataclass(frozen=True)
class Setting:
    standing: Standing = Standing.LOOSE
    category: Category | None = None
    path: str | None = None
    titles: tuple[Title, ...] = ()  # of the sections around it, outermost first


@dataclass(frozen=True)
class Candidate:
    setting: Setting
    style: Style
    label: str
    category: Category | None
    title: str
    text: str
    locations: tuple[Location, ...]
    agents: tuple[str, ...]
    is_cited_first: bool  # its lead or a "File:" line gives the place


def candidates_in(blocks: Sequence[Block], setting: Setting) -> Iterator[Candidate | Title]:
    """The candidates in order, and the title of each section of findings as it is entered."""
    entries = list(entries_in(blocks))
    for entry in entries:
        title = _title(entry)
        is_whole_report = (
            not setting.titles and entry.block.level and _holds_the_rest(entry, entries)
        )
        if is_whole_report and title.role not in (Role.RATED, Role.FINDINGS):
            yield from candidates_in(entry.body, replace(setting, titles=(title,)))
        elif title.role is Role.ASIDE:
            yield from _misplaced_sections(entry, setting)
        elif _is_group(entry, title, setting):
            inner = _entered(setting, title, entry)
            if inner.standing is not Standing.RECAP and title.role in (Role.RATED, Role.FINDINGS):
                yield title
            yield from candidates_in(entry.body, inner)
        else:
            yield from _finding(entry, setting)


def _holds_the_rest(entry: Entry, entries: Sequence[Entry]) -> bool:
    """A report's own title may say "summary" or "review" without making a section of that kind."""
    is_only_section = [each for each in entries if each.block.level] == [entry]
    is_first_of_top_level = entry is entries[0] and entry.block.level == 1
    has_sections = any(block.is_section for block in entry.body)
    return (
        (is_only_section or is_first_of_top_level)
        and not entry.lead.label
        and (has_sections or not (entry.lead.severity or entry.lead.locations))
    )


def _title(entry: Entry) -> Title:
    """The entry's lead, read as the name of a section where it could be one."""
    title = read_title(entry.block.lead)
    if entry.block.is_section:
        is_numbered_finding = (
            entry.lead.label and title.role is not Role.RATED and _has_fields(entry)
        )
        is_remark = title.has_remark and title.role is not Role.RATED and _has_fields(entry)
        return Title(Role.UNKNOWN, title.name) if is_numbered_finding or is_remark else title
    if title.role in (Role.ASIDE, Role.RECAP) and not entry.lead.locations and not entry.lead.label:
        return title if not title.has_remark or _is_praise(title) else Title(Role.UNKNOWN)
    return title if entry.body and not title.has_remark else Title(Role.UNKNOWN)


def _is_praise(title: Title) -> bool:
    return title.role is Role.ASIDE and title.name in report_words().not_findings


def _has_fields(entry: Entry) -> bool:
    """Whether it names a place or a severity for itself, before any entry that it holds."""
    for block in entry.body:
        inner = Entry(block, Style.PROSE)
        if inner.lead.field or (block.is_section and field_named(block.lead)):
            if not block.ordinal and not block.cells:
                return True
        elif block.kind is not Kind.PARAGRAPH or inner.lead.label or inner.lead.is_bold:
            return False
    return False


def _is_group(entry: Entry, title: Title, setting: Setting) -> bool:
    if title.role not in (Role.UNKNOWN, Role.TOPIC) and not title.has_remark:
        return True
    inner = [each for each in entries_in(entry.body) if not _is_a_field(each)]
    if _path_named(entry):
        return bool(inner) and (entry.block.kind is not Kind.ITEM or not entry.lead.label)
    if not inner or _has_fields(entry):
        return False
    if title.role is Role.TOPIC and not title.has_remark:
        return inner[0].style is not Style.PROSE or setting.standing is not Standing.LISTED
    if entry.block.kind in (Kind.ITEM, Kind.ROW) or any(
        each.lines for each in entry.lead.locations
    ):
        return False
    return _holds_findings(entry, inner, setting)


def _holds_findings(entry: Entry, inner: Sequence[Entry], setting: Setting) -> bool:
    """Tells "### Storage" over a list of findings from "### Lost update" over a list of steps."""
    claims_to_be_one = bool(entry.lead.label or entry.lead.severity)
    if any(each.block.kind is Kind.HEADING for each in inner):
        return not claims_to_be_one or any(_is_marked(each) for each in inner)
    if all(_is_marked(each) for each in inner):
        return True
    if setting.standing is not Standing.LISTED and not claims_to_be_one:
        return entry.block.is_section or not entry.lead.locations
    listed = inner[0].style in (Style.NUMBERED, Style.BULLET, Style.ROW)
    if entry.lead.label or not listed or inner[0].block is not entry.body[0]:
        return False
    cites = all(each.lead.locations or each.lead.is_bold or each.block.cells for each in inner)
    return cites or (inner[0].style is Style.NUMBERED and not entry.lead.severity)


def _is_marked(entry: Entry) -> bool:
    """Whether it has a label or a severity of its own, as a step or a detail would not."""
    is_rated = read_title(entry.block.lead).role is Role.RATED and entry.block.is_section
    return bool(entry.lead.label or entry.lead.severity or is_rated or _has_fields(entry))


def _is_a_field(entry: Entry) -> bool:
    if entry.block.is_section:
        return bool(field_named(entry.block.lead))
    return entry.style is Style.FIELD and not entry.lead.severity


def _path_named(entry: Entry) -> str | None:
    """The file, if the lead is its name and no more."""
    lead = entry.lead
    is_bare = len(lead.locations) == 1 and not lead.locations[0].lines
    return lead.locations[0].path if is_bare and not any(map(str.isalpha, lead.title)) else None


def _entered(outer: Setting, title: Title, entry: Entry) -> Setting:
    standing = outer.standing
    if title.role is Role.RECAP:
        standing = Standing.RECAP
    elif title.role is Role.ADVICE and standing is not Standing.RECAP and not outer.category:
        standing = Standing.ADVICE
    elif standing is Standing.LOOSE and _lists_findings(title, entry):
        standing = Standing.LISTED
    category = title.category if title.role is Role.RATED else outer.category or title.category
    if not category and standing is Standing.LISTED:
        category = severities().marked_in(entry.block.lead)
    return Setting(standing, category, _path_named(entry) or outer.path, (*outer.titles, title))


def _lists_findings(title: Title, entry: Entry) -> bool:
    is_topic_of_findings = title.role is Role.TOPIC and report_words().plurals.closes(title.name)
    return title.role in (Role.RATED, Role.FINDINGS) or is_topic_of_findings


def _is_rated_section(block: Block) -> bool:
    title = read_title(block.lead)
    is_rated = title.role is Role.RATED and not title.has_remark
    return block.is_section and is_rated and not field_named(title.name)


def _misplaced_sections(entry: Entry, setting: Setting) -> Iterator[Candidate | Title]:
    """A "**Nitpicks**" line starts a new section, although it falls under the heading before it."""
    return candidates_in([block for block in entry.body if _is_rated_section(block)], setting)


def _finding(entry: Entry, setting: Setting) -> Iterator[Candidate | Title]:
    kept = [block for block in entry.block.children if not _is_rated_section(block)]
    own = replace(entry, block=replace(entry.block, children=kept))
    fields = details.fields_of(own)
    title = details.title_of(own, fields)
    locations = details.locations_in(own, fields, setting.path)
    if _says_something(own, title, setting):
        yield Candidate(
            setting=setting,
            style=entry.style,
            label=entry.label,
            category=setting.category or details.severity_in(own, fields) or entry.lead.mark,
            title=title,
            text=own.text,
            locations=locations,
            agents=details.agents_of(own, fields),
            is_cited_first=bool(entry.lead.locations or setting.path or Field.LOCATION in fields),
        )
    if entry.block.is_section:
        yield from _misplaced_sections(entry, setting)


def _says_something(entry: Entry, title: str, setting: Setting) -> bool:
    """Not "None", a count, or a tick for what is already right."""
    if not any(map(str.isalpha, title)):
        return any(each.lines for each in entry.lead.locations)
    if not entry.lead.label and report_words().nothing.match(entry.lead.rest or title):
        return False
    if entry.lead.severity and report_words().only(report_words().plurals, title):
        return False
    return bool(setting.category) or not any(mark in entry.block.lead[:8] for mark in _PRAISE_MARKS)
