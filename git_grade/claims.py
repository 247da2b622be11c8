"""Holding what the author says against what the code shows."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from git_grade.findings.finding import Category
from git_grade.parsing.reply_words import is_justified
from git_grade.review import Claim
from git_grade.verdicts import Judgement, ProactiveFix, Quality, Verdict
from git_shared.confidence import Confidence
from git_shared.markdown import escape, prose
from git_shared.redaction import redact
from git_shared.text import shorten

_LONGEST_REASON = 200


class FlagKind(StrEnum):
    DISHONEST_CLAIM = "dishonest_claim"
    PROACTIVE_FIX = "proactive_fix"
    UNDOCUMENTED_SKIP = "undocumented_skip"
    BROKEN_TESTS = "broken_tests"


class BrokenTests(Struct, frozen=True):
    """They passed before the fixes, and no one finding's fix accounts for their failing."""

    names: tuple[str, ...]


class Flag(Struct, frozen=True):
    kind: FlagKind
    about: Judgement | ProactiveFix | BrokenTests


def with_skips(
    judgements: Sequence[Judgement], claims: Mapping[int, Claim]
) -> tuple[Judgement, ...]:
    """The judgements, with a skip's verdict wherever the author declined a finding left open."""
    return tuple(_with_skip(each, claims.get(each.finding.n)) for each in judgements)


def with_reviewers_word(judgement: Judgement) -> Judgement:
    """Where the code proves nothing, the reviewer who resolved the finding knows best."""
    reviewer = judgement.finding.resolved_by
    if not reviewer or judgement.confidence is Confidence.CONFIRMED:
        return judgement
    is_pass = judgement.verdict is Verdict.PASS
    return replace(
        judgement,
        verdict=Verdict.PASS,
        confidence=Confidence.INFERRED,
        quality=judgement.quality if is_pass else Quality.ADEQUATE,
        feedback=f"It passes on the word of its reviewer, {escape(reviewer)}, who resolved it.",
    )


def flags_for(
    judgements: Sequence[Judgement], claims: Mapping[int, Claim], proactive: Sequence[ProactiveFix]
) -> tuple[Flag, ...]:
    misses = [
        (each, claims.get(each.finding.n)) for each in judgements if each.verdict is Verdict.MISS
    ]
    return (
        *(
            Flag(FlagKind.DISHONEST_CLAIM, miss)
            for miss, claim in misses
            if _is_disproved(claim, miss)
        ),
        *(Flag(FlagKind.PROACTIVE_FIX, fix) for fix in proactive),
        *(Flag(FlagKind.UNDOCUMENTED_SKIP, miss) for miss, claim in misses if not claim),
    )


def _is_disproved(claim: Claim | None, miss: Judgement) -> bool:
    """It is an accusation, so both the claim and the absence of a fix must be beyond doubt."""
    return (
        bool(claim and claim.is_fixed and claim.is_certain)
        and miss.confidence is Confidence.CONFIRMED
    )


def _with_skip(judgement: Judgement, claim: Claim | None) -> Judgement:
    if claim and claim.is_promise and judgement.verdict is Verdict.MISS:
        feedback = f"{judgement.feedback} The author promised a fix.".lstrip()
        return replace(judgement, feedback=feedback)
    if not claim or claim.is_fixed or _outweighs_a_skip(judgement):
        return judgement
    reason = f"“{prose(shorten(redact(claim.reason), _LONGEST_REASON))}”"
    is_must_fix = judgement.finding.category is Category.MUST_FIX
    if is_must_fix:
        verdict = Verdict.SKIP_BAD
        plea = f", whatever the reason ({reason})" if claim.reason else ""
        feedback = f"A Must Fix cannot be skipped{plea}."
    elif is_justified(claim.reason, judgement.finding.title):
        verdict, feedback = Verdict.SKIP_OK, f"The skip stands if its reason holds: {reason}."
    elif claim.reason:
        verdict, feedback = (
            Verdict.SKIP_BAD,
            f"{reason} is no justification: name the obstacle, or a ticket.",
        )
    else:
        verdict, feedback = (
            Verdict.SKIP_BAD,
            "Skipped with no reason: name the obstacle, or a ticket.",
        )
    is_sure = claim.is_certain and (is_must_fix or not claim.reason)
    confidence = Confidence.CONFIRMED if is_sure else Confidence.INFERRED
    return replace(
        judgement, verdict=verdict, confidence=confidence, feedback=feedback, quality=None
    )


def _outweighs_a_skip(judgement: Judgement) -> bool:
    """Code that shows a change is believed over the author; a mere hint of one is not."""
    match judgement.verdict:
        case Verdict.PASS:
            return judgement.confidence is not Confidence.SPECULATIVE
        case Verdict.PARTIAL:
            return judgement.confidence is Confidence.CONFIRMED
        case _:
            return judgement.verdict is Verdict.REGRESSION
