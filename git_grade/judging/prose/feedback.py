"""An opinion of a fix, and its quality tag, from what can be seen around it."""

from dataclasses import dataclass

from git_grade.findings import Category
from git_grade.judging.diff.edit import Edit
from git_grade.judging.diff.revision import Revision
from git_grade.judging.prose.phrases import (
    Quoter,
    count_of_lines,
    is_quotable,
    listed,
    place,
    places,
    say,
)
from git_grade.judging.rules import Closeness, Kind, Signal, limits, patterns
from git_grade.judging.tokens import vocabulary
from git_grade.judging.weighing.links import Link
from git_grade.judging.weighing.outcome import Outcome
from git_grade.judging.weighing.remainder import Remainder
from git_grade.verdicts import Place, Quality, Verdict
from git_shared.code.roles import Role
from git_shared.confidence import Confidence
from git_shared.markdown import code

_TERMS = 3
_VAGUE_CONCERNS = ("comment", "todo", "import", "definition")


@dataclass(frozen=True)
class Traits:
    lines: int  # added for this finding alone
    is_oversized: bool
    is_behaviour: bool  # it changes what a program does, so a test could show it
    test: Place | None
    excuse: Edit | None
    leftovers: tuple[str, tuple[Place, ...]] | None  # the faulty code, and where else it stands


def assess(outcome: Outcome, revision: Revision, quote: Quoter) -> tuple[str, Quality]:
    if outcome.groundwork:
        return say("approach.groundwork"), Quality.MINIMAL
    traits = _traits(outcome, revision)
    if outcome.remainder:
        approach = _what_is_left(outcome.remainder, quote)
    else:
        approach = _approach(outcome, quote)
    remark = "" if outcome.remainder else _remark(outcome, traits, quote)
    return f"{approach} {remark}".rstrip(), _quality(outcome, traits)


def _quality(outcome: Outcome, traits: Traits) -> Quality:
    if left := outcome.remainder:
        is_mostly_done = left.done > len(left.places) + len(left.steps)
        return Quality.ADEQUATE if is_mostly_done else Quality.MINIMAL
    if traits.is_oversized:
        return Quality.OVER_ENGINEERED
    if traits.excuse:
        return Quality.MINIMAL
    if traits.leftovers or outcome.confidence is Confidence.SPECULATIVE:
        return Quality.ADEQUATE
    return Quality.EXCELLENT if traits.test and outcome.verdict is Verdict.PASS else Quality.GOOD


def _traits(outcome: Outcome, revision: Revision) -> Traits:
    target, best = outcome.target, outcome.fixes[0]
    own = [link.edit for link in outcome.fixes if not link.edit.is_to_test]
    lines = sum(len(edit.added) - len(edit.removed) for edit in own if edit.kind is Kind.CODE)
    cited = sum(len(site.lines) for site in target.sites)
    is_open_ended = not cited or target.ask.is_about(
        "reuse", "moving", "test", "definition", "constant"
    )
    is_large = lines >= max(limits().oversized_lines, limits().oversized_factor * cited)
    is_tidying = target.ask.wants_less or target.ask.is_about(
        "comment", "spelling", "naming", "layout", "moving", "typing", "constant", "test"
    )
    is_source = best.edit.kind is Kind.CODE and best.edit.new.role is Role.SOURCE
    is_running = best.edit.new.function_at(best.edit.new_at) is not None
    is_behaviour = is_source and is_running and not is_tidying and not best.edit.is_to_test
    excuses = (
        link.edit
        for link in outcome.links
        if link.edit.kind is Kind.EXCUSE and link.closeness >= Closeness.BESIDE and not link.can_fix
    )
    return Traits(
        sum(edit.size for edit in own),
        is_large and not is_open_ended,
        is_behaviour,
        _covering_test(outcome, revision) if is_behaviour else None,
        next((edit for edit in excuses if is_quotable(edit.new)), None),
        _leftovers(outcome, revision),
    )


def _covering_test(outcome: Outcome, revision: Revision) -> Place | None:
    """A changed test that asserts, and that names the fixed code or speaks of the finding."""
    best = outcome.fixes[0].edit
    names = {best.holder, *(site.name for site in outcome.target.sites)} - {""}
    topic = (outcome.target.ask.words | best.words) - vocabulary(names)
    tests = [
        (not names.isdisjoint(edit.after), len(topic & edit.words), edit.place)
        for edit in revision.edits
        if edit.kind is Kind.CODE and edit.is_to_test and patterns().assertion.search(edit.new_text)
    ]
    is_named, shared, found = max(tests, key=lambda test: test[:2], default=(False, 0, None))
    return found if shared >= (1 if is_named else limits().telling_words) else None


