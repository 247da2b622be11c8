"""Which hunks are one finding's fix and no other's, so that undoing them puts it on trial."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from git_grade.patch import Piece, overlap
from git_grade.testing.trees import Trees
from git_grade.verdicts import Judgement, Verdict
from git_shared.code.source import Symbol, SymbolKind

_ACTED_ON = (Verdict.PASS, Verdict.PARTIAL, Verdict.REGRESSION)


class Share(Struct, frozen=True):
    judgement: Judgement
    pieces: frozenset[Piece]  # all of its fix
    inside: frozenset[Piece]  # those in the cited code itself
    definition: Symbol | None  # the one that it cites


def shares_of(judgements: Sequence[Judgement], trees: Trees) -> Iterator[Share]:
    cited = [_cited_definition(each, trees) for each in judgements]
    own = [_own_pieces(each, trees) for each in judgements]
    claims, rivals = Counter(piece for pieces in own for piece in pieces), Counter(cited)
    for judgement, (path, definition), pieces in zip(judgements, cited, own, strict=True):
        is_alone = rivals[path, definition] == 1
        if definition:
            within = _pieces_of(definition, path, trees)
        else:
            within = set(trees.patch.at_cited_lines(judgement))
        sole = {piece for piece in pieces if claims[piece] == 1}
        if definition and is_alone:
            called = () if judgement.verdict in _ACTED_ON else _callees(definition, path, trees)
            sole |= {piece for piece in (*within, *called) if not claims[piece]}
        inside = {piece for piece in sole & within if not _adds_a_definition(piece, trees)}
        if sole:
            yield Share(judgement, frozenset(sole), frozenset(inside), definition)


def _own_pieces(judgement: Judgement, trees: Trees) -> set[Piece]:
    cited = trees.patch.at_cited_lines(judgement)
    shown = map(trees.patch.at, judgement.evidence if judgement.verdict in _ACTED_ON else ())
    return {piece for piece in (*cited, *shown) if piece and not trees.is_test(piece)}


def _cited_definition(judgement: Judgement, trees: Trees) -> tuple[str, Symbol | None]:
    path, spans = trees.patch.cited(judgement)
    source = trees.source(trees.before, path) if spans else None
    symbol = source.enclosing(spans[0].start) if source else None
    return path, symbol if symbol and symbol.kind is not SymbolKind.CLASS else None


def _pieces_of(definition: Symbol, path: str, trees: Trees) -> set[Piece]:
    now = trees.patch.path_now(path)
    source = trees.source(trees.after, now)
    symbols = source.symbols if source else ()
    successors = [each for each in symbols if each.qualified_name == definition.qualified_name]
    return {
        piece
        for piece in trees.patch.pieces.get(now, ())
        if overlap(piece.hunk.old, definition.lines)
        or (len(successors) == 1 and overlap(piece.hunk.new, successors[0].lines))
        if not trees.is_test(piece)
    }


def _callees(definition: Symbol, path: str, trees: Trees) -> Iterator[Piece]:
    """The hunks in what it calls, where a fix may lie that the diff did not tie to the finding."""
    source = trees.source(trees.before, path)
    names = {call.name for call in (source.calls_on(definition.lines) if source else ())}
    for change in trees.patch.fixes.changes:
        other = trees.source(trees.before, change.old_path) if change.hunks else None
        for symbol in other.symbols if other else ():
            if symbol.is_callable and symbol.name in names:
                yield from _pieces_of(symbol, change.old_path, trees)


def _adds_a_definition(piece: Piece, trees: Trees) -> bool:
    """Then a test may need the hunk for the newcomer's sake, and never run the cited code."""
    old = trees.source(trees.before, piece.change.old_path)
    new = trees.source(trees.after, piece.path)
    known = {symbol.qualified_name for symbol in old.symbols} if old else set()
    added = (each for each in (new.symbols if new else ()) if each.line in piece.hunk.new)
    return any(symbol.qualified_name not in known for symbol in added)
