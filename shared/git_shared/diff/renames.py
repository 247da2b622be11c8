"""Recognising edits that only rename what the file itself declares."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from git_shared.code.tokens import TokenKind, texts_of
from git_shared.diff.edit import Edit, EditKind


def mark_renames(edits: Sequence[Edit]) -> list[Edit]:
    """One file's edits, knowing its renames; those that do nothing else are of kind `RENAME`."""
    renames = {
        (old, new)
        for edit in edits
        if edit.kind is EditKind.CODE and edit.is_to_code
        for old, new in set(_substitutions(edit))
        if any(edit.new.declares(line, new) for line in edit.added if new in edit.new.key_at(line))
        and any(edit.old.declares(at, old) for at in edit.removed if old in edit.old.key_at(at))
        and not _was_at_hand(new, edit)
    }
    if not renames:
        return list(edits)
    return [_with(edit, renames) if edit.kind is EditKind.CODE else edit for edit in edits]


def _substitutions(edit: Edit) -> Iterator[tuple[str, str]]:
    if edit.removed and edit.added and len(edit.old_tokens) == len(edit.new_tokens):
        for old, new in zip(edit.old_tokens, edit.new_tokens, strict=True):
            if old.text != new.text and old.kind is new.kind is TokenKind.NAME:
                yield old.text, new.text


def _was_at_hand(name: str, edit: Edit) -> bool:
    """Using another name that was already there changes what the code does."""
    function = edit.old.function_at(edit.old_at)
    lines = edit.old.within(function.lines) if function else None
    return name.lstrip("$@") in (edit.old.terms_at(lines) if lines else edit.old.counts)


def _with(edit: Edit, renames: set[tuple[str, str]]) -> Edit:
    before, after = texts_of(edit.old_tokens), texts_of(edit.new_tokens)
    own = sorted(
        (old, new)
        for old, new in renames
        if before.count(old) > after.count(old) and after.count(new) > before.count(new)
    )
    if not own:
        return edit
    is_only_renamed = len(before) == len(after) and all(
        old.depth == new.depth and (old.text == new.text or (old.text, new.text) in own)
        for old, new in zip(edit.old_tokens, edit.new_tokens, strict=True)
    )
    return replace(edit, kind=EditKind.RENAME if is_only_renamed else edit.kind, renames=tuple(own))
