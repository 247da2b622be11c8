"""When a PASS is beyond doubt: every part was spelled out and is there, and nothing else is."""

from collections.abc import Sequence

from git_grade.findings.ask import Stance
from git_grade.findings.terms import is_name, names_in
from git_grade.judging.requirements.check import Check, State
from git_grade.judging.work import Work
from git_grade.rules.weights import Closeness, Signal
from git_shared.code.words import terms_of
from git_shared.diff.edit import EditKind


def is_proved(work: Work, checks: Sequence[Check]) -> bool:
    if not _loses_only_cited_lines(work):
        return False
    if checks[0].key == "suggestion":
        return _adds_only_the_suggestion(work)
    best, ask = work.links[0], work.ask
    is_wanting = any(each.state is State.OPEN and each.code for each in checks)
    if is_wanting or not work.is_focused or not work.is_in_place or ask.means_all:
        return False
    said = {term for snippet in ask.snippets for term in snippet.terms}
    met = best.subjects(Signal.CONCERN)
    if "removal" in met and best.closeness is Closeness.CITED and not work.gained:
        return not work.after or said.issuperset(filter(is_name, work.lost))
    if "naming" in met and best.edit.kind is EditKind.RENAME:
        return any(new in said for _, new in best.edit.renames)
    has_code = (
        any(each.stance is not Stance.NEUTRAL for each in step.snippets) for step in ask.steps
    )
    is_spelled_out = all(has_code) and any(
        each.is_exact and each.key == "recommended" for each in checks
    )
    # Where new code goes is shown only by the quoted code that gave way to it.
    is_known = any(term in best.edit.old.counts for term in work.gained if is_name(term))
    if is_known and all(each.is_single for each in work.target.remedies):
        return False
    advised = {term for each in work.target.remedies for term in each.terms}
    is_exchange = (
        bool(work.lost)
        and all(map(ask.says, work.lost.keys() - said))
        and advised >= work.gained.keys()
    )
    return is_spelled_out and is_exchange


def _adds_only_the_suggestion(work: Work) -> bool:
    """In place of the cited lines: what is wrapped around it may undo it."""
    suggested = set(terms_of(work.ask.suggestion or ""))
    in_place = (x for x in work.edits if any(work.target.cites(x.old, at) for at in x.removed))
    return all(suggested >= names_in(edit.gained) for edit in in_place)


def _loses_only_cited_lines(work: Work) -> bool:
    suggested = work.ask.suggestion or ""
    return all(
        work.target.cites(edit.old, line) or edit.old.code_at(line).strip() in suggested
        for edit in work.edits
        if edit.kind is EditKind.CODE and not edit.is_to_test
        for line in edit.removed
    )
