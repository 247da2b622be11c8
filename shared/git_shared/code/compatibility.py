"""Whether code that used a definition still fits its new form."""

import re
from collections.abc import Iterator, Sequence

from git_shared.code.conventions import conventions_of
from git_shared.code.language import language_of
from git_shared.code.nodes import Node
from git_shared.code.source import Parameter, Source, Symbol, SymbolKind
from git_shared.code.tokens import spelling
from git_shared.confidence import Confidence
from git_shared.tables import Pattern, Rules, Table, Words

_MEMBER = re.compile(r"([\w$]+)(\??):([^:]*?)(?=[,;] ?[\w$]+\??:|[,;]? ?\}$)")


class _Rules(Rules):
    argument_types: Pattern
    loose_types: Words


_rules = Table(__file__, _Rules)


def broken_fields(old: Symbol, new: Symbol) -> Iterator[str]:
    """Those that are gone, and those that a caller who fills the record must now give."""
    before, after = ([one for one in each.members if one.is_public] for each in (old, new))
    if old.bases != new.bases or not after:
        return  # they may come from elsewhere now
    kept = {member.name for member in after}
    yield from (member.name for member in before if member.name not in kept)
    if new.kind is not SymbolKind.CLASS and _rules().argument_types.search(new.name):
        yield from (one.name for one in after if not one.is_optional and one not in before)


def breakage(source: Source, old: Symbol, new: Symbol) -> Confidence | None:
    """How surely a call that was right is now wrong; None if every such call still fits."""
    if not (old.is_callable and new.is_callable):
        return None
    if conventions_of(source.path).checks_types:
        if len(new.parameters) > len(old.parameters) and new.parameters[-1].is_variadic:
            new = new.taking(new.parameters[:-1])  # no call has to give it
        known = {one.name for one in old.parameters}
        needed = tuple(one for one in new.parameters if one.name in known or not one.is_optional)
        if len(new.parameters) > len(old.parameters):
            new = new.taking(needed)
        pairs = list(zip(old.parameters, new.parameters, strict=False))
        is_demanded = any(was.is_optional and not now.is_optional for was, now in pairs)
        (*taken, given), (*takes, gives) = _declared_types(old), _declared_types(new)
        is_broken = (
            is_demanded
            or len(taken) != len(takes)
            or any(now not in (was, f"{was}?") for was, now in zip(taken, takes, strict=True))
            or given not in (gives, f"{gives}?")
        )
        return Confidence.CONFIRMED if is_broken else None
    if _drops_or_demands(old.parameters, new.parameters):
        return Confidence.CONFIRMED
    pairs = list(zip(old.parameters, new.parameters, strict=False))
    if _is_reordered(old.parameters, new.parameters):
        return Confidence.INFERRED
    rules = language_of(source.path)
    if rules and rules.passes_by_name:
        kept = {parameter.name for parameter in new.parameters}
        lost = [one for one in old.parameters if one.name not in kept and not one.is_variadic]
        return Confidence.INFERRED if any(not one.name.startswith("_") for one in lost) else None
    is_retyped = any(_narrows(was.type, now.type) for was, now in pairs)
    return Confidence.INFERRED if is_retyped or _narrows(new.returns, old.returns) else None


def is_async(source: Source, function: Symbol) -> bool:
    return function.is_callable and "async" in source.bare_lines[function.line - 1].split()


def receivers(call: Node, function: Symbol) -> list[str] | None:
    """The parameter that takes each argument; None if the call does not fit, or may not."""
    named = {one.name: one for one in function.parameters if not one.is_variadic}
    places = (one.name for one in named.values() if not one.is_keyword)
    rest = next((one.name for one in function.parameters if one.is_variadic), "")
    found = []
    for argument in call.arguments:
        label = argument.pair[0].text if argument.pair and argument.pair[1] else ""
        if argument.text.startswith(("*", "...")) or argument.text.endswith("..."):
            return None
        # A label that is no parameter's name is Swift's, or stands in a mark of its own.
        is_by_name = label in named or (label and not any(one.marks for one in named.values()))
        found.append((label if label in named else rest) if is_by_name else next(places, rest))
    is_short = any(not one.is_optional and name not in found for name, one in named.items())
    return found if all(found) and not is_short else None


def _declared_types(symbol: Symbol) -> list[str]:
    """Without the package paths, result names and `const` that a caller does not see."""
    results = re.sub(r"(?<=[(,]) ?\w+ (?=[\w*\[])", "", symbol.returns).strip("()")
    types = [*(f"{one.type}{'...' * one.is_variadic}" for one in symbol.parameters), results]
    types = [re.sub(r"^const (?=[^*&\[]*$)", "", one) for one in types]  # a copy either way
    return [
        "".join(spelling(re.sub(r"\w+(?:::|\.(?=\w))|'\w+", "", one.replace("interface{}", "any"))))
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


def _is_reordered(old: Sequence[Parameter], new: Sequence[Parameter]) -> bool:
    """A parameter that is passed by position now stands in another."""
    was, now = (
        {one.name: at for at, one in enumerate(side) if not one.is_keyword and not one.is_variadic}
        for side in (old, new)
    )
    return any(now.get(name, at) != at for name, at in was.items())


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
    old, new = old.lower(), new.lower()  # to PHP, `Filesystem` is `FileSystem`
    was_of, is_of = spelling(old), spelling(new if old.startswith("?") else new.lstrip("?\\"))
    return not ({*was_of} <= {*is_of} if "|" in is_of else was_of == is_of)
