"""Calls through the library that a service offers for itself."""

import re
from collections.abc import Iterator

from git_pr.factors.factor import Evidence
from git_shared.code.source import Call, Source
from git_shared.confidence import Confidence
from git_shared.diff.model import FileDiff
from git_shared.tables import Pattern, Rules, Table

_ASSIGNED = re.compile(r"[\w\s.@]*?(\w+)(?:, \w+)?(?:: [\w.]+)? (?::|\|\|)?= ")
_LONGEST_ARGUMENTS = 15  # lines; a longer call holds a callback


class _Rules(Rules):
    packages: Pattern
    callees: Pattern
    clients: Pattern
    wrappers: Pattern
    keyed: Pattern
    local: Pattern


_rules = Table(__file__, _Rules)


def sdk_calls(file: FileDiff, source: Source, *, is_browser: bool) -> Iterator[Evidence]:
    fresh = {line.number for line in file.added}
    packages = _packages(source) | ({} if is_browser else _wrappers(source))
    for call in source.calls:
        last = call.end_line if call.end_line - call.line < _LONGEST_ARGUMENTS else call.line
        edited = fresh.intersection(range(call.line, last + 1))
        if not edited or _rules().local.search(call.name):
            continue
        known = _rules().callees.match(call.callee)
        if package := packages.get(_root_of(call)) or (known and known[known.lastindex or 0]):
            yield Evidence(file.path, min(edited), Confidence.INFERRED, "sdk_call", package)


def _packages(source: Source) -> dict[str, str]:
    """The SDK that each name stands for: an imported name, or a client that is made from one."""
    rules = _rules()
    packages = {
        name.lower(): one.module
        for one in source.imports
        if rules.packages.match(one.module)
        for name in one.names
    }
    for name, call, module in _made_from_imports(source):
        is_client = rules.clients.search(name) or call.is_construction
        if (_root_of(call) in packages and is_client) or _is_given_a_key(source, call, module):
            packages[name] = packages[_root_of(call)] = module
    return packages


def _wrappers(source: Source) -> dict[str, str]:
    """The variables that hold one of the project's own clients, each with its class."""
    return {
        name: call.name
        for name, call, module in _made_from_imports(source)
        if call.is_construction and _rules().wrappers.search(module)
    }


def _made_from_imports(source: Source) -> Iterator[tuple[str, Call, str]]:
    """Each variable that is given the result of an imported call, with the call and its module."""
    modules = {name.lower(): one.module for one in source.imports for name in one.names}
    for call in source.calls:
        module = modules.get(_root_of(call))
        if module and (made := _ASSIGNED.match(source.bare_lines[call.line - 1])):
            yield made[1].lower(), call, module


def _is_given_a_key(source: Source, call: Call, module: str) -> bool:
    """Another party's class that is built with an API key is a client, whatever its name."""
    is_built = call.name[0].isupper() and not module.startswith((".", "@/", "~"))
    written = " ".join(source.code_lines[call.line - 1 : min(call.end_line, call.line + 1)])
    return is_built and bool(_rules().keyed.match(written.partition(f"{call.name}(")[2]))


def _root_of(call: Call) -> str:
    callee = call.callee.removeprefix("self.").removeprefix("this.")
    return callee.partition(".")[0].strip("@()").lower()
