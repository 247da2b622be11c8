"""Reading out of git everything that the verdicts on one review rest on."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from git_grade.findings.finding import Finding
from git_grade.findings.paths import PathIndex
from git_grade.findings.target import Candidates
from git_grade.fixes import Fixes
from git_grade.judging.diff.align import ChangedFile
from git_grade.judging.diff.revision import Revision, find_edits
from git_grade.judging.idle import Mentions, mark_idle, new_definitions
from git_grade.judging.tokens import tokenize
from git_grade.judging.undefined import names_to_search
from git_grade.judging.version import Version
from git_grade.rules.weights import limits
from git_shared.code.languages import family_of, is_code
from git_shared.code.reader import read_source
from git_shared.code.roles import role_of
from git_shared.git.changes import FileChange, changes_between
from git_shared.git.objects import list_files, read_blobs
from git_shared.git.repository import Repository
from git_shared.place import Place
from git_shared.text import decode
from git_shared.tools.search import search_commit

_File = tuple[str, str | None]  # a path and its blob, if it has one


class Gatherer:
    """Reads and parses each file once, however many reviewed commits share it."""

    def __init__(self, repo: Repository) -> None:
        self._repo = repo
        self._versions: dict[_File, Version] = {}

    def gather(
        self, findings: Sequence[Finding], fixes: Fixes
    ) -> tuple[Revision, dict[str, Candidates]]:
        """The edits, and for each cited path the files that it may mean."""
        blobs = list_files(self._repo, fixes.before)
        drift = self._drift(fixes)
        # The findings name files as the reviewed commit did.
        now = {path: path for path in blobs} | {each.old_path: each.path for each in drift}
        index, changed = PathIndex(now), {change.old_path for change in fixes.changes}
        cited = {
            name: [now[path] for path in index.candidates(name, changed) if now[path] in blobs]
            for name in {location.path for finding in findings for location in finding.locations}
        }
        wanted = {path for paths in cited.values() for path in paths}
        changes = sorted(fixes.changes, key=lambda change: change.old_path not in wanted)
        self._load([(path, blobs[path]) for path in sorted(wanted)])
        self._load([file for each in changes if _is_read(each, wanted) for file in _sides(each)])
        files = [self._changed_file(change, wanted) for change in changes]
        edits = find_edits(files)
        methods = {new.name for edit in edits for new in new_definitions(edit) if new.is_method}
        mentions = _search(self._repo, fixes, blobs, methods | names_to_search(edits))
        candidates = {}
        for name, paths in cited.items():
            versions = tuple(self._versions[path, blobs[path]] for path in paths)
            candidates[name] = Candidates(versions, {each.path: each for each in drift})
        return Revision(tuple(files), tuple(mark_idle(edits, mentions)), mentions), candidates

    def _drift(self, fixes: Fixes) -> Sequence[FileChange]:
        """What a rebase or a merge changed under the review."""
        if fixes.before == fixes.reviewed:
            return ()
        return changes_between(self._repo, fixes.reviewed, fixes.before)

    def _load(self, files: Sequence[_File]) -> None:
        missing = [file for file in dict.fromkeys(files) if file not in self._versions]
        contents = read_blobs(self._repo, (blob for _, blob in missing if blob))
        for path, blob in missing:
            is_parsed = len(self._versions) < 2 * limits().parsed_files
            data = contents.get(blob or "", b"")
            self._versions[path, blob] = _version((path, blob), data, is_parsed=is_parsed)

    def _changed_file(self, change: FileChange, wanted: Collection[str]) -> ChangedFile:
        if _is_read(change, wanted):
            return ChangedFile(change, *(self._versions[file] for file in _sides(change)))
        return ChangedFile(change, *(_version(file, b"") for file in _sides(change)))


def _sides(change: FileChange) -> tuple[_File, _File]:
    return (change.old_path, change.old_blob), (change.path, change.new_blob)


def _is_read(change: FileChange, wanted: Collection[str]) -> bool:
    is_text = bool(change.hunks) and not change.is_submodule
    return change.old_path in wanted or (is_text and role_of(change.path).is_counted)


def _version(file: _File, data: bytes, *, is_parsed: bool = False) -> Version:
    path, blob = file
    text = (decode(data) or "") if len(data) <= limits().file_bytes else ""
    text = "" if "\0" in text else text
    source = read_source(path, text, with_smells=False) if text and is_parsed else None
    return Version(path, text, role_of(path), source, exists=blob is not None)


def _search(repo: Repository, fixes: Fixes, blobs: Collection[str], names: set[str]) -> Mentions:
    """One search of the graded commit's code, and none if there is nothing to look for."""
    if not names:
        return {}
    gone = {change.old_path for change in fixes.changes}
    come = {change.path for change in fixes.changes if change.new_blob}
    families = {family_of(path) for path in gone | come if is_code(path)}
    paths = [path for path in set(blobs) - gone | come if family_of(path) in families]
    found: dict[str, dict[Place, str]] = defaultdict(dict)
    for hit in search_commit(repo, fixes.after, names, paths):
        for name in names.intersection(tokenize(hit.text)):
            found[name][Place(hit.path, hit.line)] = hit.text
    return dict(found)
