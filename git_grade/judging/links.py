"""What ties one edit to one finding, and how many points that is worth."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from git_grade.findings.target import Target
from git_grade.judging.edit import FixEdit
from git_grade.rules.weights import Closeness, Signal, limits, weights

# Signals that show the edit to be about this finding, not merely near it.
TELLING = frozenset(
    {
        Signal.SUGGESTION,
        Signal.RECOMMENDED,
        Signal.MENTIONED,
        Signal.QUOTE_GONE,
        Signal.NAME_GONE,
        Signal.CONCERN,
    }
)
_HINTS = frozenset({Signal.MENTIONED, Signal.NAME_GONE})


class Reason(Struct, frozen=True):
    signal: Signal
    subject: str = ""  # the code, word or concern that gave it
    share: float = 1  # of the signal's weight


class Link(Struct, frozen=True, eq=False, dict=True):
    target: Target
    edit: FixEdit
    closeness: Closeness
    can_fix: bool  # otherwise the edit is of a kind that does not answer this finding
    reasons: tuple[Reason, ...]

    @cached_property
    def points(self) -> float:
        """A signal counts once, except that words add up."""
        others = self.signals - TELLING - {Signal.WORD}
        table = weights()
        return (
            table.of_place(self.closeness)
            + self.affinity
            + sum(map(table.signals.__getitem__, others))
        )

    @cached_property
    def affinity(self) -> float:
        """The points for what the edit says, wherever it is."""
        table = weights()
        from_words = min(word_count(self.reasons), table.limits.words) * table.signals[Signal.WORD]
        return from_words + sum(table.signals[signal] for signal in self.signals & TELLING)

    @cached_property
    def signals(self) -> frozenset[Signal]:
        return frozenset(reason.signal for reason in self.reasons)

    @property
    def is_fix(self) -> bool:
        return self.can_fix and self.points >= weights().points.fixed

    @property
    def is_telling(self) -> bool:
        return not TELLING.isdisjoint(self.signals)

    def subjects(self, *signals: Signal) -> list[str]:
        return [reason.subject for reason in self.reasons if reason.signal in signals]


def word_count(reasons: Sequence[Reason]) -> float:
    return sum(reason.share for reason in reasons if reason.signal is Signal.WORD)


def is_on_topic(reasons: Sequence[Reason]) -> bool:
    is_telling = any(reason.signal in TELLING for reason in reasons)
    return is_telling or word_count(reasons) >= limits().telling_words


def overrules(reasons: Sequence[Reason], target: Target, closeness: Closeness) -> bool:
    """Whether objections fall. Words that were already around do it only on the cited lines."""
    if any(reason.signal in TELLING - _HINTS for reason in reasons):
        return True
    if target.faults and closeness is Closeness.SCOPE:
        return False
    if any(reason.signal is Signal.MENTIONED or reason.share > 1 for reason in reasons):
        return is_on_topic(reasons)
    is_gone = any(reason.signal is Signal.NAME_GONE for reason in reasons)
    return not target.faults and (
        is_gone or (closeness >= Closeness.WITHIN and is_on_topic(reasons))
    )
