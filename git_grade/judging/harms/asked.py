"""What the findings on one file gave leave to remove."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from git_grade.findings.target import Target
from git_grade.findings.terms import vocabulary
from git_shared.code.nodes import Node
from git_shared.diff.version import Version


class Asked:
    def __init__(self, version: Version, targets: Sequence[Target]) -> None:
        self._version, self._targets = version, targets

    def cites(self, node: Node) -> bool:
        """Whether a finding is on it, and so may be that it should not be there."""
        lines = range(node.line, node.end_line + 1)
        sites = (site for each in self._around(node) for site in each.sites)
        # To quote a line inside a block is not to find fault with the block.
        return any(
            at in site.lines
            for site in sites
            if site.version is self._version
            for at in (lines if site.is_cited else lines[:1])
        )

    def speaks_of(self, names: Iterable[str], node: Node) -> bool:
        """Whether a finding near the node shows one of the names, or all the words of one."""
        for target in self._around(node):
            for name in names:
                words = vocabulary([name])
                if target.ask.shows(name) or (words and words <= target.ask.prose):
                    return True
        return False

    def wants_less(self, node: Node, *, is_only_cut: bool) -> bool:
        """Whether the code there is to be reworked, or cut without saying how far."""
        is_open_ended = is_only_cut or len(self._targets) > 1
        return any(
            each.ask.is_about("reuse")
            or (each.ask.is_about("moving") and len(self._targets) > 1)
            or (
                each.ask.wants_less
                and is_open_ended
                and not (each.quotes and len(self._targets) == 1)
            )
            for each in self._around(node)
        )

    def _around(self, node: Node) -> list[Target]:
        """Those on its definition or on the whole file; if there are none, any may mean it."""
        holder = self._version.source.enclosing(node.line)
        name = holder.name if holder else ""
        return [*self._by_holder.get(name, self._targets), *self._by_holder.get(None, ())]

    @cached_property
    def _by_holder(self) -> dict[str | None, list[Target]]:
        found: dict[str | None, list[Target]] = defaultdict(list)
        for target in self._targets:
            sites = [site for site in target.sites if site.version is self._version]
            for name in {*(site.name if site.lines else None for site in sites), *target.names}:
                found[name].append(target)
        return dict(found)
