"""The opening of a finding: its label, severity, locations, reviewers and title, in any order."""

import re
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from git_grade.findings.finding import Category, Location
from git_grade.parsing import locations
from git_grade.parsing.inline import (
    BOLD_CLOSES,
    BOLD_OPENS,
    first_sentence,
    marked,
    masked,
    unmarked,
)
from git_grade.parsing.vocabulary import Field, field_named, report_words, severities, severity_of

_LONGEST_LEAD = 2000
_MOST_PARTS = 12
_BOLD = BOLD_OPENS + BOLD_CLOSES
# Checkboxes, emoji and punctuation. To a regular expression, the emoji ℹ is a letter.
_ORNAMENT = re.compile(r"(?>(?:\[[ xX]\]|[^\w`\[(【#@$\"'“「<./~-]|[ℹ-]+(?![\w])|\.(?!\w))*)")
_BREAK = rf"\s*[{BOLD_CLOSES}:：·|—–]|\s+-+\s|[.)](?!\w)|\s*$"
_LABEL = re.compile(
    r"(?:(?P<noun>[^\W\d]{2,12})(?:\.? #?|#|(?<![a-zA-Z])))?(?P<a>\d{1,4}(?:\.\d{1,3})*)"
    rf"(?={_BREAK})"
    rf"|(?P<part_noun>[^\W\d]{{2,12}}) (?P<f>\d{{1,4}}(?:-\d{{1,3}}|[a-zA-Z]))(?={_BREAK})"
    r"|(?P<b>[A-Z]?\d{1,2}\.\d{1,2})(?= )"
    r"|#(?P<c>\d{1,4})\b"
    r"|[\[(]#?(?P<d>(?:[A-Za-z]{1,6}-?){0,2}\d{1,4})[\])]"
    rf"|#?(?P<e>[A-Za-z]{{1,3}}\d{{1,3}}[a-z]?|(?:[A-Za-z]{{1,8}}\d?-){{1,2}}\d{{1,4}})(?={_BREAK}|\s+[`\[(])"
)
_TAG = re.compile(
    r"`?[\[(【](?P<a>[^\[\]()【】\n]{1,40})[\])】]`?|`(?P<c>[A-Z]{3,10}|P\d)`"
    rf"|(?P<b>[^`\n:：·|—–{_BOLD}]{{1,40}}?)(?=\s*[{BOLD_CLOSES}:：·|—–\n]|\s+-+\s)"
)
_CLOSING_TAG = re.compile(
    rf"[\[(（【]([^\[\]()（）\n]{{1,40}})[\])）】][\s.:{_BOLD}]*(?:$|[—–-])|\s[—–·|-]\s+([^—–·|\n]{{1,30}})$"
)
_OPENING_NUMBER = re.compile(r"`\d+` ?\w")
_AGENTS = re.compile(r"\[([a-z][\w/ -]*+(?>(?:, ?[\w/ -]++)*))\](?![(\w/])", re.IGNORECASE)
_NAMED = re.compile(
    rf"([^`\n:：{_BOLD}]{{1,24}})(?:{BOLD_CLOSES}?[:：]|{BOLD_CLOSES}\s*(?:$|\n|[—–-]))"
)
_AFTER_LOCATION = re.compile(rf"(?:\s*\([^()]{{0,40}}\))?(?:{_BREAK}|\s*\n|\s*[{BOLD_OPENS}\[])")


class Lead(Struct, frozen=True):
    label: str = ""
    severity: Category | None = None  # named in words
    mark: Category | None = None  # hinted at by an emoji
    locations: tuple[Location, ...] = ()
    agents: tuple[str, ...] = ()
    field: Field | None = None  # it opens with "File:", "Fix:" or the like
    is_bold: bool = False
    title: str = ""
    rest: str = ""  # all that follows the label, severity, locations and reviewers


@lru_cache(maxsize=4096)
def read_lead(text: str) -> Lead:
    rest = marked(text[:_LONGEST_LEAD]).strip()
    opening, rest = _split_ornament(rest)
    named = _NAMED.match(rest)
    lead = Lead(
        mark=severities().marked_in(text[:80]),
        field=_field(named[1]) if named else None,
        is_bold=BOLD_OPENS in opening,
    )
    for _ in range(_MOST_PARTS):
        taken = next(filter(None, (take(lead, rest) for take in _PARTS)), None)
        if not taken:
            break
        lead, rest = taken[0], _split_ornament(taken[1])[1]
    return _with_title(lead, rest)


def _field(name: str) -> Field | None:
    is_remedy = report_words().only(report_words().advice, name)
    return Field.DETAIL if is_remedy else field_named(name)


def _split_ornament(text: str) -> tuple[str, str]:
    found = _ORNAMENT.match(text)
    end = found.end() if found else 0
    return text[:end], text[end:]


