"""What changed inside one file, a line to each kind of change."""

import re
from collections.abc import Iterator, Sequence

from git_pr.description import quoting
from git_pr.description.context import Context, line_counts
from git_pr.description.interfaces import route_lines
from git_pr.description.wording import Wording
from git_pr.facts.configuration import KeyChange
from git_pr.facts.definitions import Edit, call_changes, field_changes
from git_pr.facts.documents import changed_sections, new_entries
from git_pr.facts.hunks import added_text, removed_text
from git_pr.facts.test_files import case_names
from git_shared.code.roles import Role
from git_shared.code.source import Source, Symbol
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import Verb
from git_shared.git.changes import Status

_MOST_NAMES = 8
_MOST_LINES_OF_A_KIND = 4
_MOST_MEMBERS = 5
_MOST_ENTRIES = 3
_LONGEST_QUOTE = 140
_NUMBER = re.compile(r"= *(-?\d[\d_. *]{0,20}|true|false|True|False)[;,]?\s*$")


def file_heading(context: Context, file: FileDiff, folder: str = "") -> str:
    """`name` (new, +40), with the name as seen from the folder."""
    words, change = context.words, file.change
    remarks = []
    if change.status in (Status.ADDED, Status.REMOVED):
        remarks.append(words.say(f"file.{change.status}"))
    elif change.status is Status.RENAMED:
        remarks.append(words.say("file.renamed", old=quoting.path(change.old_path)))
    elif not change.hunks and change.old_blob == change.new_blob:
        remarks.append(words.say("file.mode"))
    if change.is_submodule or change.is_symlink:
        remarks.append(words.say("file.submodule" if change.is_submodule else "file.symlink"))
    elif change.additions or change.deletions:
        remarks.append(line_counts([file]))
    if file.after and file.is_code_kept:
        remarks.append(words.say("file.layout"))
    name = quoting.path(file.path.removeprefix(f"{folder}/") if folder else file.path)
    return words.say("list.remark", item=name, remark=words.row(remarks)) if remarks else name


def file_notes(context: Context, file: FileDiff) -> list[str]:
    if file.role is Role.TEST:
        return list(_test_notes(context, file))
    if file.role is Role.DOCS:
        return list(_document_notes(context, file))
    keys = context.facts.keys.get(file.path, ())
    notes = [*_definition_notes(context, context.edits_in(file)), *key_notes(context, keys)]
    routes = [change for change in context.facts.routes if change.path == file.path]
    return notes or route_lines(context, routes, _MOST_NAMES)


def edit_names(words: Wording, edits: Sequence[Edit], limit: int) -> str:
    """Their names, with a class that they all share named once."""
    owners = {edit.name.removesuffix(edit.symbol.name) for edit in edits}
    if len(edits) == 1 or len(owners) > 1 or not owners.pop().endswith("."):
        return words.series((quoting.name(edit.name) for edit in edits), limit)
    members = words.series((quoting.name(edit.symbol.name) for edit in edits), limit)
    return words.say("list.within", names=members, holder=quoting.name(edits[0].symbol.owner))


def key_notes(context: Context, keys: Sequence[KeyChange]) -> Iterator[str]:
    for status in (Status.ADDED, Status.MODIFIED, Status.REMOVED):
        if chosen := [key for key in keys if key.status is status]:
            names = context.words.row((_key(context, key) for key in chosen), _MOST_NAMES)
            yield context.words.say(f"edit.{status}", names=names)


def _key(context: Context, key: KeyChange) -> str:
    name = quoting.name(key.key)
    if key.versions is None:
        return name
    remark = " → ".join(map(quoting.name, key.versions))
    return context.words.say("list.remark", item=name, remark=remark)


def _definition_notes(context: Context, edits: Sequence[Edit]) -> Iterator[str]:
    """The larger edits that have more to tell than a name get a line each; the rest share one."""
    words = context.words
    for verb in Verb:
        chosen = sorted((edit for edit in edits if edit.verb is verb), key=_prominence)
        most = _MOST_NAMES if verb is Verb.SIGNATURE else _MOST_LINES_OF_A_KIND
        rest = []
        for index, edit in enumerate(chosen):
            if index < most and (told := _in_full(context, edit)):
                yield words.say(f"edit.{verb}", names=told)
            else:
                rest.append(edit)
        if rest:
            yield words.say(f"edit.{verb}", names=edit_names(words, rest, _MOST_NAMES))


def _prominence(edit: Edit) -> tuple[bool, int]:
    return not edit.symbol.is_public, -edit.lines


