"""New algorithms and data structures: named, taken from a library, or written by hand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from git_pr.factors.concurrency import new_uses
from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import added_symbols, sources, spelled
from git_shared.code.conventions import conventions_of
from git_shared.code.source import Line, Source, Symbol, SymbolKind
from git_shared.confidence import Confidence
from git_shared.diff.model import FileDiff
from git_shared.tables import Pattern, Rules, Table


class _Rules(Rules):
    names: Pattern
    structures: Pattern
    primitives: Pattern
    loop: Pattern
    jump: Pattern
    step: Pattern
    bits: Pattern
    mathematics: Pattern
    layout: Pattern
    least_lines: int
    least_steps: int
    least_bit_lines: int
    least_formula_steps: int
    least_new: float
    least_share: float


_rules = Table(__file__, _Rules)


def algorithms(facts: Facts) -> Iterator[Evidence]:
    yield from new_uses(facts.branch, lambda _: (_rules().primitives,), "data_structure")
    for file in sources(facts.branch):
        for symbol, kind in _in_file(file, file.after) if file.after else ():
            yield Evidence(file.path, symbol.line, Confidence.INFERRED, kind, symbol.qualified_name)


def _in_file(file: FileDiff, source: Source) -> Iterator[tuple[Symbol, str]]:
    added = list(added_symbols(file))
    for symbol in added:
        if symbol.kind is SymbolKind.CLASS and _rules().structures.search(spelled(symbol.name)):
            yield symbol, "data_structure"
    written = defaultdict(list)
    for line in file.added:
        if function := file.new.function_at(line.number):
            written[function].append(line)
    for function, lines in written.items():
        if len(lines) < _rules().least_lines or _rules().layout.search(spelled(function.name)):
            continue
        is_new = function in added
        if is_new and _calls_itself(source, function) and _steps(lines, loops=True):
            yield function, "recursion"
        elif is_new and _rules().names.search(spelled(function.name)) and _steps(lines, loops=True):
            yield function, "named_algorithm"
        elif (
            _is_mostly_new(function, lines)
            and _computes(source, lines)
            and not _did_compute(file, function)
        ):
            yield function, "computation"


def _did_compute(file: FileDiff, function: Symbol) -> bool:
    """Then its lines were only edited."""
    old = (one.before for one in file.symbols if one.after is function and one.before)
    lines = [line for one in old for line in file.removed if line.number in one.lines]
    return bool(lines) and _computes(file.old.source, lines)


def _is_mostly_new(function: Symbol, lines: Sequence[Line]) -> bool:
    """One more case in a long decoder or a drawing routine is no new algorithm."""
    return len(lines) >= len(function.lines) * _rules().least_new


def _steps(lines: Sequence[Line], *, loops: bool = False) -> list[str]:
    rules = _rules()
    texts = (line.bare for line in lines)
    found = (text for text in texts if loops or not rules.loop.search(text))
    working = (one for one in found if rules.step.search(one) or (loops and rules.loop.search(one)))
    return [text for text in working if not rules.layout.search(spelled(text))]


def _computes(source: Source, lines: Sequence[Line]) -> bool:
    """Most loops only hand each item on. An algorithm keeps count, indexes or calculates."""
    rules, steps = _rules(), _steps(lines)
    if sum(bool(rules.bits.search(line.bare)) for line in lines) >= rules.least_bit_lines:
        return True
    loops = sum(bool(rules.loop.search(line.bare)) for line in lines)
    jumps = sum(bool(rules.jump.search(line.bare)) for line in lines) if loops > 1 else 0
    distinct = {*map(str.strip, steps)}
    if len(distinct) < rules.least_steps or len(steps) + jumps < len(lines) * rules.least_share:
        return False
    is_formula = len(steps) >= rules.least_formula_steps and any(
        map(rules.mathematics.search, steps)
    )
    openers = (at for one in lines if one.bare in steps for at in source.outline.above(one.number))
    return is_formula or any(rules.loop.search(source.bare_lines[at - 1]) for at in openers)


def _calls_itself(source: Source, symbol: Symbol) -> bool:
    """An overload that hands over to another is no recursion."""
    is_implicit = not symbol.owner or conventions_of(source.path).implicit_self
    receivers = {"self", "this", "Self", *([""] if is_implicit else [])}
    calls = source.calls_on(range(symbol.line + 1, symbol.end_line + 1))
    if not any(call.name == symbol.name and call.receiver in receivers for call in calls):
        return False
    namesakes = (one for one in source.symbols if one.qualified_name == symbol.qualified_name)
    return not symbol.is_override and sum(not one.is_prototype for one in namesakes) == 1
