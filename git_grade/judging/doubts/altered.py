"""A second change beside the fix: a piece that was cut, or another operator or number."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from git_grade.judging.harms.ledger import is_at_fault
from git_grade.judging.requirements.check import Check, doubted
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import bare, is_name, own, own_nodes
from git_grade.judging.work import Work
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement

_PUNCTUATION = frozenset("()[]{},;")
_KEPT = 0.6  # of a statement's tokens; with fewer it was rewritten, and its pieces say nothing
# One of a set in the place of another keeps the shape of the code and alters its meaning.
_RIVALS = (
    {"<", "<=", ">", ">="},
    {"==", "!="},
    {"===", "!=="},
    {"&&", "||", "and", "or"},
    {"+", "-", "*", "/", "%"},
    {"+=", "-=", "=", "*="},
    {"true", "false"},
)


def _number(term: str) -> float | None:
    digits = term.replace("_", "").rstrip("LlFf")
    return float(digits) if digits.replace(".", "", 1).isdecimal() else None


def doubts(work: Work, scene: Scene) -> Iterator[Check]:
    for old in scene.stale:
        if new := scene.partner(old):
            yield from _in_statement(old, new, work, scene)


def _in_statement(old: Statement, new: Statement, work: Work, scene: Scene) -> Iterator[Check]:
    was, now = _leaves(old), _leaves(new)
    matcher = SequenceMatcher(None, _texts(was), _texts(now), autojunk=False)
    swaps = [each for each in matcher.get_opcodes() if each[0] != "equal"]
    is_cited = old in scene.cited
    has_company = len(work.running) > 1 or len(scene.effects) > 1 or len(scene.fresh) > 1
    if len(swaps) < 2 and (is_cited or not has_company):
        return  # the one change is the fix
    is_rewritten = sum(each.size for each in matcher.get_matching_blocks()) < _KEPT * len(was)
    for _, start, stop, at, to in swaps:
        went, came = was[start:stop], now[at:to]
        if len(went) == len(came) == 1 and _are_rivals(went[0].token, came[0].token):
            is_advised = is_cited and work.ask.has_term(came[0].token)
            if not (is_advised or work.ask.says(went[0].token) or work.ask.says(came[0].token)):
                yield doubted("altered", went[0].token, came[0].token)
        elif not came and not work.ask.wants_less and (len(swaps) == 1 or not is_rewritten):
            cut = _unaccounted(went, work, scene, is_cited=is_cited)
            yield from (doubted("cut", token, new.text) for token in cut)


def _unaccounted(went: Sequence[Node], work: Work, scene: Scene, *, is_cited: bool) -> list[str]:
    """The names and values that are not at fault, were not spoken of, and did not just move."""
    homes = work.with_helpers(scene.fresh if is_cited else scene.came)
    there = set(_texts(own_nodes(homes)))
    values = {_number(text) for text in there} - {None}
    return [
        node.token
        for node in went
        if is_name(node) or (node.is_literal and bare(node.token).strip("\"'").isalnum())
        if node.token not in there and _number(node.token) not in values
        if not is_at_fault(node.token) and not (is_cited and work.ask.says(node.token))
        if is_cited or not work.ask.shows(bare(node.token))
    ]


def _are_rivals(old: str, new: str) -> bool:
    if None not in (values := {_number(old), _number(new)}):
        return len(values) > 1
    return any({old.lower(), new.lower()} <= each for each in _RIVALS)


def _leaves(statement: Statement) -> list[Node]:
    return [node for node in own(statement) if node.is_leaf and node.token not in _PUNCTUATION]


def _texts(nodes: Sequence[Node]) -> list[str]:
    return [node.token for node in nodes if node.is_leaf]
