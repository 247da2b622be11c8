"""Fields and keys that went with a fix, though nothing came that could stand for them.

A right fix mostly loses the faulty call. What the program knows of its subject tends to stay.
"""

from collections.abc import Iterator

from git_grade.findings.terms import vocabulary
from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.harms.ledger import Ledger, Role, Use, is_cut, is_like
from git_grade.judging.syntax import is_one_of
from git_grade.rules.calls import calls


def lost(ledger: Ledger) -> Iterator[Seen]:
    unasked = (one for one in ledger.came if not ledger.work.ask.says(one.name))
    if not ledger.has_other_change or any(_is_datum(one, ledger) for one in unasked):
        return
    for use in (one for one in ledger.was if _is_datum(one, ledger)):
        is_kept = use.name in ledger.there or is_like(use.name, (one.name for one in ledger.came))
        if not (is_kept or ledger.is_fault(use) or _may_be_swapped(use, ledger)):
            yield Seen(Harm.PART_DROPPED, use.node, use.shown)


def _may_be_swapped(use: Use, ledger: Ledger) -> bool:
    """What came in its place may be the fix, unless that was to be added or has another home."""
    scene, old = ledger.scene, use.statement
    if old not in scene.cited and not scene.partner(old):
        return not old.is_guard
    if ledger.work.ask.wants_more or is_cut(use, scene):
        return False
    if use.node.parent and use.node.parent.pair:  # no call stands for a key
        return any(one.role is Role.READ for one in ledger.came)
    return old in scene.cited or not any(one in scene.went for one in scene.cited)


def _is_datum(use: Use, ledger: Ledger) -> bool:
    families = (calls().measures, calls().empties, calls().denies)
    is_general = any(is_one_of(each, use.name) for each in families) or not vocabulary([use.name])
    is_local = use.name in ledger.scene.matching.new.locals or not ledger.is_field(use)
    return use.role is Role.READ and not (is_general or is_local or use.is_owner)
