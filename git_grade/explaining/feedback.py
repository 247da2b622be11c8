"""An opinion of a fix, drawn from what can be seen in and around it."""

from collections.abc import Sequence

from git_grade.explaining.changes import scene_of, topic_of
from git_grade.explaining.phrases import (
    Quoter,
    count_of_lines,
    is_quotable,
    listed,
    phrasebook,
    place,
    places,
    say,
    sentence,
)
from git_grade.findings.finding import Category
from git_grade.judging.links import Link
from git_grade.judging.outcome import Outcome
from git_grade.judging.remainder import Remainder
from git_grade.judging.requirements.check import Check, State
from git_grade.judging.traits import Traits
from git_grade.rules.syntax import patterns
from git_grade.rules.weights import limits
from git_grade.verdicts import Verdict
from git_shared.code.tokens import TokenKind
from git_shared.confidence import Confidence

# These quote a bare term, or the review itself, which may give a secret with nothing around it.
_FROM_THE_REVIEW = (
    "recommended",
    "gone",
    "stands",
    "on_topic",
    "suggestion_differs",
    "suggestion_omits",
    "suggestion_adds",
    "other_number",
    "other_value",
    "not_all_added",
    "not_all_treated",
)
# In a larger edit, a check or a release that the finding did not call for may be other work.
_ASKED_BY = {"some_guard": ("guard", "failure", "access", "bound"), "release": ("release",)}


def feedback_on(outcome: Outcome, traits: Traits, quote: Quoter) -> str:
    if outcome.remainder and not outcome.first(State.FLAWED):
        return _what_is_left(outcome.remainder, quote)
    if outcome.verdict is Verdict.PARTIAL:
        return what_is_wanting(outcome, quote)
    merits, flaws = _merits(outcome, traits), _flaws(outcome, traits, quote)
    if merits and flaws:
        balance = say("balance", merits=listed(merits), flaws=listed(flaws))
    else:
        balance = listed(merits or flaws)
    return f"{_approach(outcome, quote)} {sentence(balance) if balance else ''}".rstrip()


def _what_is_left(left: Remainder, quote: Quoter) -> str:
    if left.steps and quote.hides_values:
        return say("approach.steps_hidden")
    if left.steps:
        return say("approach.steps_left", steps=listed([quote(step) for step in left.steps]))
    key = "one_place_left" if left.done == 1 else "places_left"
    total = left.done + len(left.places)
    return say(f"approach.{key}", done=left.done, total=total, places=places(left.places))


def what_is_wanting(outcome: Outcome, quote: Quoter) -> str:
    """For a verdict short of a PASS: what was seen to be wrong, or else what was not seen."""
    check = outcome.first(State.FLAWED) or outcome.first(State.DOUBTED) or outcome.first(State.OPEN)
    return _said(check, outcome, quote) if check else ""


def _approach(outcome: Outcome, quote: Quoter) -> str:
    shown = [check for check in outcome.checks if check.state is State.SHOWN]
    ask = outcome.target.ask

    def rank(check: Check) -> tuple[bool, bool]:
        is_unasked = check.key in _ASKED_BY and not ask.is_about(*_ASKED_BY[check.key])
        return is_unasked and sum(
            edit.size for edit in outcome.work
        ) > limits().small_fix, check.is_guess

    return _said(min(shown, key=rank), outcome, quote)


def _said(check: Check, outcome: Outcome, quote: Quoter) -> str:
    state = check.state.name.lower()
    if check.key == "concern":
        link = outcome.fixes[0]
        return say(
            "shown.concern",
            name=scene_of(link.edit, topic_of(link)),
            kind=say(f"kind.{check.code}"),
        )
    links = outcome.fixes or outcome.links
    is_hidden = any(
        not is_quotable(one) for link in links[:1] for one in (link.edit.old, link.edit.new)
    )
    if (check.code or check.other) and (
        is_hidden
        or (
            quote.hides_values
            and check.key in _FROM_THE_REVIEW
            and not _is_only_names(check, links)
        )
    ):
        return say(f"{state}.hidden")
    # A flaw that could not be held against the fix has the same words.
    key = f"{state}.{check.key}"
    keys = (key, f"flawed.{check.key}", f"doubted.{check.key}", f"open.{check.key}")
    key = next(each for each in keys if each in phrasebook().phrases)
    name = scene_of(links[0].edit, topic_of(links[0])) if links else ""
    return say(key, code=quote(check.code), other=quote(check.other), name=name)


def _is_only_names(check: Check, links: Sequence[Link]) -> bool:
    """What the new code has as names is no secret."""
    tokens = (token for link in links if link.edit.is_to_code for token in link.edit.new_tokens)
    names = {token.text for token in tokens if token.kind is TokenKind.NAME}
    return names.issuperset(filter(None, f"{check.code}.{check.other}".split(".")))


def _merits(outcome: Outcome, traits: Traits) -> list[str]:
    is_sure = outcome.confidence is not Confidence.SPECULATIVE
    merits = []
    if is_sure and traits.is_testable and traits.lines <= limits().small_fix:
        merits.append(say("merit.small", lines=count_of_lines(traits.lines)))
    if traits.fault and not traits.leftovers:
        merits.append(say("merit.thorough"))
    if traits.test:
        merits.append(say("merit.tested", place=place(traits.test)))
    return merits


def _flaws(outcome: Outcome, traits: Traits, quote: Quoter) -> list[str]:
    flaws = []
    if traits.is_oversized:
        cited = count_of_lines(traits.cited_lines)
        flaws.append(say("flaw.oversized", lines=traits.lines, cited=cited))
    if traits.excuse:
        note = next(
            filter(patterns().excuse.search, traits.excuse.new_text.split("\n")),
            traits.excuse.new_text,
        )
        flaws.append(say("flaw.excuse", new=quote.of(traits.excuse.new, note)))
    if traits.leftovers:
        flaws.append(say("flaw.leftovers", places=places(traits.leftovers)))
    is_must = outcome.target.finding.category is Category.MUST_FIX
    if is_must and traits.is_testable and not traits.has_tests:
        flaws.append(say("flaw.untested"))
    return flaws
