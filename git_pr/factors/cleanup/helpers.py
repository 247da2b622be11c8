"""New functions that the project already has."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from git_pr.branch.model import Branch
from git_pr.factors.cleanup.discovery import is_discovered
from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import added_symbols, code_of, sources
from git_shared.code.languages import family_of
from git_shared.code.roles import Role, role_of
from git_shared.code.source import Source, Symbol
from git_shared.code.tokens import spelling
from git_shared.code.words import words_of
from git_shared.confidence import sure_if
from git_shared.place import Place
from git_shared.tables import Pattern, Rules, Table

_MOST_COMPARED = 300  # new functions; each is compared with every old one of its size


class _Rules(Rules):
    folders: Pattern
    most_definitions: int
    least_tokens: int
    most_copies: int
    least_namesake_tokens: int
    same_body: float
    like_body: float
    similar_body: float


@dataclass(frozen=True)
class _Function:
    source: Source
    symbol: Symbol

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.symbol.name)

    @cached_property
    def length(self) -> int:
        """A measure cheap enough to rule most comparisons out."""
        return sum(map(len, code_of(self.source, self.symbol).split()))

    @cached_property
    def pairs(self) -> Counter[tuple[str, str]]:
        """The body's adjacent tokens, with parameters known by their position."""
        aliases = {one.name: f"${at}" for at, one in enumerate(self.symbol.parameters)}
        aliases[self.symbol.name] = "$"
        head, _, body = code_of(self.source, self.symbol).partition("\n")
        return Counter(pairwise(aliases.get(token, token) for token in spelling(body or head)))


_rules = Table(__file__, _Rules)


def reinvented_helpers(facts: Facts) -> Iterator[Evidence]:
    branch = facts.branch
    files = sources(branch)
    added = [
        _Function(file.after, symbol)
        for file in files
        for symbol in added_symbols(file)
        if file.after and symbol.is_callable and not _is_dictated(file.after, symbol)
    ]
    if not added:
        return
    changed = {(file.path, change.after) for file in files for change in file.symbols}
    parsed = {file.path: file.after for file in files if file.after}
    existing = [
        _Function(source, symbol)
        for source in {**parsed, **branch.neighbours, **branch.lookalikes}.values()
        for symbol in source.symbols
        if symbol.is_callable
        and symbol.line not in source.test_lines
        and (source.path, symbol) not in changed
    ]
    for new in added[:_MOST_COMPARED]:
        namesakes = _definitions(branch, new.symbol.name)
        if namesakes <= _rules().most_copies:
            yield from _rival_of(new, existing, is_rare=namesakes <= _rules().most_definitions)


def _is_dictated(source: Source, symbol: Symbol) -> bool:
    """Whether a base class or a framework asks for it, so that each class has its own."""
    owner = source.owner_of(symbol)
    is_for_a_base = symbol.is_public and owner and owner.bases
    is_asked_for = symbol.is_override or symbol.is_constructor or symbol.is_prototype
    return bool(
        is_asked_for or is_for_a_base or (symbol.is_public and is_discovered(source, symbol))
    )


def _is_helper(source: Source, symbol: Symbol) -> bool:
    """A function that needs no object, or a method kept among the utilities."""
    is_free = not symbol.owner or _rules().folders.search(source.path.rpartition("/")[2].lower())
    return bool(is_free)


def _definitions(branch: Branch, name: str) -> int:
    return sum(role_of(place.path) is Role.SOURCE for place in branch.definitions.get(name, ()))


def _rival_of(
    new: _Function, existing: Sequence[_Function], *, is_rare: bool
) -> Iterator[Evidence]:
    rules = _rules()
    for old in existing:
        if family_of(old.source.path) != family_of(new.source.path):
            continue
        is_namesake = old.words == new.words
        if is_namesake and (old.source.path == new.source.path or _delegates(new, old)):
            continue
        is_helper = _is_helper(old.source, old.symbol)
        if not (is_helper or is_namesake):
            continue
        is_copy = new.pairs.total() >= rules.least_tokens and _likeness(new, old, rules.same_body)
        is_like = (
            is_namesake
            and new.pairs.total() >= rules.least_namesake_tokens
            and _likeness(new, old, rules.like_body)
        )
        if (
            is_copy
            or is_like
            or (is_namesake and is_rare and is_helper and _is_same_helper(new, old))
        ):
            is_offered = is_namesake and is_helper and old.symbol.is_public
            is_sure = is_offered and (is_copy or _is_shared(old))
            yield Evidence(
                *(new.source.path, new.symbol.line, sure_if(is_sure)),
                kind="same_name" if is_namesake else "same_body",
                subject=new.symbol.name,
                related=(Place(old.source.path, old.symbol.line),),
            )
            return


def _is_same_helper(new: _Function, old: _Function) -> bool:
    is_offered_method = new.symbol.owner and new.symbol.is_public  # it belongs to its class
    if is_offered_method or len(new.symbol.parameters) != len(old.symbol.parameters):
        return False
    is_telling = len(new.words) > 1 and _is_shared(old)
    return old.symbol.is_public and (is_telling or _likeness(new, old, _rules().similar_body))


def _is_shared(function: _Function) -> bool:
    return bool(_rules().folders.search(function.source.path.lower()))


def _delegates(new: _Function, old: _Function) -> bool:
    """A wrapper reuses the helper."""
    calls = (call for call in new.source.calls if call.line in new.symbol.lines)
    is_imported = any(old.symbol.name in one.originals for one in new.source.imports)
    return is_imported or any(call.name == old.symbol.name for call in calls)


def _likeness(one: _Function, other: _Function, least: float) -> bool:
    if min(one.length, other.length) < max(one.length, other.length) * least**2:
        return False
    larger = max(one.pairs.total(), other.pairs.total(), 1)
    return (one.pairs & other.pairs).total() >= larger * least
