"""What an entry says of itself beyond its lead: "File:" lines, columns, and places in its text."""

import re
from collections.abc import Mapping

from git_grade.findings.finding import Category, Location
from git_grade.parsing.entries import Entry
from git_grade.parsing.inline import first_sentence, masked, plain, prose
from git_grade.parsing.leads import read_lead
from git_grade.parsing.locations import cited_in, has_lines, leading, lines_in, merged, ranges
from git_grade.parsing.outline import Kind
from git_grade.parsing.vocabulary import Field, field_named, severities, severity_of
from git_shared.code.roles import Role, role_of

_LONGEST_TEXT = 20_000
_LONGEST_LINE = 2000
_NAME = re.compile(
    r"(?:^|(?<=[|·•(;,—])|(?<=\s\s))[^\w`\n]{0,12}+(\w[\w()'/ ]{0,23}?)\s*(?:[:：]|$)"
)

_BADGES = re.compile(r"`[\d-]+`: _[^_]+_(?: \| _[^_]+_)*")  # a bot's, with the title beneath

Fields = Mapping[Field, str]


def fields_of(entry: Entry) -> Fields:
    """The entry's named parts. A name alone on its line takes the lines beneath it."""
    found: dict[Field, list[str]] = {}
    waiting: Field | None = None
    for line in _lines(entry):
        names = [
            (name, role) for name in _NAME.finditer(masked(line)) if (role := field_named(name[1]))
        ]
        if waiting and not names:
            found[waiting].append(line)
            waiting = (
                waiting if waiting is Field.LOCATION and line.startswith(("-", "*", "`")) else None
            )
        ends = [name.start() for name, _ in names[1:]] + [len(line)]
        for (name, role), end in zip(names, ends, strict=False):
            value = line[name.end() : end].strip(" |·•")
            found.setdefault(role, []).extend(filter(None, [value]))
            waiting = None if value else role
    return {role: "\n".join(values) for role, values in found.items() if values}


def severity_in(entry: Entry, fields: Fields) -> Category | None:
    """The severity that the entry gives itself in words."""
    values = fields.get(Field.SEVERITY, "").splitlines()
    named = (severity_of(re.split(r"[(,;.—–]| - ", value)[0]) for value in values)
    if _BADGES.fullmatch(entry.block.lead):
        named = (severity_of(badge) for badge in reversed(entry.block.lead.split("|")))
    stated = next(filter(None, named), None) or severities().marked_in("".join(values))
    cells = (severity_of(plain(cell)) for name, cell in entry.block.cells if not name)
    return stated or entry.lead.severity or next(filter(None, cells), None) or _tag_beneath(entry)


def locations_in(entry: Entry, fields: Fields, path: str | None) -> tuple[Location, ...]:
    """The places that the entry is about. Others that it mentions count only if it names none."""
    text = "\n".join(_lines(entry)).replace(entry.lead.label, "", 1)  # "L5" is no line
    stated = cited_in(fields.get(Field.LOCATION, ""))
    # Beside a "File:" line, a file that opens the title is only the title's subject.
    named = merged([*stated, *(each for each in entry.lead.locations if each.lines or not stated)])
    if not named and path:
        named = (Location(path),)
    if not (stated or path or has_lines(named)):
        named = _set_apart(entry, cited_in(entry.lead.title)) or named
    if not named:
        in_title, anywhere = cited_in(entry.lead.title), cited_in(text)
        if not any(each.lines or _is_code_or_docs(each) for each in in_title):
            in_title = tuple(each for each in anywhere if each.lines)[:1] or in_title
        named = in_title or tuple(each for each in anywhere if each.lines)[:1] or anywhere
    if len(named) == 1 and not named[0].lines:
        again = [each for each in cited_in(text) if each.path == named[0].path and each.lines]
        lines = ranges(fields.get(Field.LINE, "")) or (
            again[0].lines if again else lines_in(re.sub(r"https?://\S+", "", text))
        )
        return (Location(named[0].path, lines),)
    return named


def _set_apart(entry: Entry, in_title: tuple[Location, ...]) -> tuple[Location, ...]:
    """Lines that open a line of the text beat a file in the title, which may be data or rules."""
    if any(each.lines and role_of(each.path) is not Role.DOCS for each in in_title):
        return ()
    opening = (leading(line.lstrip("-*> ")) for line in _lines(entry)[1:])
    is_named = bool(in_title or entry.lead.locations)
    found = [
        cited
        for cited, rest in opening
        if is_named and cited and cited[0].lines and not re.match(r" *[a-z]", rest)
    ]
    return min(found, key=lambda cited: role_of(cited[0].path) is Role.DOCS, default=())


def _is_code_or_docs(location: Location) -> bool:
    return role_of(location.path) in (Role.SOURCE, Role.TEST, Role.MIGRATION, Role.DOCS)


def title_of(entry: Entry, fields: Fields) -> str:
    if _BADGES.fullmatch(entry.block.lead) and entry.body:
        return read_lead(entry.body[0].lead).title
    if entry.lead.title and entry.lead.field in (None, Field.TITLE, Field.DETAIL):
        return entry.lead.title
    if Field.TITLE in fields:
        return first_sentence(fields[Field.TITLE])
    leads = (read_lead(block.lead) for block in entry.body if block.lead)
    return next((lead.title for lead in leads if lead.title and not lead.field), entry.lead.title)


def agents_of(entry: Entry, fields: Fields) -> tuple[str, ...]:
    names = (name.strip(" `[]") for name in fields.get(Field.AGENTS, "").split(","))
    return entry.lead.agents or tuple(filter(None, names))


def _tag_beneath(entry: Entry) -> Category | None:
    """A line such as "**High severity**" right under a title."""
    first = entry.body[0] if entry.body else None
    if not first or first.kind is not Kind.PARAGRAPH or read_lead(first.lead).field:
        return None
    return severity_of(plain(first.lead)) or read_lead(first.lead).severity


def _lines(entry: Entry) -> list[str]:
    # A table of two columns inside a finding names a field in each row.
    pairs = [": ".join(cell for _, cell in row.cells) for row in entry.body if len(row.cells) == 2]
    lines = [*prose(entry.text[:_LONGEST_TEXT]).split("\n"), *pairs]
    return [plain(line[:_LONGEST_LINE]) for line in lines if line.strip()]