def _leftovers(outcome: Outcome, revision: Revision) -> tuple[str, tuple[Place, ...]] | None:
    target = outcome.target
    if target.ask.is_about("reuse", "moving", "constant", "comment") or target.ask.wants_less:
        return None
    gone = {text for link in outcome.fixes for text in link.subjects(Signal.QUOTE_GONE)}
    fixed = {(link.edit.new, line) for link in outcome.fixes for line in link.edit.added}
    for fault in (each for each in target.faults if each.text in gone and not each.is_single):
        found = tuple(
            Place(version.path, line)
            for version in map(revision.latest, target.versions)
            for line in version.find(fault.tokens)
            if (version, line) not in fixed
        )
        if found:
            return fault.text, found
    return None


def _what_is_left(left: Remainder, quote: Quoter) -> str:
    if left.steps:
        return say("approach.steps_left", steps=listed([quote(step) for step in left.steps]))
    key = "one_place_left" if left.done == 1 else "places_left"
    total = left.done + len(left.places)
    return say(f"approach.{key}", done=left.done, total=total, places=places(left.places))


def _approach(outcome: Outcome, quote: Quoter) -> str:
    target, best = outcome.target, outcome.fixes[0]
    edit = best.edit
    can_quote = not quote.hides_values and is_quotable(edit.old)
    new = _first(best, Signal.RECOMMENDED) if can_quote else ""
    old = _first(best, Signal.QUOTE_GONE) if can_quote else ""
    terms = listed([code(term) for term in _terms(best)] or [""]) if can_quote else ""
    met = [name for name in best.subjects(Signal.CONCERN) if name not in _VAGUE_CONCERNS]
    is_away = bool(target.sites) and edit.old not in target.versions
    is_deletion = bool(edit.lost) and not any(link.edit.gained for link in outcome.fixes)
    choices = {
        "suggestion": Signal.SUGGESTION in best.signals,
        "file": edit.kind is Kind.FILE,
        "comment_as_advised": edit.is_to_comment and new,
        "comment_corrected": edit.is_to_comment and old,
        "comment_covers": edit.is_to_comment and terms,
        "recommended_and_gone": new and old,
        "recommended_elsewhere": new and is_away,
        "recommended": new,
        "removed": is_deletion,
        f"concern.{met[-1] if met else ''}": met,
        "gone": old,
        "other_route": terms and any(len(each.tokens) > 1 for each in target.remedies),
        "on_topic": terms and outcome.confidence is not Confidence.SPECULATIVE,
        "rewritten": Signal.REWRITTEN in best.signals,
        "unsure": True,
    }
    key = next(key for key, applies in choices.items() if applies)
    name = code(edit.holder) if edit.holder else code(edit.new.path.rpartition("/")[2])
    values = {"old": quote(old), "new": quote(new), "terms": terms, "name": name}
    return say(f"approach.{key}", path=code(edit.new.path), **values)


def _terms(link: Link) -> list[str]:
    """The names or words that the edit brings, and the finding speaks of."""
    shared = link.target.ask.words & link.edit.words
    found = [token for token in link.edit.gained if len(token) > 2 and vocabulary([token]) & shared]
    return sorted(found, key=lambda token: -len(vocabulary([token]) & shared))[:_TERMS]


def _first(link: Link, signal: Signal) -> str:
    return max(link.subjects(signal), key=len, default="")


def _remark(outcome: Outcome, traits: Traits, quote: Quoter) -> str:
    if traits.is_oversized:
        cited = count_of_lines(sum(len(site.lines) for site in outcome.target.sites))
        return say("remark.oversized", lines=traits.lines, cited=cited)
    if excuse := traits.excuse:
        return say("remark.excuse", new=quote(excuse.new_text), place=place(excuse.place))
    if traits.leftovers and not quote.hides_values:
        fault, found = traits.leftovers
        return say("remark.leftovers", code=quote(fault), places=places(found))
    if traits.test:
        return say("remark.tested", place=place(traits.test))
    if traits.is_behaviour and outcome.target.finding.category is Category.MUST_FIX:
        name = outcome.fixes[0].edit.holder
        return say("remark.untested_name", name=code(name)) if name else say("remark.untested")
    return ""
