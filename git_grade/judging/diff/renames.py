"""Recognising edits that only rename what the file itself declares."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from git_grade.judging.diff.edit import Edit
from git_grade.judging.tokens import is_name
from git_grade.judging.version import Version
from git_grade.rules.kind import Kind
from git_grade.rules.syntax import patterns
from git_shared.code.languages import is_code

# What follows or precedes a name where it is declared.
_DECLARED = (
    r"\b(?:let|const|var|val|for|as|catch|class|type|struct|interface)[\s(]+(?:mut |\w+ )?{0}\b"
    r"|(?<![\w.]){0}(?:\s*,\s*\w+)*(?:\s+=\s|\s*:=|\s+in\b|\)?\s*[=-]>)|\|(?:\w+, )*{0}[,|]"
    r"|\brescue\b.*=> {0}\b|^\s*(?!return|throw|delete)\w+[\s*&]+{0}\s*(?:\[\w*\])?;"
)


def mark_renames(edits: Sequence[Edit]) -> list[Edit]:
    """One file's edits, knowing its renames; those that do nothing else are of kind `RENAME`."""
    code = [edit for edit in edits if edit.kind is Kind.CODE and is_code(edit.new.path)]
    renames = {
        (old, new)
        for edit in code
        for old, new in _substitutions(edit)
        if new not in _surroundings(edit)
        and any(declares(edit.new, line, new) for line in edit.added)
        and any(declares(edit.old, line, old) for line in edit.removed)
    }
    return [_with(edit, renames) if edit.kind is Kind.CODE else edit for edit in edits]


def _substitutions(edit: Edit) -> Iterator[tuple[str, str]]:
    if len(edit.before) == len(edit.after):
        for old, new in zip(edit.before, edit.after, strict=True):
            if old != new and is_name(old) and is_name(new):
                yield old, new


def _surroundings(edit: Edit) -> set[str]:
    """Using another name that was already at hand changes what the code does."""
    function = edit.old.function_at(edit.old_at)
    return set(edit.old.tokens_at(function.lines) if function else edit.old.counts)


def declares(version: Version, line: int, name: str) -> bool:
    code = version.code_at(line)
    if re.search(_DECLARED.format(name), code):
        return True
    # The function's own name, or a parameter; not a type, which is capitalised.
    header = patterns().function.search(code)
    is_parameter = name[0].islower() and re.search(rf"[(,]\s*(?:\S+ )?{name}\s*[:,)= ]", code)
    return bool(header and (name in header.groups() or is_parameter))


def _with(edit: Edit, renames: set[tuple[str, str]]) -> Edit:
    own = sorted(pair for pair in renames if pair[0] in edit.lost and pair[1] in edit.gained)
    if not own:
        return edit
    is_only_renamed = len(edit.before) == len(edit.after) and all(
        old == new or (old, new) in own for old, new in zip(edit.before, edit.after, strict=True)
    )
    return replace(edit, kind=Kind.RENAME if is_only_renamed else edit.kind, renames=tuple(own))
