"""Changes that can break the code or the clients that use a public interface."""

from collections.abc import Iterator

from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.routes import route_name
from git_shared.code.conventions import conventions_of
from git_shared.confidence import Confidence
from git_shared.git.changes import Status


def broken_interfaces(facts: Facts) -> Iterator[Evidence]:
    for one in facts.contracts:
        internal = conventions_of(one.path).internal_paths
        if internal and internal.search(one.path):
            yield Evidence(one.path, one.line, Confidence.INFERRED, "internal_api", one.name)
        else:
            yield Evidence(one.path, one.line, one.confidence, one.kind, one.name)
    for change in facts.routes:
        if change.status is Status.REMOVED:
            line, name = change.route.line, route_name(change.route)
            yield Evidence(change.path, line, Confidence.INFERRED, "route_removed", name)
