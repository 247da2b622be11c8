"""The two badges and the two score sections."""

from collections.abc import Iterator, Sequence

from git_pr.description.checks import reviewer_checks
from git_pr.description.context import Context
from git_pr.description.factor_text import (
    factor_evidence,
    factor_name,
    factor_with_subject,
    is_worded,
    named,
)
from git_pr.description.markup import bullets, folded, paragraphs, table
from git_pr.scoring import Score, ScoredFactor, Scores, plain_number
from git_pr.settings import Settings
from git_shared.confidence import Confidence
from git_shared.markdown import prose
from git_shared.rounding import round_half_up
from git_shared.scoring.rubric import Axis

_PLACES_SHOWN = (2, 1, 0)  # for each factor, in each rendition
_MOST_REASONS = 3


def write_badges(context: Context, scores: Scores) -> str:
    words = context.words
    lines = []
    if scores.attention:
        reasons = _attention_reasons(context, scores.attention)
        lines.append(words.say("badge.attention", **_level(scores.attention), reasons=reasons))
    if scores.cleanup:
        found = [_cleanup_reasons(context, scores.cleanup), _not_read(context)]
        reasons = words.say("list.semicolon").join(filter(None, found))
        reasons = reasons or words.say("score.nothing_found")
        lines.append(words.say("badge.cleanup", **_level(scores.cleanup), reasons=reasons))
    return "\n".join(lines)


def write_scores(context: Context, scores: Scores, settings: Settings) -> tuple[str, ...]:
    """The renditions, fullest first."""
    attention, cleanup = scores.attention, scores.cleanup
    if attention is None:
        return ()
    return tuple(
        paragraphs(
            *_attention_section(context, attention, settings, places),
            *(_cleanup_section(context, cleanup, settings, places) if cleanup else ()),
            *_suggestions(context, scores, settings),
        )
        for places in _PLACES_SHOWN
    )


def _level(score: Score) -> dict[str, object]:
    return {"badge": score.band.badge, "level": score.level, "score": score.total}


def _not_read(context: Context) -> str:
    count = len(context.not_read)
    return context.words.say("score.not_read", count=count) if count else ""


def _heaviest(factors: Sequence[ScoredFactor]) -> list[ScoredFactor]:
    return sorted(factors, key=lambda factor: -factor.points)


def _attention_reasons(context: Context, score: Score) -> str:
    """Every risk is named, since a small change can be risky and still total Low."""
    words = context.words
    risks = _heaviest([factor for factor in score.factors if factor.axis is Axis.RISK])
    others = [f for f in score.factors if f.axis is not Axis.RISK and not f.id.endswith("_changed")]
    chosen = risks or _heaviest(others)[:2]
    names = " + ".join(_hedged(factor_name(context, factor), factor) for factor in chosen)
    counted, touched = len(context.counted), len(context.branch.files)
    key = "score.partly_counted" if 0 < counted < touched else "score.touched"
    return words.row(filter(None, (names, words.say(key, count=counted or touched, all=touched))))


def _cleanup_reasons(context: Context, score: Score) -> str:
    factors = _heaviest(score.factors)
    names = [_hedged(factor_name(context, factor), factor) for factor in factors[:_MOST_REASONS]]
    return " + ".join(names)


def _hedged(name: str, factor: ScoredFactor) -> str:
    return name if factor.confidence is Confidence.CONFIRMED else f"{factor.confidence.tag} {name}"


def _attention_section(
    context: Context, score: Score, settings: Settings, places: int
) -> Iterator[str]:
    words = context.words
    yield words.say("section.attention")
    yield words.say("section.total", **_level(score))
    rows = (_axis_row(context, score, axis, min(places, 1)) for axis in score.axes)
    axes = table([words.say(f"column.{name}") for name in ("axis", "axis_score", "factors")], rows)
    signals = _signal_quality(context, score)
    yield _working(context, "scores", words.say("score.average"), axes, *signals)
    yield from _warning(context, score, settings)
    if not context.is_routine and (checks := reviewer_checks(context)):
        yield words.say("section.reviewers")
        yield bullets(checks)


