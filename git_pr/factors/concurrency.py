"""Code that takes thought to follow for running concurrently."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from git_pr.branch.model import Branch
from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import added_logic, removed_logic, running_code
from git_shared.code.conventions import conventions_of
from git_shared.code.source import Line
from git_shared.confidence import sure_if
from git_shared.tables import Pattern, Table

_Patterns = Callable[[str], Sequence[Pattern | None]]  # for a path


_rules = Table(__file__, dict[str, Pattern])


def concurrency(facts: Facts) -> Iterator[Evidence]:
    common = _rules()["primitives"]
    return new_uses(
        facts.branch, lambda path: (conventions_of(path).concurrency, common), "concurrency"
    )


def new_uses(branch: Branch, primitives: _Patterns, kind: str) -> Iterator[Evidence]:
    """The primitives that the branch has more of, unless it only trades one kind for another."""
    files = running_code(branch)
    gone = Counter(
        use for file in files for _, use in _uses(removed_logic(file), primitives(file.path))
    )
    came = [
        (file, *use) for file in files for use in _uses(added_logic(file), primitives(file.path))
    ]
    for file, line, use in came if len(came) > gone.total() else ():
        gone[use] -= 1
        if gone[use] < 0 and file.new.text.count(use) != file.old.text.count(use):
            yield Evidence(file.path, line, sure_if(file.after), kind, use)


def _uses(lines: Iterable[Line], patterns: Sequence[Pattern | None]) -> Iterator[tuple[int, str]]:
    for line in lines:
        if found := next(filter(None, (one and one.search(line.bare) for one in patterns)), None):
            yield line.number, found[0].strip(" \t.{()")
