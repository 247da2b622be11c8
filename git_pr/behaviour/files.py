"""Files that no definition, table or setting speaks for."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from posixpath import basename, commonpath, dirname

from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import LONG, scrubbed
from git_pr.behaviour.rules import fact, rules, stems, weight_of
from git_pr.behaviour.styles import restyled
from git_pr.behaviour.subjects import file_subject
from git_pr.facts.hunks import size
from git_pr.facts.layout import is_workflow
from git_pr.facts.manifests import is_manifest
from git_shared.code.conventions import is_view
from git_shared.code.roles import Role
from git_shared.code.source import Line
from git_shared.diff.model import FileDiff
from git_shared.git.changes import Status
from git_shared.place import Place
from git_shared.redaction import is_secret_file, redact

_LEAST_MOVED_TOGETHER = 3
_MOST_LINES_COMPARED = 12
_LONGEST_LINE = 1000
_COMPONENT = re.compile(r"(?m)^[ \t]*<([A-Z][\w.]*|[a-z]+-[a-z-]+)(?=[\s/>])")
_ALL = range(1 << 30)
_MINOR = 0.25  # of the weight, for a test, a document or a translation
_ASIDES = ("ignore", ".svg", ".editorconfig")
_MOST_OF_BULK = 12  # lines
_PRODUCT = (Role.SOURCE, Role.ASSET, Role.CONFIG, Role.MIGRATION)
_WHOLLY = (Status.ADDED, Status.REMOVED)
_SUPPORT = {Role.TEST: "tests", Role.DOCS: "documents", Role.LOCALE: "translations"}


def of_files(files: Sequence[FileDiff], told: Collection[str]) -> Iterator[Behaviour]:
    """`told` are the paths that other statements are about."""
    moved: set[FileDiff] = set()
    has_code = any(file.role is Role.SOURCE for file in files)
    for (old, new), members in folder_moves(files).items():
        moved.update(members)
        yield fact(
            Deed("folder_moved", (old or "./",), new or "./"),
            Place(members[0].path, 1),
            lines=len(members),
        )
    gone = {_stem(one.path): one for one in files if one.change.status is Status.REMOVED}
    for file in (one for one in files if one.change.status is Status.ADDED):
        if (was := gone.get(_stem(file.path))) and was.role is file.role:
            moved.update((was, file))
            deed = Deed("file_replaced", (basename(file.path),), was=basename(was.path))
            yield fact(deed, Place(file.path, 1), lines=size(was))
    for file in sorted((one for one in files if one not in moved), key=size, reverse=True):
        place = Place(file.path, min(file.change.added_lines, default=1))
        is_renamed = file.change.status is Status.RENAMED
        if is_renamed:
            old, new = file.change.old_path, file.path
            if basename(old) == basename(new):
                old, new = basename(old), f"{dirname(new) or '.'}/"
            deed = Deed("file_moved", (old,), new)
            yield fact(deed, place, times=_MINOR if file.role in _SUPPORT else 1)
        is_baseline = (
            has_code and file.role is not Role.SOURCE and "baseline." in file.path
        )  # a linter's
        if file.path not in told and not is_baseline and (file.change.hunks or not is_renamed):
            subject = file_subject(file.path)
            times = _MINOR if subject.name.endswith(_ASIDES) or "completion" in file.path else 1
            times = _MINOR if has_code and file.path.startswith(".github/") else times
            is_product = file.role in _PRODUCT and "test" not in file.path
            lines = share_of(file) if is_product else 0
            inside = _inside(file) or _styles(file)
            yield from (fact(x, place, subject, times=times, lines=max(1, lines)) for x in inside)
            yield from () if inside else _of_interpreter(file, lines)
            times = _MINOR if file.role in _SUPPORT and file.change.status in _WHOLLY else times
            yield fact(Deed(_kind(file), (subject.name,)), place, times=times, lines=lines)


def _of_interpreter(file: FileDiff, lines: float) -> Iterator[Behaviour]:
    """A script's first line passes for a comment, but decides how all the rest is run."""
    was, now = (side.text[:LONG].partition("\n")[0].strip() for side in (file.old, file.new))
    if was != now and was[:2] == now[:2] == "#!" and "[" not in was + now:
        deed = Deed("text_replaced", (scrubbed(now),), was=scrubbed(was))
        yield fact(deed, Place(file.path, 1), file_subject(file.path), lines=lines)


def _stem(path: str) -> tuple[str, str]:
    return dirname(path), basename(path).lstrip(".").partition(".")[0]


