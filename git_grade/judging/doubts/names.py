"""New code that works on another value than the cited code does, or on one that nothing takes."""

from collections.abc import Iterable, Iterator

from git_grade.findings.target import Site
from git_grade.findings.terms import names_in
from git_grade.judging.edit import FixEdit
from git_grade.judging.requirements.check import Check, doubted
from git_grade.judging.requirements.enclosure import is_lock
from git_grade.judging.requirements.release import is_release, is_scoped
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    bare,
    calls_of,
    last_name,
    names_of,
    names_under,
    own,
    own_nodes,
    written_by,
)
from git_grade.judging.work import Work
from git_shared.code.nodes import Node
from git_shared.code.words import terms_of
from git_shared.diff.effects.side import Side
from git_shared.diff.version import Version


def doubts(work: Work, site: Site) -> Iterator[Check]:
    if work.scene and not work.scene.is_cited_changed:
        yield from _islands(work.scene)
    cited = set(_pairs(site.version, site.lines)[0])
    edits = work.revision.edits if work.revision.is_small else ()
    callees = (each for each in edits if each.holder in work.target.cited_names and each.is_to_code)
    for edit in dict.fromkeys((*work.running, *callees)):
        yield from _unused(work, edit)
        yield from _mispaired(cited, edit) if cited else ()


def _unused(work: Work, edit: FixEdit) -> Iterator[Check]:
    """The fix declares a value, and nothing takes it up."""
    new, others = edit.new, work.revision.edits
    if work.scene and any(is_lock(one) or is_scoped(one) for one in work.scene.came):
        return  # such a value works by being there
    for name in sorted(names_in(edit.gained)):
        if new.counts[name] != 1 or name in edit.old.counts or name.startswith("_"):
            continue
        if name in work.target.names:  # to have it may be all that was asked
            continue
        bound = (each.name for at in edit.added for each in new.source.bindings(range(at, at + 1)))
        fields = (each.name for each in new.source.symbols if not each.is_callable)
        is_shared = any(name in each.after for each in others if each.new is not new)
        function = new.function_at(edit.new_at)
        given = (each.name for each in function.parameters) if function and edit.removed else ()
        if name in map(bare, (*bound, *given)) or (name in fields and not is_shared):
            yield doubted("unused", name)


def _islands(scene: Scene) -> Iterator[Check]:
    """A new object is made, and then only closed: the cited code never gets it."""
    for new in (one for one in scene.came if one.assignment and one.value and one.value.callee):
        for name in sorted(written_by(new) & set(map(bare, scene.matching.new.locals))):
            users = [one for one in scene.after if one is not new and name in names_of(own(one))]
            is_new = name not in names_of(own_nodes(scene.before)) and not is_lock(new)
            takers = (call for one in users for call in calls_of(one))
            is_given = any(name in names_under(*call.arguments) for call in takers)
            if is_new and users and not is_given and all(map(is_release, users)):
                yield doubted("unused", name)


def _mispaired(cited: set[tuple[str, str]], edit: FixEdit) -> Iterator[Check]:
    """`cache.pop(cents)` for `cache[sku]`: another variable, with the right one at hand."""
    pairs, variables = _pairs(edit.new, edit.added)
    old = set(_pairs(edit.old, edit.removed)[0]) if pairs else set()
    for pair, node in pairs.items() if cited.isdisjoint(pairs) else ():
        for wanted in sorted(cited) if pair not in old else ():
            unequal = [
                halves for halves in zip(pair, wanted, strict=True) if halves[0] != halves[1]
            ]
            if (
                len(unequal) == 1
                and variables >= set(unequal[0])
                and unequal[0][0] in edit.old.counts
            ):
                yield doubted("mispaired", node.text, unequal[0][1])


def _pairs(version: Version, lines: Iterable[int]) -> tuple[dict[tuple[str, str], Node], set[str]]:
    """Each object on the lines with the key that it is given, and the variables in reach."""
    wanted = set(lines)
    function = version.function_at(min(wanted)) if wanted else None
    if function is None or version.parsed is None:
        return {}, set()
    side, found = Side(version.parsed, function), {}
    for node in own_nodes(one for one in side.statements if one.head.line in wanted):
        if node.callee and node.arguments:
            holder, keys = "".join(terms_of(node.callee.receiver)[-1:]), node.arguments[:1]
        elif node.children[1:] and node.children[1].text.startswith("["):
            holder, keys = last_name(node.children[0]), node.children[1:]
        else:
            continue
        if holder and len(names := names_under(*keys)) == 1:
            found[holder, min(names)] = node
    return found, set(map(bare, side.locals))
