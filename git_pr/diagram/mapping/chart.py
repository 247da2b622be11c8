"""Putting the map of a change together."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from posixpath import dirname

from git_pr.branch.model import Branch
from git_pr.diagram.mapping.by_path import uses_by_path
from git_pr.diagram.mapping.code_parts import Inventory, drawn_files
from git_pr.diagram.mapping.definitions import Definitions
from git_pr.diagram.mapping.news import Comparison
from git_pr.diagram.mapping.outside import outside_uses
from git_pr.diagram.mapping.uses import code_uses, removed_uses
from git_pr.diagram.parts import ChangeMap, News, Part, Ref, State, Use
from git_pr.diagram.tables import style
from git_pr.facts.hunks import size
from git_pr.facts.model import Facts
from git_shared.code.definitions import defines
from git_shared.code.languages import is_code
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff


def chart_change(facts: Facts) -> ChangeMap:
    branch, modules = facts.branch, facts.modules
    files = {one.path: one for one in sorted(drawn_files(branch.files), key=size, reverse=True)}
    definitions = Definitions(modules.tree, modules.sources)
    inventory = Inventory(files, definitions.scopes, facts.routes)
    linked = [one for one in files.values() if one.new.exists and _is_comparable(one)]
    comparisons = {
        one.path: Comparison(one, inventory) for one in linked[: style().limits.linked_files]
    }
    beyond, outside = outside_uses(facts, definitions, comparisons)
    code = {path: one for path, one in comparisons.items() if one.file.role is not Role.MIGRATION}
    unknown = _of_unknown_state(branch, files)
    inside = (
        *code_uses(branch, definitions, inventory, code),
        *removed_uses(definitions, inventory, code.values()),
    )
    known = _with_known_methods(
        branch, definitions, [one for one in inside if one.used.path not in unknown]
    )
    uses = [*_each_call_once(outside, known), *uses_by_path(modules.tree, inventory, code.values())]

    broken = {Ref(contract.path, contract.name) for contract in facts.contracts}
    broken &= {ref for ref, own in inventory.changes.items() if all(one.after for one in own)}
    exposed = {use.user for use in uses if use.called and use.used in broken and not use.label}

    @cache
    def part(ref: Ref) -> Part:
        return beyond.get(ref) or inventory.part(ref, exposed)

    def is_sure(use: Use) -> bool:
        """What named a new thing before, or names a removed one still, means something else."""
        needed = {State.ADDED: News.CAME, State.REMOVED: News.WENT}.get(part(use.used).state)
        is_consistent = needed in (None, use.news) or (not use.used.path and use.news is News.CAME)
        return is_consistent and inventory.rewritten.isdisjoint((use.user, use.used))

    left_out = tuple(file for file in branch.files if file.path not in files)
    return ChangeMap(files, left_out, inventory.changes.keys(), part, tuple(filter(is_sure, uses)))


def _of_unknown_state(branch: Branch, drawn: Collection[str]) -> set[str]:
    """The files and Go packages that changed, without the map knowing in which definitions."""
    files = [one for one in branch.files if one.path not in drawn or not _is_comparable(one)]
    packaged = (one for one in files if one.role is not Role.TEST and is_code(one.path))
    return {*(one.path for one in files), *(f"{dirname(one.path)}/" for one in packaged)}


def _is_comparable(file: FileDiff) -> bool:
    """Whether its two sides were read alike, so that the diff knows which definitions changed."""
    sides = [side for side in (file.old, file.new) if side.exists]
    return file.role is Role.MIGRATION or all(side.parsed for side in sides)


def _with_known_methods(branch: Branch, definitions: Definitions, uses: Sequence[Use]) -> list[Use]:
    """A method that is called on an object must be in the object's file: `push` is a list's."""
    doubtful = {use for use in uses if use.label and "." not in use.label}
    texts = {path: scope.source.text for path, scope in definitions.scopes.items()}
    unread = {use.used.path for use in doubtful if use.news} - texts.keys()
    texts |= branch.lookups.present_texts(sorted(unread & branch.tree.keys())) if unread else {}

    @cache
    def is_defined(path: str, label: str) -> bool:
        name, lines = label.removesuffix("()"), texts.get(path, "").splitlines()
        return any(defines(line.strip(), name) for line in lines if name in line)

    return [use for use in uses if use not in doubtful or is_defined(use.used.path, use.label)]


def _each_call_once(outside: Sequence[Use], inside: Sequence[Use]) -> Iterator[Use]:
    """A query leads to its table, not to its client; a call of our own code, not to a service."""
    own = {(use.user, use.line, use.called) for use in inside if use.called and not use.label}
    yield from (use for use in outside if (use.user, use.line, use.called) not in own)
    left = {(use.user, use.line) for use in outside if use.called}
    yield from (use for use in inside if not use.label or (use.user, use.line) not in left)
