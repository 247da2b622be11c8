"""Which branch a pull request merges into, after any retargeting."""

from collections.abc import Sequence
from typing import NamedTuple

from git_shared.notes import model
from git_shared.notes.clock import NO_TIME
from git_shared.notes.model import Lower
from git_shared.notes.records import Record


class Targets(NamedTuple):
    first: str
    present: str
    chosen_at: int | None  # when somebody last named a target by hand
    since_chosen: frozenset[str]  # that target, and those that it has moved to by itself
    lowers: tuple[Lower, ...]
    is_disputed: bool

    def were_known_to(self, verdict: Record) -> bool:
        """Its time cannot tell alone: the reviewer may not have synced, or have an old client."""
        named = verdict.refs(model.INTO_EDGE, "path")
        if self.is_disputed and not named:
            return False
        is_later = self.chosen_at is None or verdict.time > self.chosen_at
        return is_later and (*named, self.first)[0] in self.since_chosen


def branches_of(creation: Record) -> tuple[str, ...]:
    return tuple(creation.refs("targets", "path"))


def creation_among(records: Sequence[Record]) -> Record | None:
    """The last one that has the branches of the earliest: a second cannot change those."""
    creations = [record for record in records if not record.owner]
    if len(creations) < 2:
        return creations[0] if creations else None
    creations = [record for record in creations if record.kind == "pr"] or creations
    first = min(creations, key=lambda r: (r.time == NO_TIME, r.time, branches_of(r)))
    alike = [record for record in creations if branches_of(record) == branches_of(first)]
    return alike[-1]


def rivals_of(creation: Record, records: Sequence[Record]) -> list[Record]:
    """The other creation records that name other branches."""
    others = (r for r in records if not r.owner and r.kind == "pr" and r is not creation)
    return [other for other in others if branches_of(other) != branches_of(creation)]


def targets_of(creation: Record, changes: Sequence[Record], *, has_rivals: bool) -> Targets:
    branches = branches_of(creation)
    present = first = (*branches, model.DEFAULT_TARGET)[1] if branches else "?"
    chosen_at, since_chosen = None, {first}
    lowers: list[Lower] = []
    for change in changes:
        if change.text("field") != "target" or not (branch := change.text("value")):
            continue
        follows, left = change.refs(model.LOWER_EDGE, "note"), change.refs(model.LEFT_EDGE, "path")
        if not follows:
            present, chosen_at, since_chosen, lowers = branch, change.time, {branch}, []
        elif left == [present]:  # else it moved already, or somebody chose another target meanwhile
            present = branch
            since_chosen.add(branch)
            lowers.append(Lower(follows[0], change.commit(model.BASE_EDGE)))
    is_disputed = has_rivals and chosen_at is None
    return Targets(first, present, chosen_at, frozenset(since_chosen), tuple(lowers), is_disputed)
