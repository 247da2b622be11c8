"""New or changed dealings with another party's service."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from git_pr.analysis.branch import Branch, ChangedFile, Line
from git_pr.factors.factor import Evidence, sure_if
from git_pr.factors.scope import added_calls, added_logic, code_of, name_at, sources, spelled
from git_shared.code.facts import Call, Source, Symbol
from git_shared.code.language import family_of
from git_shared.code.rules import Pattern, load_rules
from git_shared.confidence import Confidence

_ASSIGNED = re.compile(r"[\w\s.]*?(\w+)(?:, \w+)? :?= ")


class _Rules(NamedTuple):
    requests: Pattern
    wrappers: Pattern
    sdks: Pattern
    sdk_callees: Pattern
    sdk_clients: Pattern
    url: Pattern
    api_address: Pattern
    no_service: Pattern
    remote_argument: Pattern
    own_address: Pattern
    browser_files: Pattern
    exchange: Pattern
    clients: Pattern


def _rules() -> _Rules:
    return load_rules("detectors/risk", "external", _Rules)


def integrations(branch: Branch) -> Iterator[Evidence]:
    for file in sources(branch):
        lines = added_logic(file)
        found = []
        if lines and file.after:
            found = [*_requests(file, file.after, lines), *_sdk_calls(file, file.after)]
        yield from found or _addresses(file, lines)


def _requests(file: ChangedFile, source: Source, lines: Sequence[Line]) -> Iterator[Evidence]:
    fresh = {line.number for line in lines}
    exchanging = {line.number for line in lines if _rules().exchange.search(spelled(line.bare))}

    @cache
    def host_near(function: Symbol | None) -> str:
        if function is None:
            return _host_in("\n".join(source.code_lines), only_apis=True)
        return _host_in(code_of(source, function)) or host_near(None)

    for call in filter(partial(_is_outgoing, source), source.calls):
        host = _host_in(_address_of(source, call)) or host_near(source.enclosing(call.line))
        if not host and _runs_in_a_browser(source):
            continue  # it calls its own server
        if not fresh.isdisjoint(range(call.line, call.end_line + 1)):
            yield Evidence(file.path, call.line, sure_if(host), "http_call", host or call.callee)
        elif near := exchanging.intersection(_client_lines(source, call)):
            line = min(near)
            yield Evidence(file.path, line, Confidence.INFERRED, "client_code", name_at(file, line))


def _is_outgoing(source: Source, call: Call) -> bool:
    """A known client's call, or one like it that is given a remote address or made by a client."""
    rules = _rules()
    is_request = rules.requests.search(call.callee)
    if not is_request and not rules.wrappers.search(call.name):
        return False
    address = _address_of(source, call)
    if rules.own_address.search(address):
        return False
    is_inherited = call.receiver in ("self", "this", "cls") and _client_around(source, call)
    return bool(
        is_request or is_inherited or _host_in(address) or rules.remote_argument.search(address)
    )


def _address_of(source: Source, call: Call) -> str:
    """The call as far as its second argument: some take the method first."""
    written = " ".join(source.code_lines[call.line - 1 : min(call.end_line, call.line + 2)])
    return ",".join(written[max(written.find(call.name), 0) :].split(",", 2)[:2])


def _runs_in_a_browser(source: Source) -> bool:
    is_script = family_of(source.path) == "typescript"
    return is_script and bool(_rules().browser_files.search(source.path))


def _client_around(source: Source, call: Call) -> Symbol | None:
    """The class that holds the call, if it exists to talk to a service."""
    function = source.enclosing(call.line)
    owner = source.owner_of(function) if function else None
    if owner and call.line in owner.lines:
        return owner if any(map(_rules().clients.search, (owner.name, *owner.bases))) else None
    return None


def _client_lines(source: Source, call: Call) -> range:
    holder = _client_around(source, call) or source.enclosing(call.line)
    return holder.lines if holder else range(0)


def _host_in(code: str, *, only_apis: bool = False) -> str:
    rules = _rules()
    for host, path in rules.url.findall(code):
        is_service = not rules.no_service.search(host) and not rules.no_service.search(path)
        if is_service and (not only_apis or rules.api_address.search(host + path)):
            return str(host)
    return ""


def _sdk_calls(file: ChangedFile, source: Source) -> Iterator[Evidence]:
    rules = _rules()
    packages = {
        name.lower(): one.module
        for one in source.imports
        if rules.sdks.match(one.module)
        for name in one.names
    }
    for call in source.calls if packages else ():  # a client that the SDK makes stands for it
        made = _ASSIGNED.match(source.bare_lines[call.line - 1])
        if made and _root_of(call) in packages and rules.sdk_clients.search(made[1]):
            packages[made[1].lower()] = packages[_root_of(call)]
    for call in added_calls(file):
        known = rules.sdk_callees.match(call.callee)
        if package := packages.get(_root_of(call)) or (known and known[1]):
            yield Evidence(file.path, call.line, Confidence.INFERRED, "sdk_call", package)


def _root_of(call: Call) -> str:
    return call.callee.removeprefix("self.").removeprefix("this.").partition(".")[0].lower()


def _addresses(file: ChangedFile, lines: Sequence[Line]) -> Iterator[Evidence]:
    for line in lines:
        if "href" not in line.code and (host := _host_in(line.code, only_apis=True)):
            yield Evidence(file.path, line.number, Confidence.INFERRED, "api_url", host)
