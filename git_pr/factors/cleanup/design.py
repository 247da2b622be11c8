"""Abstraction that nothing needs yet, and collaborators that a test cannot replace."""

import re
from collections.abc import Iterator

from git_pr.branch.model import Branch
from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import added_calls, added_symbols, code_of, sources
from git_shared.code.conventions import conventions_of
from git_shared.code.roles import Role, role_of
from git_shared.code.source import Call, Source, Symbol, SymbolKind
from git_shared.code.words import terms_of
from git_shared.confidence import Confidence
from git_shared.place import Place
from git_shared.tables import Pattern, Rules, Table


class _Rules(Rules):
    collaborators: Pattern
    wiring: Pattern
    makers: Pattern
    fallback: Pattern


_design_rules = Table(__file__, _Rules)


def over_abstraction(facts: Facts) -> Iterator[Evidence]:
    for file in sources(facts.branch):
        for symbol in added_symbols(file):
            if file.after:
                yield from _unused_type_parameters(file.after, symbol)
                yield from _single_implementation(facts.branch, file.after, symbol)


def _unused_type_parameters(source: Source, symbol: Symbol) -> Iterator[Evidence]:
    if symbol.is_override or not symbol.type_parameters:
        return
    # Go keeps a type's methods outside it.
    methods = (one for one in source.symbols if one.owner == symbol.name)
    outside = [one for one in methods if one.line not in symbol.lines]
    code = "\n".join(code_of(source, one) for one in (symbol, *outside))
    for name in symbol.type_parameters:
        if terms_of(code).count(name) == 1:
            subject = f"{symbol.name}<{name}>"
            yield Evidence(
                source.path, symbol.line, Confidence.INFERRED, "unused_type_parameter", subject
            )


def _single_implementation(branch: Branch, source: Source, symbol: Symbol) -> Iterator[Evidence]:
    methods = (one for one in source.symbols if one.owner == symbol.name and one.is_callable)
    if symbol.kind is not SymbolKind.INTERFACE or not any(methods):
        return
    if symbol.name.endswith("Ext"):
        return  # Rust's one way to give another crate's type a method
    places = branch.mentions.get(symbol.name, ())
    if any(role_of(place.path) is Role.TEST for place in places):
        return  # a test double is a second implementation
    name = re.escape(symbol.name)
    implementing = re.compile(
        rf"\bimplements\b[^{{]*\b{name}\b|\b{name}(?:<.*>)? for |^class \w+\(.*\b{name}\b"
    )
    found = [place for place in places if implementing.search(branch.quotes[place])]
    heirs = (
        x for file in sources(branch) for x in file.new.source.symbols if symbol.name in x.bases
    )
    if len(found) == 1 and found[0] != Place(source.path, symbol.line) and len([*heirs]) < 2:
        kind = "single_implementation"
        yield Evidence(source.path, symbol.line, Confidence.SPECULATIVE, kind, symbol.name)


def tight_coupling(facts: Facts) -> Iterator[Evidence]:
    rules = _design_rules()
    for file in sources(facts.branch):
        for call in added_calls(file):
            name = call.receiver if call.name == "new" else call.name.removeprefix("New")
            is_class = name[:1].isupper() and not rules.makers.match(name)
            is_collaborator = is_class and rules.collaborators.search(name)
            if is_collaborator and file.after and _is_hardwired(file.after, call, name, rules):
                yield Evidence(
                    file.path, call.line, Confidence.INFERRED, "direct_construction", name
                )


def _is_hardwired(source: Source, call: Call, name: str, rules: _Rules) -> bool:
    """A class makes it for itself, with no way to be handed another."""
    holder = source.enclosing(call.line)
    line = source.bare_lines[call.line - 1]
    if holder is None or rules.fallback.search(line) or _is_default(source, call):
        return False
    if rules.wiring.search(holder.qualified_name) or name in (holder.name, holder.owner):
        return False
    if not (call.is_construction or call.name != name or _may_be_a_class(source, call)):
        return False
    if conventions_of(source.path).functions_build_records:
        entries = (one for one in source.nodes_on(range(call.line, call.line + 1)) if one.pair)
        return holder.name.lower().startswith("new") and any(name in one.text for one in entries)
    if holder.kind is SymbolKind.CLASS or holder.is_constructor:
        return True
    is_in_method = call.is_construction and holder.kind is SymbolKind.METHOD
    return is_in_method and not rules.makers.match(holder.name) and "return" not in line


def _is_default(source: Source, call: Call) -> bool:
    """Of a parameter, for which a caller can give another."""
    nodes, start = source.nodes_on(range(call.line, call.line + 1)), call.read_node().start
    return any("parameter" in one.kind and one.start <= start < one.end for one in nodes)


def _may_be_a_class(source: Source, call: Call) -> bool:
    """Where methods start with a capital too, `factory.BaseRepo()` builds nothing."""
    if call.receiver:
        return any(call.receiver.partition(".")[0] in one.names for one in source.imports)
    return not any(one.is_callable and one.name == call.name for one in source.symbols)
