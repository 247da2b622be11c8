"""How a branch's code deals with services."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from posixpath import basename, dirname

from msgspec import Struct

from git_pr.branch.model import Branch
from git_pr.branch.modules import Modules
from git_pr.facts.scope import (
    added_calls,
    added_logic,
    code_of,
    is_new_call,
    lines_around_edits,
    sources,
    spelled,
)
from git_pr.facts.services.catalogue import (
    Service,
    is_external,
    service_at,
    service_named_in,
    service_of_module,
)
from git_pr.facts.services.contacts import Contact, Contacts, host_in
from git_pr.facts.services.rules import rules
from git_pr.facts.services.wrappers import wrapped_calls
from git_shared.code.conventions import function_for, is_view
from git_shared.code.nodes import Node
from git_shared.code.resolving import resolve_import
from git_shared.code.source import Call, Line, Source, Symbol
from git_shared.code.words import terms_of
from git_shared.diff.model import FileDiff

_LONGEST_ARGUMENTS = 15  # lines; a longer call holds a callback
_OWN_NAME = 0.25  # a service that this share of the tree is named for is the project itself


class ServiceCall(Struct, frozen=True):
    path: str
    line: int
    how: str  # `http_call`, `sdk_call`, `wrapper_call`, `client_code` or `api_url`
    service: Service | None  # None if the code does not say which
    name: str  # the callee, or the definition for `client_code`
    host: str = ""
    is_edited: bool = True  # if not, it only stands in a changed function
    is_new: bool = True  # if not, an old call was given other arguments or conditions


def service_calls(branch: Branch, modules: Callable[[], Modules]) -> tuple[ServiceCall, ...]:
    def is_own(source: Source, module: str, name: str) -> bool:
        if module:
            return module.startswith(".") or bool(
                resolve_import(modules().tree, source, module, name)
            )
        resolve = function_for(source.path, "resolve_constant")
        return bool(resolve and resolve(modules().tree, source.path, (), (name,)))

    @cache
    def contacts_of(source: Source) -> Contacts:
        return Contacts(source, is_own)

    found: list[ServiceCall] = []
    quiet: dict[Source, FileDiff] = {}
    for file in sources(branch):
        lines = added_logic(file)
        own = list(_direct(file, contacts_of(file.after), lines)) if file.after and lines else []
        if not any(one.is_edited and is_external(one.service) for one in own):
            contacts = contacts_of(file.after) if file.after and lines else None
            near = contacts and next(_client_code(branch, file, contacts, lines), None)
            own += [near] if near else []
            if contacts and not near and not contacts.runs_in_a_browser:
                quiet[contacts.source] = file
        hosts = {one.host for one in own if one.is_edited}
        found += (*own, *(one for one in _addresses(file, lines) if one.host not in hosts))
    calls = [(source, call) for source, file in quiet.items() for call in added_calls(file)]
    wrapped = wrapped_calls(branch, modules(), calls, contacts_of) if calls else ()
    found += (
        ServiceCall(source.path, call.line, "wrapper_call", service, call.callee)
        for source, call, service in wrapped
        if is_new_call(quiet[source], call)
    )
    return tuple(found)


def _direct(file: FileDiff, contacts: Contacts, lines: Sequence[Line]) -> Iterator[ServiceCall]:
    fresh = {line.number for line in lines}
    for call, how, service, host in contacts.on(lines_around_edits(file)):
        is_short = how == "http_call" or call.end_line - call.line < _LONGEST_ARGUMENTS
        is_edited = not fresh.isdisjoint(
            range(call.line, (call.end_line if is_short else call.line) + 1)
        )
        is_new = is_edited and is_new_call(file, call)
        yield ServiceCall(file.path, call.line, how, service, call.callee, host, is_edited, is_new)


def _client_code(
    branch: Branch, file: FileDiff, contacts: Contacts, lines: Sequence[Line]
) -> Iterator[ServiceCall]:
    """New lines that shape an exchange which other lines carry out."""
    source, path = contacts.source, spelled(file.path)
    is_active = not (
        is_view(file.path)
        or contacts.runs_in_a_browser
        or rules().passive_paths.search(spelled(_near(file.path)))
    )
    named = _service_of_file(branch, file) if is_active else None
    uses_its_library = named and any(
        service_of_module(one.module) == named for one in source.imports
    )
    is_webhook = is_active and rules().webhook_paths.search(path)
    is_client_file = is_active and rules().client_paths.search(path)

    @cache
    def made_in(lines: range) -> list[Contact]:
        return [one for one in contacts.on(lines) if is_external(one.service)]

    for line in lines:
        holder, words = source.enclosing(line.number), spelled(line.bare)
        if holder is None:
            continue
        head_end = holder.line + source.text.count("\n", *holder.parameter_span)
        is_inside = holder.is_callable and line.number > head_end
        is_exchange = rules().exchange.search(words)
        client = contacts.client_around(line.number)
        near: Sequence[Contact] = ()
        if (
            is_exchange
            and (client or is_client_file or named)
            and (is_inside or "://" in line.code)
        ):
            made = made_in(range(1, len(source.code_lines) + 1))
            near = [one for one in made if _has_a_hand_in(one.call, holder, source)]
        elif is_inside and (client or named):
            near = made_in(holder.lines)
        elif is_inside and is_exchange:
            near = [one for one in made_in(holder.lines) if _is_part_of(one.call, line, source)]
        is_message = (is_webhook or named) and rules().message.search(words)
        if near or is_message or (is_inside and uses_its_library) or contacts.is_declared(holder):
            service, name = (near[0].service if near else None) or named, holder.qualified_name
            yield ServiceCall(file.path, line.number, "client_code", service, name)


def _has_a_hand_in(call: Call, holder: Symbol, source: Source) -> bool:
    """Whether it sets the client up, makes the call, or uses or serves the function that does."""
    sender = source.enclosing(call.line) or holder
    is_linked = holder.name in code_of(source, sender) or sender.name in code_of(source, holder)
    return is_linked or holder.is_constructor or not holder.is_callable


def _is_part_of(call: Call, line: Line, source: Source) -> bool:
    """Whether the line names what the call is given, or what takes its answer."""
    stated = terms_of(" ".join(source.bare_lines[call.line - 1 : call.end_line]))
    shared = set(stated).intersection(terms_of(line.bare))
    return any(rules().exchange.search(spelled(name)) for name in shared)


def _service_of_file(branch: Branch, file: FileDiff) -> Service | None:
    service = service_named_in(_near(file.path))
    if service is None:
        return None
    word = service.name.split()[0].lower()
    is_own_name = sum(word in path.lower() for path in branch.tree) > max(
        len(branch.tree) * _OWN_NAME, 20
    )
    return None if is_own_name else service


def _near(path: str) -> str:
    """Its name and its folder's."""
    return f"{basename(dirname(path))}/{basename(path)}"


def _addresses(file: FileDiff, lines: Sequence[Line]) -> Iterator[ServiceCall]:
    for line in lines:
        is_quoting = line.code != line.bare and "href" not in line.code
        host = host_in(line.code, only_apis=True) if is_quoting else ""
        if host and not any(
            map(_is_label, file.new.source.strings(range(line.number, line.number + 1)))
        ):
            yield ServiceCall(file.path, line.number, "api_url", service_at(host), host, host)


def _is_label(string: Node) -> bool:
    """Whether a case is told by it, so that it is never requested."""
    cases = string.syntax.language.flow.cases
    holder = next(
        (x for x in string.ancestors() if x.is_block or x.callee or x.kind in cases), None
    )
    return holder is not None and holder.kind in cases and holder.children[-1].start > string.start
