"""An opinion of a fix, drawn from what can be seen in and around it."""

from git_grade.explaining.changes import scene_of, topic_of
from git_grade.explaining.phrases import (
    Quoter,
    count_of_lines,
    is_quotable,
    listed,
    place,
    places,
    say,
    sentence,
)
from git_grade.findings.finding import Category
from git_grade.findings.terms import vocabulary
from git_grade.judging.links import Link
from git_grade.judging.outcome import Outcome
from git_grade.judging.remainder import Remainder
from git_grade.judging.traits import Traits
from git_grade.rules.syntax import patterns
from git_grade.rules.weights import Signal, limits
from git_shared.confidence import Confidence
from git_shared.diff.edit import EditKind
from git_shared.markdown import code

_TERMS = 3
_VAGUE_CONCERNS = ("comment", "todo", "import", "definition")


def feedback_on(outcome: Outcome, traits: Traits, quote: Quoter) -> str:
    if outcome.remainder:
        return _what_is_left(outcome.remainder, quote)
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


def _approach(outcome: Outcome, quote: Quoter) -> str:
    target, best = outcome.target, outcome.fixes[0]
    edit = best.edit
    can_quote = not quote.hides_values and is_quotable(edit.old)
    new = _first(best, Signal.RECOMMENDED) if is_quotable(edit.new) else ""
    old = _first(best, Signal.QUOTE_GONE) if can_quote else ""
    terms = listed([code(term) for term in _terms(best)]) if can_quote else ""
    met = [name for name in best.subjects(Signal.CONCERN) if name not in _VAGUE_CONCERNS]
    is_away = bool(target.sites) and edit.old not in target.versions
    is_cut = bool(edit.lost) and not any(each.gained for each in outcome.work)
    is_sure = outcome.confidence is not Confidence.SPECULATIVE
    choices = {
        "suggestion": Signal.SUGGESTION in best.signals,
        "file": edit.kind is EditKind.FILE,
        "comment_as_advised": edit.is_to_comment and " " in new,
        "comment_corrected": edit.is_to_comment and old,
        "comment": edit.is_to_comment and is_sure,
        "recommended_and_gone": new and old,
        "recommended_elsewhere": new and is_away,
        "recommended": new,
        "removed": is_cut and not edit.added,
        f"concern.{met[-1] if met else ''}": met,
        "gone": old and is_sure,
        "trimmed": is_cut and is_sure,
        "other_route": terms and any(len(each.terms) > 1 for each in target.remedies),
        "on_topic": terms and is_sure,
        "hidden": Signal.QUOTE_GONE in best.signals and not can_quote,
        "rewritten": Signal.REWRITTEN in best.signals,
        "in_place": is_sure,
        "unsure": True,
    }
    key = next(key for key, applies in choices.items() if applies)
    name = scene_of(edit, topic_of(best))
    values = {"old": quote(old), "new": quote(new), "terms": terms, "name": name}
    return say(f"approach.{key}", path=code(edit.new.path), **values)


def _terms(link: Link) -> list[str]:
    """The names or words that the edit brings or takes, and the finding speaks of."""
    shared = link.target.ask.words & link.edit.words
    changed = [*link.edit.gained, *(() if link.edit.is_to_comment else link.edit.lost)]
    found = [token for token in changed if len(token) > 2 and vocabulary([token]) & shared]
    return sorted(found, key=lambda token: -len(vocabulary([token]) & shared))[:_TERMS]


def _first(link: Link, signal: Signal) -> str:
    return max(link.subjects(signal), key=len, default="")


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
