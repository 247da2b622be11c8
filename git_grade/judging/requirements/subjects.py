"""Which value a guard has to test, and what must be known of it where it is used."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from git_grade.findings.terms import is_error, is_name, vocabulary
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    MEMBER_MARKS,
    bare,
    called,
    forced_in,
    is_one_of,
    last_name,
    next_leaves,
    own_nodes,
    read_by,
    values_of,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.conditions import NULL, Test
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement

_DIVISIONS = ("/", "//", "%", "/=")
_NOTHING = (NULL, "0", "0.0", '""', "''", "[]", "false", "False", "-1")


def subjects_of(work: Work, scene: Scene) -> set[str]:
    """The values of the cited code, narrowed by the finding's words and by what can fail."""
    cited = scene.cited or scene.before
    there = values_of(own_nodes(scene.before))
    pool = set().union(*map(read_by, cited), *map(written_by, cited))
    ends = {next(filter(is_name, reversed(each.terms)), "") for each in work.ask.snippets}
    named = {term for each in work.ask.snippets for term in each.terms} & there
    spoken = {name for name in pool if (words := vocabulary([name])) and words <= work.ask.prose}
    pool = (named | spoken) if named else pool
    divisors = values_of(inner for node in divisors_in(cited) for inner in node.walk())
    if divisors & pool and not (named and named.isdisjoint(divisors)):
        return divisors & pool
    relied_on = set(dereferenced(cited))
    for owner, member in _chains(cited):
        if member in relied_on and member in ends | spoken and member in pool:
            pool.discard(owner)
    return pool.union(*map(written_by, scene.cited))


def spoken_values(work: Work, scene: Scene) -> set[str]:
    """The variables that the cited statements take, and that the finding speaks of."""
    taken = set().union(*map(read_by, scene.cited)) & set(map(bare, scene.matching.old.locals))
    return set(filter(work.ask.says, taken))


def copies_of(tests: Iterable[Test], scene: Scene) -> set[str]:
    """`to` of `to = user.email`, where `user.email` is tested."""
    parts = (part for test in tests for part in (test.subject, *test.subject.arguments))
    texts = {part.text for part in parts if not part.is_leaf}
    copies = (one for one in scene.after if one.value and one.value.text in texts)
    return set().union(*map(written_by, copies))


def divisors_in(statements: Iterable[Statement]) -> Iterator[Node]:
    return filter(None, map(_divisor, own_nodes(statements)))


def differences_in(statements: Iterable[Statement]) -> Iterator[list[Node]]:
    """The two sides of each subtraction."""
    for parts in (node.children for node in own_nodes(statements)):
        if len(parts) == 3 and parts[1].text in ("-", "-="):
            yield parts[::2]


def divisors_under(node: Node) -> Iterator[Node]:
    return filter(None, map(_divisor, node.walk()))


def _divisor(node: Node) -> Node | None:
    parts = node.children
    is_division = len(parts) == 3 and parts[1].is_leaf and parts[1].token in _DIVISIONS
    return parts[2] if is_division and parts[0].string is None else None


def dereferenced(statements: Iterable[Statement]) -> Iterator[str]:
    for statement in statements:
        for leaf, after in next_leaves(statement):
            if after in MEMBER_MARKS or after == "[":
                yield last_name(leaf)
        yield from (last_name(node) for node in forced_in(statement))


def indexed(statements: Iterable[Statement]) -> set[str]:
    pairs = (pair for statement in statements for pair in next_leaves(statement))
    return {last_name(leaf) for leaf, after in pairs if after == "["}


def _chains(statements: Iterable[Statement]) -> Iterator[tuple[str, str]]:
    for statement in statements:
        leaves = list(next_leaves(statement))
        for (owner, mark), (member, _) in pairwise(leaves):
            if mark in MEMBER_MARKS:
                yield last_name(owner), last_name(member)


def tested_by(test: Test) -> set[str]:
    """In `order.coupon == null` that is `coupon`; in a call or a sum, every value."""
    sides = [side for side in (test.subject, test.value) if side]
    return values_of(node for side in sides for node in side.walk())


def is_unsafe(test: Test) -> bool:
    """Whether it says that the value is absent, empty, refused or out of range."""
    subject, relation = test.subject, test.relation
    name = called(subject) or last_name(subject)
    if relation in ("true", "false"):
        if is_one_of(calls().denies, name):
            return relation == "true"
        closures = subject.syntax.language.closures
        if any(each.string is not None or each.kind in closures for each in subject.arguments):
            return False  # to hold a given text, or such an item, may be good or bad
        is_value = not (subject.callee or " " in subject.text) and not name.lower().startswith(
            ("is", "should")
        )
        return relation == "false" and (is_value or is_one_of(calls().affirms, name))
    if is_error(name) and test.against == NULL:
        return relation == "!="
    if test.against in _NOTHING or (test.value and called(test.value) in ("end", "cend")):
        return relation in ("==", "<=", "<") and (relation, test.against) != ("==", "-1")
    is_measured = test.value is not None and is_measure(test.value)
    if is_measure(subject) and test.value and test.value.is_literal:
        return relation == "<" and test.against == "1"
    is_listed = test.value is not None and all(
        one.is_literal or not one.kind for one in test.value.children or [test.value]
    )
    return (relation == "not in" and not is_listed) or (
        is_measured and not is_measure(subject) and ">" in relation
    )


def is_measure(node: Node) -> bool:
    name = called(node) or last_name(node)
    return node.text.startswith("sizeof") or is_one_of(calls().measures, name)


def is_about_absence(test: Test) -> bool:
    return test.against == NULL or (not test.value and not test.subject.callee)


def is_comparison(test: Test) -> bool:
    """Of two values, neither of them fixed."""
    return test.value is not None and not test.value.is_literal and test.against != NULL
