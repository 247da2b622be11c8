"""Walking a report's outline for all that could be a finding."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import filterfalse, takewhile

from msgspec import Struct
from msgspec.structs import replace

from git_grade.findings.finding import Category, Location
from git_grade.parsing import details, grouping
from git_grade.parsing.entries import Entry, Style, entries_in
from git_grade.parsing.leads import read_lead
from git_grade.parsing.locations import file_name, has_lines
from git_grade.parsing.outline import Block, Kind
from git_grade.parsing.sections import Role, Title
from git_grade.parsing.vocabulary import Field, report_words, severities, severity_of

_OF_FINDINGS = (Role.RATED, Role.FINDINGS, Role.ADVICE)


class Standing(Enum):
    """What the sections around an entry make of it."""

    LISTED = auto()  # they say that it is a finding
    ADVICE = auto()
    LOOSE = auto()  # they do not say
    RECAP = auto()


class Setting(Struct, frozen=True):
    standing: Standing = Standing.LOOSE
    category: Category | None = None
    path: str | None = None
    titles: tuple[Title, ...] = ()  # of the sections around it, outermost first


class Candidate(Struct, frozen=True):
    setting: Setting
    style: Style
    label: str
    category: Category | None
    title: str
    text: str
    locations: tuple[Location, ...]
    agents: tuple[str, ...]
    is_cited_first: bool  # its lead or a "File:" line gives the place
    trailing: str = ""  # what follows it, and was taken for its own for want of a better place

    @property
    def cited_lines(self) -> set[tuple[str, int]]:
        return {(file_name(place), span.start) for place in self.locations for span in place.lines}

    @property
    def opens_with_a_line(self) -> bool:
        return self.is_cited_first and bool(self.cited_lines)


class Aside(Struct, frozen=True):
    """Praise, a question or the like: read, and known to be no finding."""

    text: str


Found = Candidate | Title | Aside


def candidates_in(blocks: Sequence[Block], setting: Setting) -> Iterator[Found]:
    """The candidates in order, and the title of each section of findings as it is entered."""
    entries = list(entries_in(blocks))
    whole = None if setting.titles else grouping.report_title(entries)
    is_beside_rated = any(grouping.is_rated_section(each.block) for each in entries)
    is_beside_subjects = any(map(grouping.is_subject, entries))
    for entry in entries:
        title = grouping.title_of(
            entry, is_in_rated=bool(setting.category), is_beside_rated=is_beside_rated
        )
        if is_beside_subjects and setting.category and grouping.could_be_a_subject(entry, title):
            title = replace(title, role=Role.TOPIC)
        if entry is whole and not grouping.is_rated_section(entry.block):
            yield from candidates_in(entry.body, Setting(titles=(Title(Role.UNKNOWN, title.name),)))
        elif title.role is Role.ASIDE:
            held = takewhile(lambda block: not grouping.ends_an_aside(block), entry.body)
            yield Aside("\n".join([entry.block.source, *(block.text for block in held)]))
            yield from candidates_in(list(filter(grouping.is_new_section, entry.body)), setting)
        elif grouping.is_group(entry, title, is_listed=setting.standing is Standing.LISTED):
            title = replace(title, identity=id(entry.block))
            inner = _entered(setting, title, entry)
            if inner.standing is Standing.LISTED and title.role in (Role.RATED, Role.FINDINGS):
                yield title
            yield from candidates_in(entry.body, inner)
        else:
            yield from _finding(entry, setting, is_last=entry is entries[-1])


def _entered(outer: Setting, title: Title, entry: Entry) -> Setting:
    standing = outer.standing
    is_topic_of_findings = title.role is Role.TOPIC and report_words().plurals.closes(title.name)
    is_recap = standing is Standing.LOOSE and report_words().recaps.closes(title.name)
    # Among the findings, "Security assessment" names a subject.
    is_subject = standing is Standing.LISTED and report_words().topics.found_in(title.name)
    if (title.role is Role.RECAP and not is_subject) or (is_recap and title.role is not Role.RATED):
        standing = Standing.RECAP
    elif title.role is Role.ADVICE and standing is Standing.LOOSE and title.count is None:
        standing = Standing.ADVICE
    elif standing is Standing.LOOSE and (title.role in _OF_FINDINGS or is_topic_of_findings):
        standing = Standing.LISTED
    category = title.category if title.role is Role.RATED else outer.category
    category = category or (entry.lead.severity if entry.lead.label else None)
    if not category and standing is Standing.LISTED:
        category = title.category or severities().marked_in(entry.block.lead)
    path = grouping.path_named(entry) or outer.path
    return Setting(standing, category, path, (*outer.titles, title))


def _finding(entry: Entry, setting: Setting, *, is_last: bool) -> Iterator[Found]:
    def is_later(block: Block) -> bool:
        """Between two numbered findings, "**Required:**" is a part of the first."""
        is_a_part = entry.label and not is_last and block.lead.rstrip("*").endswith((":", "："))
        return not is_a_part and grouping.is_new_section(block)

    later = list(filter(is_later, entry.block.children))
    own_blocks = list(filterfalse(is_later, entry.block.children))
    own = replace(entry, block=replace(entry.block, children=own_blocks))
    fields = details.fields_of(own)
    title = details.title_of(own, fields)
    locations = details.locations_in(own, fields, setting.path)
    # A red dot also marks a verdict or a status, which cite no code.
    mark = entry.lead.mark if locations or setting.standing is Standing.LISTED else None
    if _says_something(own, title, locations, setting):
        yield Candidate(
            setting=setting,
            style=entry.style,
            label=entry.label,
            category=setting.category or details.severity_in(own, fields) or mark,
            title=title,
            text=own.text,
            locations=locations,
            agents=details.agents_of(own, fields),
            is_cited_first=bool(
                setting.path or Field.LOCATION in fields or _opens_with_a_place(own)
            ),
            trailing=_trailing(own),
        )
    elif grouping.is_ticked(own):
        yield Aside(own.text)
    yield from candidates_in(later, setting)


def _trailing(entry: Entry) -> str:
    """A one-line finding that has its place needs no quotation or indented block to give one."""
    is_whole = entry.lead.title and has_lines(entry.lead.locations)
    blocks = (block for block in entry.attached if is_whole and block.kind is Kind.OTHER)
    return "\n".join(block.source for block in blocks)


def _opens_with_a_place(entry: Entry) -> bool:
    beneath = (block for block in entry.body[:1] if block.kind is Kind.PARAGRAPH)
    return bool(entry.lead.locations) or any(read_lead(each.lead).locations for each in beneath)


def _says_something(
    entry: Entry, title: str, locations: Sequence[Location], setting: Setting
) -> bool:
    """Not "None", a count, a rating of the whole change, or a tick for what is already right."""
    lead, words = entry.lead, report_words()
    if not any(map(str.isalpha, title)):
        return has_lines(lead.locations)
    if not lead.label and words.nothing.match(lead.rest or title):
        return False
    if entry.style is Style.PROSE and not locations and words.denials.found_in(title):
        return False
    if not setting.category and (severity_of(title) or words.only(words.plurals, title)):
        return False
    return bool(setting.category) or not grouping.is_ticked(entry)
