"""New or changed dealings with another party's service."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from git_pr.analysis.branch import Branch, ChangedFile, Line
from git_pr.factors.factor import Evidence, sure_if
from git_pr.factors.scope import added_calls, added_logic, name_at, sources, spelled
from git_shared.code.facts import Call, Source
from git_shared.code.rules import Pattern, load_rules
from git_shared.confidence import Confidence


class _Rules(NamedTuple):
    requests: Pattern
    wrappers: Pattern
    sdks: Pattern
    sdk_callees: Pattern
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
    for call in source.calls:
        host = _destination(source, call)
        if host is None:
            continue
        if not fresh.isdisjoint(range(call.line, call.end_line + 1)):
            yield Evidence(file.path, call.line, sure_if(host), "http_call", host or call.callee)
        elif near := exchanging.intersection(_client_lines(source, call)):
            line = min(near)
            yield Evidence(file.path, line, Confidence.INFERRED, "client_code", name_at(file, line))


def _destination(source: Source, call: Call) -> str | None:
    """The host that the call reaches; empty if unknown, None if it sends nothing to others."""
    rules = _rules()
    is_request = rules.requests.search(call.callee)
    if not is_request and not rules.wrappers.search(call.name):
        return None
    written = "\n".join(source.code_lines[call.line - 1 : call.end_line])
    if rules.own_address.search(written.partition(",")[0]):
        return None
    if host := _host_in(written):
        return host
    function = source.enclosing(call.line)
    if not is_request:
        owners = (one for one in source.symbols if function and one.name == function.owner)
        is_client = any(rules.clients.search(base) for one in owners for base in one.bases)
        is_own_method = call.receiver in ("self", "this", "cls")
        return (
            "" if (is_client and is_own_method) or rules.remote_argument.search(written) else None
        )
    around = source.code_lines[function.line - 1 : function.end_line] if function else ()
    host = _host_in("\n".join(around)) or _host_in("\n".join(source.code_lines), only_apis=True)
    is_in_browser = source.language in ("typescript", "javascript") and rules.browser_files.search(
        source.path
    )
    return host if host or not is_in_browser else None


def _client_lines(source: Source, call: Call) -> range:
    """The function that makes the call, or the whole class if it exists to make it."""
    function = source.enclosing(call.line)
    if function is None:
        return range(0)
    owner = next((one for one in source.symbols if one.name == function.owner), None)
    is_client = owner and any(map(_rules().clients.search, (owner.name, *owner.bases)))
    return owner.lines if owner and is_client and call.line in owner.lines else function.lines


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
    for call in added_calls(file):
        first = call.callee.removeprefix("self.").removeprefix("this.").partition(".")[0]
        known = rules.sdk_callees.match(call.callee)
        if package := packages.get(first.lower()) or (known and known[1]):
            yield Evidence(file.path, call.line, Confidence.INFERRED, "sdk_call", package)


def _addresses(file: ChangedFile, lines: Sequence[Line]) -> Iterator[Evidence]:
    for line in lines:
        if "href" not in line.code and (host := _host_in(line.code, only_apis=True)):
            yield Evidence(file.path, line.number, Confidence.INFERRED, "api_url", host)
