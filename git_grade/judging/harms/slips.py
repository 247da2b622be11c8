"""The small differences that a slip of the hand makes: a value cut, or like put for like."""

from enum import Enum, auto

from git_grade.judging.harms.differences import Difference, Word, words_in
from git_grade.judging.harms.ledger import Ledger, is_like
from git_grade.judging.syntax import ARITHMETIC, LOGIC, is_owner, read_by, written_by
from git_shared.code.statements import Statement

_NUDGES = ("!", "not", "- 1", "+ 1")
_OPPOSED = (
    [{"<", "<="}, {">", ">="}, {"==", "===", "="}, {"!=", "!=="}],
    [{"="}, {"+="}, {"-="}, {".="}],
    [{"true", "True"}, {"false", "False"}],
    [{mark} for mark in LOGIC],
    [{mark} for mark in ARITHMETIC],
)


class Slip(Enum):
    CUT = auto()
    NUDGE = auto()
    OPERATOR = auto()
    NUMBER = auto()
    LETTER_CASE = auto()
    VARIABLE = auto()
    MEMBER = auto()


def slip_in(difference: Difference, ledger: Ledger) -> Slip | None:
    old, new, before, after = difference
    if not (before and after) or before.kind is not after.kind:
        return None
    if len(old) == len(new) == 1:
        return _swap(old[0], new[0], ledger)
    if before.condition:  # it is looked at test by test
        return None
    if "".join(difference.texts) in _NUDGES:
        mark = (old or new)[0].leaf
        return None if mark.parent and mark.parent.children[-1] is mark else Slip.NUDGE
    is_cut = old and not any(x.leaf.kind for x in new) and "=>" not in "".join(difference.texts)
    return Slip.CUT if is_cut and _are_lost(old, before, ledger) else None


def _swap(old: Word, new: Word, ledger: Ledger) -> Slip | None:
    was, now, variables = old.text, new.text, ledger.variables
    if any(sum(not senses.isdisjoint((was, now)) for senses in family) > 1 for family in _OPPOSED):
        return Slip.OPERATOR
    if was[0].isdigit() and now[0].isdigit():
        return Slip.NUMBER if _plain(was) != _plain(now) else None
    if not (old.is_value and new.is_value) or bool(old.string) != bool(new.string):
        return None
    if old.string:
        return Slip.LETTER_CASE if was.lower() == now.lower() else None
    if {was, now} <= variables:
        return None if now in ledger.scene.derived_from([was]) else Slip.VARIABLE
    own = (variables, ledger.scene.matching.new.locals, ledger.work.revision.diff.symbols_by_name)
    is_member = not any(x.leaf.is_literal or x.text in names for x in (old, new) for names in own)
    return Slip.MEMBER if is_member and was.lower() not in now.lower() else None


def _plain(text: str) -> str:
    """A number without what only gives it a type."""
    is_number = text[0].isdigit()
    return text.replace("_", "").rstrip("LlFfDdMmUu").removesuffix(".0") if is_number else text


def _are_lost(words: list[Word], statement: Statement, ledger: Ledger) -> bool:
    """Most of their values are read less often now, and went nowhere else."""
    scene, work = ledger.scene, ledger.work
    values = [_plain(x.text) for x in words if x.is_value]
    was, now = (
        [_plain(x.text) for one in side for x in words_in(one)]
        for side in (scene.stale, work.with_helpers(scene.fresh))
    )
    inlined = (written_by(one) for one in scene.went if read_by(one) <= ledger.there)
    kept = work.revision.brought.union(*inlined, ("this", "self"))
    lost = [text for text in values if was.count(text) > now.count(text) and text not in kept]
    is_target = statement.assignment and any(statement.assignment[0].holds(x.leaf) for x in words)
    is_path = words[0].leaf.is_variable and is_owner(words[-1].leaf)
    is_taken_over = any(is_like(text, (one.name for one in ledger.came)) for text in lost)
    return 2 * len(lost) > len(values) and not (is_target or is_path or is_taken_over)
