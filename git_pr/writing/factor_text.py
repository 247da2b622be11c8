"""The words for a factor: its name, its evidence and the check that it calls for."""

from collections.abc import Iterable

from git_pr.factors.factor import Evidence
from git_pr.scoring import ScoredFactor
from git_pr.writing import quoting
from git_pr.writing.material import Material

_SIZES = ("files_changed", "lines_changed")
_MOST_RELATED = 3


def factor_name(material: Material, factor: ScoredFactor) -> str:
    """A few words, for a badge or a list."""
    first = factor.evidence[0]
    specific = f"factor_by_kind.{first.kind}"
    is_alike = all(item.kind == first.kind for item in factor.evidence)
    key = specific if is_alike and material.words.knows(specific) else f"factor.{factor.id}"
    return material.words.say(key, count=first.count)


def factor_with_subject(material: Material, factor: ScoredFactor) -> str:
    """The name, with the code's own word for it where there is one."""
    name = factor_name(material, factor)
    subjects = _subjects(material, factor.evidence)
    if not subjects or factor.id in _SIZES:
        return name
    return material.words.say("list.remark", item=name, remark=material.words.series(subjects, 1))


def factor_evidence(material: Material, factor: ScoredFactor, limit: int) -> str:
    """What was seen and where. The size factors need none."""
    if factor.id in _SIZES or not limit:
        return ""
    told: dict[str, Evidence] = {}
    for item in factor.evidence:
        told.setdefault(item.subject or item.path, item)
    items = list(told.values())
    shown = [_evidence(material, item, factor) for item in items[:limit]]
    return material.words.row(shown + material.words.rest(len(items) - limit))


def evidence_phrase(material: Material, item: Evidence) -> str:
    """What was seen, without its place. Of an unknown kind only the subject can be told."""
    words = material.words
    subject = quoting.name(material.censor(item.subject)) if item.subject else ""
    key = f"evidence.{item.kind}"
    if not words.knows(key) or (not subject and "{subject}" in words.phrases[key][0]):
        return subject if item.subject != item.path else ""
    related = words.row((quoting.path(at.path, at.line) for at in item.related), _MOST_RELATED)
    return words.say(key, subject=subject, count=item.count, related=related)


def reviewer_checks(material: Material) -> list[str]:
    """One for each risk, however low the total."""
    words = material.words
    return [
        words.say(
            key,
            paths=words.series((quoting.path(item.path) for item in factor.evidence), 2),
            subjects=words.series(_subjects(material, factor.evidence) or _places(factor), 2),
            count=factor.evidence[0].count,
        )
        for factor in material.factors
        if words.knows(key := _check_key(material, factor))
    ]


def _check_key(material: Material, factor: ScoredFactor) -> str:
    specific = (f"check_by_kind.{item.kind}" for item in factor.evidence)
    return next(filter(material.words.knows, specific), f"check.{factor.id}")


def _evidence(material: Material, item: Evidence, factor: ScoredFactor) -> str:
    is_whole_file = item.line <= 1
    place = quoting.path(item.path, 0 if is_whole_file else item.line) if item.path else ""
    phrase = evidence_phrase(material, item)
    if item.confidence is not factor.confidence:
        phrase = f"{item.confidence.tag} {phrase or place}"
        place = "" if phrase.endswith(place) else place
    if phrase and place:
        return material.words.say("list.remark", item=phrase, remark=place)
    return phrase or place


def _subjects(material: Material, evidence: Iterable[Evidence]) -> list[str]:
    subjects = dict.fromkeys(item.subject for item in evidence if item.subject)
    return [quoting.name(material.censor(subject)) for subject in subjects]


def _places(factor: ScoredFactor) -> list[str]:
    return [quoting.path(item.path, item.line) for item in factor.evidence]
