"""Reading files out of git, and parsing them as far as the limits allow."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from git_shared.code.classifier import Classifier
from git_shared.code.languages import is_read
from git_shared.code.plain import PlainSource
from git_shared.code.reader import read_source
from git_shared.code.roles import Role
from git_shared.diff.model import Diff
from git_shared.diff.version import NotParsed, Version
from git_shared.git.blobs import blob_sizes
from git_shared.git.changes import FileChange
from git_shared.git.objects import read_blobs
from git_shared.git.repository import Repository
from git_shared.text import decode

File = tuple[str, str | None]  # a path and its blob, if it has one

_Text = str | NotParsed  # or why there is none

_MOST_TELLING = (Role.MIGRATION, Role.SOURCE, Role.CONFIG, Role.TEST)


class Budget(Struct, frozen=True):
    """For one request. docs/factors.md states these limits."""

    file_bytes: int = 1_000_000  # a larger file is counted but not read
    read_bytes: int = 16_000_000
    parsed_bytes: int = 4_000_000
    renamed_files: int = 100  # that are read although their text is the same


class Reader:
    """Reads and parses each file once, however often it is asked for."""

    def __init__(self, repo: Repository, classifier: Classifier, budget: Budget | None = None):
        self._repo, self.classifier, self._budget = repo, classifier, budget or Budget()
        self._versions: dict[File, Version] = {}

    def versions(self, files: Sequence[File], *, most_bytes: int | None = None) -> list[Version]:
        """In order, as long as they fit. One that does not leaves room for the next."""
        budget = replace(self._budget, read_bytes=most_bytes or self._budget.read_bytes)
        texts = self._read([[file] for file in files], budget)
        for file, text in texts.items():
            if isinstance(text, str) and file not in self._versions:
                role = self.classifier.role(file[0], text)
                self._versions[file] = _version(file, text, role, None)
        return [
            self._versions.get(file) or _version(file, texts[file], self.classifier.role(file[0]))
            for file in files
        ]

    def diff(
        self,
        changes: Sequence[FileChange],
        *,
        wanted: Collection[str] = (),
        parses: Callable[[Role], bool] = lambda role: True,
    ) -> Diff:
        """`wanted` holds old paths that are read first, whatever their role."""
        order = self._reading_order(changes, wanted)
        texts = self._read(list(map(_sides, order)), self._budget)
        room, read = self._budget.parsed_bytes, {}
        for change in (*order, *changes):
            if change.path in read:
                continue
            pair = [texts.get(file, NotParsed.NOT_WANTED) for file in _sides(change)]
            known = [text if isinstance(text, str) else "" for text in pair]
            role = self.classifier.role_of_change(change, *known)
            if not (role.is_counted or change.old_path in wanted):
                pair = [NotParsed.NOT_WANTED] * 2
            size = sum(map(len, known)) * (parses(role) and is_read(change.path))
            reason = NotParsed.OVER_BUDGET if size > room else None
            room -= 0 if reason else size
            reason = reason if parses(role) else NotParsed.NOT_WANTED
            sides = zip(_sides(change), pair, strict=True)
            read[change.path] = [self._shared(file, text, role, reason) for file, text in sides]
        return Diff((change, read[change.path][0], read[change.path][1]) for change in changes)

    def _shared(self, file: File, text: _Text, role: Role, reason: NotParsed | None) -> Version:
        known = self._versions.get(file)
        if known is None or known.role is not role:
            known = _version(file, text, role, reason)
        if known.text:
            self._versions[file] = known
        return known

    def _reading_order(
        self, changes: Sequence[FileChange], wanted: Collection[str]
    ) -> list[FileChange]:
        roles = {change.path: self.classifier.role_of_change(change) for change in changes}

        def rank(change: FileChange) -> int:
            role = roles[change.path]
            place = _MOST_TELLING.index(role) if role in _MOST_TELLING else len(_MOST_TELLING)
            return -1 if change.old_path in wanted else place

        chosen = (one for one in changes if roles[one.path].is_counted or one.old_path in wanted)
        ranked = sorted((one for one in chosen if not one.is_submodule), key=rank)
        # A file that is only renamed has little to say, and a large move has thousands.
        renamed = [one for one in ranked if not one.hunks][: self._budget.renamed_files]
        return [*(one for one in ranked if one.hunks), *renamed]

    def _read(self, groups: Sequence[Sequence[File]], budget: Budget) -> dict[File, _Text]:
        """Each file's text, or why it has none. The files of a group are read all or not at all."""
        sizes = blob_sizes(self._repo, (blob for group in groups for _, blob in group if blob))
        reasons = dict(_unaffordable(groups, sizes, budget))
        chosen = [file for group in groups for file in group if file not in reasons]
        blobs = read_blobs(
            self._repo, (file[1] for file in chosen if file[1] and file not in self._versions)
        )
        texts: dict[File, _Text] = dict(reasons.items())
        for group in (group for group in groups if group[0] not in reasons):
            found = [self._text(file, blobs.get(file[1] or "", b"")) for file in group]
            is_text = all(text is not None and "\0" not in text for text in found)
            for file, text in zip(group, found, strict=True):
                texts[file] = (text or "") if is_text else NotParsed.NOT_TEXT
        return texts

    def _text(self, file: File, data: bytes) -> str | None:
        return self._versions[file].text if file in self._versions else decode(data)


def _sides(change: FileChange) -> tuple[File, File]:
    return (change.old_path, change.old_blob), (change.path, change.new_blob)


def _unaffordable(
    groups: Iterable[Sequence[File]], sizes: dict[str, int], budget: Budget
) -> Iterator[tuple[File, NotParsed]]:
    room = budget.read_bytes
    for group in groups:
        each = [sizes.get(blob or "", 0) for _, blob in group]
        if max(each) > budget.file_bytes:
            yield from ((file, NotParsed.TOO_LARGE) for file in group)
        elif sum(each) > room:
            yield from ((file, NotParsed.OVER_BUDGET) for file in group)
        else:
            room -= sum(each)


def _version(file: File, text: _Text, role: Role, reason: NotParsed | None = None) -> Version:
    path, blob = file
    if blob is None:
        return Version.unread(path, role, NotParsed.ABSENT)
    if isinstance(text, NotParsed):
        return Version.unread(path, role, text)
    if not is_read(path, text):
        return Version(role, PlainSource(path, text), NotParsed.NO_GRAMMAR)
    source = None if reason else read_source(path, text)
    return Version(
        role, source or PlainSource(path, text), None if source else reason or NotParsed.TOO_LARGE
    )
