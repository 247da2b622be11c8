"""The calls by which one file reaches a service, whether or not they changed."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from git_pr.facts.scope import code_of
from git_pr.facts.services.catalogue import Service, is_external, service_at
from git_pr.facts.services.holders import holders
from git_pr.facts.services.rules import rules
from git_pr.facts.services.sdks import SELF, IsOwn, Sdks
from git_shared.code.nodes import Node
from git_shared.code.outside import dotted, first_match, outside_of
from git_shared.code.source import Call, Source, Symbol
from git_shared.code.words import terms_of

_ADDRESS_ARGUMENTS = 2  # some clients take the method first
_LONGEST_ADDRESS = 300


class Contact(NamedTuple):
    call: Call
    how: str  # `http_call` or `sdk_call`
    service: Service | None
    host: str = ""


class Contacts:
    def __init__(self, source: Source, is_own: IsOwn) -> None:
        self.source, self._sdks = source, Sdks(source, is_own)
        self._outside = outside_of(source.path)
        self._found: dict[Call, Contact | None] = {}

    def on(self, lines: Iterable[int]) -> list[Contact]:
        calls = self.source.calls_on(lines)
        for call in calls:
            if call not in self._found:
                self._found[call] = self._request(call) or self._sdk_call(call)
        return [found for call in calls if (found := self._found[call])]

    def made_by(self, function: Symbol) -> Contact | None:
        """An external one that it makes, itself or through another function of this file."""
        inner = {call.name for call in self.source.calls_on(function.lines)}
        helpers = (one for one in self.source.symbols if one.is_callable and one.name in inner)
        found = (contact for one in (function, *helpers) for contact in self.on(one.lines))
        return next((contact for contact in found if is_external(contact.service)), None)

    def is_declared(self, symbol: Symbol) -> bool:
        """Whether a framework makes a request from its decorators, or from its interface's."""
        owner = self.source.owner_of(symbol)
        marks = (*symbol.decorators, *(owner.decorators if owner else ()))
        return any(first_match(self._outside.declared_requests, mark) for mark in marks)

    def client_around(self, line: int) -> Symbol | None:
        """The class that holds the line, if it is named as one that talks to a service."""
        holder = self.source.enclosing(line)
        owner = self.source.owner_of(holder) if holder and holder.is_callable else holder
        is_client = owner and any(map(rules().client_class.search, (owner.name, *owner.bases)))
        return owner if is_client else None

    @cached_property
    def runs_in_a_browser(self) -> bool:
        modules, own = (one.module for one in self.source.imports), self._outside
        return not self._is_on_a_server and bool(
            first_match(own.browser_files, self.source.path)
            or any(first_match(own.browser_modules, module) for module in modules)
        )

    @cached_property
    def _is_in_an_http_library(self) -> bool:
        """Whether its package is a known client, which sends only what its callers ask."""
        package = self.source.path.removeprefix("src/").partition("/")[0]
        return bool(first_match(self._outside.requests, f"{package}.Client"))

    def _request(self, call: Call) -> Contact | None:
        callee = dotted(call.callee)
        is_known = bool(
            first_match(self._outside.requests, callee)
            or (rules().verbs.match(call.name) and self._is_http_client(callee))
        )
        if not (is_known or rules().likely.match(call.name)) or self._is_in_an_http_library:
            return None
        if not is_known and call.receiver and not self._may_send(call, callee):
            return None
        arguments = call.arguments[:_ADDRESS_ARGUMENTS]
        written = [argument.text[:_LONGEST_ADDRESS] for argument in arguments]
        if any(map(rules().own_host.search, written)):
            return None
        is_sure = is_known or (call.receiver in SELF and self.client_around(call.line))
        if self._outside.browser_files and written and rules().own_path.match(written[0]):
            # On a server, a client that is given only a path was set up with its host.
            return Contact(call, "http_call", None) if is_sure and self._is_on_a_server else None
        host = host_in(" ".join(written))
        names = [text for one, text in zip(arguments, written, strict=True) if not one.is_literal]
        is_sent = rules().senders.search(callee) and any(map(rules().address_name.search, names))
        is_remote = any(map(rules().remote_address.search, written))
        is_made = call.name[:1].isupper() and not call.receiver  # a value, which is not yet sent
        has_verb = len(written) > 1 and rules().method.fullmatch(written[0]) and not is_made
        if not (is_sure or host or is_sent or is_remote or has_verb):
            return None
        if not (is_sure or host) and rules().routers.search(call.receiver):
            return None
        host = host or self._host_near(call, arguments)
        if not host and self.runs_in_a_browser:
            return None  # it calls its own server
        return Contact(call, "http_call", service_at(host) if host else None, host)

    def _host_near(self, call: Call, arguments: Sequence[Node]) -> str:
        """That on a line of its function which names an argument, or else that of an API."""
        function = self.source.enclosing(call.line)
        code = code_of(self.source, function) if function else ""
        names = {name for argument in arguments for name in argument.names}
        lines = (line for line in code.split("\n") if "://" in line)
        given = (line for line in lines if not names.isdisjoint(terms_of(line.partition("://")[0])))
        return host_in("\n".join(given)) or host_in(code, only_apis=True) or self._api

    def _sdk_call(self, call: Call) -> Contact | None:
        if service := self._sdks.service_of(call):
            return Contact(call, "sdk_call", service)
        is_typed = rules().typed_client.search(dotted(call.receiver))
        return Contact(call, "sdk_call", None) if is_typed and not self.runs_in_a_browser else None

    def _is_http_client(self, callee: str) -> bool:
        holder = callee.split(".")[-2:-1]
        return bool(rules().requests.search(callee)) or not self._http_clients.isdisjoint(holder)

    def _may_send(self, call: Call, callee: str) -> bool:
        """Most that are named `get` look something up, and are spared a look at their arguments."""
        head = self.source.code_lines[call.line - 1 : min(call.line + 1, call.end_line)]
        is_addressed = any("://" in line for line in head)
        is_other_verb = call.name.lower() not in ("get", "put", "delete", "fetch")
        return (
            is_addressed
            or is_other_verb
            or call.receiver in SELF
            or bool(rules().senders.search(callee))
        )

    @cached_property
    def _http_clients(self) -> set[str]:
        """The variables and fields that hold one."""
        types = self._outside.client_types
        names = set(rules().http_library.findall(self.source.text)) if types else set()
        found = holders(self.source, names, lambda chain: bool(first_match(types, ".".join(chain))))
        return {held for held, _ in found}

    @cached_property
    def _is_on_a_server(self) -> bool:
        return bool(first_match(self._outside.server_files, self.source.path))

    @cached_property
    def _api(self) -> str:
        """The file's only one; among several, a request could go to any."""
        addressed = [line for line in self.source.code_lines if "://" in line or "api." in line]
        hosts = set(filter(None, map(host_in, addressed)))
        return host_in("\n".join(addressed), only_apis=True) if len(hosts) == 1 else ""


def host_in(code: str, *, only_apis: bool = False) -> str:
    """That of the first address in its strings that could be a service's."""
    table = rules()
    for scheme, host, path in table.url.findall(code):
        is_api = table.api_url.search(host + path) if scheme else table.api_host.search(host)
        is_service = not table.no_service.search(host) and not table.no_service.search(path)
        if is_service and (is_api or (scheme and not only_apis)):
            return str(host)
    return ""
