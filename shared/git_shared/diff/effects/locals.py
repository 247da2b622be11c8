"""Seeing through local variables that were renamed throughout."""

from collections import Counter
from collections.abc import Mapping

from git_shared.diff.effects.side import Side
from git_shared.diff.runs import runs_of

MASK = "·"


def rename_locals(old: Side, new: Side, names: Mapping[str, str]) -> dict[str, str]:
    """Makes the old side read with the new names, which are returned. `names` are definitions'."""
    old_used, new_used = ({node.token for node in side.variables} for side in (old, new))
    gone = old.locals - new_used if old_used - new_used else set()
    come = new.locals - old_used if gone else set()
    renames: dict[str, str] = {}
    if come:
        old.read_as(dict.fromkeys(gone, MASK), names)
        new.read_as(dict.fromkeys(come, MASK), {})
        for (before, after), _ in _votes(old, new).most_common():
            is_free = before not in renames and after not in renames.values()
            if is_free and before in gone and after in come:
                renames[before] = after
        new.read_as({}, {})
    old.read_as(renames, names)
    return renames


def _votes(old: Side, new: Side) -> Counter[tuple[str, str]]:
    """How often one name stands where another stood, in statements that are otherwise the same."""
    votes: Counter[tuple[str, str]] = Counter()
    if old.symbol and new.symbol and len(old.symbol.parameters) == len(new.symbol.parameters):
        pairs = zip(old.symbol.parameters, new.symbol.parameters, strict=True)
        votes.update((was.name, now.name) for was, now in pairs if was.type == now.type)
    before, after = [old.root, *old.statements], [new.root, *new.statements]
    for run in runs_of(list(map(old.head_key, before)), list(map(new.head_key, after))):
        for was, now in zip(before[run.old], after[run.new], strict=False) if run.is_equal else ():
            leaves = zip(old.leaves(was.head), new.leaves(now.head), strict=False)
            votes.update((one.token, other.token) for one, other in leaves)
    return votes
