"""What the optional model thinks of one finding."""

from dataclasses import dataclass, replace

from git_grade.verdicts import Judgement, Quality, Verdict
from git_shared.confidence import Confidence
from git_shared.place import Place


@dataclass(frozen=True)
class Opinion:
    verdict: Verdict
    place: Place
    feedback: str  # inline Markdown, already made safe
    overruled: Verdict | None = None  # the rules' own verdict, if this one took its place


def with_opinion(judgement: Judgement, opinion: Opinion | None) -> Judgement:
    """A verdict that the model overruled is only a guess, so it can accuse no one."""
    if not opinion or not opinion.overruled:
        return judgement
    return replace(
        judgement,
        verdict=opinion.verdict,
        confidence=Confidence.SPECULATIVE,
        feedback="",
        quality=None if opinion.verdict is Verdict.MISS else Quality.ADEQUATE,
    )
