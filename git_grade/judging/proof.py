"""When a PASS is beyond doubt: every part was spelled out and is there, and nothing else is."""

from collections.abc import Sequence

from git_grade.findings.terms import names_in
from git_grade.judging.requirements.check import Check, State
from git_grade.judging.work import Work
from git_grade.rules.weights import Closeness, Signal
from git_shared.diff.edit import EditKind


def is_proved(work: Work, checks: Sequence[Check]) -> bool:
    best = work.links[0]
    if not work.is_focused and checks[0].key != "suggestion":
        return False
    said = {term for snippet in work.ask.snippets for term in snippet.terms}
    if checks[0].key == "suggestion":
        return _loses_only_cited_lines(work)
    if best.closeness < Closeness.SCOPE or any(
        each.state is State.OPEN and each.code for each in checks
    ):
        return False
    met = best.subjects(Signal.CONCERN)
    if "removal" in met and best.closeness is Closeness.CITED and not work.gained:
        return _loses_only_cited_lines(work)
    if "naming" in met and best.edit.kind is EditKind.RENAME:
        return any(new in said for _, new in best.edit.renames)
    is_spelled_out = any(each.is_exact and each.key == "recommended" for each in checks)
    # The tree cannot vouch for a line that the reviewer did not write.
    is_replaced = work.is_in_place and (work.scene is not None or not best.edit.is_to_code)
    unsaid = {*work.gained, *_valued(work)} - said
    return is_spelled_out and is_replaced and not unsaid


def _valued(work: Work) -> set[str]:
    """What went, but for one word that the recommended code took the place of."""
    lost = set(work.lost)
    return set() if len(names_in(lost)) <= 1 and len(lost) <= 2 else lost


def _loses_only_cited_lines(work: Work) -> bool:
    near = (edit for edit in work.edits if edit.kind is EditKind.CODE)
    suggested = work.ask.suggestion or ""
    return all(
        work.target.cites(edit.old, line) or edit.old.code_at(line).strip() in suggested
        for edit in near
        for line in edit.removed
    )
