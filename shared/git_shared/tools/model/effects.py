"""What changed in a file, a line for each difference: far shorter than its diff."""

from collections.abc import Collection, Iterator

from git_shared.code.nodes import Node
from git_shared.diff.effects.effect import Effect, EffectKind
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import SymbolChange, Verb
from git_shared.diff.version import Version
from git_shared.redaction import HIDDEN, is_secret_file, redact
from git_shared.text import one_line, shorten
from git_shared.tools.model.excerpt import redacted_lines

_LONGEST_CODE = 80


def effect_lines(file: FileDiff, within: Collection[int] | None = None) -> Iterator[str]:
    """With `within`, only the differences on those lines of the new file. No secrets."""
    if is_secret_file(file.path):
        return
    if within is None:
        yield from filter(None, map(_definition, file.symbols))
    if not file.effects:
        return
    # A changed literal comes without its name, so the lines around it decide.
    old_secrets, new_secrets = _secret_lines(file.old), _secret_lines(file.new)
    for effect in file.effects:
        is_placed = effect.new or effect.after
        line = effect.place.line if is_placed else file.diff.follow(file.old, effect.place.line)[1]
        if within is None or line in within:
            sides = ((effect.old, old_secrets), (effect.new, new_secrets))
            texts = [_code(effect, node, secrets) for node, secrets in sides if node]
            yield _effect(effect, texts)


def _definition(change: SymbolChange) -> str:
    """A renamed or moved one is told where it arrives."""
    if change.verb in (Verb.MODIFIED, Verb.SIGNATURE) or (change.twin and not change.after):
        return ""
    origin = change.origin
    former = f" from {origin.symbol.name} in {one_line(origin.file.path)}" if change.twin else ""
    return f"{change.symbol.qualified_name}: {change.verb}{former}"


def _effect(effect: Effect, texts: list[str]) -> str:
    home = effect.home.symbol.qualified_name if effect.home.symbol else "top level"
    if effect.kind is EffectKind.REWRITTEN:
        return f"{home}: rewritten"
    return (
        f"{home}: {effect.kind} {effect.change}: {' -> '.join(dict.fromkeys(texts))}{_of(effect)}"
    )


def _of(effect: Effect) -> str:
    """What a bare value belongs to."""
    is_part = effect.kind in (
        EffectKind.ARGUMENT,
        EffectKind.ENTRY,
        EffectKind.LITERAL,
        EffectKind.VALUE,
    )
    name = effect.name
    if is_part and not name:
        name = effect.label.text if effect.label else str(effect.call.callee) if effect.call else ""
    return f" (of {name})" if name.replace(".", "_").isidentifier() else ""


def _code(effect: Effect, node: Node, secrets: Collection[int]) -> str:
    if any(node.line <= line <= node.end_line for line in secrets):
        return HIDDEN
    return shorten(one_line(redact(effect.text(node))), _LONGEST_CODE)


def _secret_lines(version: Version) -> set[int]:
    pairs = zip(version.lines, redacted_lines(version.path, version.lines), strict=False)
    return {number for number, (line, shown) in enumerate(pairs, 1) if line != shown}
