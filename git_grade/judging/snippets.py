"""What became of the code that a finding quotes or recommends."""

import re
from collections.abc import Iterator

from git_grade.findings.ask import Snippet, Stance
from git_grade.findings.paths import is_named
from git_grade.findings.target import Target, is_expression
from git_grade.findings.terms import names_in, vocabulary
from git_grade.judging.edit import FixEdit
from git_grade.judging.links import Reason
from git_grade.judging.revision import Revision
from git_grade.rules.syntax import patterns
from git_grade.rules.weights import Closeness, Signal, limits
from git_shared.code.tokens import STRING
from git_shared.code.words import stream, terms_of


def snippet_reasons(
    target: Target, edit: FixEdit, closeness: Closeness, revision: Revision
) -> Iterator[Reason]:
    for snippet in target.ask.snippets:
        growth = edit.growth(snippet.terms)
        if not growth and snippet.stance is Stance.REMEDY and _differs_in_marks(snippet, edit):
            yield Reason(Signal.RECOMMENDED, snippet.text)
        elif growth > 0 and (signal := _arrival(snippet, target, edit, closeness)):
            yield Reason(signal, snippet.text)
        elif growth < 0 and _is_meant(snippet, target, edit, closeness):
            if _is_really_gone(snippet, target, edit, revision):
                is_fault = snippet.stance is Stance.FAULT or is_expression(snippet)
                yield Reason(Signal.QUOTE_GONE if is_fault else Signal.NAME_GONE, snippet.text)
        elif snippet not in target.quotes and snippet.stance is not Stance.FAULT:
            # Recommended code is seldom taken word for word, but its new names are.
            is_in_place = closeness is Closeness.CITED and snippet.stance is Stance.REMEDY
            known = edit.before if is_in_place and not snippet.is_single else edit.old.counts
            fresh = {name for name in names_in(snippet.terms) if name not in known}
            taken = sorted(fresh & edit.gained.keys())
            if 2 * len(taken) + is_in_place > len(fresh):
                yield from (Reason(Signal.MENTIONED, name) for name in taken)


def _differs_in_marks(snippet: Snippet, edit: FixEdit) -> bool:
    """Whether the advice was followed, where it adds only brackets or quoted punctuation."""
    return stream(snippet.terms) in stream(edit.after) and edit.brings(snippet.text)


def is_scratched(quote: str, target: Target, edit: FixEdit) -> bool:
    """Whether the edit only added to the quoted code or, against advice, reworded a string."""
    kept = re.sub(STRING, " ", quote) if target.has_expectations else quote
    may_swap = not target.has_expectations or target.ask.is_about("boundary")
    is_swap = may_swap and not edit.gained  # perhaps of two arguments
    is_intact = not is_swap and edit.lost.keys().isdisjoint(terms_of(kept))
    return edit.is_to_code and (is_intact or _ignores_advice(target, edit))


def _ignores_advice(target: Target, edit: FixEdit) -> bool:
    """Whether a token or two gave way to others, of which the advice has none."""
    snippets = (each for each in target.ask.snippets if each.stance is Stance.REMEDY)
    advised = {token for snippet in snippets for token in snippet.terms}
    is_slight = 0 < edit.gained.total() <= limits().slight and edit.lost.total() <= limits().slight
    is_foreign = advised.isdisjoint(edit.gained) and target.ask.words.isdisjoint(
        vocabulary(edit.gained)
    )
    return bool(advised) and is_slight and is_foreign


def is_parroted(target: Target, edit: FixEdit) -> bool:
    """Whether all that the edit adds is a message, where the finding wants code."""
    lines = edit.new_text.split("\n")
    if edit.removed or not edit.is_to_code or not all(map(patterns().message.match, lines)):
        return False
    said = stream(terms_of(" ".join(re.findall(STRING, edit.new_text))))
    is_echoed = any(stream(remedy.terms) in said for remedy in target.remedies)
    wants_code = is_echoed or target.wants_code
    return wants_code and not target.ask.is_about("logging", "errors")


def _arrival(
    snippet: Snippet, target: Target, edit: FixEdit, closeness: Closeness
) -> Signal | None:
    """What it says that the edit brings code which the finding shows."""
    is_new_here = not edit.old.find(snippet.terms)
    if snippet in target.quotes:  # it counts only in another file that the finding names for it
        is_wanted = is_new_here and is_named(edit.new.path, target.ask.paths)
        return Signal.RECOMMENDED if is_wanted and snippet.stance is Stance.REMEDY else None
    if closeness < Closeness.SCOPE and snippet.is_single and not names_in(snippet.terms):
        return None  # a number means nothing away from its place
    if snippet.stance is Stance.REMEDY:
        # Advice also names the existing things that a fix should go into or resemble.
        is_known = snippet.is_single and any(each.find(snippet.terms) for each in target.versions)
        if not is_known or closeness >= Closeness.WITHIN:
            return Signal.RECOMMENDED
        return Signal.MENTIONED if _is_distinct(snippet, edit) else None
    is_telling = is_new_here or closeness >= Closeness.WITHIN
    return Signal.MENTIONED if snippet.stance is Stance.NEUTRAL and is_telling else None


def _is_distinct(snippet: Snippet, edit: FixEdit) -> bool:
    return not snippet.is_single or edit.old.counts[snippet.terms[0]] <= limits().common_name


def _is_meant(snippet: Snippet, target: Target, edit: FixEdit, closeness: Closeness) -> bool:
    """Whether the occurrence that went is the one that the finding quotes."""
    if snippet in target.quotes:
        return closeness >= Closeness.BESIDE
    is_in_reach = closeness >= Closeness.FILE and snippet.stance is not Stance.REMEDY
    return is_in_reach and (_is_distinct(snippet, edit) or not edit.new.find(snippet.terms))


def _is_really_gone(snippet: Snippet, target: Target, edit: FixEdit, revision: Revision) -> bool:
    """Not when the same code turns up somewhere else, unless that is what was asked."""
    if target.ask.is_about("moving", "reuse", "constant"):
        return True
    arrivals = sum(
        growth
        for each, growth in revision.arrivals_of(snippet.terms)
        if each.new is edit.new or not each.removed
        if each.kind is edit.kind and each.is_to_test == edit.is_to_test
    )
    return edit.growth(snippet.terms) + arrivals < 0
