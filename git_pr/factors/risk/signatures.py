"""Changes to a public definition that can break the code that uses it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from git_pr.analysis.branch import Branch, ChangedFile
from git_pr.analysis.lines import squash
from git_pr.factors.factor import Evidence, sure_if
from git_pr.factors.scope import sources
from git_shared.code.definitions import defines
from git_shared.code.facts import Parameter, Source, Symbol, SymbolKind
from git_shared.code.language import language_of
from git_shared.code.rules import Pattern, Words, load_rules
from git_shared.confidence import Confidence

_MEMBER = re.compile(r"([\w$]+)(\??):([^:]*?)(?=[,;] ?[\w$]+\??:|[,;]? ?\}$)")
_VALUES = (SymbolKind.CONSTANT, SymbolKind.VARIABLE)


class _Rules(NamedTuple):
    injected: Pattern
    provided: Pattern
    argument_types: Pattern
    constructors: Words
    loose_types: Words
    typed_languages: Words
    unshared_files: Pattern


def _rules() -> _Rules:
    return load_rules("detectors/risk", "signatures", _Rules)


def broken_contracts(branch: Branch) -> Iterator[Evidence]:
    files = [file for file in sources(branch) if not _rules().unshared_files.search(file.path)]
    arrivals = {
        change.after.qualified_name: change.after
        for file in files
        for change in file.symbols
        if change.after and not change.before
    }
    for file in files:
        if file.before is None:
            continue
        for change in file.symbols:
            old = change.before
            if old and old.is_public and not old.is_override:
                new = change.after or arrivals.get(old.qualified_name)
                if new is None:
                    yield from _removal(branch, file, file.before, old)
                else:
                    line = new.line if change.after else old.line
                    yield from _alteration(file.path, line, file.before, old, new)
    yield from _removed_routes(sources(branch))


def _removal(branch: Branch, file: ChangedFile, before: Source, old: Symbol) -> Iterator[Evidence]:
    owner = _owner(before, old)
    if owner and not any(one.name == owner.name for one in _symbols(file.after)):
        return  # the class went, and says it all
    if (old.kind in _VALUES and before.language in ("python", "ruby")) or _is_wired(before, old):
        return
    if old.name in _rules().constructors and not old.parameters:
        return  # the language supplies one like it
    places = branch.mentions.get(old.name, ())
    changed = {one.path for one in branch.files}
    is_inherited = (
        owner
        and owner.bases
        and any(
            defines(branch.quotes[place], old.name) for place in places if place.path not in changed
        )
    )
    is_reexported = file.after and any(old.name in one.names for one in file.after.imports)
    if not is_inherited and not is_reexported:
        # A deleted file may have been rewritten elsewhere, and a component serves its template.
        is_parsed = file.after and not file.after.broken_lines
        confidence = sure_if(old.is_callable and is_parsed and not (owner and owner.decorators))
        yield Evidence(file.path, old.line, confidence, "symbol_removed", old.qualified_name)


def _alteration(
    path: str, line: int, before: Source, old: Symbol, new: Symbol
) -> Iterator[Evidence]:
    if not new.is_public:
        yield Evidence(path, line, Confidence.INFERRED, "symbol_hidden", new.qualified_name)
    elif not _is_wired(before, old) and (confidence := _breakage(path, before.language, old, new)):
        yield Evidence(path, line, confidence, "signature_changed", new.qualified_name)
    else:
        for name in _broken_fields(old, new):
            yield Evidence(path, line, Confidence.INFERRED, "field_changed", f"{new.name}.{name}")


def _broken_fields(old: Symbol, new: Symbol) -> Iterator[str]:
    """Those that are gone, and those that a caller who fills the record must now give."""
    if old.bases != new.bases or not new.members:
        return  # they may come from elsewhere now
    kept = {member.name for member in new.members}
    yield from (member.name for member in old.members if member.name not in kept)
    if new.kind is not SymbolKind.CLASS and _rules().argument_types.search(new.name):
        yield from (
            one.name for one in new.members if not one.is_optional and one not in old.members
        )


def _breakage(path: str, language: str, old: Symbol, new: Symbol) -> Confidence | None:
    """How surely a call that was right is now wrong; None if every such call still fits."""
    if not (old.is_callable and new.is_callable):
        return None
    if language in _rules().typed_languages:
        return Confidence.CONFIRMED if _declared_types(old) != _declared_types(new) else None
    if _drops_or_demands(old.parameters, new.parameters):
        return Confidence.CONFIRMED
    pairs = list(zip(old.parameters, new.parameters, strict=False))
    rules = language_of(path)
    if rules and rules.passes_by_name:
        kept = {parameter.name for parameter in new.parameters}
        lost = [one for one in old.parameters if one.name not in kept and not one.is_variadic]
        return Confidence.INFERRED if any(not one.name.startswith("_") for one in lost) else None
    is_retyped = any(_narrows(was.type, now.type) for was, now in pairs)
    return Confidence.INFERRED if is_retyped or _narrows(new.returns, old.returns) else None


def _declared_types(symbol: Symbol) -> list[str]:
    """Without the package paths and result names, which a caller does not see."""
    results = re.sub(r"(?<=[(,]) ?\w+ (?=[\w*\[])", "", symbol.returns).strip("()")
    types = [*(f"{one.type}{'...' * one.is_variadic}" for one in symbol.parameters), results]
    return [
        squash(re.sub(r"\w+(?:::|\.(?=\w))|'\w+", "", one.replace("interface{}", "any")))
        for one in types
    ]


def _drops_or_demands(old: Sequence[Parameter], new: Sequence[Parameter]) -> bool:
    def positional(parameters: Sequence[Parameter]) -> list[Parameter]:
        return [one for one in parameters if not one.is_keyword and not one.is_variadic]

    def required(parameters: Sequence[Parameter]) -> list[Parameter]:
        return [one for one in parameters if not one.is_optional and not one.is_variadic]

    def catch_alls(parameters: Sequence[Parameter]) -> set[bool]:
        return {one.is_keyword for one in parameters if one.is_variadic}

    demanded = [one for one in required(new) if not _is_all_optional(one)]
    old_names, new_names = ({one.name for one in side} for side in (required(old), new))
    lost_keywords = any(
        one.is_keyword and not one.is_variadic and one.name not in new_names for one in old
    )
    return (
        len(demanded) > len(required(old))
        or any(one.is_keyword and one.name not in old_names for one in demanded)
        or (len(positional(new)) < len(positional(old)) and False not in catch_alls(new))
        or (lost_keywords and True not in catch_alls(new))
        or bool(catch_alls(old) - catch_alls(new))
    )


def _is_all_optional(parameter: Parameter) -> bool:
    """A component's props, of which none has to be given."""
    members = _MEMBER.findall(parameter.type) if parameter.type.startswith("{") else []
    if members:
        return all(is_optional for _, is_optional, _ in members)
    return parameter.name.startswith("{") and "=" in parameter.name


