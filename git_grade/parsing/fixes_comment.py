"""The comment in which an author lists what was fixed and what was skipped."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from git_grade.findings.finding import Category, Finding
from git_grade.parsing.conversation import read_reply
from git_grade.parsing.inline import masked, plain, prose
from git_grade.parsing.matching import Matcher
from git_grade.parsing.outline import Block, Kind, outline
from git_grade.parsing.reply_words import reply_words
from git_grade.parsing.sections import read_title
from git_grade.parsing.vocabulary import Field, field_named, report_words
from git_grade.review import Claim
from git_shared.tables import AnyCasePattern, Pattern
from git_shared.text import shorten

_LONGEST_ENTRY = 2000
_COUNT = AnyCasePattern(r"\([^()]*\)|\b\d+ (?:items?|findings?)\b")
_LABEL = re.compile(r"#?[A-Za-z]{0,3}\d+\b\W*")
_SEPARATOR = Pattern(r"\s(?:[—–→·|]|-+>?|=>)\s|[:：,;](?:\s|$)|\s[(\[]|[)\]](?:\s|$)|\n")
_REASON_FOLLOWS = Pattern(r"\s(?:[—–→]|-+>?|=>)\s|[:：]\s|\n")


class FixesComment(Struct, frozen=True):
    claims: dict[int, Claim]
    unmatched: tuple[str, ...]  # entries that name no finding


class _Entry(Struct, frozen=True):
    subject: str  # the words that say which finding is meant
    claim: Claim
    category: Category | None
    ordinal: str


class _Stated(NamedTuple):
    before: str
    is_fixed: bool
    after: str


def is_fixes_comment(body: str) -> bool:
    first_line = prose(body).lstrip("\ufeff \t\r\n").partition("\n")[0]
    return first_line.startswith(("#", "*")) and reply_words().fixes_headings.opens(first_line)


def read_fixes_comment(body: str, findings: Sequence[Finding]) -> FixesComment:
    matcher = Matcher(findings)
    claims: dict[int, Claim] = {}
    unmatched = []
    for entry in _entries(outline(body, _is_title).children, None, None):
        matches = matcher.find(entry.subject, entry.category, entry.ordinal)
        for n, is_certain in matches:
            claim = replace(entry.claim, is_certain=is_certain)
            claims[n] = max(claims.get(n, claim), claim, key=_precedence)
        if not matches:
            unmatched.append(shorten(entry.subject, 60))
    return FixesComment(claims, tuple(unmatched))


def _precedence(claim: Claim) -> tuple[bool, bool]:
    """Listed both ways, a finding is not plainly claimed as fixed."""
    return claim.is_certain, not claim.is_fixed


def _disposition(text: str) -> bool | None:
    """True for "Fixed (3 items)", False for "deferred", None for any other words."""
    words = reply_words()
    text = words.disposition_filler.removed_from(_COUNT.sub(" ", text))
    if text in words.fixed:
        return True
    return False if text and not words.skipped.removed_from(text) else None


def _is_title(blocks: Sequence[Block], at: int) -> bool:
    return _disposition(plain(blocks[at].lead[:_LONGEST_ENTRY])) is not None


def _entries(
    blocks: Sequence[Block], is_fixed: bool | None, category: Category | None
) -> Iterator[_Entry]:
    for block in blocks:
        lead = plain(block.lead[:_LONGEST_ENTRY])
        stated, rated = _disposition(lead), read_title(block.lead)
        if block.is_section or (block.children and (stated is not None or rated.category)):
            is_other = block.is_section and stated is None and not rated.category
            inherited = _heading_disposition(lead, is_fixed) if is_other else is_fixed
            yield from _entries(
                block.children, inherited if stated is None else stated, rated.category or category
            )
        elif block.kind is Kind.PARAGRAPH and rated.category and not rated.has_remark:
            category = rated.category
        elif not report_words().nothing.match(lead):
            read = _row(block, is_fixed) if block.cells else _line(block, is_fixed)
            if read:
                yield _Entry(*read, category, block.ordinal)


def _heading_disposition(heading: str, inherited: bool | None) -> bool | None:
    words = reply_words()
    if words.skipped.opens(heading):
        return False
    return True if words.fixed.opens(heading) else inherited


def _row(row: Block, is_fixed: bool | None) -> tuple[str, Claim] | None:
    words = reply_words()
    subject, said = [], []
    for name, cell in row.cells:
        text = plain(cell[:_LONGEST_ENTRY])
        if name in words.disposition_columns or name in words.reason_columns:
            said.append(text)
        else:
            is_number = field_named(name) is Field.LABEL and text[:1].isdigit()
            subject.append(f"#{text}" if is_number else text)
    remark = " — ".join(filter(None, said))
    stated = _stated(remark)
    if stated:
        is_fixed, remark = stated.is_fixed, stated.after
    elif is_fixed is None:
        is_fixed = _heading_disposition(remark, None)
    return None if is_fixed is None else (" · ".join(subject), Claim(is_fixed, remark))


def _line(block: Block, is_fixed: bool | None) -> tuple[str, Claim] | None:
    text = plain(prose(block.source[:_LONGEST_ENTRY]))
    box = re.match(r"\[([ xX])\]\s*", text)
    text = text[box.end() :] if box else text
    stated, label = _stated(text), _LABEL.match(text)
    if stated and not stated.before:  # "Skipped: #3 — why"
        is_fixed, text = stated.is_fixed, stated.after
    elif block.kind is not Kind.ITEM and not (label or text.startswith("`")):
        return None
    elif stated:
        return stated.before, Claim(stated.is_fixed, stated.after)
    elif is_fixed is None and label and not box:  # "#3 is done"
        said = read_reply(text[label.end() :])
        return (text, said) if said and said.is_certain else None
    elif box and is_fixed is not False:
        is_fixed = box[1] != " "
    if is_fixed is None or report_words().nothing.match(text):
        return None
    return text, Claim(is_fixed, _last_part(text))


def _stated(text: str) -> _Stated | None:
    """A disposition that stands by itself in the text, with what comes before and after it."""
    start = 0
    for gap in _SEPARATOR.finditer(masked(text) + "\n"):
        if (is_fixed := _disposition(text[start : gap.start()])) is not None:
            return _Stated(
                text[:start].strip(" —–→·-:(["), is_fixed, text[gap.end() :].strip(" —–-)")
            )
        start = gap.end()
    return None


def _last_part(text: str) -> str:
    """In "what — why" and "where — what — why", the why."""
    gaps = list(_REASON_FOLLOWS.finditer(masked(text)))
    dashes = [gap for gap in gaps if gap[0].strip() not in (":", "：", "")]
    gap = next(reversed(dashes[:2] or gaps[:1]), None)
    return (
        " ".join(text[gap.end() :].split()).lstrip("- ") if gap else _LABEL.sub("", text, count=1)
    )
