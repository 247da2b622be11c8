"""The comment in which an author lists what was fixed and what was skipped."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from git_grade.findings import Category, Finding
from git_grade.reading.inline import masked, plain, prose
from git_grade.reading.matching import Matcher
from git_grade.reading.outline import Block, Kind, outline
from git_grade.reading.reply_words import reply_words
from git_grade.reading.sections import read_title
from git_grade.reading.vocabulary import Field, field_named, report_words
from git_grade.review import Claim
from git_shared.text import shorten

_LONGEST_ENTRY = 2000
_SEPARATOR = re.compile(r"\s(?:[—–→·|]|-+>?|=>)\s|[:：](?:\s|$)|\s[(\[]|[)\]](?:\s|$)|\n")
_REASON_FOLLOWS = re.compile(r"\s(?:[—–→]|-+>?|=>)\s|[:：]\s|\n")


@dataclass(frozen=True)
class FixesComment:
    claims: dict[int, Claim]
    unmatched: tuple[str, ...]  # entries that name no finding


@dataclass(frozen=True)
class _Entry:
    subject: str  # the words that say which finding is meant
    claim: Claim
    category: Category | None
    ordinal: str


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
            # Listed both ways, a finding is not plainly claimed as fixed.
            earlier = claims.get(n)
            if not earlier or (is_certain, not entry.claim.is_fixed) > (
                earlier.is_certain,
                not earlier.is_fixed,
            ):
                claims[n] = Claim(entry.claim.is_fixed, entry.claim.reason, is_certain)
        if not matches:
            unmatched.append(shorten(entry.subject, 60))
    return FixesComment(claims, tuple(unmatched))


def _disposition(text: str) -> bool | None:
    """True for "Fixed (3 items)", False for "deferred", None for any other words."""
    words = reply_words()
    text = words.disposition_filler.removed_from(re.sub(r"\d+|\(.*\)", " ", text))
    if text in words.fixed:
        return True
    return False if text and not words.skipped.removed_from(text) else None


def _is_title(blocks: Sequence[Block], at: int) -> bool:
    lead = blocks[at].lead
    return _disposition(plain(lead)) is not None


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
        is_fixed, remark = stated[1], stated[2]
    elif is_fixed is None:
        is_fixed = _heading_disposition(remark, None)
    return None if is_fixed is None else (" · ".join(subject), Claim(is_fixed, remark))


def _line(block: Block, is_fixed: bool | None) -> tuple[str, Claim] | None:
    text = plain(prose(block.source[:_LONGEST_ENTRY]))
    if block.kind is not Kind.ITEM and not re.match(r"#\d|[A-Za-z]\d|`", text):
        return None
    box = re.match(r"\[([ xX])\]\s*", text)
    text = text[box.end() :] if box else text
    if stated := _stated(text):
        subject, is_fixed, reason = stated
        return (
            (subject, Claim(is_fixed, reason))
            if subject
            else (reason, Claim(is_fixed, _last_part(reason)))
        )
    if box and (is_fixed is None or (is_fixed and box[1] == " ")):
        is_fixed = box[1] != " "
    return None if is_fixed is None else (text, Claim(is_fixed, _last_part(text)))


def _stated(text: str) -> tuple[str, bool, str] | None:
    """A disposition that stands by itself in the text, with what comes before and after it."""
    start = 0
    for gap in _SEPARATOR.finditer(masked(text) + "\n"):
        if (is_fixed := _disposition(text[start : gap.start()])) is not None:
            return text[:start].strip(" —–→·-:(["), is_fixed, text[gap.end() :].strip(" —–-)")
        start = gap.end()
    return None


def _last_part(text: str) -> str:
    """In "what — why" and "where — what — why", the why."""
    gaps = list(_REASON_FOLLOWS.finditer(masked(text)))
    dashes = [gap for gap in gaps if gap[0].strip() not in (":", "：", "")]
    gap = next(reversed(dashes[:2] or gaps[:1]), None)
    return (
        " ".join(text[gap.end() :].split()).lstrip("- ")
        if gap
        else re.sub(r"^#?\w?\d+\W*", "", text)
    )
