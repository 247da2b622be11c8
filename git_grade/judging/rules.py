"""The judging tables, as typed values."""

import re
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from functools import cache
from typing import Any

from git_shared.tables import load_table

Pattern = re.Pattern[str]


class Kind(StrEnum):
    """What an edit changes. Only `CODE` can answer any finding."""

    CODE = auto()
    COMMENT = auto()
    EXCUSE = auto()  # a TODO or a suppression
    IMPORT = auto()
    LAYOUT = auto()
    RENAME = auto()
    MOVE = auto()  # to another function or file
    REORDER = auto()  # within a function, so it may change what the code does
    UNUSED = auto()  # new code that nothing runs
    FILE = auto()  # a file removed, renamed, or changed in a way that has no lines


class Closeness(IntEnum):
    ELSEWHERE = auto()
    FILE = auto()
    CONNECTED = auto()  # a caller, a callee, or a file that the text names
    SCOPE = auto()
    BESIDE = auto()
    WITHIN = auto()  # a wide cited range
    CITED = auto()


class Signal(StrEnum):
    SUGGESTION = auto()
    RECOMMENDED = auto()
    MENTIONED = auto()
    QUOTE_GONE = auto()
    NAME_GONE = auto()
    CONCERN = auto()
    REWRITTEN = auto()
    WORD = auto()
    GOVERNS = auto()
    QUOTE_STANDS = auto()
    UNANSWERED = auto()
    RIVAL = auto()
    ASTRAY = auto()


@dataclass(frozen=True)
class Points:
    fixed: float
    likely: float
    proved: float
    close_call: float
    lead: float


@dataclass(frozen=True)
class Limits:
    words: int
    word_pairs: int
    opening_sentences: int
    telling_words: int
    beside: int
    narrow_citation: int
    scope: int
    lead_up: int
    common_name: int
    common_word: int
    small_edit: int
    small_fix: int
    slight: int
    moved_tokens: int
    oversized_lines: int
    oversized_factor: int
    file_bytes: int
    line_characters: int
    parsed_files: int
    path_candidates: int
    evidence: int
    proactive_fixes: int
    excerpt: int


@dataclass(frozen=True)
class Shares:
    common_word: float
    new_word: float
    rewritten: float
    moved: float
    alike: float


@dataclass(frozen=True)
class Weights:
    closeness: dict[Closeness, float]
    signals: dict[Signal, float]
    points: Points
    limits: Limits
    shares: Shares


@dataclass(frozen=True, eq=False)
class Concern:
    name: str
    says: Pattern
    adds: str  # patterns; few are needed in one run, so they are compiled on use
    drops: str
    differs: str
    kinds: frozenset[Kind]
    removes: bool
    is_optional: bool
    is_in_place: bool

    @property
    def needs_code(self) -> bool:
        return bool(self.adds or self.drops)


@dataclass(frozen=True)
class Words:
    instruction: Pattern
    remedy: Pattern
    advice_label: Pattern
    bookkeeping: Pattern
    fault_before: Pattern
    fault_after: Pattern
    place_before: Pattern
    alternative: Pattern
    contrast: Pattern
    comment_hint: Pattern
    secret: Pattern
    stop_words: frozenset[str]


@dataclass(frozen=True)
class Patterns:
    function: Pattern
    variable: Pattern
    import_: Pattern
    block: Pattern
    excuse: Pattern
    suppression: Pattern
    assertion: Pattern
    skipped_test: Pattern
    condition: Pattern
    exit: Pattern
    check_call: Pattern
    message: Pattern
    never: Pattern


@dataclass(frozen=True)
class Syntax:
    comments: dict[str, str]  # by extension
    keywords: frozenset[str]
    patterns: Patterns
    hazards: dict[str, Pattern]
    builtins: dict[str, frozenset[str]]  # by extension


@cache
def weights() -> Weights:
    table = load_table("judging/weights")
    return Weights(
        {level: float(table["closeness"][level.name.lower()]) for level in Closeness},
        {signal: float(table["signals"][signal]) for signal in Signal},
        Points(**table["points"]),
        Limits(**table["limits"]),
        Shares(**table["shares"]),
    )


def limits() -> Limits:
    return weights().limits


@cache
def concerns() -> tuple[Concern, ...]:
    return tuple(_concern(name, entry) for name, entry in load_table("judging/concerns").items())


def _concern(name: str, entry: dict[str, Any]) -> Concern:
    return Concern(
        name,
        re.compile(_unfolded(entry["says"])),
        _unfolded(entry.get("adds", "")),
        _unfolded(entry.get("drops", "")),
        _unfolded(entry.get("differs", "")),
        frozenset(map(Kind, entry.get("kinds", ()))),
        entry.get("removes", False),
        entry.get("optional", False),
        entry.get("in_place", False),
    )


@cache
def words() -> Words:
    table = dict(load_table("judging/words"))
    opening = r"^\W*(?:\w+: )?(?:(?:please|also|then|just) )*"
    return Words(
        instruction=re.compile(rf"{opening}(?:{table.pop('imperatives')})\b"),
        stop_words=frozenset(table.pop("stop_words").split()),
        **{name: re.compile(_unfolded(pattern)) for name, pattern in table.items()},
    )


@cache
def syntax() -> Syntax:
    table = load_table("judging/syntax")
    found = {name: re.compile(_unfolded(text)) for name, text in table["patterns"].items()}
    return Syntax(
        {name: rule["pattern"] for rule in table["comments"] for name in rule["files"].split()},
        frozenset(table["keywords"].split()),
        Patterns(import_=found.pop("import"), **found),
        {name: re.compile(pattern) for name, pattern in table["hazards"].items()},
        {
            extension: frozenset(names.split())
            for extensions, names in table["builtins"].items()
            for extension in extensions.split()
        },
    )


def patterns() -> Patterns:
    return syntax().patterns


def _unfolded(pattern: str) -> str:
    """A long pattern is written on several lines."""
    return pattern.replace("\n", "")
