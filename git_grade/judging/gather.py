"""Reading out of git everything that the verdicts on one review rest on."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from git_grade.findings.finding import Finding
from git_grade.findings.paths import PathIndex
from git_grade.findings.target import Candidates
from git_grade.fixes import Fixes
from git_grade.judging.harms.callers import reshaped
from git_grade.judging.harms.undefined import names_to_search
from git_grade.judging.idle import Mentions, mark_idle, new_definitions
from git_grade.judging.revision import Revision, fix_edits
from git_shared.code.classifier import Classifier
from git_shared.code.languages import family_of, is_code
from git_shared.code.words import terms_of
from git_shared.diff.read import Reader
from git_shared.diff.version import Version
from git_shared.git.changes import FileChange, changes_between
from git_shared.git.objects import list_files
from git_shared.git.repository import Repository
from git_shared.place import Place
from git_shared.tools.search import search_commit


def gather(
    repo: Repository, findings: Sequence[Finding], fixes: Fixes
) -> tuple[Revision, dict[str, Candidates]]:
    """The edits, and for each cited path the files that it may mean."""
    blobs = list_files(repo, fixes.before)
    drift = _drift(repo, fixes)
    # The findings name files as the reviewed commit did.
    now = {path: path for path in blobs} | {each.old_path: each.path for each in drift}
    index, changed = PathIndex(now), {change.old_path for change in fixes.changes}
    cited = {
        name: [now[path] for path in index.candidates(name, changed) if now[path] in blobs]
        for name in {location.path for finding in findings for location in finding.locations}
    }
    wanted = {path for paths in cited.values() for path in paths}
    reader = Reader(repo, Classifier.at(repo, fixes.before, wanted | changed))
    diff = reader.diff(fixes.changes, wanted=wanted)
    versions = {file.old.path: file.old for file in diff.files if file.old.exists}
    unchanged = [(path, blobs[path]) for path in sorted(wanted - versions.keys())]
    versions |= {version.path: version for version in reader.versions(unchanged)}
    edits = fix_edits(diff)
    methods = {new.name for edit in edits for new in new_definitions(edit) if new.owner}
    methods |= {function.new.name for function in reshaped(diff)}
    mentions = _search(repo, fixes, blobs, methods | names_to_search(edits))

    def read(paths: Sequence[str]) -> list[Version]:
        latest = {change.path: change.new_blob for change in fixes.changes}
        return reader.versions([(path, latest.get(path) or blobs[path]) for path in paths])

    drifted = {each.path: each for each in drift}
    candidates = {
        name: Candidates(tuple(map(versions.__getitem__, paths)), drifted)
        for name, paths in cited.items()
    }
    return Revision(diff, tuple(mark_idle(edits, mentions)), mentions, read), candidates


def _drift(repo: Repository, fixes: Fixes) -> Sequence[FileChange]:
    """What a rebase or a merge changed under the review."""
    if fixes.before == fixes.reviewed:
        return ()
    return changes_between(repo, fixes.reviewed, fixes.before)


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
        for name in names.intersection(terms_of(hit.text)):
            found[name][Place(hit.path, hit.line)] = hit.text
    return dict(found)
