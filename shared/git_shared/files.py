"""The one door to files that a user or a repository names. No tracked link leads out of it."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from git_shared.console import tell
from git_shared.errors import Failure
from git_shared.text import MEGABYTE, Decoded, read_encoding
from git_shared.tools import process

LARGEST_INPUT = 16 * MEGABYTE
_MOST_LINKS = 40  # where the system gives up too
_UNSET_FOR_LOOKUP = ("GIT_INDEX_FILE", "GIT_LITERAL_PATHSPECS")


class UnsafeLink(Failure):
    """A link that came with the repository would choose what is read or written."""


def read_text(path: Path, limit: int = LARGEST_INPUT) -> str:
    """A user's file, however their editor saved it."""
    return _readable(_read_bytes(path, limit), str(path)).text


def read_message(path: Path, limit: int = LARGEST_INPUT) -> str:
    """A file whose text will be stored or published."""
    return message_from(_read_bytes(path, limit), str(path))


def file_text(name: str, limit: int = LARGEST_INPUT) -> str:
    """`-` is standard input."""
    if name != "-":
        return read_message(Path(name), limit)
    data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
    if len(data) > limit:
        raise Failure(f"the text is over the limit of {limit // MEGABYTE} MB; shorten it")
    return message_from(data, "standard input")


def message_from(data: bytes, origin: str) -> str:
    """Text that will be stored or published. Short text can be misread, so a guess is told."""
    decoded = _readable(data, origin)
    if decoded.guess:
        tell(f"{origin} is not Unicode, and was read as {decoded.guess}; if wrong, use UTF-8")
    return decoded.text if "\n" in decoded.text else decoded.text.replace("\r", "\n")


def argument_text(value: str, origin: str) -> str:
    """An argument or a variable. Python has escaped any bytes in it that were not UTF-8."""
    if any("\udc80" <= character <= "\udcff" for character in value):
        return message_from(os.fsencode(value), origin)
    return value.replace("\r\n", "\n")


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode(errors="replace"))


def write_bytes(path: Path, data: bytes) -> None:
    """Replace the file in one step. Only the user's own links are followed to a file."""
    _refuse_tracked_links(path, "write")
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device or a pipe, such as /dev/stdout
        else:
            _replace(Path(os.path.realpath(path)), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Failure(f"cannot write {path}: {error.strerror}") from error


def tracked_links(path: Path) -> Iterator[tuple[Path, Path]]:
    """Each tracked link on the way to the path, and the top of the work tree that has it."""
    reached, steps, followed = Path("/"), list(path.absolute().parts), 0
    while steps and followed < _MOST_LINKS:
        step = Path(os.path.normpath(reached / steps.pop(0)))
        if os.path.islink(step):  # noqa: PTH114 (Path.is_symlink raises in a closed folder)
            if top := _work_tree_tracking(step):
                yield step, top
            steps[:0], followed = step.readlink().parts, followed + 1
        else:
            reached = step


def _refuse_tracked_links(path: Path, verb: str) -> None:
    end = Path(os.path.realpath(path))
    for link, top in tracked_links(path):
        parts = end.relative_to(top).parts if end.is_relative_to(top) else None
        leads_out = parts is None or ".git" in map(str.lower, parts)
        if leads_out or (verb == "write" and Path(os.path.realpath(link)) == end):
            raise UnsafeLink(
                f"will not {verb} {path} through the tracked symbolic link {link};"
                " remove the link, or name another file"
            )


def _work_tree_tracking(link: Path) -> Path | None:
    """Asked where the link lies, which may be in a submodule; then where GIT_DIR says."""
    places: list[tuple[Path | None, tuple[str, ...]]] = [
        (link.parent, ("GIT_DIR", "GIT_WORK_TREE"))
    ]
    if "GIT_DIR" in os.environ:
        places.append((None, ()))
    for folder, unset in places:
        env = dict.fromkeys((*_UNSET_FOR_LOOKUP, *unset))
        name = f":(literal,icase){link.name if folder else link}"
        if process.run(["git", "ls-files", "--", name], cwd=folder, env=env, check=False).stdout:
            top = process.run(["git", "rev-parse", "--show-toplevel"], cwd=folder, env=env)
            return Path(top.text)
    return None


def _read_bytes(path: Path, limit: int) -> bytes:
    _refuse_tracked_links(path, "read")
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Failure(f"cannot read {path}: {error.strerror}") from error
    if len(data) > limit:
        raise Failure(f"{path} is over the limit of {limit / MEGABYTE:g} MB; shorten it")
    return data


def _readable(data: bytes, origin: str) -> Decoded:
    if decoded := read_encoding(data):
        return decoded
    raise Failure(f"{origin} is not text in a known encoding; save it as UTF-8")


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