def _working(context: Context, name: str, *parts: str) -> str:
    """The badges and the checks already name the factors. A routine change is folded whole."""
    whole = paragraphs(*parts)
    return whole if context.is_routine else folded(context.words.say(f"fold.{name}"), whole)


def _axis_row(context: Context, score: Score, axis: Axis, places: int) -> tuple[str, ...]:
    words, points = context.words, score.axes[axis]
    factors = [factor for factor in score.factors if factor.axis is axis]
    cell = " / ".join(_contribution(context, factor, places) for factor in factors)
    if sum(factor.points for factor in factors) > points:
        cell = words.say("score.capped", factors=cell, cap=plain_number(points))
    return words.say(f"axis.{axis}"), f"{plain_number(points)} pts", cell or words.say("score.none")


def _contribution(context: Context, factor: ScoredFactor, places: int) -> str:
    points = f"+{plain_number(factor.points)}"
    if factor.multiplier != 1:
        points += f" = {plain_number(factor.full_points)}×{plain_number(factor.multiplier)}"
    scored = f"{factor.confidence.tag} {factor_name(context, factor)} ({points})"
    evidence = factor_evidence(context, factor, places)
    return f"{scored}: {evidence}" if evidence else scored


def _cleanup_section(
    context: Context, score: Score, settings: Settings, places: int
) -> Iterator[str]:
    words = context.words
    is_lowest = score.band is settings.rubric.level(0)
    state = (is_lowest and _not_read(context)) or score.band.cleanup_name
    total = words.say("section.cleanup_total", **_level(score), state=state)
    opening = ("---", words.say("section.cleanup"), total)
    signals = (words.say("score.perspective"), *_signal_quality(context, score))
    if not score.factors:
        yield _working(context, "cleanup", *opening, *signals)
        return
    yield from opening
    header = [words.say(f"column.{name}") for name in ("lens", "contribution", "where")]
    yield table(header, (_cleanup_row(context, f, places) for f in _heaviest(score.factors)))
    yield _working(context, "signals", *signals)
    yield from _warning(context, score, settings)


def _cleanup_row(context: Context, factor: ScoredFactor, places: int) -> tuple[str, ...]:
    points = f"+{plain_number(factor.points)}"
    if factor.multiplier != 1:
        points += f" (×{plain_number(factor.multiplier)})"
    told = factor_evidence(context, factor, places)
    if not told or not is_worded(context, factor.evidence[0]):
        told = named(context, factor, told)
    return context.words.say(f"lens.{factor.id}"), points, f"{factor.confidence.tag} {told}"


def _signal_quality(context: Context, score: Score) -> Iterator[str]:
    words = context.words
    tiers = {tier: [f for f in score.factors if f.confidence is tier] for tier in Confidence}
    yield words.say("signal.heading")
    yield bullets(
        words.say(
            f"signal.{tier}",
            items=", ".join(_signal_item(context, f) for f in factors) or words.say("score.none"),
        )
        for tier, factors in tiers.items()
    )
    yield words.say("signal.counts", **{tier.value: len(each) for tier, each in tiers.items()})


def _warning(context: Context, score: Score, settings: Settings) -> Iterator[str]:
    words = context.words
    if score.speculative_percent > settings.rubric.thresholds["speculative_percent"]:
        yield words.say("score.speculative", percent=round_half_up(score.speculative_percent))


def _signal_item(context: Context, factor: ScoredFactor) -> str:
    name = factor_with_subject if factor.axis is Axis.CLEANUP else factor_name
    return name(context, factor)


def _suggestions(context: Context, scores: Scores, settings: Settings) -> Iterator[str]:
    for name, score in (("code_review", scores.cleanup), ("review", scores.attention)):
        if score is None or score.total < settings.rubric.thresholds[name]:
            continue
        values = {**_level(score), "reasons": _cleanup_reasons(context, score)}
        if name in settings.suggestions:
            yield f"> 💡 {prose(settings.suggestions[name].format_map(values))}"
        else:
            yield f"> 💡 {context.words.say(f'suggestion.{name}', **values)}"
