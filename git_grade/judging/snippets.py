"""What became of the code that a finding quotes or recommends."""

import re
from collections.abc import Iterator

from git_grade.findings.ask import Snippet, Stance
from git_grade.findings.paths import is_named
from git_grade.findings.target import Target, is_expression
from git_grade.judging.diff.edit import Edit
from git_grade.judging.diff.revision import Revision
from git_grade.judging.links import Reason
from git_grade.judging.tokens import STRING, names_in, stream, tokenize, vocabulary
from git_grade.rules.syntax import patterns
from git_grade.rules.weights import Closeness, Signal, limits


def snippet_reasons(
    target: Target, edit: Edit, closeness: Closeness, revision: Revision
) -> Iterator[Reason]:
    for snippet in target.ask.snippets:
        growth = edit.growth(snippet.tokens)
        if growth > 0 and (signal := _arrival(snippet, target, edit, closeness)):
            yield Reason(signal, snippet.text)
        elif growth < 0 and _is_meant(snippet, target, edit, closeness):
            if _is_really_gone(snippet, target, edit, revision):
                is_fault = snippet.stance is Stance.FAULT or is_expression(snippet)
                yield Reason(Signal.QUOTE_GONE if is_fault else Signal.NAME_GONE, snippet.text)
        elif snippet not in target.quotes and snippet.stance is not Stance.FAULT:
            # Recommended code is seldom taken word for word, but its new names are.
            is_in_place = closeness is Closeness.CITED and snippet.stance is Stance.REMEDY
            known = edit.before if is_in_place and not snippet.is_single else edit.old.counts
            fresh = {name for name in names_in(snippet.tokens) if name not in known}
            taken = sorted(fresh & edit.gained.keys())
            if 2 * len(taken) + is_in_place > len(fresh):
                yield from (Reason(Signal.MENTIONED, name) for name in taken)


def is_scratched(quote: str, target: Target, edit: Edit) -> bool:
    """Whether the edit only added to the quoted code or, against advice, reworded a string."""
    kept = re.sub(STRING, " ", quote) if target.has_expectations else quote
    may_swap = not target.has_expectations or target.ask.is_about("boundary")
    is_swap = may_swap and not edit.gained  # perhaps of two arguments
    is_intact = not is_swap and edit.lost.keys().isdisjoint(tokenize(kept))
    return edit.is_to_code and (is_intact or _ignores_advice(target, edit))


def _ignores_advice(target: Target, edit: Edit) -> bool:
    """Whether a token or two gave way to others, of which the advice has none."""
    snippets = (each for each in target.ask.snippets if each.stance is Stance.REMEDY)
    advised = {token for snippet in snippets for token in snippet.tokens}
    is_slight = 0 < edit.gained.total() <= limits().slight and edit.lost.total() <= limits().slight
    is_foreign = advised.isdisjoint(edit.gained) and target.ask.words.isdisjoint(
        vocabulary(edit.gained)
    )
    return bool(advised) and is_slight and is_foreign


def is_parroted(target: Target, edit: Edit) -> bool:
    """Whether all that the edit adds is a message, where the finding wants code."""
    lines = edit.new_text.split("\n")
    if edit.removed or not edit.is_to_code or not all(map(patterns().message.match, lines)):
        return False
    said = stream(tokenize(" ".join(re.findall(STRING, edit.new_text))))
    is_echoed = any(stream(remedy.tokens) in said for remedy in target.remedies)
    wants_code = is_echoed or target.wants_code
    return wants_code and not target.ask.is_about("logging", "errors")


def _arrival(snippet: Snippet, target: Target, edit: Edit, closeness: Closeness) -> Signal | None:
    """What it says that the edit brings code which the finding shows."""
    is_new_here = not edit.old.find(snippet.tokens)
    if snippet in target.quotes:  # it counts only in another file that the finding names for it
        is_wanted = is_new_here and is_named(edit.new.path, target.ask.paths)
        return Signal.RECOMMENDED if is_wanted and snippet.stance is Stance.REMEDY else None
    if closeness < Closeness.SCOPE and snippet.is_single and not names_in(snippet.tokens):
        return None  # a number means nothing away from its place
    if snippet.stance is Stance.REMEDY:
        # Advice also names the existing things that a fix should go into or resemble.
        is_known = snippet.is_single and any(each.find(snippet.tokens) for each in target.versions)
        if not is_known or closeness >= Closeness.WITHIN:
            return Signal.RECOMMENDED
        return Signal.MENTIONED if _is_distinct(snippet, edit) else None
    is_telling = is_new_here or closeness >= Closeness.WITHIN
    return Signal.MENTIONED if snippet.stance is Stance.NEUTRAL and is_telling else None


def _is_distinct(snippet: Snippet, edit: Edit) -> bool:
    return not snippet.is_single or edit.old.counts[snippet.tokens[0]] <= limits().common_name


def _is_meant(snippet: Snippet, target: Target, edit: Edit, closeness: Closeness) -> bool:
    """Whether the occurrence that went is the one that the finding quotes."""
    if snippet in target.quotes:
        return closeness >= Closeness.BESIDE
    is_in_reach = closeness >= Closeness.FILE and snippet.stance is not Stance.REMEDY
    return is_in_reach and (_is_distinct(snippet, edit) or not edit.new.find(snippet.tokens))


def _is_really_gone(snippet: Snippet, target: Target, edit: Edit, revision: Revision) -> bool:
    """Not when the same code turns up somewhere else, unless that is what was asked."""
    if target.ask.is_about("moving", "reuse", "constant"):
        return True
    peers = (each for each in revision.edits if each.new is edit.new or not each.removed)
    alike = (
        each for each in peers if each.kind is edit.kind and each.is_to_test == edit.is_to_test
    )
    arrivals = sum(max(each.growth(snippet.tokens), 0) for each in alike)
    return edit.growth(snippet.tokens) + arrivals < 0
