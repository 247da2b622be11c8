"""Whether an entry is one finding, or a group that holds findings."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from git_grade.findings.finding import Category
from git_grade.parsing.entries import LISTS, Entry, Style, entries_in, is_named
from git_grade.parsing.inline import masked, plain
from git_grade.parsing.leads import read_lead
from git_grade.parsing.locations import cited_in, has_lines
from git_grade.parsing.outline import Block, Kind
from git_grade.parsing.sections import Role, Title, could_be_a_field, read_title
from git_grade.parsing.vocabulary import (
    Field,
    field_named,
    is_tagged_as_no_finding,
    report_words,
    severities,
    severity_of,
)

_MOST_WORDS_IN_A_SUBJECT = 3


def report_title(entries: Sequence[Entry]) -> Entry | None:
    """The report's own title, which may say "summary" without being one."""
    sections = [each for each in entries if each.block.kind is Kind.HEADING]
    if not sections or (len(sections) > 1 and sections[0].block.level > 1):
        return None
    first = sections[0]
    inner = [block for block in first.body if block.is_section]
    if any(map(is_rated_section, inner)):
        return first
    role = read_title(first.block.lead).role
    cited = cited_in(plain(first.block.lead))
    if not inner and cited and (cited[0].lines or _has_fields(first)):
        return None
    if first.lead.label or role is Role.RATED or (role is Role.ASIDE and len(sections) > 1):
        return None
    is_something_else = role is Role.FINDINGS or first.lead.severity or first.lead.locations
    return first if inner or not is_something_else else None


def title_of(entry: Entry, *, is_in_rated: bool, is_beside_rated: bool) -> Title:
    """The entry's lead, read as the name of a section where it could be one."""
    title = read_title(entry.block.lead)
    unknown = Title(Role.UNKNOWN, title.name)
    if not entry.block.is_section:
        is_counted = is_in_rated and entry.label
        if not is_counted and is_tagged_as_no_finding(plain(entry.block.lead[:80])):
            return Title(Role.ASIDE, title.name)
        if (
            not is_counted
            and title.role is Role.ASIDE
            and title.name in report_words().not_findings
        ):
            return title
        is_about_the_review = title.role is Role.RECAP and not (is_in_rated or entry.label)
        if is_about_the_review and entry.block.kind is Kind.PARAGRAPH and not entry.lead.field:
            return Title(Role.ASIDE, title.name)  # "**Verdict:** changes requested"
        is_rated_topic = entry.lead.severity and not severity_of(title.name)
        is_bare = not (title.has_remark or entry.lead.locations or is_rated_topic)
        return title if entry.body and is_bare and not is_counted else unknown
    if title.has_remark and title.role is Role.RATED:
        is_section = is_beside_rated and not _has_fields(entry)
        return replace(title, has_remark=False) if is_section else title
    if severity_of(title.name):
        return title
    if title.role is Role.UNKNOWN and is_ticked(entry) and not (entry.label or is_in_rated):
        return Title(Role.ASIDE, title.name)
    if title.role in (Role.UNKNOWN, Role.TOPIC) and (category := _severity_over_findings(entry)):
        return replace(title, role=Role.RATED, category=category, has_remark=False)
    if entry.lead.label and is_in_rated:
        return unknown
    could_be_a_finding = entry.lead.label or title.has_remark or is_in_rated
    return unknown if could_be_a_finding and _has_fields(entry) else title


def _severity_over_findings(entry: Entry) -> Category | None:
    """Of a heading in any words, "Critical gaps in sync", over findings with fields."""
    first = None if entry.label or _has_fields(entry) else next(entries_in(entry.body), None)
    if not (first and first.label and _has_fields(first)):
        return None
    return severities().named_in(masked(entry.block.lead))


def is_subject(entry: Entry) -> bool:
    title = read_title(entry.block.lead)
    return title.role is Role.TOPIC and not title.has_remark and _is_a_name_over_a_list(entry)


def could_be_a_subject(entry: Entry, title: Title) -> bool:
    """ "### Wiring" holds findings if "### Security" beside it does."""
    is_short = len(title.name.split()) <= _MOST_WORDS_IN_A_SUBJECT
    return title.role is Role.UNKNOWN and is_short and _is_a_name_over_a_list(entry)


def _is_a_name_over_a_list(entry: Entry) -> bool:
    is_a_name = entry.block.is_section and not (entry.label or entry.lead.locations)
    is_a_list = {block.kind for block in entry.body} - {Kind.RULE} == {Kind.ITEM}
    return is_a_name and is_a_list and not _has_fields(entry)


def is_ticked(entry: Entry) -> bool:
    return any(mark in entry.block.lead[:8] for mark in report_words().praise_marks)


