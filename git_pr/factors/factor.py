"""A rubric factor that a branch shows, and the evidence for it."""

from msgspec import Struct

from git_shared.confidence import Confidence
from git_shared.place import Place


class Evidence(Struct, frozen=True):
    path: str
    line: int
    confidence: Confidence
    kind: str  # which rule saw it, such as `unused_import`; it selects the wording
    subject: str = ""  # the code's own word for it: a name or a literal, never a secret's value
    count: int = 0  # call sites, copies and the like
    related: tuple[Place, ...] = ()  # the other copies, or the helper that already exists


class Factor(Struct, frozen=True):
    id: str
    evidence: tuple[Evidence, ...]  # surest first; never empty

    @property
    def confidence(self) -> Confidence:
        return self.evidence[0].confidence
