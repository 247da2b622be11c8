"""Changes to the interfaces that the project offers, and to its use of others' services."""

from collections.abc import Iterator

from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.routes import route_name
from git_pr.facts.services.catalogue import is_external
from git_shared.confidence import Confidence, sure_if
from git_shared.git.changes import Status


def broken_interfaces(facts: Facts) -> Iterator[Evidence]:
    for one in facts.contracts:
        yield Evidence(one.path, one.line, one.confidence, one.kind, one.name)
    for change in facts.routes:
        if change.status is Status.REMOVED:
            line, name = change.route.line, route_name(change.route)
            yield Evidence(change.path, line, Confidence.INFERRED, "route_removed", name)


def integrations(facts: Facts) -> Iterator[Evidence]:
    for one in facts.services:
        if one.is_edited and is_external(one.service):
            named = one.service.name if one.service and one.how == "sdk_call" else one.name
            confidence = sure_if(one.host and one.how == "http_call")
            kind = one.how if one.is_new else "call_changed"
            yield Evidence(one.path, one.line, confidence, kind, one.host or named)