def is_group(entry: Entry, title: Title, *, is_listed: bool) -> bool:
    """`is_listed`: it stands where findings are expected."""
    if title.role not in (Role.UNKNOWN, Role.TOPIC) and not title.has_remark:
        return True
    if not (entry.label or entry.lead.severity) and _opens_with_rated_headings(entry):
        return True
    inner = [each for each in entries_in(entry.body) if not _is_a_field(each)]
    if path_named(entry):
        return bool(inner) and not (entry.lead.label and inner[0].style not in LISTS)
    if not inner or _has_fields(entry):
        return False
    if title.role is Role.TOPIC and not title.has_remark:
        return inner[0].style is not Style.PROSE or not is_listed
    if entry.block.kind in (Kind.ITEM, Kind.ROW) or has_lines(entry.lead.locations):
        return False
    return _holds_findings(entry, inner, is_listed=is_listed)


def path_named(entry: Entry) -> str | None:
    """The file, if the lead is its name and no more."""
    lead = entry.lead
    is_bare = len(lead.locations) == 1 and not lead.locations[0].lines
    return lead.locations[0].path if is_bare and not any(map(str.isalpha, lead.title)) else None


def is_rated_section(block: Block) -> bool:
    title = read_title(block.lead)
    is_rated = title.role is Role.RATED and not title.has_remark
    return block.is_section and is_rated and not could_be_a_field(title)


def is_new_section(block: Block) -> bool:
    """A "**Nitpicks**" line starts a section, though it falls under the finding before it.

    "**Suggestions:**" over a few plain bullets is that finding's remedy instead.
    """
    if not is_rated_section(block):
        return False
    is_remedy = plain(block.lead).endswith((":", "：")) and read_title(block.lead).count is None
    listed = (each for each in entries_in(block.children) if each.style is not Style.FIELD)
    return not is_remedy or any(each.lead.label or each.lead.locations for each in listed)


def ends_an_aside(block: Block) -> bool:
    """ "**Security**" or "**Problem:** ..." after a list of strengths is not one more of them."""
    lead, role = read_lead(block.lead), read_title(block.lead).role
    is_marked = lead.severity or lead.field is Field.TITLE or (lead.is_bold and role is Role.TOPIC)
    return is_new_section(block) or (block.kind is Kind.PARAGRAPH and bool(is_marked))


def _opens_with_rated_headings(entry: Entry) -> bool:
    """With no text before it, "### Suggestion: cache it" is a finding and not a remedy."""
    headings = takewhile(lambda block: block.kind is Kind.HEADING, entry.body)
    return any(lead.severity and lead.title for lead in (read_lead(each.lead) for each in headings))


def _holds_findings(entry: Entry, inner: Sequence[Entry], *, is_listed: bool) -> bool:
    """Tells "### Storage" over a list of findings from "### Lost update" over a list of steps."""
    claims_to_be_one = bool(entry.lead.label or entry.lead.severity)
    if headings := [each for each in inner if each.block.kind is Kind.HEADING]:
        is_only_outline = not is_listed or inner[0] is headings[0]
        holds_rated = any(is_rated_section(block) for each in headings for block in each.body)
        is_any_marked = holds_rated or any(map(_is_marked, headings))
        return is_any_marked or (is_only_outline and not claims_to_be_one)
    is_one_note = len(inner) == 1 and inner[0].style is Style.TAGGED  # "**Important:** ..."
    if all(map(_is_marked, inner)) and not is_one_note:
        return True
    if not is_listed and not claims_to_be_one:
        return any(each.style is not Style.PROSE for each in inner) and not entry.lead.locations
    if entry.lead.label or inner[0].style not in LISTS or inner[0].block is not entry.body[0]:
        return False
    cites = all(each.lead.locations or each.lead.is_bold or each.block.cells for each in inner)
    return cites or (inner[0].style is Style.NUMBERED and not entry.lead.severity)


def _has_fields(entry: Entry) -> bool:
    """Whether it has a "File:" line or the like, before any entry that it holds."""
    for block in entry.body:
        lead = read_lead(block.lead)
        if not block.ordinal and (lead.field or (block.is_section and field_named(block.lead))):
            return True
        is_an_entry = lead.label or (lead.is_bold and not is_named(block))
        if is_an_entry or block.kind not in (Kind.PARAGRAPH, Kind.OTHER):
            return False
    return False


def _is_marked(entry: Entry) -> bool:
    """Whether it has a label or a severity of its own, as a step or a detail would not."""
    lead = entry.lead
    return bool(lead.label or lead.severity or is_new_section(entry.block) or _has_fields(entry))


def _is_a_field(entry: Entry) -> bool:
    if entry.block.is_section:
        is_remedy = is_rated_section(entry.block) and not is_new_section(entry.block)
        return is_remedy or could_be_a_field(read_title(entry.block.lead))
    return entry.style is Style.FIELD and not (entry.lead.severity and entry.lead.locations)
