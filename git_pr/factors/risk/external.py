"""New or changed dealings with another party's service."""

from collections.abc import Iterator

from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.services.catalogue import is_external
from git_shared.confidence import sure_if


def integrations(facts: Facts) -> Iterator[Evidence]:
    for one in facts.services:
        if one.is_edited and is_external(one.service):
            named = one.service.name if one.service and one.how == "sdk_call" else one.name
            confidence = sure_if(one.host and one.how == "http_call")
            kind = one.how if one.is_new else "call_changed"
            yield Evidence(one.path, one.line, confidence, kind, one.host or named)
