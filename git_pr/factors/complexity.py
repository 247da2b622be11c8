"""Code that takes thought to follow: concurrency and algorithms."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from git_pr.branch.model import Branch
from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import (
    added_logic,
    added_symbols,
    removed_logic,
    running_code,
    sources,
    spelled,
)
from git_shared.code.conventions import conventions_of
from git_shared.code.source import Line, Source, Symbol, SymbolKind
from git_shared.confidence import Confidence, sure_if
from git_shared.tables import Pattern, Rules, Table
from git_shared.text import indent_of

_Patterns = Callable[[str], Sequence[Pattern | None]]  # for a path


class _Concurrency(Rules):
    primitives: Pattern


class _Algorithm(Rules):
    names: Pattern
    structures: Pattern
    primitives: Pattern
    loop: Pattern
    computed_index: Pattern
    least_lines: int


_rules = Table(__file__, _Algorithm)


_concurrency_rules = Table(__file__, _Concurrency, "concurrency")


def concurrency(facts: Facts) -> Iterator[Evidence]:
    common = _concurrency_rules().primitives
    return _new_uses(
        facts.branch, lambda path: (conventions_of(path).concurrency, common), "concurrency"
    )


def algorithms(facts: Facts) -> Iterator[Evidence]:
    yield from _new_uses(facts.branch, lambda _: (_rules().primitives,), "data_structure")
    for file in sources(facts.branch):
        for symbol in added_symbols(file):
            if file.after and (kind := _algorithm_in(file.after, symbol)):
                name = symbol.qualified_name
                yield Evidence(file.path, symbol.line, Confidence.INFERRED, kind, name)


def _new_uses(branch: Branch, primitives: _Patterns, kind: str) -> Iterator[Evidence]:
    """The primitives that the branch has more of than it takes away."""
    files = running_code(branch)
    gone = Counter(
        use for file in files for _, use in _uses(removed_logic(file), primitives(file.path))
    )
    for file in files:
        for line, use in _uses(added_logic(file), primitives(file.path)):
            gone[use] -= 1
            if gone[use] < 0:
                yield Evidence(file.path, line, sure_if(file.after), kind, use)


def _uses(lines: Iterable[Line], patterns: Sequence[Pattern | None]) -> Iterator[tuple[int, str]]:
    for line in lines:
        if found := next(filter(None, (one and one.search(line.bare) for one in patterns)), None):
            yield line.number, found[0].strip(" \t.{()")


def _algorithm_in(source: Source, symbol: Symbol) -> str | None:
    rules = _rules()
    if len(symbol.lines) < rules.least_lines and symbol.kind is not SymbolKind.CLASS:
        return None
    if symbol.kind is SymbolKind.CLASS:
        return "data_structure" if rules.structures.search(spelled(symbol.name)) else None
    if not symbol.is_callable:
        return None
    body = source.bare_lines[symbol.line : symbol.end_line]
    loops = [line for line in body if rules.loop.search(line)]
    if loops and rules.names.search(spelled(symbol.name)):
        return "named_algorithm"
    if _calls_itself(source, symbol, body):
        return "recursion"
    is_nested = len({indent_of(line) for line in loops}) > 1
    is_indexed = sum(bool(rules.computed_index.search(line)) for line in body) > 1
    return "nested_loops" if loops and is_nested and is_indexed else None


def _calls_itself(source: Source, symbol: Symbol, body: Iterable[str]) -> bool:
    """An overload that hands over to another is no recursion."""
    receiver = r"(?:self\.|this\.|Self::)"
    is_implicit = not symbol.owner or conventions_of(source.path).implicit_self
    own_call = rf"(?<![\w.:]){receiver}{'?' * is_implicit}{re.escape(symbol.name)}\("
    if not re.search(own_call, "\n".join(body)):
        return False
    return sum(one.qualified_name == symbol.qualified_name for one in source.symbols) == 1