def of_components(file: FileDiff) -> Iterator[Behaviour]:
    """Those that a view's markup begins or ceases to show, where no tree holds that markup."""
    if (
        file.change.status is not Status.MODIFIED
        or file.role is Role.TEST
        or not is_view(file.path)
    ):
        return
    old, new = file.old.text, file.new.text
    place = Place(file.path, min(file.change.added_lines, default=1))
    for frame, own, other in (("now", new, old), ("stopped", old, new)):
        if names := tuple(
            f"<{x}>" for x in dict.fromkeys(_COMPONENT.findall(own)) if f"<{x}" not in other
        ):
            deed = Deed("renders", names)
            yield Behaviour(frame, (deed,), place, weight_of(deed), (file_subject(file.path),))


def share_of(file: FileDiff) -> float:
    """Styles, images and data take many lines to say little."""
    is_bulky = file.role is Role.ASSET and not rules().markup.search(file.path)
    return min(changed_lines(file) * _MINOR, _MOST_OF_BULK) if is_bulky else changed_lines(file)


def changed_lines(file: FileDiff, old: range = _ALL, new: range = _ALL) -> int:
    """Those that say something. One that replaces another counts once."""
    return max(
        sum(
            one.number in span
            and len(one.code.strip(" \t)]};,")) > 3
            and not side.is_import_at(one.number)
            for one in lines
        )
        for side, lines, span in ((file.old, file.removed, old), (file.new, file.added, new))
    )


def folder_moves(files: Sequence[FileDiff]) -> dict[tuple[str, str], list[FileDiff]]:
    """Files that moved together and are otherwise unchanged, by their old and new folder."""
    moves: dict[tuple[str, str], list[FileDiff]] = {}
    for file in files:
        if file.change.status is Status.RENAMED and not file.change.hunks:
            old, new = file.change.old_path, file.path
            kept = len(commonpath([old[::-1], new[::-1]]))
            moves.setdefault((old[: len(old) - kept], new[: len(new) - kept]), []).append(file)
    return {ends: each for ends, each in moves.items() if len(each) >= _LEAST_MOVED_TOGETHER}


def _inside(file: FileDiff) -> list[Deed]:
    """A few words that changed in a template or a style sheet."""
    is_text = file.role in (Role.ASSET, Role.SOURCE, Role.CONFIG) and not is_secret_file(file.path)
    if not is_text or file.change.status is not Status.MODIFIED or file.symbols:
        return []
    if file.change.is_symlink:
        return []
    if file.is_code_kept or not (file.added or file.removed):
        return []
    deeds = in_lines(file, file.removed, file.added)
    if is_manifest(file.path):  # what it lists is for its own reader to say
        return [one for one in deeds if stems(one.was) & stems(one.what[0])]
    is_shortened = not any(one.old and not one.new for one in file.change.hunks)
    is_shortened &= len(file.added) < len(file.change.added_lines)  # what is left is not `added`
    return [one for one in deeds if not (is_shortened and one.kind == "text_loses")]


def _styles(file: FileDiff) -> list[Deed]:
    is_read = file.change.status is Status.MODIFIED and size(file) <= rules().most["edited"]
    names = restyled(file) if is_read and file.role in (Role.ASSET, Role.SOURCE) else ()
    return [Deed("restyled", names)] if names else []


def in_lines(file: FileDiff, removed: Sequence[Line], added: Sequence[Line]) -> list[Deed]:
    """The few words in which so many lines differ."""
    sides = ((removed, file.old), (added, file.new))
    gaps = [
        [at for at, (one, later) in enumerate(pairwise(side)) if later.number > one.number + 1]
        for side in (removed, added)
    ]
    is_scattered = len(gaps[0]) != len(gaps[1]) or (
        gaps[0] != gaps[1] and len(removed) == len(added)
    )
    if is_scattered or len(removed) + len(added) > _MOST_LINES_COMPARED:
        return []
    from git_pr.behaviour.texts import differences

    texts = [
        "\n".join(
            one.code[:_LONGEST_LINE]
            for one in lines
            if not version.is_import_at(one.number) and not one.code.lstrip().startswith("# ")
        )
        for lines, version in sides
    ]
    return [] if any(redact(text, file.path) != text for text in texts) else differences(*texts)


def _kind(file: FileDiff) -> str:
    status = file.change.status
    if not file.role.is_counted and status is not Status.REMOVED:
        return "uncounted"
    if file.role in _SUPPORT and status not in _WHOLLY:
        return _SUPPORT[file.role]
    if status is Status.ADDED and is_workflow(file.path):
        return "workflows"
    if status in _WHOLLY:
        return f"files_{status}"
    if file.after and file.is_code_kept:
        return "layout"
    sides = ((file.old, file.removed), (file.new, file.added))
    are_imports = [
        side.is_import_at(x.number) for side, lines in sides for x in lines if x.code.strip()
    ]
    return "imports" if file.after and are_imports and all(are_imports) else "files_changed"
