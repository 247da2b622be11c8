"""Blocks that stand, the same or nearly so, in three or more places."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from operator import eq

from git_pr.factors.cleanup.blocks import MOSTLY, Block, Text
from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import sources
from git_shared.code.conventions import is_view
from git_shared.confidence import sure_if
from git_shared.diff.model import FileDiff
from git_shared.diff.runs import likeness
from git_shared.place import Place
from git_shared.tables import Rules, Table

_MOST_COMPARED = 30  # copies of one block; a table of thousands of like rows must not be quadratic
_FARTHEST = 5000  # tokens for which copies are followed
_OPENING = 3  # tokens that a line keeps when it is only edited


class _Rules(Rules):
    least_copies: int
    least_lines: int
    least_distinct_words: int
    least_likeness: float
    least_tokens: dict[int, int]
    sure_tokens: int


_rules = Table(__file__, _Rules)


def duplicate_blocks(facts: Facts) -> Iterator[Evidence]:
    texts = [
        Text(file.after, _written_anew(file), file.before)
        for file in sources(facts.branch)
        if file.after and len(file.added) >= _rules().least_lines
    ]
    if not texts:
        return
    texts += map(Text, facts.branch.surroundings.lookalikes.values())
    size = min(_rules().least_tokens.values())
    new = [
        Block(text, at, size)
        for text in texts
        for at in text.starts
        if text.lines[at] in text.fresh
    ]
    by_key = _index(texts, {block.shape for block in new}, size)
    reported: set[Place] = set()
    for block in new:
        if block.place in reported:
            continue
        candidates = [one for key in block.keys for one in by_key[key][:_MOST_COMPARED]]
        if len(set(candidates)) < _rules().least_copies:
            continue
        if copies := _copies_of(block, candidates):
            reported.update(_extent(copies))
            if block.text.has_gained(copies[0].shape):
                yield _evidence(copies)


def _written_anew(file: FileDiff) -> frozenset[int]:
    """The new lines, less those that are a removed one with a small edit."""
    olds = defaultdict(list)
    for line in file.removed:
        key = file.old.key_at(line.number)
        olds[key[:_OPENING]].append(Counter(key))
    fresh = set()
    for line in file.added:
        key = file.new.key_at(line.number)
        kin = olds[key[:_OPENING]]
        if kin and likeness(kin[-1], Counter(key)) >= MOSTLY:
            kin.pop()
        else:
            fresh.add(line.number)
    return frozenset(fresh)


def _index(texts: Sequence[Text], shapes: set[str], size: int) -> dict[str, list[Block]]:
    """The blocks of those shapes, under each of their keys."""
    by_key = defaultdict(list)
    for text in texts:
        for start in text.starts:
            if text.shape[start : start + size] in shapes:
                block = Block(text, start, size)
                for key in block.keys:
                    by_key[key].append(block)
    return by_key


def _copies_of(block: Block, candidates: Sequence[Block]) -> list[Block]:
    """The block and its copies, if they are long enough for how many of them are new."""
    rules = _rules()
    for least_new, size in sorted(rules.least_tokens.items(), key=lambda item: item[1]):
        grown = block.grown_to(size, rules.least_lines)
        if len(grown.shape) < size or not grown.is_new or not _is_substantial(grown):
            continue
        # A few long lines that differ in a word are the project's way of saying something.
        least = 1 if grown.size > size else rules.least_likeness
        copies = [grown]
        for other in (candidate._replace(size=grown.size) for candidate in candidates):
            if _is_alike(grown, other, least) and not any(_overlap(other, one) for one in copies):
                copies.append(other)
        if len(copies) < rules.least_copies:
            break
        new = sum(copy.is_new for copy in copies)
        if new >= least_new and (new >= rules.least_copies or _is_logic(grown)):
            return copies
    return []


def _is_logic(block: Block) -> bool:
    """One more table row, attribute or piece of markup in the usual form is no copied code."""
    holder = block.text.source.enclosing(block.place.line)
    is_markup = block.shape.startswith("<")
    return bool(holder and holder.is_callable and block.place.line >= holder.line and not is_markup)


def _is_substantial(block: Block) -> bool:
    rules = _rules()
    has_lines = len(set(block.lines)) >= rules.least_lines
    holder = block.text.source.enclosing(block.place.line)
    is_accessor = (
        holder and len(holder.lines) <= rules.least_lines and block.lines[-1] > holder.end_line
    )
    if is_accessor or (not holder and is_view(block.place.path)):
        return False  # a row of them is no logic, and nor is a page's markup
    return has_lines and len(set(block.words)) >= rules.least_distinct_words


def _is_alike(one: Block, other: Block, least: float) -> bool:
    if one.shape != other.shape:
        return False
    words = one.words
    return sum(map(eq, words, other.words)) >= len(words) * least


def _overlap(one: Block, other: Block) -> bool:
    return one.text is other.text and abs(one.start - other.start) < one.size


def _extent(copies: Sequence[Block]) -> Iterator[Place]:
    """Their lines, and those after them for as long as the copies go on alike."""
    shapes = [copy._replace(size=_FARTHEST).shape for copy in copies]
    # What the first and the last in order share, all share.
    pairs = enumerate(zip(min(shapes), max(shapes), strict=False))
    size = next((at for at, (one, other) in pairs if one != other), len(min(shapes)))
    for copy in copies:
        lines = set(copy._replace(size=size).lines)
        yield from (Place(copy.text.source.path, line) for line in lines)


def _evidence(copies: Sequence[Block]) -> Evidence:
    first, *others = copies
    holder = first.text.source.enclosing(first.place.line)
    grown = [copy._replace(size=max(copy.size, _rules().sure_tokens)) for copy in copies]
    exact = sum(copy.is_new and copy.words == grown[0].words for copy in grown)
    is_exact = exact >= _rules().least_copies
    confidence = sure_if(is_exact and holder and holder.is_callable)
    return Evidence(
        *(first.place.path, first.place.line, confidence, "duplicate_block"),
        subject=holder.qualified_name if holder else "",
        count=len(copies),
        related=tuple(other.place for other in others),
    )
