"""The implementation details: the project's edges first, then the files by area."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from git_pr.description import quoting
from git_pr.description.areas import Area, folder_moves, group_files
from git_pr.description.context import Context, line_counts
from git_pr.description.file_notes import file_heading, file_notes, key_notes
from git_pr.description.interfaces import interface_sections
from git_pr.description.markup import bullets, folded, paragraphs, table
from git_pr.facts.hunks import size
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import Verb

_Notes = Mapping[str, Sequence[str]]  # by path

_MOST_FILES_UNGROUPED = 8
_MOST_FILES_UNFOLDED = 14


@dataclass(frozen=True)
class _Room:
    entries: int  # routes, statements and the like
    files: int  # in each area
    has_notes: bool


_ROOMS = (_Room(20, 25, True), _Room(10, 8, True), _Room(10, 8, False), _Room(5, 0, False))


def write_details(context: Context) -> tuple[str, ...]:
    """The renditions, fullest first."""
    moves = folder_moves(context.counted)
    moved = {file.path for files in moves.values() for file in files}
    areas = group_files([file for file in context.counted if file.path not in moved])
    shown = (file for area in areas for file in _largest(area.files, _ROOMS[0].files))
    notes = {file.path: file_notes(context, file) for file in shown}
    return tuple(
        paragraphs(
            *interface_sections(context, room.entries),
            _moves(context, moves, room),
            _files(context, areas, room, notes),
            _uncounted(context, room),
        )
        for room in _ROOMS
    )


def _largest(files: Sequence[FileDiff], count: int) -> list[FileDiff]:
    """In the order that they came in."""
    chosen = {file.path for file in sorted(files, key=size, reverse=True)[:count]}
    return [file for file in files if file.path in chosen]


def _files(context: Context, areas: Sequence[Area], room: _Room, notes: _Notes) -> str:
    words = context.words
    files = [file for area in areas for file in area.files]
    if not files:
        return ""
    has_company = next(interface_sections(context, 1), None) is not None
    heading = f"**{words.say('details.files')}**" if has_company else ""
    if len(files) <= _MOST_FILES_UNGROUPED:
        room = replace(room, files=len(files))
        return paragraphs(heading, _file_list(context, files, "", room, notes))
    sections = paragraphs(*(_section(context, area, room, notes) for area in areas))
    if len(files) <= _MOST_FILES_UNFOLDED and room.files:
        return sections
    by_file = folded(words.say("details.by_file", count=len(files)), sections)
    return paragraphs(heading, _area_table(context, areas), by_file if room.files else "")


def _area_name(context: Context, area: Area) -> str:
    if area.role is not Role.SOURCE:
        return context.words.say(f"role.{area.role}")
    return quoting.path(f"{area.folder}/") if area.folder else context.words.say("details.top")


def _section(context: Context, area: Area, room: _Room, notes: _Notes) -> str:
    heading = f"**{_area_name(context, area)}**"
    if area.role is Role.LOCALE:
        return paragraphs(heading, _translations(context, area))
    folder = area.folder if area.role is Role.SOURCE else ""
    return paragraphs(heading, _file_list(context, area.files, folder, room, notes))


def _file_list(
    context: Context, files: Sequence[FileDiff], folder: str, room: _Room, notes: _Notes
) -> str:
    lines = []
    for file in _largest(files, room.files):
        heading = file_heading(context, file, folder)
        told = notes[file.path] if room.has_notes else ()
        if len(told) == 1:
            lines.append(f"- {heading} — {told[0]}")
        else:
            lines += [f"- {heading}", *(f"  - {note}" for note in told)]
    return "\n".join([*lines, *(f"- {x}" for x in context.words.rest(len(files) - room.files))])


def _translations(context: Context, area: Area) -> str:
    """The same keys change in every language, so they are told once."""
    names = (quoting.path(file.path.removeprefix(f"{area.folder}/")) for file in area.files)
    listed = context.words.row(names, 6)
    line = context.words.say("list.remark", item=listed, remark=line_counts(area.files))
    keys = max((context.facts.keys.get(file.path, ()) for file in area.files), key=len)
    return "\n".join([f"- {line}", *(f"  - {note}" for note in key_notes(context, keys))])


def _area_table(context: Context, areas: Sequence[Area]) -> str:
    columns = ("area", "file_count", "lines", "main_changes")
    rows = (
        (
            _area_name(context, area),
            f"{len(area.files):,}",
            line_counts(area.files),
            context.words.say("list.semicolon").join(_main_changes(context, area)),
        )
        for area in areas
    )
    return table([context.words.say(f"details.{column}") for column in columns], rows)


def _main_changes(context: Context, area: Area) -> Iterator[str]:
    words = context.words
    edits = [edit for file in area.files for edit in context.edits_in(file)]
    edits.sort(key=lambda edit: -edit.lines)
    if not edits or area.role is not Role.SOURCE:
        largest = sorted(area.files, key=size, reverse=True)
        yield words.row((quoting.path(file.path.rpartition("/")[2]) for file in largest), 2)
        return
    for verb in Verb:
        if names := [edit.name for edit in edits[:4] if edit.verb is verb]:
            yield words.say(f"edit.{verb}", names=words.row(map(quoting.name, names)))


def _moves(context: Context, moves: dict[tuple[str, str], list[FileDiff]], room: _Room) -> str:
    words = context.words
    lines = [
        words.say(
            "details.move",
            old=quoting.path(old or "./"),
            new=quoting.path(new or "./"),
            count=len(files),
        )
        for (old, new), files in moves.items()
    ]
    listing = bullets(lines[: room.entries] + words.rest(len(lines) - room.entries))
    return paragraphs(f"**{words.say('details.moves')}**", listing) if lines else ""


def _uncounted(context: Context, room: _Room) -> str:
    words = context.words
    by_role: dict[Role, list[str]] = {}
    for file in context.branch.files:
        if not file.role.is_counted:
            by_role.setdefault(file.role, []).append(file.path)
    groups = [
        words.say(
            "list.remark",
            item=words.row(map(quoting.path, paths), room.entries // 2),
            remark=words.say(f"role.{role}"),
        )
        for role, paths in by_role.items()
    ]
    listing = words.say("list.semicolon").join(groups)
    return words.say("details.uncounted", names=listing) if groups else ""
