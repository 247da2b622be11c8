"""What a heading says about the section beneath it."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from msgspec import Struct

from git_grade.findings.finding import Category
from git_grade.parsing.inline import plain
from git_grade.parsing.leads import read_lead
from git_grade.parsing.outline import Block, Kind
from git_grade.parsing.phrases import is_unspaced, normal
from git_grade.parsing.vocabulary import field_named, report_words, severities, severity_of

_LONGEST_NAME = 120
_MOST_WORDS = 5
_MOST_BARE_WORDS = 3
_NUMBERING = re.compile(r"^\W*(?:\d+(?:\.\d+)*[.)]|\d+(?:\.\d+)+|[IVX]+\.|[A-Z][.)])\s+")
_COUNT = re.compile(
    r"[(\[（]\s*(\d{1,5})\s*(?:[^\W\d]+\s*){0,2}(?:[,;—–][^()]*)?[)\]）]"
    r"|(?:[:：·—–]|\s-)\s*(\d{1,5})\s*(?:[^\W\d]+\s*){0,2}$"
    r"|^\W*(?:found )?(\d{1,5}) (?=[^\W\d])",
    re.IGNORECASE,
)
_CONJUNCTION = re.compile(r"[/&,]| and | or ", re.IGNORECASE)
_REMARK = re.compile(r"[(（:：—–]|\s-+\s")


class Role(Enum):
    RATED = auto()  # findings of one severity
    FINDINGS = auto()  # findings of any severity
    ADVICE = auto()
    TOPIC = auto()
    RECAP = auto()
    ASIDE = auto()
    UNKNOWN = auto()


class Title(Struct, frozen=True):
    role: Role
    name: str = ""
    category: Category | None = None
    count: int | None = None  # of findings, as it states
    has_remark: bool = False  # "High: ..." may go on to name a finding
    identity: int = 0  # tells apart sections of the same name


@lru_cache(maxsize=4096)
def read_title(heading: str) -> Title:
    text = _NUMBERING.sub("", plain(heading[: 4 * _LONGEST_NAME]))
    if len(text) > _LONGEST_NAME or "\n" in text:
        return Title(Role.UNKNOWN)
    stated = _COUNT.search(text)
    count = int(stated[stated.lastindex or 0]) if stated else None
    whole = _COUNT.sub(" ", text, count=1).strip(" :：")
    name, *remark = _REMARK.split(whole, maxsplit=1)
    role, category = _role(whole)
    if role is not Role.UNKNOWN or not remark:
        return Title(role, whole, category, count)
    role, category = _role(name)
    if role in (Role.FINDINGS, Role.TOPIC) and (category := severity_of(remark[0])):
        return Title(Role.RATED, whole, category, count)
    if stated and not _is_a_count(stated):
        count = None
    is_plural = count is not None or report_words().plurals.closes(name)
    is_bracketed = whole[len(name)] in "(（" and whole.endswith((")", "）"))
    return Title(role, name.strip(), category, count, has_remark=not (is_plural or is_bracketed))


def _is_a_count(number: re.Match[str]) -> bool:
    """Not the number in "High: tokens last (3 days)" or "High: a reply (352) is cut short"."""
    before, after = number.string[: number.start()], number.string[number.end() :]
    is_last = not normal(after) and len(before.split()) <= _MOST_WORDS
    return report_words().is_filler(number[0]) and (is_last or not _REMARK.search(before))


def _role(name: str) -> tuple[Role, Category | None]:
    words = report_words()
    if "`" in name:
        return Role.UNKNOWN, None
    if words.only(words.advice, name):
        return Role.ADVICE, Category.SUGGESTIONS
    if category := _rating(name):
        return Role.RATED, category
    unrated = severities().phrases.removed_from(name)
    for role, phrases in ((Role.ASIDE, words.asides), (Role.RECAP, words.recaps)):
        if words.only(phrases, name) or words.only(phrases, words.topics.removed_from(unrated)):
            return role, None
    is_short = len(name.split()) <= _MOST_WORDS
    lists_findings = words.only(words.plurals, name) or (is_short and words.plurals.closes(name))
    if lists_findings or words.only(words.topics, unrated):
        category = severities().named_in(name) or severities().marked_in(name)
        if category and (lists_findings or severities().named_in(name)):
            is_plain = words.only(words.topics | severities().phrases, name)
            return (Role.RATED, category) if is_plain or lists_findings else (Role.TOPIC, None)
        return (Role.FINDINGS if words.only(words.plurals, name) else Role.TOPIC), None
    original, _, translation = name.partition(" / ")
    if translation and is_unspaced(normal(original)):
        return _role(translation)
    return Role.UNKNOWN, None


def _rating(name: str) -> Category | None:
    """Of "Minor", "Minor and questions" or "Must fix before the beta"."""
    if category := severity_of(name):
        return category
    if _REMARK.search(name):
        return None
    if severities().unmistakable.opens(name):
        return severities().named_in(name)
    first, *others = _CONJUNCTION.split(name)
    return severity_of(first) if all(len(each.split()) == 1 for each in others) else None


def is_title(blocks: Sequence[Block], at: int) -> bool:
    """Whether a paragraph does the work of a heading: "**Nitpicks (2)**"."""
    block = blocks[at]
    title = read_title(block.lead)
    if title.role in (Role.UNKNOWN, Role.TOPIC) or title.has_remark:
        return False
    if block.kind is Kind.PARAGRAPH and not _is_only_a_name(block.lead, title):
        return False
    is_before_a_list = at + 1 < len(blocks) and blocks[at + 1].kind in (Kind.ITEM, Kind.ROW)
    if read_lead(block.lead).label and not (is_before_a_list or severity_of(title.name)):
        return False  # "**4. Verification**" is the fourth finding
    if not could_be_a_field(title):
        return True
    # "Suggestion:" is part of the finding before it, unless it stands between two lists.
    if at == 0 or not is_before_a_list:
        return at == 0
    before, after = blocks[at - 1], blocks[at + 1]
    are_alike = before.kind is Kind.ITEM and bool(before.ordinal) == bool(after.ordinal)
    is_field_list = bool(read_lead(before.lead).field)
    return before.kind is Kind.RULE or (are_alike and not is_field_list)


def could_be_a_field(title: Title) -> bool:
    return title.count is None and (title.role is Role.ADVICE or bool(field_named(title.name)))


def _is_only_a_name(paragraph: str, title: Title) -> bool:
    """ "Nits:" is a title; "Nits: two typos in the help" is a finding, and "Total: 3" neither."""
    text = plain(paragraph).rstrip(":： ")
    is_set_apart = paragraph.endswith(("*", "_", ":", "：", ")"))
    if not is_set_apart and len(text.split()) > _MOST_BARE_WORDS:
        return False
    _, colon, after = text.partition(":")
    if colon and (title.role is not Role.RATED or not after.strip()[:1].isdigit()):
        return False
    return not text.endswith((".", "!")) and not read_lead(paragraph).locations
