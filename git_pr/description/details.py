"""The implementation details: the project's edges first, then the files by area."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from git_pr.behaviour.files import folder_moves
from git_pr.description import quoting
from git_pr.description.areas import Area, group_files
from git_pr.description.context import Context, line_counts
from git_pr.description.file_notes import file_heading, file_notes
from git_pr.description.interfaces import interface_sections
from git_pr.description.markup import bullets, folded, paragraphs, table
from git_pr.facts.hunks import size
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff

_Notes = Mapping[str, Sequence[str]]  # by path
_Moves = Mapping[tuple[str, str], Sequence[FileDiff]]

_MOST_FILES_UNGROUPED = 8
_LEAST_FILES_TABULATED = 15
_MOST_UNFOLDED = 450  # characters


class _Room(Struct, frozen=True):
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
    return tuple(_rendition(context, moves, areas, room, notes) for room in _ROOMS)


def _rendition(
    context: Context, moves: _Moves, areas: Sequence[Area], room: _Room, notes: _Notes
) -> str:
    """The overview has told what matters, so more than a few lines are folded."""
    edges = paragraphs(*interface_sections(context, room.entries), _moves(context, moves, room))
    files = _files(context, areas, room, notes)
    is_list = edges and files.startswith("- ")  # areas have headings of their own
    heading = f"**{context.words.say('details.files')}**" if is_list else ""
    whole = paragraphs(edges, heading, files, _uncounted(context, room))
    is_telling = any(notes.values()) or len(notes) <= 1
    if not whole or (is_telling and not edges and len(whole) <= _MOST_UNFOLDED):
        return whole
    is_large = sum(len(area.files) for area in areas) >= _LEAST_FILES_TABULATED
    by_area = _area_table(context, areas) if is_large else ""
    if is_large and not room.files:
        return paragraphs(edges, by_area, _uncounted(context, room))
    summary = context.words.say("details.by_file", count=len(context.branch.files))
    return paragraphs(by_area, folded(summary, whole))


def _largest(files: Sequence[FileDiff], count: int) -> list[FileDiff]:
    """In the order that they came in."""
    chosen = {file.path for file in sorted(files, key=size, reverse=True)[:count]}
    return [file for file in files if file.path in chosen]


def _files(context: Context, areas: Sequence[Area], room: _Room, notes: _Notes) -> str:
    files = [file for area in areas for file in area.files]
    if len(files) <= _MOST_FILES_UNGROUPED:
        return _file_list(context, files, "", replace(room, files=len(files)), notes)
    return paragraphs(*(_section(context, area, room, notes) for area in areas))


def _area_name(context: Context, area: Area) -> str:
    if area.role is not Role.SOURCE:
        return context.words.say(f"role.{area.role}")
    if area.folder:
        return quoting.path(f"{area.folder}/")
    is_spread = any("/" in file.path for file in area.files)
    return context.words.say("details.elsewhere" if is_spread else "details.top")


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
    names = (quoting.path(file.path.removeprefix(f"{area.folder}/")) for file in area.files)
    listed = context.words.row(names, 6)
    line = context.words.say("list.remark", item=listed, remark=line_counts(area.files))
    return f"- {line}"


def _area_table(context: Context, areas: Sequence[Area]) -> str:
    header = [context.words.say(f"details.{name}") for name in ("area", "file_count", "lines")]
    rows = ((_area_name(context, a), f"{len(a.files):,}", line_counts(a.files)) for a in areas)
    return table(header, rows)


def _moves(context: Context, moves: _Moves, room: _Room) -> str:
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
