"""Whether an edit is the sort of change that a concern calls for."""

from collections import Counter
from functools import lru_cache

from git_grade.findings.target import Target
from git_grade.findings.terms import names_in
from git_grade.judging.edit import FixEdit
from git_grade.rules.concerns import Concern
from git_grade.rules.weights import Closeness, limits
from git_shared.code.languages import is_code
from git_shared.code.plain import function_opened_at
from git_shared.diff.edit import EditKind
from git_shared.tables import Pattern


def answers(edit: FixEdit, concern: Concern, target: Target) -> bool:
    if concern.name in ("moving", "reuse") and _calls_new_function(edit):
        return True
    if concern.removes:
        return edit.lost.total() > edit.gained.total() or edit.kind is EditKind.MOVE
    if edit.kind in concern.kinds:
        return True
    if edit.kind is not EditKind.CODE and not (edit.kind is EditKind.COMMENT and concern.differs):
        return False
    match concern.name:
        case "test":
            return edit.is_to_test and bool(edit.gained)
        case "comment":
            return not is_code(edit.new.path)
        case "layout":  # brackets and quotes can change the meaning
            return edit.before == edit.after
        case "moving":
            return _is_reordered(edit)
        case "naming":
            gone = (name for name in edit.lost if name not in edit.new.counts)
            is_replaced = not target.cited_names.isdisjoint(gone) and names_in(edit.gained)
            return bool(edit.renames or is_replaced)
    old, new = edit.old_text, edit.new_text
    return (
        bool(_matches(concern.adds, new) - _matches(concern.adds, old))
        or _matches(concern.drops, new).total() < _matches(concern.drops, old).total()
        or (bool(old) and _matches(concern.differs, new) != _matches(concern.differs, old))
    )


def is_in_reach(edit: FixEdit, concern: Concern, target: Target, closeness: Closeness) -> bool:
    """Whether the edit is where an answer to the concern has to be."""
    has_lines = any(site.lines for site in target.sites)
    if not has_lines:
        is_general = concern.name in ("comment", "test")
        return is_general or not target.ask.words.isdisjoint(edit.words)
    if concern.name == "comment" and target.wants_code and target.ask.words.isdisjoint(edit.words):
        return False
    if not concern.is_in_place and concern.name != "comment":
        return True
    if closeness >= Closeness.WITHIN:
        return True
    if concern.name != "comment" or target.is_on_comment:
        return False
    # Cited code may get its comment beside it or at the head of its function.
    heads = (line for site in target.sites for line in (site.lines.start, site.scope.start))
    gaps = (edit.old.source.outline.lines_between(*sorted((edit.old_at, line))) for line in heads)
    return min(gaps) <= limits().beside or not target.ask.words.isdisjoint(edit.words)


def _calls_new_function(edit: FixEdit) -> bool:
    new = edit.new.function_names - edit.old.function_names
    lines = (line for line in edit.added if not function_opened_at(edit.new.source, line))
    return edit.kind is EditKind.CODE and not new.isdisjoint(edit.new.terms_at(lines))


def _is_reordered(edit: FixEdit) -> bool:
    kept = names_in(edit.before) & names_in(edit.after)
    before, after = (
        [name for name in dict.fromkeys(terms) if name in kept]
        for terms in (edit.before, edit.after)
    )
    return len(edit.removed) > 1 and before != after


@lru_cache(maxsize=4096)
def _matches(pattern: Pattern | None, text: str) -> Counter[str]:
    """Many findings ask the same of one edit."""
    return Counter(pattern.findall(text.lower()) if pattern else ())
