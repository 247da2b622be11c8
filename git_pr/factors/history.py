"""Commits that were not meant to be read: unfinished work, and corrections of the branch itself."""

from collections import Counter
from collections.abc import Iterator

from git_pr.factors.factor import Evidence
from git_pr.facts.history import standing_commits, without_prefix
from git_pr.facts.model import Facts
from git_shared.confidence import Confidence
from git_shared.redaction import redact
from git_shared.tables import AnyCasePattern, Rules, Table


class _Rules(Rules):
    unfinished: AnyCasePattern
    vague: AnyCasePattern
    afterthought: AnyCasePattern
    least_afterthoughts: int


_rules = Table(__file__, _Rules)


def noisy_commits(facts: Facts) -> Iterator[Evidence]:
    subjects = [commit.subject for commit in facts.branch.commits if not commit.is_merge]
    unfinished = list(filter(_rules().unfinished.search, subjects))
    for subject in unfinished:
        yield Evidence("", 0, Confidence.CONFIRMED, "wip_commit", redact(subject), len(unfinished))
    stray = [one for one in _stray(facts) if one not in unfinished] if len(subjects) > 1 else []
    for subject in stray:
        yield Evidence("", 0, Confidence.INFERRED, "vague_commit", redact(subject), len(stray))


def _stray(facts: Facts) -> list[str]:
    """The subjects that say nothing, repeat another, or tidy up after an earlier commit."""
    rules = _rules()
    commits = [commit for commit in facts.branch.commits if not commit.is_merge]
    standing = {commit.id for commit in standing_commits(commits)}
    counts = Counter(commit.subject for commit in commits)
    empty, afterthoughts = [], []
    earlier: set[str] = set()
    for commit in commits:
        summary, paths = without_prefix(commit.subject), facts.branch.touched.get(commit.id, set())
        if rules.vague.fullmatch(summary) or commit.id not in standing:
            empty.append(commit.subject)
        elif paths & earlier and (counts[commit.subject] > 1 or rules.afterthought.search(summary)):
            afterthoughts.append(commit.subject)
        earlier |= paths
    return empty + afterthoughts if empty or len(afterthoughts) >= rules.least_afterthoughts else []
