"""The branches of a new function that say what it is for."""

from collections.abc import Iterable, Iterator
from itertools import islice

from git_pr.behaviour.conditions import when_of
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.new_blocks import BLOCKS, may_be_caught
from git_pr.behaviour.outcomes import outcome_of
from git_pr.behaviour.proof import mark_of
from git_pr.behaviour.quotes import is_plain
from git_pr.behaviour.rules import rules, stems
from git_pr.behaviour.scene import Scene, Stage, squeezed
from git_pr.facts.definitions import Edit
from git_shared.code.statements import Statement
from git_shared.diff.effects.side import Side
from git_shared.diff.symbols import SymbolChange, Verb

_MOST_FUNCTIONS = 6
_MOST_STATEMENTS = 80


def of_workings(stage: Stage, edits: Iterable[Edit]) -> Iterator[Behaviour]:
    """Of the longest new functions, those of new classes included."""
    new = (one for edit in edits if edit.verb is Verb.ADDED for one in _functions(edit.change))
    for change in sorted(new, key=lambda one: -len(one.symbol.lines))[:_MOST_FUNCTIONS]:
        is_overload = change.file.old.source.namesakes(change.symbol)  # its name is not new
        if change.file.after and change.file.old.path == change.file.path and not is_overload:
            root = Side(change.file.after, change.symbol).root
            told = _of_function(Scene(stage, change.file, change), root)
            yield from (one._replace(lines=len(change.symbol.lines) / 2) for one in told)


def _functions(change: SymbolChange) -> list[SymbolChange]:
    members = (one for one in change.file.symbols if one.symbol.owner == change.symbol.name)
    every = [change] if change.symbol.is_callable else members
    return [one for one in every if one.verb is Verb.ADDED and one.symbol.is_callable]


def _of_function(scene: Scene, root: Statement) -> Iterator[Behaviour]:
    marks = scene.symbol.decorators if scene.symbol and scene.subject.noun == "route" else ()
    if guarding := tuple(one for one in marks if rules().protecting.search(one) and is_plain(one)):
        yield scene.say("does", [Deed("marked", guarding)], root, times=rules().times["protecting"])
    for block in islice(root.walk(), _MOST_STATEMENTS):
        if block.kind in BLOCKS and block.line in scene.file.change.added_lines:
            yield from _of_branch(scene, block)


def _of_branch(scene: Scene, block: Statement) -> Iterator[Behaviour]:
    """Only one that refuses, or that has words of the commits' subjects: the rest are steps."""
    leaving = block.exit
    is_check = leaving and rules().checking.search(block.text)
    is_refusal = is_check or (leaving and leaving.fails)
    if not (is_refusal or stems(block.node.text) & scene.said) or (
        leaving and may_be_caught(leaving)
    ):
        return
    when, deeds = when_of(scene, block), outcome_of(scene, block)[-1:]
    if not (when and deeds) or when.kind == "errs":
        return
    if not all(one in scene.erased for one in (squeezed(when.code), mark_of(deeds[0]))):
        is_gate = is_check and scene.subject.noun == "route"
        yield scene.say("does", deeds, block, when, rules().times["protecting"] if is_gate else 1)
