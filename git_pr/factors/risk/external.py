"""New or changed dealings with another party's service."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from git_pr.factors.factor import Evidence
from git_pr.factors.risk.sdks import sdk_calls
from git_pr.facts.model import Facts
from git_pr.facts.scope import added_logic, code_of, name_at, sources, spelled
from git_shared.code.languages import family_of
from git_shared.code.source import Call, Line, Source, Symbol
from git_shared.confidence import Confidence, sure_if
from git_shared.diff.model import FileDiff
from git_shared.tables import Pattern, Rules, Table


class _Rules(Rules):
    requests: Pattern
    wrappers: Pattern
    senders: Pattern
    address_argument: Pattern
    declared_clients: Pattern
    url: Pattern
    api_address: Pattern
    no_service: Pattern
    remote_argument: Pattern
    own_address: Pattern
    own_path: Pattern
    browser_files: Pattern
    server_files: Pattern
    exchange: Pattern
    clients: Pattern
    client_files: Pattern


_rules = Table(__file__, _Rules)


def integrations(facts: Facts) -> Iterator[Evidence]:
    for file in sources(facts.branch):
        lines = added_logic(file)
        found = []
        if lines and file.after:
            found = [
                *_requests(file, file.after, lines),
                *sdk_calls(file, file.after, is_browser=_runs_in_a_browser(file.after)),
            ]
            found = found or [*_declared_calls(file, file.after, lines)]
        yield from found or _addresses(file, lines)


def _requests(file: FileDiff, source: Source, lines: Sequence[Line]) -> Iterator[Evidence]:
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
    if family_of(source.path) == "typescript" and rules.own_path.search(address):
        # On a server, a client that is given only a path was set up with its host.
        return bool((is_request or is_inherited) and rules.server_files.search(source.path))
    is_sent = rules.senders.search(call.callee) and rules.address_argument.match(address)
    is_remote = _host_in(address) or rules.remote_argument.search(address)
    return bool(is_request or is_inherited or is_sent or is_remote)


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
    if _rules().client_files.search(source.path):
        return range(1, len(source.code_lines) + 1)
    holder = _client_around(source, call) or source.enclosing(call.line)
    return holder.lines if holder else range(0)


def _host_in(code: str, *, only_apis: bool = False) -> str:
    rules = _rules()
    for host, path in rules.url.findall(code):
        is_service = not rules.no_service.search(host) and not rules.no_service.search(path)
        if is_service and (not only_apis or rules.api_address.search(host + path)):
            return str(host)
    return ""


def _declared_calls(file: FileDiff, source: Source, lines: Sequence[Line]) -> Iterator[Evidence]:
    """An interface from which a framework makes the client."""
    for client in source.symbols:
        if any(map(_rules().declared_clients.match, client.decorators)):
            for line in [one.number for one in lines if one.number in client.lines][:1]:
                yield Evidence(file.path, line, Confidence.INFERRED, "client_code", client.name)


def _addresses(file: FileDiff, lines: Sequence[Line]) -> Iterator[Evidence]:
    for line in lines:
        if "href" not in line.code and (host := _host_in(line.code, only_apis=True)):
            yield Evidence(file.path, line.number, Confidence.INFERRED, "api_url", host)
