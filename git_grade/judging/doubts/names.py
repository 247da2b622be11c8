"""New code that works on another value than the cited code does, or on one that nothing takes."""

from collections.abc import Iterable, Iterator

from git_grade.findings.target import Site
from git_grade.findings.terms import names_in
from git_grade.judging.edit import FixEdit
from git_grade.judging.requirements.check import Check, doubted
from git_grade.judging.requirements.enclosure import is_lock
from git_grade.judging.requirements.release import is_scoped
from git_grade.judging.syntax import bare, last_name, names_under, own_nodes
from git_grade.judging.work import Work
from git_shared.code.nodes import Node
from git_shared.code.words import terms_of
from git_shared.diff.effects.side import Side
from git_shared.diff.version import Version


def doubts(work: Work, site: Site) -> Iterator[Check]:
    cited = set(_pairs(site.version, site.lines)[0])
    for edit in work.running:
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
        if work.ask.shows(name):  # to have it may be all that was asked
            continue
        bound = (each.name for at in edit.added for each in new.source.bindings(range(at, at + 1)))
        fields = (each.name for each in new.source.symbols if not each.is_callable)
        is_declared = name in map(bare, bound) or name in fields
        if is_declared and not any(name in each.after for each in others if each.new is not new):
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
