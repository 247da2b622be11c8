"""Whether commits under a pull request's branch name are that pull request's work."""

import re

from git_shared.git.plain_diff import diff_tree
from git_shared.notes.discussion import snapshot_of
from git_shared.notes.merges import reflogs
from git_shared.notes.merges.forks import walk
from git_shared.notes.merges.landing import Span, last_with_commits, submitted
from git_shared.notes.model import PullRequest, Snapshot
from git_shared.notes.pulls import PullRequests

_COMMITS_COMPARED = 200
_ADDED_WORDS = re.compile(rb"\+(?!\+\+ ).*[\w\x80-\xff]")


def is_own_change(pulls: PullRequests, pull: PullRequest, landed: Span, target: str) -> bool:
    """Closing is shared with everyone, so it needs evidence. The author's clone has the most."""
    if not snapshot_of(pull.creation):
        return True  # maitake records no commits, so the name is all that there is
    own, seen = last_with_commits(pulls, pull), pull.last_seen
    if own and pulls.database.is_ancestor(own.source, landed.head):
        return True
    if seen and seen.source == landed.head and not pulls.has_commit(seen.target):
        return True
    life = reflogs.present_life(pulls.repo, pull.source)
    if not own or own.source in life.tips:
        span = [landed.head, f"^{landed.base}"] if landed.base else [landed.head, "--no-walk"]
        commits = pulls.repo.git("rev-list", "--no-merges", *span).text.split()
        if not life.made.isdisjoint(commits):
            return True
    if submitted(pulls, pull, target):
        return True
    if own:
        return is_reworking(pulls, own, landed.base or f"{landed.head}^", landed.head)
    is_all_known = all(pulls.has_commit(snapshot.source) for snapshot in pull.snapshots)
    return is_all_known and _was_merged_by_name(pulls, pull.source, landed.head, target)


def is_reworking(pulls: PullRequests, earlier: Snapshot, base: str, head: str) -> bool:
    """Whether `base..head` repeats a commit's subject, or an added line, of the earlier change."""
    start = pulls.database.merge_base(*earlier) or f"{earlier.source}^"
    if start == earlier.source or pulls.database.is_ancestor(earlier.source, head):
        return True  # it had nothing to differ from
    if pulls.database.merge_base(earlier.source, head) in walk(
        pulls.repo, [earlier.source, f"^{start}"]
    ):
        return True
    spans = ((start, earlier.source), (base, head))
    subjects, new_subjects = (_subjects(pulls, *span) for span in spans)
    if subjects & new_subjects:
        return True
    lines, new_lines = (_added_lines(pulls, *span) for span in spans)
    return bool(lines & new_lines)


def committed_at(pulls: PullRequests, commit: str) -> int:
    content = pulls.database.read([commit]).get(commit, b"")
    found = re.search(rb"\ncommitter [^\n]*> (\d+)", content)
    return int(found[1]) if found else 0


def _subjects(pulls: PullRequests, base: str, head: str) -> set[str]:
    flags = ("--no-merges", f"--max-count={_COMMITS_COMPARED}", "--format=%s")
    rows = pulls.repo.git("rev-list", *flags, head, f"^{base}").text.split("\n")
    # One word, such as "wip" or "fix", is the subject of any work.
    return {row for row in rows if " " in row and not row.startswith("commit ")}


def _added_lines(pulls: PullRequests, base: str, head: str) -> set[tuple[bytes, bytes]]:
    file, found = b"", set()
    for line in diff_tree(pulls.repo, "--patch", "-U0", "--no-renames", base, head).split(b"\n"):
        if line.startswith(b"diff --git "):
            file = line
        elif _ADDED_WORDS.match(line):
            found.add((file, line[1:].strip()))
    return found


def _was_merged_by_name(pulls: PullRequests, branch: str, head: str, target: str) -> bool:
    flags = ("--merges", "--ancestry-path", "--format=%P%x00%s")
    rows = pulls.repo.git("rev-list", *flags, target, f"^{head}").text.split("\n")
    name = re.compile(rf"(?<![\w-]){re.escape(branch)}(?![\w/-])")
    merges = (row.partition("\0") for row in rows)
    return any(head in parents.split()[1:] and name.search(said) for parents, _, said in merges)
