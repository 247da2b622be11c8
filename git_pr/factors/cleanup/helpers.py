"""New functions that the project already has."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice, pairwise

from msgspec import Struct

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


class _Function(Struct, frozen=True, dict=True):
    source: Source
    symbol: Symbol

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.symbol.name)

    @cached_property
    def is_helper(self) -> bool:
        """It needs no object, or is a method kept among the utilities."""
        name = self.source.path.rpartition("/")[2].lower()
        return not self.symbol.owner or bool(_rules().folders.search(name))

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
        for source in {**parsed, **branch.neighbours, **branch.surroundings.lookalikes}.values()
        for symbol in source.symbols
        if symbol.is_callable
        and not symbol.is_prototype
        and symbol.line not in source.test_lines
        and (source.path, symbol) not in changed
    ]
    helpers = [old for old in existing if old.is_helper]
    for new in added[:_MOST_COMPARED]:
        count = _definitions(branch, new.symbol.name)
        if count <= _rules().most_copies:
            namesakes = [old for old in existing if old.words == new.words]
            same = _by_name(new, namesakes, is_rare=count <= _rules().most_definitions)
            yield from islice(chain(same, _by_body(new, helpers)), 1)


def _is_dictated(source: Source, symbol: Symbol) -> bool:
    """Whether a base class or a framework asks for it, so that each class has its own."""
    owner = source.owner_of(symbol)
    head = source.bare_lines[symbol.line - 1]
    is_own = symbol.name[0] in "_#" or "private " in head or "static " in head
    is_for_a_base = owner and owner.bases and not is_own
    is_asked_for = symbol.is_override or symbol.is_constructor or symbol.is_prototype
    is_found = symbol.is_public and is_discovered(source, symbol)
    return bool(is_asked_for or is_for_a_base or is_found or "abstract " in head)


def _definitions(branch: Branch, name: str) -> int:
    return sum(role_of(place.path) is Role.SOURCE for place in branch.definitions.get(name, ()))


def _by_name(
    new: _Function, namesakes: Sequence[_Function], *, is_rare: bool
) -> Iterator[Evidence]:
    rules = _rules()
    for old in namesakes:
        if not _are_kin(new, old) or old.source.path == new.source.path or _delegates(new, old):
            continue
        is_telling = old.is_helper or len(new.words) > 1
        is_long = is_telling and new.pairs.total() >= rules.least_namesake_tokens
        is_like = is_long and _likeness(new, old, rules.like_body)
        if is_like or (is_rare and old.is_helper and _is_same_helper(new, old)):
            is_offered = old.is_helper and old.symbol.is_public
            yield _evidence(
                new, old, "same_name", is_offered and (_is_copy(new, old) or _is_shared(old))
            )


def _by_body(new: _Function, helpers: Sequence[_Function]) -> Iterator[Evidence]:
    copied = (old for old in helpers if old.words != new.words and _is_copy(new, old))
    return (_evidence(new, old, "same_body") for old in copied if _are_kin(new, old))


def _evidence(new: _Function, old: _Function, kind: str, is_sure: object = False) -> Evidence:
    path, symbol, related = new.source.path, new.symbol, (Place(old.source.path, old.symbol.line),)
    return Evidence(path, symbol.line, sure_if(is_sure), kind, symbol.name, related=related)


def _are_kin(new: _Function, old: _Function) -> bool:
    return family_of(old.source.path) == family_of(new.source.path)


def _is_copy(new: _Function, old: _Function) -> bool:
    return new.pairs.total() >= _rules().least_tokens and _likeness(new, old, _rules().same_body)


def _is_same_helper(new: _Function, old: _Function) -> bool:
    is_offered_method = new.symbol.owner and new.symbol.is_public  # it belongs to its class
    if is_offered_method or len(new.symbol.parameters) != len(old.symbol.parameters):
        return False
    is_telling = len(new.words) > 1 and _is_shared(old) and new.is_helper
    return old.symbol.is_public and (is_telling or _likeness(new, old, _rules().similar_body))


def _is_shared(function: _Function) -> bool:
    return bool(_rules().folders.search(function.source.path.lower()))


def _delegates(new: _Function, old: _Function) -> bool:
    """A wrapper reuses the helper."""
    calls = new.source.calls_on(new.symbol.lines)
    is_imported = any(old.symbol.name in one.originals for one in new.source.imports)
    return is_imported or any(call.name == old.symbol.name for call in calls)


def _likeness(one: _Function, other: _Function, least: float) -> bool:
    if min(one.length, other.length) < max(one.length, other.length) * least**2:
        return False
    larger = max(one.pairs.total(), other.pairs.total(), 1)
    return (one.pairs & other.pairs).total() >= larger * least
