"""Seeing through local variables that were renamed throughout."""

from collections import Counter
from collections.abc import Mapping, Sequence

from git_shared.diff.effects.side import Side
from git_shared.diff.runs import runs_of
from git_shared.git.changes import Hunk

MASK = "·"


def rename_locals(
    old: Side, new: Side, names: Mapping[str, str], hunks: Sequence[Hunk]
) -> dict[str, str]:
    """Makes the old side read with the new names, which are returned. `names` are definitions'."""
    was, now = _bound(old, [hunk.old for hunk in hunks]), _bound(new, [hunk.new for hunk in hunks])
    gone = {name for name in was - now if now - was and not _is_used(name, new)}
    come = {name for name in now - was if gone and not _is_used(name, old)}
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


def _bound(side: Side, changed: Sequence[range]) -> set[str]:
    """The parameters, and the locals that those lines bring in. Only a function has any."""
    symbol = side.symbol
    if symbol is None or not symbol.is_callable:
        return set()
    own = symbol.lines
    inside = (range(max(one.start, own.start), min(one.stop, own.stop)) for one in changed)
    bound = {binding.name for lines in inside if lines for binding in side.source.bindings(lines)}
    return (bound | {one.name for one in symbol.parameters}) - {symbol.name}


def _is_used(name: str, side: Side) -> bool:
    source, lines = side.source, side.symbol.lines if side.symbol else ()
    naming = (range(line, line + 1) for line in lines if name in source.code_lines[line - 1])
    nodes = (node for line in naming for node in source.nodes_on(line))
    return any(node.is_variable and node.token == name for node in nodes)


def _votes(old: Side, new: Side) -> Counter[tuple[str, str]]:
    """How often one name stands where another stood, in statements that are otherwise the same."""
    votes: Counter[tuple[str, str]] = Counter()
    if old.symbol and new.symbol and len(old.symbol.parameters) == len(new.symbol.parameters):
        pairs = zip(old.symbol.parameters, new.symbol.parameters, strict=True)
        votes.update((was.name, now.name) for was, now in pairs if was.type == now.type)
    before, after = [old.root, *old.statements], [new.root, *new.statements]
    for run in runs_of(list(map(old.head_key, before)), list(map(new.head_key, after))):
        for was, now in zip(before[run.old], after[run.new], strict=False) if run.is_equal else ():
            if old.is_settled(was):
                continue
            leaves = zip(old.leaves(was.head), new.leaves(now.head), strict=False)
            votes.update((one.token, other.token) for one, other in leaves)
    return votes
