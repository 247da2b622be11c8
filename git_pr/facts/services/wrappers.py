"""The project's own functions that talk to a service for their callers."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from posixpath import basename, dirname

from git_pr.branch.limits import limits
from git_pr.branch.model import Branch
from git_pr.branch.modules import Modules
from git_pr.facts.layout import plain_name
from git_pr.facts.scope import spelled
from git_pr.facts.services.catalogue import Service, service_named_in
from git_pr.facts.services.contacts import Contacts
from git_pr.facts.services.holders import holders
from git_pr.facts.services.rules import rules
from git_shared.code.file_tree import Tree, nearest
from git_shared.code.languages import family_of
from git_shared.code.outside import dotted
from git_shared.code.resolving import resolve_import
from git_shared.code.roles import Role, role_of
from git_shared.code.source import Call, Source

_MOST_IN_PACKAGE = 3


def wrapped_calls(
    branch: Branch,
    modules: Modules,
    calls: Sequence[tuple[Source, Call]],
    contacts_of: Callable[[Source], Contacts],
) -> Iterator[tuple[Source, Call, Service | None]]:
    """Those that lead to such a function in another file. Only likely files are opened."""
    by_source = defaultdict(list)
    for source, call in calls:
        by_source[source].append(call)
    leads = [
        (source, call, path)
        for source, own in by_source.items()
        for call, path in _leads(modules, source, own)
    ]
    unread = list(dict.fromkeys(path for _, _, path in leads if path not in modules.sources))
    opened = branch.lookups.sources(unread[: limits().wrappers], limits().neighbour_bytes)
    for source, call, path in leads:
        home = modules.sources.get(path) or opened.get(path)
        for function in home.symbols if home else ():
            if home and function.is_callable and function.name == call.name:
                contacts = contacts_of(home)
                contact = contacts.made_by(function)
                if contact or contacts.is_declared(function):
                    yield source, call, (contact and contact.service) or service_named_in(path)
                    break


def is_suggestive(name: str) -> bool:
    return bool(rules().wrapper_names.search(spelled(name)) or service_named_in(name))


def _leads(modules: Modules, source: Source, calls: Sequence[Call]) -> Iterator[tuple[Call, str]]:
    """Each call with a file that may define what it calls."""
    imports = {name: one for one in source.imports for name in one.names}
    classes = {
        name
        for name, one in imports.items()
        if name[:1].isupper() and is_suggestive(f"{one.module} {name}")
    }
    types = dict(holders(source, classes, lambda chain: chain[1:] in ([], ["new"])))
    for call in calls:
        *receivers, _ = (step.removesuffix("()") for step in dotted(call.callee).split("."))
        names = [types.get(name, name) for name in receivers if name not in ("self", "this", "new")]
        for name in reversed(names or [call.name]):
            found = None
            if name in imports:
                found = resolve_import(modules.tree, source, imports[name].module, name)
            if not found and names and is_suggestive(name):
                namesakes = modules.tree.index(_by_name).get(plain_name(name), ())
                own = (path for path in namesakes if family_of(path) == family_of(source.path))
                found = nearest(source.path, own)
            if found:
                paths = _files_of(modules.tree, found)
                likely = (one for one in paths if one in modules.sources or _is_likely(one, name))
                yield from ((call, path) for path in likely if path != source.path)
                break


def _is_likely(path: str, name: str) -> bool:
    near = f"{basename(dirname(path))}/{basename(path)}"
    return (is_suggestive(near) or is_suggestive(name)) and role_of(path) is Role.SOURCE


def _files_of(tree: Tree, found: str) -> list[str]:
    """Of a package, those that are named after it or as clients."""
    if not found.endswith("/"):
        return [found]
    stems = (basename(found[:-1]), "client", "api")
    named = (path for stem in stems for path in tree.index(_by_name).get(plain_name(stem), ()))
    return [path for path in named if f"{dirname(path)}/" == found][:_MOST_IN_PACKAGE]


def _by_name(tree: Tree) -> Mapping[str, Sequence[str]]:
    named = defaultdict(list)
    for path in tree.paths:
        named[plain_name(path.rpartition("/")[2].rpartition(".")[0].replace(".", ""))].append(path)
    return named