def _narrows(old: str, new: str) -> bool:
    """Whether something of the old type may not be of the new. Adding a type changes nothing."""
    loose = _rules().loose_types
    if not old or not new or loose & {*re.findall(r"\w+", old + " " + new)}:
        return False
    if old.startswith("{") and new.startswith("{"):
        was, now = ({name: mark for name, mark, _ in _MEMBER.findall(one)} for one in (old, new))
        return bool(was.keys() - now.keys()) or any(not now[n] and was.get(n, "?") for n in now)
    if "{" in old + new or old.endswith("Props") or new.endswith("Props"):
        return False  # a shape was given a name, or lost it
    return not set(squash(old).split("|")) <= set(squash(new).split("|"))


def _is_wired(source: Source, symbol: Symbol) -> bool:
    """Whether only a container calls it."""
    owner = _owner(source, symbol)
    if owner and symbol.name in {owner.name, *_rules().constructors}:
        return any(map(_rules().injected.match, owner.decorators + symbol.decorators))
    return any(map(_rules().provided.match, symbol.decorators))


def _owner(source: Source, symbol: Symbol) -> Symbol | None:
    return next((one for one in source.symbols if one.name == symbol.owner), None)


def _symbols(source: Source | None) -> tuple[Symbol, ...]:
    return source.symbols if source else ()


def _removed_routes(files: Sequence[ChangedFile]) -> Iterator[Evidence]:
    def key(method: str, path: str) -> tuple[str, str]:
        return method, re.sub(r"[:*]\w+|[{<\[][^/]*[}>\]]", "*", path)

    served = {
        key(one.method, one.path) for file in files if file.after for one in file.after.routes
    }
    for file in files:
        if file.before is None or (file.change.new_blob and file.after is None):
            continue
        for route in file.before.routes:
            if not {key(route.method, route.path), key("", route.path)} & served:
                name = f"{route.method} {route.path}".strip()
                yield Evidence(file.path, route.line, Confidence.INFERRED, "route_removed", name)
