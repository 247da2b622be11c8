"""The arrows that a flowchart can be made of, and how much each says about the change."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum

from msgspec import Struct

from git_pr.diagram.parts import ChangeMap, Kind, Layer, News, Part, Ref, State, Use
from git_pr.diagram.tables import conventions


class Interest(IntEnum):
    NONE = 0
    BACKGROUND = 1
    NEARBY = 2
    DIRECT = 3
    URGENT = 4


class Edge(Struct, frozen=True, eq=False):
    start: Part
    end: Part
    news: News
    uses: Sequence[Use]  # those of which that news is true
    interest: Interest

    @property
    def ends(self) -> tuple[Part, Part]:
        return self.start, self.end


def edges_of(change: ChangeMap) -> list[Edge]:
    between = defaultdict(list)
    for use in change.uses:
        between[change.part(use.user), change.part(use.used)].append(use)
    edges = []
    for (start, end), uses in between.items():
        # Only a label can say which of several calls came or went.
        kinds = {use.news for use in uses}
        news = max(kinds)
        own = [use for use in uses if use.news is news]
        if len(kinds) == 1 or all(use.label for use in own):
            interest = max(_interest(start, end, use) for use in own)
            edges += [Edge(start, end, news, own, interest)] if interest else []
    return edges


def joined_layers(edges: Iterable[Edge]) -> set[Layer]:
    """Those that an arrow enters or leaves."""
    pairs = ({edge.start.layer, edge.end.layer} for edge in edges)
    return {layer for pair in pairs if len(pair) > 1 for layer in pair}


def is_plumbing(ref: Ref) -> bool:
    rules = conventions()
    return bool(
        ref.path and (rules.plumbing.search(ref.path) or rules.plumbing_names.search(ref.name))
    )


def _interest(user: Part, used: Part, use: Use) -> Interest:
    # A class or a file may be modified far from what is called.
    is_met = used.is_changed and (
        used.kind is not Kind.CODE or used.state is not State.MODIFIED or not used.ref.name
    )
    if not user.is_changed or not (user.ref.name or use.is_edited or used.kind is Kind.TABLE):
        if is_met and (user.state is State.HIGHLIGHT or user.routes):
            return Interest.DIRECT
        return Interest.BACKGROUND if is_met and user.kind is Kind.FUNCTION else Interest.NONE
    is_turn = use.news is not News.KEPT and user.state is not State.ADDED
    if not used.ref.path:
        if used.is_changed or is_turn:
            return Interest.URGENT
        is_setup = user.kind is Kind.CODE and user.ref.name
        return Interest.BACKGROUND if is_setup else Interest.DIRECT
    if is_met and (used.kind is not Kind.CODE or user.routes):
        is_across = use.user.path != use.used.path and not used.origin  # or it follows a rename
        return Interest.URGENT if is_turn or (is_across and use.is_edited) else Interest.DIRECT
    if is_met:
        return Interest.DIRECT if is_turn else Interest.NEARBY
    if is_plumbing(used.ref) or not (use.news or use.is_edited):
        return Interest.NONE
    if is_turn or user.kind is Kind.ROUTE:
        return Interest.DIRECT
    return Interest.NEARBY if use.news or used.is_changed else Interest.NONE