def _take_severity(lead: Lead, text: str) -> tuple[Lead, str] | None:
    tag = _TAG.match(text)
    name = tag[tag.lastgroup or 0] if tag else ""
    if not tag or re.search(r"(?<![Pp])\d", name):
        return None
    severity = _tagged(name) or severities().in_brackets.get((tag["a"] or "").casefold())
    if not severity:
        return None
    return replace(lead, severity=lead.severity or severity), text[tag.end() :]


def _tagged(tag: str) -> Category | None:
    """The severity in "High", "issue (blocking)" or "High/security". "Confidence: high" is none."""
    if "," in tag or "/" in tag:
        return next(filter(None, map(severity_of, tag.replace("/", ",").split(","))), None)
    if "(" not in tag and severities().phrases.closes(tag):  # "Style nit"
        return severity_of(report_words().topics.removed_from(tag)) or severity_of(tag)
    inside = re.fullmatch(r"(\w+) ?\((.+)\)\s*", tag)
    if inside and severity_of(inside[2]) is Category.MUST_FIX:
        return Category.MUST_FIX
    return severity_of(tag) or (
        severity_of(inside[1]) or severity_of(inside[2]) if inside else None
    )


def _take_label(lead: Lead, text: str) -> tuple[Lead, str] | None:
    found = None if lead.label else _LABEL.match(text)
    if not found:
        return None
    if lead.locations and found["e"]:
        return None  # a linter's code: "a.py:9: F401 ..."
    noun = found["noun"] or found["part_noun"] or ""
    severity = severity_of(noun)
    if noun and not severity and noun not in report_words().singulars:
        return None
    label = found[found.lastgroup or 0]
    return replace(lead, label=label, severity=lead.severity or severity), text[found.end() :]


def _take_locations(lead: Lead, text: str) -> tuple[Lead, str] | None:
    cited, rest = locations.leading(re.sub(r"^In (?=\S+:$)", "", text))  # "In a.py:" over a list
    if not cited or lead.locations:
        return None
    # In "`Cargo.lock` is not committed" the name is the subject of the title as well.
    aside = _AFTER_LOCATION.match(rest)
    stands_apart = aside or cited[-1].lines or text[: len(text) - len(rest)].endswith(BOLD_CLOSES)
    rest = re.sub(r"^\s*\([^()]{0,40}\)", "", rest) if aside else rest
    return replace(lead, locations=cited), rest if stands_apart else text


def _take_agents(lead: Lead, text: str) -> tuple[Lead, str] | None:
    found = _AGENTS.match(text)
    return (replace(lead, agents=_names(found[1])), text[found.end() :]) if found else None


def _take_field_name(lead: Lead, text: str) -> tuple[Lead, str] | None:
    named = _NAMED.match(text)
    is_skipped = named and field_named(named[1]) in (Field.LOCATION, Field.TITLE, Field.SEVERITY)
    return (lead, text[named.end() :]) if named and is_skipped else None


_PARTS = (_take_severity, _take_label, _take_locations, _take_agents, _take_field_name)


def _with_title(lead: Lead, rest: str) -> Lead:
    lists = [found for found in _AGENTS.finditer(masked(rest)) if not severity_of(found[1])]
    if signed := next((each for each in lists if _stands_alone(each)), None):
        lead = replace(lead, agents=lead.agents or _names(signed[1]))
        rest = rest[: signed.start()] + rest[signed.end() :]
    closing = _CLOSING_TAG.search(masked(rest).partition("\n")[0])
    if closing and (severity := _tagged(closing[1] or closing[2])):
        lead = replace(lead, severity=lead.severity or severity)
        rest = rest[: closing.start()] + "\n" + rest[closing.end() :]
    # Once the lines are known, a number that opens a sentence is its subject: "`5000` is magic".
    is_subject = locations.has_lines(lead.locations) and _OPENING_NUMBER.match(rest)
    words = _split_ornament(rest if is_subject else locations.without_opening_lines(rest))[1]
    bold, closed, _ = words.partition(BOLD_CLOSES)
    if closed and BOLD_OPENS not in bold:
        title = unmarked(bold)
    else:
        # A line that goes on in lower case was only wrapped.
        title = first_sentence(re.sub(r"\n\s*(?=[a-z(])", " ", unmarked(words)))
    title = locations.without_closing_place(" ".join(title.split()))
    return replace(lead, title=title.rstrip(".:："), rest=unmarked(rest))


def _stands_alone(found: re.Match[str]) -> bool:
    """Reviewers are listed at the start or the end of a line."""
    before, after = found.string[: found.start()], found.string[found.end() :]
    return before.rstrip(" ").endswith("\n") or (
        before.endswith(" ") and not after.partition("\n")[0].strip()
    )


def _names(names: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in names.split(","))
