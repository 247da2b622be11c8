"""The words for a factor: its name, its evidence and the check that it calls for."""

from collections.abc import Iterable, Iterator

from git_pr.factors.factor import Evidence
from git_pr.scoring import ScoredFactor
from git_pr.writing import quoting
from git_pr.writing.material import Material
from git_shared.tables import load_table

_SIZES = ("files_changed", "lines_changed")
_MOST_RELATED = 2
_MOST_CHECKS = 3  # of one factor


def factor_name(material: Material, factor: ScoredFactor) -> str:
    """A few words, for a badge or a list."""
    first = factor.evidence[0]
    is_alike = all(item.kind == first.kind for item in factor.evidence)
    keys = [f"factor_by_kind.{first.kind}"] * is_alike + [f"factor.{factor.id}"]
    return material.words.say(material.words.first_known(*keys), count=first.count)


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
        told.setdefault(evidence_phrase(material, item) or item.path, item)
    items = list(told.values())
    shown = [_evidence(material, item, factor) for item in items[:limit]]
    return material.words.row(shown + material.words.rest(len(items) - limit))


def evidence_phrase(material: Material, item: Evidence) -> str:
    """What was seen, without its place. Of an unknown kind only the subject can be told."""
    words = material.words
    subject = quoting.name(material.censor(item.subject)) if item.subject else ""
    key = f"evidence.{item.kind}"
    if not words.first_known(key):
        return subject
    related = words.series((quoting.path(at.path, at.line) for at in item.related), _MOST_RELATED)
    return words.say(key, subject=subject, count=max(item.count, 1), related=related)


def reviewer_checks(material: Material) -> list[str]:
    """At least one for each risk, however low the total."""
    return [check for factor in material.factors for check in _checks(material, factor)]


def _checks(material: Material, factor: ScoredFactor) -> Iterator[str]:
    words = material.words
    by_check: dict[str, list[Evidence]] = {}
    for item in factor.evidence:
        key = words.first_known(f"check_by_kind.{item.kind}", f"check.{factor.id}")
        if key:
            by_check.setdefault(key, []).append(item)
    for key, items in list(by_check.items())[:_MOST_CHECKS]:
        paths = words.series((quoting.path(item.path) for item in items), 2)
        yield words.say(
            key, paths=paths, subjects=words.series(_subjects(material, items), 2) or paths
        )


def _evidence(material: Material, item: Evidence, factor: ScoredFactor) -> str:
    has_line = item.kind not in load_table("emphasis")["kinds_without_line"]
    place = quoting.path(item.path, item.line * has_line) if item.path else ""
    told = phrase = evidence_phrase(material, item)
    if phrase and place:
        told = material.words.say("list.remark", item=phrase, remark=place)
    return f"{item.confidence.tag} " * (item.confidence is not factor.confidence) + (told or place)


def _subjects(material: Material, evidence: Iterable[Evidence]) -> list[str]:
    subjects = dict.fromkeys(item.subject for item in evidence if item.subject)
    return [quoting.name(material.censor(subject)) for subject in subjects]
