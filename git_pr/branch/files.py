"""Reading and parsing both sides of the changed files, as far as the limits allow."""

from collections.abc import Iterable, Mapping, Sequence

from git_pr.branch.blobs import blob_sizes
from git_pr.branch.classify import Classifier
from git_pr.branch.limits import limits, within
from git_pr.branch.lines import with_fresh_lines
from git_pr.branch.model import ChangedFile
from git_pr.branch.symbols import changed_symbols
from git_shared.code.languages import is_read
from git_shared.code.reader import read_source
from git_shared.code.roles import Role
from git_shared.console import progress
from git_shared.git.changes import FileChange
from git_shared.git.objects import read_blobs
from git_shared.git.repository import Repository
from git_shared.text import decode, split_lines

_MOST_TELLING = (Role.MIGRATION, Role.SOURCE, Role.CONFIG, Role.TEST)


def read_files(
    repo: Repository, changes: Sequence[FileChange], classifier: Classifier
) -> tuple[ChangedFile, ...]:
    roles = {change.path: classifier.role_of_change(change) for change in changes}
    counted = [one for one in changes if roles[one.path].is_counted and not one.is_submodule]
    wanted = sorted((one for one in counted if one.hunks), key=lambda one: _rank(roles[one.path]))
    # A file that is only renamed has little to say, and a large move has thousands.
    wanted += [one for one in counted if not one.hunks][: limits().renamed_files]
    texts = _read_texts(repo, wanted)
    telling = telling_roles(roles.values())
    code = (
        one
        for one in wanted
        if roles[one.path] in telling and one.path in texts and is_read(one.path)
    )
    sizes = ((one.path, sum(map(len, texts[one.path]))) for one in code)
    parsed = set(within(limits().parsed_bytes, sizes))
    return with_fresh_lines(
        [
            _changed_file(change, classifier, *texts.get(change.path, ("", "")), parsed=parsed)
            for change in progress("Reading the changed files", changes)
        ]
    )


def telling_roles(roles: Iterable[Role]) -> set[Role]:
    """Those worth parsing. Tests are, only in a branch that changes no other code."""
    present = set(roles)
    return present - {Role.ASSET, *([Role.TEST] if Role.SOURCE in present else [])}


def _rank(role: Role) -> int:
    return _MOST_TELLING.index(role) if role in _MOST_TELLING else len(_MOST_TELLING)


def _read_texts(repo: Repository, changes: Sequence[FileChange]) -> Mapping[str, tuple[str, str]]:
    """The old and the new text, by path."""
    sides = {change.path: (change.old_blob or "", change.new_blob or "") for change in changes}
    size_of = blob_sizes(repo, (blob for pair in sides.values() for blob in pair if blob))
    sizes = {path: [size_of.get(blob, 0) for blob in pair] for path, pair in sides.items()}
    small = ((path, sum(pair)) for path, pair in sizes.items() if max(pair) <= limits().file_bytes)
    chosen = {path: sides[path] for path in within(limits().read_bytes, small)}
    blobs = read_blobs(repo, (blob for pair in chosen.values() for blob in pair if blob))
    texts = {path: [decode(blobs.get(one, b"")) for one in pair] for path, pair in chosen.items()}
    return {
        path: (old, new)
        for path, (old, new) in texts.items()
        if old is not None and new is not None
    }


def _changed_file(
    change: FileChange,
    classifier: Classifier,
    old: str,
    new: str,
    *,
    parsed: set[str],
) -> ChangedFile:
    role = classifier.role_of_change(change, old, new)
    if not role.is_counted:
        return ChangedFile(change, role, (), (), None, None, ())
    before = after = None
    if change.path in parsed:
        is_product = role in (Role.SOURCE, Role.MIGRATION)
        if change.new_blob:
            edits = [hunk.new for hunk in change.hunks]
            after = read_source(change.path, new, with_smells=is_product, edits=edits)
        if change.old_blob:
            # The old smells serve only to excuse new ones.
            edits, smells = [hunk.old for hunk in change.hunks], bool(after and after.smells)
            before = read_source(change.old_path, old, with_smells=smells, edits=edits)
    # Against a side that could not be parsed, every definition would look added or removed.
    is_comparable = (before or not change.old_blob) and (after or not change.new_blob)
    return ChangedFile(
        change=change,
        role=role,
        old_lines=tuple(split_lines(old)),
        new_lines=tuple(split_lines(new)),
        before=before,
        after=after,
        symbols=changed_symbols(change, before, after) if is_comparable else (),
    )
