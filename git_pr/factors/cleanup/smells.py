"""The smells of single files that the branch brings in."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import running_code
from git_shared.code.source import Smell
from git_shared.confidence import Confidence
from git_shared.diff.model import FileDiff
from git_shared.place import Place
from git_shared.tables import Table

# An edit elsewhere in the file can cause these, by removing the last use or adding a return.
_CAUSED_FROM_AFAR = ("unused_import", "unused_variable", "unreachable_code", "commented_code")

_confidences = Table(__file__, dict[str, dict[str, Confidence]])


def magic_values(facts: Facts) -> Iterator[Evidence]:
    """One for each value, with its other places."""
    by_value = defaultdict(list)
    for evidence in new_smells("magic_value", facts):
        by_value[evidence.subject].append(evidence)
    for value, (first, *others) in sorted(by_value.items(), key=lambda item: -len(item[1])):
        related = tuple(Place(other.path, other.line) for other in others)
        yield Evidence(
            first.path, first.line, first.confidence, first.kind, value, len(others) + 1, related
        )


def new_smells(factor: str, facts: Facts) -> Iterator[Evidence]:
    """Those of the factor's kinds that did not stand in what the branch removes or rewrites."""
    confidences = _confidences()[factor]
    for file in running_code(facts.branch):
        is_parsed = file.after and not file.after.broken_lines
        for smell in _gained(file):
            if smell.kind in confidences:
                confidence = confidences[smell.kind] if is_parsed else Confidence.INFERRED
                yield Evidence(file.path, smell.line, confidence, smell.kind, smell.subject)


def _gained(file: FileDiff) -> Iterator[Smell]:
    """Those that the file now has more of, and that new code accounts for."""
    hunks = file.change.hunks
    smells = file.after.smells([hunk.new for hunk in hunks]) if file.after else ()
    if file.after is None or not smells:
        return
    fresh = {line.number for line in file.added}
    surplus = Counter((smell.kind, smell.subject) for smell in smells)
    surplus.subtract(
        (one.kind, one.subject) for one in file.old.source.smells([hunk.old for hunk in hunks])
    )
    # A loop may be put around an old call.
    edited = {change.after for change in file.symbols if change.before and change.after}
    for smell in sorted(smells, key=lambda smell: smell.line not in fresh):
        is_wrapped = smell.kind.endswith("_in_loop") and file.after.enclosing(smell.line) in edited
        is_caused = smell.line in fresh or smell.kind in _CAUSED_FROM_AFAR or is_wrapped
        if is_caused and surplus[smell.kind, smell.subject] > 0:
            surplus[smell.kind, smell.subject] -= 1
            yield smell
