"""How sure a claim is."""

from enum import StrEnum


class Confidence(StrEnum):
    """Members run from the surest to the least sure."""

    CONFIRMED = "confirmed"  # checked in the code
    INFERRED = "inferred"  # a pattern or a convention
    SPECULATIVE = "speculative"  # a guess at intent

    @property
    def doubt(self) -> int:
        """A sort key that puts the surest first."""
        return list(Confidence).index(self)

    @property
    def tag(self) -> str:
        return ("✅", "🤔", "❓")[self.doubt]


def sure_if(is_proven: object) -> Confidence:
    return Confidence.CONFIRMED if is_proven else Confidence.INFERRED
