"""Setting apart new lines that do nothing: unused code, bare imports and suppressions."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache
from itertools import groupby

from msgspec.structs import replace

from git_grade.judging.edit import FixEdit
from git_grade.judging.syntax import called, is_one_of
from git_grade.rules.calls import calls
from git_grade.rules.syntax import patterns
from git_shared.code.languages import is_code
from git_shared.code.plain import function_opened_at
from git_shared.code.roles import Role
from git_shared.code.source import Symbol, SymbolKind
from git_shared.diff.edit import EditKind
from git_shared.diff.version import Version
from git_shared.place import Place

Mentions = Mapping[str, Mapping[Place, str]]  # for a name, the graded commit's lines that have it

_HOLLOW_TEST_LINES = 2
_LONGEST_CHAIN = 4
_RUN_BY_THE_LANGUAGE = ("main", "init", "initialize", "constructor", "deinit", "_")


def new_definitions(edit: FixEdit) -> Iterator[Symbol]:
    """The functions, constants and variables whose names the edit brings into its file."""
    version, added = edit.new, set(edit.added)
    if edit.kind is not EditKind.CODE or not is_code(version.path) or version.role is Role.CONFIG:
        return
    listed = _by_first_line(version)
    for line in edit.added:
        if all(term in edit.old.counts for term in version.terms[line - 1]) and line not in listed:
            continue
        found = (
            listed.get(line) or function_opened_at(version.source, line) or _variable(version, line)
        )
        if found and found.name not in edit.old.counts:
            lines = (each for each in found.lines if version.terms[each - 1])
            if added.issuperset(lines):
                yield found


@cache
def _by_first_line(version: Version) -> dict[int, Symbol]:
    return {found.lines.start: found for found in version.source.symbols}


def mark_idle(edits: Sequence[FixEdit], mentions: Mentions) -> list[FixEdit]:
    unused = _unused_lines(edits, mentions)
    return [part for edit in edits for part in _parts(edit, unused[edit.new])]


def _unused_lines(edits: Sequence[FixEdit], mentions: Mentions) -> Mapping[Version, Set[int]]:
    """What only unused code uses is unused too."""
    unused: dict[Version, set[int]] = {edit.new: set() for edit in edits}
    for edit in (edit for edit in edits if edit.kind is EditKind.CODE):
        for line in (at for at in edit.added if _never_runs(edit.new, at)):
            unused[edit.new].update(edit.new.source.outline.block_from(line))
    waiting = [(found, edit.new) for edit in edits for found in new_definitions(edit)]
    names = {found.name for found, _ in waiting}
    users: dict[str, list[Version]] = defaultdict(list)
    for version in (each for each in unused if names and each.role is not Role.DOCS):
        for name in version.counts.keys() & names:
            users[name].append(version)
    edited = {version.path for version in unused}
    elsewhere = {
        name for name in names if any(at.path not in edited for at in mentions.get(name, ()))
    }
    waiting = [(found, home) for found, home in waiting if found.name not in elsewhere]
    for _ in range(_LONGEST_CHAIN):
        dead = {each for each in waiting if _is_unused(*each, users[each[0].name], unused)}
        for found, home in dead:
            unused[home].update(found.lines)
        waiting = [each for each in waiting if dead and each not in dead]
    return unused


def _variable(version: Version, line: int) -> Symbol | None:
    """A local that a statement on the line does nothing but declare."""
    bound = version.source.bindings(range(line, line + 1)) if version.function_at(line) else []
    if len(bound) != 1 or bound[0].value is None or "using" in version.terms[line - 1]:
        return None
    name, value = bound[0].name.lstrip("$"), bound[0].value
    is_held = any(is_one_of(calls().locks, called(call)) for call in value.calls)
    return None if is_held else Symbol(name, SymbolKind.VARIABLE, line, value.end_line)


def _never_runs(version: Version, line: int) -> bool:
    words = [term for term in version.terms[line - 1] if term not in (":", "then")]
    return len(words) == 2 and words[0] in ("if", "while") and words[1] in ("false", "False", "0")


def _parts(edit: FixEdit, unused: Set[int]) -> Iterator[FixEdit]:
    if edit.kind is not EditKind.CODE:
        yield edit
        return
    kinds = {line: _kind_at(edit.new, line, unused) for line in edit.added}
    for kind, run in groupby(edit.added, kinds.get):
        if kind in (EditKind.UNUSED, EditKind.EXCUSE):
            lines = tuple(run)
            yield replace(edit, kind=kind, removed=(), added=lines, new_at=lines[0])
    added = tuple(line for line in edit.added if kinds[line] is EditKind.CODE)
    if added or edit.removed:
        yield replace(edit, added=added, new_at=min(added, default=edit.new_at))


def _kind_at(version: Version, line: int, unused: Set[int]) -> EditKind:
    code = version.code_at(line)
    is_prose = not is_code(version.path) and patterns().excuse.search(code)
    if is_prose or patterns().suppression.match(code):
        return EditKind.EXCUSE
    return EditKind.UNUSED if line in unused else EditKind.CODE


def _is_unused(
    found: Symbol, home: Version, users: Sequence[Version], unused: Mapping[Version, Set[int]]
) -> bool:
    if home.is_test_at(found.lines.start):
        return found.is_callable and _is_hollow(found, home)
    is_special = found.name.endswith("__") or found.name.startswith(("~", "operator"))
    if found.is_hooked or is_special or found.name in _RUN_BY_THE_LANGUAGE:
        return False
    # Frameworks read fields, settings and migrations without naming them.
    is_declarative = not found.is_callable and (found.owner or "settings" in home.path)
    if is_declarative or home.role is Role.MIGRATION:
        return False
    return not any(
        not (version is home and line in found.lines)
        and line not in unused[version]
        and not version.is_import_at(line)
        and not version.is_test_at(line)
        for version in users
        for line in version.find((found.name,))
    )


def _is_hollow(test: Symbol, home: Version) -> bool:
    """A test that asserts nothing and calls nothing."""
    lines = [home.code_at(line) for line in test.lines if home.terms[line - 1]]
    if any(map(patterns().assertion.search, lines[1:])):
        return False
    return len(lines) <= _HOLLOW_TEST_LINES and home.counts[test.name] == 1
