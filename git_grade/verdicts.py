"""What the code says about each finding."""

from enum import StrEnum

from msgspec import Struct

from git_grade.findings.finding import Finding
from git_shared.confidence import Confidence
from git_shared.place import Place


class Verdict(StrEnum):
    PASS = "PASS"
    PARTIAL = "PARTIAL"
    MISS = "MISS"
    REGRESSION = "REGRESSION"
    SKIP_OK = "SKIP-OK"
    SKIP_BAD = "SKIP-BAD"


SKIPS = (Verdict.SKIP_OK, Verdict.SKIP_BAD)


class Quality(StrEnum):
    EXCELLENT = "Excellent"
    GOOD = "Good"
    ADEQUATE = "Adequate"
    MINIMAL = "Minimal"
    OVER_ENGINEERED = "Over-engineered"


class Judgement(Struct, frozen=True):
    """The sentences are inline Markdown, with all borrowed text already made safe."""

    finding: Finding
    verdict: Verdict
    confidence: Confidence
    path: str | None  # the first cited file, as a full path in the reviewed commit
    evidence: tuple[Place, ...]  # the lines that decided it, in the graded commit
    what_changed: str  # for a MISS: what still stands
    feedback: str = ""
    quality: Quality | None = None
    is_unfinished: bool = False  # a PARTIAL with something seen still to do, not merely unproven
    is_about_secret: bool = False  # then no value in its files may be shown
    tests: tuple[str, ...] = ()  # those that its fix mends, or for a REGRESSION breaks
    hunk: str = ""  # what a person would look at, as a unified diff; not Markdown


class ProactiveFix(Struct, frozen=True):
    description: str
    evidence: tuple[Place, ...]


class Opinion(Struct, frozen=True):
    """What the optional model thinks of one finding."""

    verdict: Verdict
    place: Place
    feedback: str  # inline Markdown, already made safe
    overruled: Verdict | None = None  # the rules' own verdict, if this one took its place
