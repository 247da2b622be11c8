"""The variables and fields that hold a value of some type, as far as their own line says."""

from collections.abc import Callable, Collection, Iterator, Sequence

from git_shared.code.source import Source
from git_shared.code.tokens import TokenKind, lex

_JOINS = frozenset((".", "::", "->", "\\"))
_BETWEEN = frozenset(":=*&?|<") | {":=", "||=", "||", "??=", "new", "await", "try", "mut", "$"}
_MOST_LINES = 40


def holders(
    source: Source, names: Collection[str], is_held: Callable[[Sequence[str]], bool]
) -> Iterator[tuple[str, str]]:
    """Each holder, with the one of `names` that starts its type or what builds it.

    Every language writes the two side by side: `Pay pay`, `pay *sdk.Client`, `pay = sdk.client()`.
    """
    lines = (text for at, text in enumerate(source.bare_lines, 1) if at not in source.import_lines)
    naming = [text for text in lines if any(name in text for name in names)] if names else []
    for line in naming[:_MOST_LINES]:
        tokens = list(lex(line))
        texts = [token.text.lstrip("$@") for token in tokens]
        for start, name in enumerate(texts):
            if name not in names or (start and texts[start - 1] in _JOINS):
                continue
            end = start
            while end + 2 < len(texts) and texts[end + 1] in _JOINS:
                end += 2
            before = (at for at in reversed(range(start)) if texts[at] not in _BETWEEN)
            after = (at for at in range(end + 1, len(texts)) if texts[at] not in ("*", "&", "?"))
            beside = (at for at in (next(after, None), next(before, None)) if at is not None)
            held = next((at for at in beside if tokens[at].kind is TokenKind.NAME), None)
            if held is not None and is_held(texts[start : end + 1 : 2]):
                yield texts[held], name
