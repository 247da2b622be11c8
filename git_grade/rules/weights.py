"""How an edit is weighed as the answer to a finding."""

from enum import IntEnum, StrEnum, auto

from git_shared.tables import Rules, Table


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


class Points(Rules):
    fixed: float
    likely: float
    close_call: float
    lead: float


class Limits(Rules):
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
    focused: int
    novel_names: int
    shared_edits: int
    few_edits: int
    slight: int
    oversized_lines: int
    oversized_factor: int
    path_candidates: int
    evidence: int
    proactive_fixes: int
    excerpt: int


class Shares(Rules):
    common_word: float
    new_word: float
    rewritten: float
    moved: float
    alike: float


class Weights(Rules):
    closeness: dict[str, float]
    signals: dict[Signal, float]
    points: Points
    limits: Limits
    shares: Shares

    def of_place(self, closeness: Closeness) -> float:
        return self.closeness[closeness.name.lower()]


weights = Table(__file__, Weights)


def limits() -> Limits:
    return weights().limits
