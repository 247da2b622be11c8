"""The grade for scripts. Keys may be added, never changed."""

from collections.abc import Sequence

from git_grade.claims import BrokenTests, Flag
from git_grade.grading import Grade
from git_grade.review import Claim
from git_grade.verdicts import Judgement, Opinion, ProactiveFix
from git_shared.place import Place
from git_shared.redaction import redact


def as_json(grade: Grade) -> dict[str, object]:
    return {
        "pr": grade.review.pr,
        "grade": grade.score.letter,
        "score": grade.score.value,
        "score_range": [grade.score.low, grade.score.high],
        "findings": [_finding(each, grade) for each in grade.judgements],
        "flags": [_flag(flag) for flag in grade.flags],
        "warnings": list(grade.review.doubts),
        "tests": _trial(grade),
    }


def _trial(grade: Grade) -> dict[str, object] | None:
    if not grade.trial:
        return None
    from git_grade.card.trial import trial_json

    return trial_json(grade.trial)


def _finding(judgement: Judgement, grade: Grade) -> dict[str, object]:
    finding = judgement.finding
    claim, opinion = grade.review.claims.get(finding.n), grade.opinions.get(finding.n)
    first = finding.locations[0] if finding.locations else None
    return {
        "n": finding.n,
        "label": finding.label,
        "category": finding.category,
        "path": judgement.path or (first.path if first else None),
        "line": first.lines[0].start if first and first.lines else None,
        "title": redact(finding.title),
        "verdict": judgement.verdict,
        "quality": judgement.quality,
        "confidence": judgement.confidence,
        "evidence": _places(judgement.evidence),
        "what_changed": judgement.what_changed,
        "feedback": judgement.feedback or None,
        "hunk": judgement.hunk or None,
        "tests": list(judgement.tests),
        "claim": _claim(claim),
        "reviewed": finding.reviewed,
        **({"resolved_by": finding.resolved_by} if finding.resolved_by else {}),
        "agents": list(finding.agents),
        "model": opinion and _opinion(opinion),
    }


def _claim(claim: Claim | None) -> str | None:
    if not claim or claim.is_promise:
        return None
    return "fixed" if claim.is_fixed else "skipped"


def _opinion(opinion: Opinion) -> dict[str, object]:
    return {
        "verdict": opinion.verdict,
        "feedback": opinion.feedback,
        "evidence": _places([opinion.place]),
        "overruled": opinion.overruled,
    }


def _flag(flag: Flag) -> dict[str, object]:
    if isinstance(flag.about, BrokenTests):
        return {"kind": flag.kind, "finding": None, "tests": list(flag.about.names)}
    if isinstance(flag.about, ProactiveFix):
        fix = {"description": flag.about.description, "evidence": _places(flag.about.evidence)}
        return {"kind": flag.kind, "finding": None, **fix}
    return {"kind": flag.kind, "finding": flag.about.finding.n}


def _places(places: Sequence[Place]) -> list[dict[str, object]]:
    return [{"path": place.path, "line": place.line} for place in places]
