"""Examining the notes. Nothing that is found is changed or removed."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from git_mai.merging import recovery
from git_shared.notes import tree
from git_shared.notes.branches import remote_names
from git_shared.notes.clock import is_in_the_future
from git_shared.notes.fold import by_subject
from git_shared.notes.index import batches
from git_shared.notes.pulls import PullRequests
from git_shared.notes.records import FORMAT_VERSION, Malformed, Record, parse_record
from git_shared.notes.redactions import is_redaction
from git_shared.notes.store import Store
from git_shared.notes.targets import branches_of, creation_among, rivals_of


class Problem(NamedTuple):
    kind: str
    message: str
    note: str | None = None
    line: int | None = None


class Report(NamedTuple):
    ref: str
    notes: int
    kinds: dict[str, int]  # the records that were read
    unprotected: int  # the notes that `git notes prune` would drop after a `git gc`
    problems: list[Problem]


def examine(pulls: PullRequests) -> Report:
    """Rebuilds the index on the way."""
    pulls.index.rebuild()
    store = pulls.store
    subjects = pulls.index.kinds_matching("")
    notes = _notes(store, store.tip())
    kinds: Counter[str] = Counter()
    problems = [*_stale_locks(store), *harmful_refspecs(store)]
    if remedy := recovery.remedy(pulls.repo):
        problems.append(Problem("interrupted", remedy))
    for batch in batches(list(notes)):
        contents = tree.read_all(store.database, (notes[path] for path in batch))
        for path in batch:
            records, faults = _read(tree.anchor_at(path), contents[notes[path]], subjects)
            kinds.update(record.kind for record in records)
            problems += faults
    unprotected = len(_unprotected(store, list(subjects)))
    return Report(store.ref, len(notes), dict(sorted(kinds.items())), unprotected, problems)


def protect(pulls: PullRequests) -> None:
    """Make the anchors of the notes that maitake wrote reachable, as those of ours are."""
    store = pulls.store

    def build(tip: str | None) -> str | None:
        ids = _unprotected(store, list(pulls.index.kinds_matching("")))
        return store.append(tip, {}, ids) if ids else None

    store.advance(build)


def _notes(store: Store, tip: str | None) -> dict[str, str]:
    files = sorted(tree.differences(store.database, None, tip).items())
    return {path: blob for path, (_, blob) in files if blob and tree.anchor_at(path)}


def _read(
    anchor: str | None, content: bytes, subjects: dict[str, str]
) -> tuple[list[Record], list[Problem]]:
    numbered: dict[int, Record] = {}
    problems = []
    for number, line in enumerate(content.split(b"\n"), 1):
        try:
            if line.strip():
                numbered[number] = parse_record(line)
        except Malformed as fault:
            problems.append(Problem("malformed", f"malformed line: {fault}", anchor, number))
    records = list(numbered.values())
    orphans = [r for id, own in by_subject(records).items() if id not in subjects for r in own]
    for number, record in numbered.items():
        if doubt := _doubt(record, record in orphans):
            problems.append(Problem("unknown", f"unknown record: {doubt}", anchor, number))
    problems += _misleading(anchor, numbered)
    return records, sorted(problems, key=lambda problem: problem.line or 0)


def _misleading(anchor: str | None, numbered: dict[int, Record]) -> Iterator[Problem]:
    lines = {id(record): number for number, record in numbered.items()}
    for subject, own in by_subject(list(numbered.values())).items():
        if early := [record for record in own if is_in_the_future(record.time)]:
            first = min(early, key=lambda record: record.time)
            message = (
                f"a record of {subject} is dated {first.text('timestamp')[:10]}, so every later "
                f"one is too; check the clock of {first.text('author') or 'its writer'}"
            )
            yield Problem("future", message, anchor, lines[id(first)])
        creation = creation_among(own)
        for rival in rivals_of(creation, own) if creation else ():
            branches = " → ".join(branches_of(rival))
            message = f"a second creation record of {subject} names {branches}, and is ignored"
            yield Problem("duplicate", message, anchor, lines[id(rival)])


def _doubt(record: Record, is_orphan: bool) -> str | None:
    if not (record.id or record.owner or is_redaction(record)):
        return f"this '{record.kind}' has no id and belongs to nothing"
    if is_orphan:
        return f"it belongs to {record.owner}, which does not exist"
    if record.owner and record.kind not in ("comment", "event"):
        return f"its kind is '{record.kind}', and it is shown as a comment"
    if record.fields.get("maiFormat", 0) > FORMAT_VERSION:
        return "a newer git mai wrote it; upgrade to see all of it"
    return None


def _unprotected(store: Store, ids: list[str]) -> list[str]:
    tip = store.tip()
    if tip is None:
        return []
    kept = store.kept_anchors(tip)
    annotated = set(map(tree.anchor_at, _notes(store, tip))) - kept
    return [id for id in ids if store.anchor_id(id) in annotated]


def _stale_locks(store: Store) -> Iterator[Problem]:
    common = store.repo.common_dir
    for lock in (
        *common.glob("refs/notes/**/*.lock"),
        *common.glob("refs/mai-*.lock"),
        *common.glob("reftable/*.lock"),
    ):
        yield Problem("lock", f"writes may be blocked; if no git is running, remove {lock}")


def harmful_refspecs(store: Store) -> Iterator[Problem]:
    for remote in remote_names(store.repo):
        for refspec in store.repo.config_values(f"remote.{remote}.fetch"):
            destination = refspec.partition(":")[2]
            is_ours = destination == store.ref or (
                destination.endswith("*") and store.ref.startswith(destination[:-1])
            )
            if is_ours and refspec.startswith("+"):
                message = (
                    f"git fetch overwrites unsynced PRs; remove {refspec} from remote {remote}"
                )
                yield Problem("refspec", message)
