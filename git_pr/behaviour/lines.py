"""A short statement in the place of another, told as it is written."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from git_pr.behaviour.model import Behaviour
from git_pr.behaviour.rules import fact, rules
from git_pr.behaviour.scene import Stage, squeezed
from git_pr.behaviour.subjects import subject_of
from git_pr.behaviour.texts import in_full
from git_shared.code.words import terms_of
from git_shared.diff.edit import Edit, EditKind
from git_shared.diff.model import FileDiff

_MOST_HUNKS = 30
_MOST_LINES = 4
_GOING_ON = (".", "?", "|", "&", "and ", "or ")
_NAMING = ("calls", "uses", "sets", "updates", "changed", "text_replaced", "takes")
_JOINING = ".,([{?:|&+=>"
_FOLLOWING = ".,{?:|&+=>)]}"  # a bracket may open a statement of its own
_MARKS = ("#[", "@", "[")  # of an attribute


def of_lines(
    stage: Stage, files: Sequence[FileDiff], told: Sequence[Behaviour]
) -> Iterator[Behaviour]:
    """In a small change, in definitions of which nothing is `told` but what they call or use."""
    if sum(len(file.change.hunks) for file in files) > _MOST_HUNKS:
        return
    better = [one for one in told if not _only_names(one)]
    taken = {x for one in better for x in (one.place, *(each.name for each in one.subjects))}
    for file in (one for one in files if one.before and one.after):
        for edit in file.code_edits:
            subject = subject_of(file, file.new.source.enclosing(edit.new_at))
            if taken & {subject.name, edit.place} or not _is_replacement(stage, edit):
                continue
            is_regrouped = terms_of(edit.old_text) == terms_of(edit.new_text)
            times = rules().times["regrouped"] if is_regrouped else 1
            for deed in in_full(edit.old_text, edit.new_text):
                yield fact(deed, edit.place, subject, times=times, lines=edit.size)


def _only_names(told: Behaviour) -> bool:
    return told.kind in _NAMING and not told.when


def _is_replacement(stage: Stage, edit: Edit) -> bool:
    """And not code that only moved, in whole or in part."""
    if edit.kind is not EditKind.CODE or edit.size > _MOST_LINES or edit.is_to_test:
        return False
    if not (edit.removed and edit.added) or edit.new.is_import_at(edit.new_at):
        return False
    if not (_is_one_statement(edit.old_text) and _is_one_statement(edit.new_text)):
        return False
    if edit.new_text.lstrip().startswith(_MARKS) and rules().idle_marks.search(edit.new_text):
        return False
    holder = edit.new.source.enclosing(edit.new_at)
    if edit.holder != (holder.name if holder else ""):
        return False  # lines of two definitions that the diff set side by side
    if holder and holder.line in edit.added and (holder.is_callable or holder.members):
        return False  # its head
    was, now = squeezed(edit.old_text), squeezed(edit.new_text)
    if was.strip("{};") in stage.written.replace(now, "") or now in stage.erased:
        return False
    old, new = (Counter(terms_of(text)) for text in (edit.old_text, edit.new_text))
    lost = [name for name in old - new if name.isidentifier()]
    is_reordered = new == old and list(new) != list(old)
    return not (is_reordered or (new < old and lost and all(x in stage.written for x in lost)))


def _is_one_statement(text: str) -> bool:
    """On one line, several could not be told apart."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    return not lines[0].startswith(_GOING_ON) and all(
        one[-1] in _JOINING or later[0] in _FOLLOWING for one, later in pairwise(lines)
    )