def _in_full(context: Context, edit: Edit) -> str:
    words, symbol, old = context.words, edit.symbol, edit.old
    name = quoting.name(edit.name)
    remark = ""
    if edit.verb is Verb.SIGNATURE and old:
        return _signature_change(context, old, symbol)
    if edit.verb is Verb.RENAMED and old:
        return f"{quoting.name(old.qualified_name)} → {name}"
    if edit.verb is Verb.ADDED and symbol.is_callable:
        return quoting.signature(symbol)
    if edit.verb is Verb.ADDED and edit.file.after:
        remark = words.row(map(quoting.name, _methods(edit.file.after, symbol)), _MOST_MEMBERS)
    elif edit.verb is Verb.MOVED:
        remark = words.say("file.renamed", old=quoting.path(edit.old_path))
    elif edit.verb is Verb.MODIFIED:
        remark = _value_change(context, edit) or _inner_change(context, edit)
    return words.say("list.remark", item=name, remark=remark) if remark else ""


def _signature_change(context: Context, old: Symbol, new: Symbol) -> str:
    """Old and new; or, where they are too long to show the difference, the parameters in it."""
    before, after = quoting.signature(old), quoting.signature(new)
    if before != after and not after.endswith("…`") and not before.endswith("…`"):
        return f"{before} → {after}"
    words = context.words
    was, now = ({*re.findall(r"[\w$]+", symbol.signature)} for symbol in (old, new))
    remarks = [
        words.say(key, names=words.series(map(quoting.name, names)))
        for key, names in (
            ("edit.gains", [x for x in _parameter_names(new) if x not in was]),
            ("edit.loses", [x for x in _parameter_names(old) if x not in now]),
        )
        if names
    ]
    name = quoting.name(new.qualified_name)
    return words.say("list.remark", item=name, remark=words.row(remarks)) if remarks else name


def _parameter_names(symbol: Symbol) -> list[str]:
    """With those of a destructured object, but never a word of a default value."""
    written = ",".join(parameter.name for parameter in symbol.parameters)
    return re.findall(r"(?:^|[,{]) *([\w$]+)", re.sub(r"""(["'`]).*?\1""", "", written))


def _methods(source: Source, holder: Symbol) -> list[str]:
    members = (s for s in source.symbols if s.owner == holder.name and s.is_callable)
    return [s.name for s in members if s.is_public and not s.name.startswith("_")]


def _value_change(context: Context, edit: Edit) -> str:
    """`30` → `60`, for a constant that is a number or a switch."""
    file, old, new = edit.file, edit.old, edit.symbol
    if not (file.before and file.after and old) or new.is_callable or len(new.lines) > 1:
        return ""
    if quoting.is_secret_name(new.name) or not context.censor.may_quote(file.path, new.line):
        return ""
    was = _NUMBER.search(file.before.code_lines[old.line - 1])
    now = _NUMBER.search(file.after.code_lines[new.line - 1])
    if not was or not now or was[1] == now[1]:
        return ""
    return f"{quoting.name(was[1])} → {quoting.name(now[1])}"


def _inner_change(context: Context, edit: Edit) -> str:
    words = context.words
    keys = ("now_calls", "no_longer_calls", "fields_added", "fields_removed")
    changes = zip(keys, (*call_changes(edit), *field_changes(edit)), strict=True)
    return words.say("list.semicolon").join(
        words.say(f"edit.{key}", names=words.series(map(quoting.name, names)), count=len(names))
        for key, names in changes
        if names
    )


def _test_notes(context: Context, file: FileDiff) -> Iterator[str]:
    if file.change.status is Status.REMOVED:
        return
    before, after = (case_names(file.path, text(file)) for text in (removed_text, added_text))
    for verb, names in (
        (Verb.ADDED, [name for name in after if name not in before]),
        (Verb.REMOVED, [name for name in before if name not in after]),
    ):
        if names:
            shown = context.words.row((_case(context, name) for name in names), _MOST_MEMBERS)
            yield context.words.say(f"edit.cases_{verb}", names=shown, count=len(names))


def _case(context: Context, name: str) -> str:
    if name.isidentifier():
        return quoting.name(name)
    return _in_quotes(context, name)


def _document_notes(context: Context, file: FileDiff) -> Iterator[str]:
    if entries := new_entries(file):
        for entry in entries[:_MOST_ENTRIES]:
            yield context.words.say("edit.entry", text=_in_quotes(context, entry))
        yield from context.words.rest(len(entries) - _MOST_ENTRIES)
    elif sections := changed_sections(file):
        shown = context.words.row((_in_quotes(context, x) for x in sections), _MOST_MEMBERS)
        yield context.words.say("edit.sections", names=shown, count=len(sections))


def _in_quotes(context: Context, text: str) -> str:
    shown = quoting.quotation(context.censor(text), _LONGEST_QUOTE)
    return context.words.say("list.quoted", text=shown)
