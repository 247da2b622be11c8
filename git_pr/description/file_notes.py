"""What is left to say of one file, after the overview."""

from collections.abc import Iterator

from git_pr.description import quoting
from git_pr.description.context import Context, line_counts
from git_pr.facts.documents import changed_sections, new_entries
from git_pr.facts.test_files import cases_changed
from git_shared.code.roles import Role
from git_shared.code.source import SymbolKind
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import Verb
from git_shared.git.changes import Status

_MOST_MEMBERS = 5
_MOST_ENTRIES = 3
_LONGEST_QUOTE = 140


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
    own = (one for one in context.further if one.place.path == file.path)
    return [context.sentences.sentence(one) for one in own] or _definitions(context, file)


def _definitions(context: Context, file: FileDiff) -> list[str]:
    """Their names, where nothing else is said of the file."""
    places = (place for one in context.leading for place in (one.place, *one.repeats))
    if any(place.path == file.path for place in places):
        return []
    names: dict[Verb, dict[str, None]] = {}
    for edit in context.edits_in(file):
        verb = edit.verb if edit.verb in (Verb.ADDED, Verb.REMOVED) else Verb.MODIFIED
        is_only_moved = edit.verb is Verb.MOVED and not edit.change.effects
        if (edit.symbol.is_callable or edit.symbol.kind is SymbolKind.CLASS) and not is_only_moved:
            names.setdefault(verb, {})[quoting.name(edit.symbol.name)] = None
    words = context.words
    return [
        words.say(f"edit.{verb}", names=words.row(each, _MOST_MEMBERS))
        for verb, each in names.items()
    ]


def _test_notes(context: Context, file: FileDiff) -> Iterator[str]:
    if file.change.status is Status.REMOVED:
        return
    came, went = cases_changed(file)
    told = {text for one in context.leading if one.place.path == file.path for text in one.quoted}
    for verb, names in (
        (Verb.ADDED, [name for name in came if name not in told]),
        (Verb.REMOVED, went),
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
        told = {one.deeds[0].words for one in context.leading}
        entries = [entry for entry in entries if entry not in told]
        for entry in entries[:_MOST_ENTRIES]:
            yield context.words.say("edit.entry", text=_in_quotes(context, entry))
        yield from context.words.rest(len(entries) - _MOST_ENTRIES)
    elif sections := changed_sections(file):
        shown = context.words.row((_in_quotes(context, x) for x in sections), _MOST_MEMBERS)
        yield context.words.say("edit.sections", names=shown, count=len(sections))


def _in_quotes(context: Context, text: str) -> str:
    shown = quoting.quotation(context.censor(text), _LONGEST_QUOTE)
    return context.words.say("list.quoted", text=shown)
