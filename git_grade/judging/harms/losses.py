"""Accounting for what the work on a finding took away."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from git_grade.judging.edit import FixEdit
from git_grade.judging.harms import (
    beside,
    conditions,
    dropped,
    lifetimes,
    loops,
    parts,
    statements,
)
from git_grade.judging.harms.asked import Asked
from git_grade.judging.harms.harm import Harm, Regression, Seen
from git_grade.judging.harms.ledger import Ledger
from git_grade.judging.revision import Revision
from git_grade.judging.scene import Scene, scene_at
from git_grade.judging.syntax import bare, names_of, own_nodes
from git_grade.judging.work import Work
from git_grade.rules.weights import limits
from git_shared.diff.edit import EditKind
from git_shared.diff.version import Version
from git_shared.place import Place

_MOST_LOST = 40  # terms
_GRAVE = (Harm.CHECK_REMOVED, Harm.CONDITION_INVERTED, Harm.UNREACHABLE)


def find_losses(works: Sequence[Work], revision: Revision) -> Iterator[tuple[Work, Regression]]:
    by_file: dict[Version, list[Work]] = defaultdict(list)
    for work in works:
        for version in work.target.versions:
            by_file[version].append(work)
    asked = {
        version: Asked(version, [one.target for one in found]) for version, found in by_file.items()
    }
    for work in works:
        if work.site and work.scene and not work.target.is_on_test:
            for scene in work.scenes if work.is_among_few else [work.scene]:
                harms = _harms(scene, work, asked[work.site.version])
                for seen in (each for each in harms if work.is_focused or each.harm in _GRAVE):
                    yield work, _regression(seen, scene, work.edits)
    for edit in _strays(works, revision):
        # It is laid at the door of the nearest fix in its file, or of its only finding.
        near = [one for one in by_file.get(edit.old, ()) if one.site]
        acted = (one for one in near if one.links)
        only = near[0] if len(near) == 1 else None
        nearest = min(acted, key=lambda one: abs(one.edits[0].old_at - edit.old_at), default=only)
        if nearest and (stray := _scene_of(edit, nearest)):
            # Beside another edit it must be a plain removal; alone, a plain removal is the fix.
            running = sum(each.kind is EditKind.CODE for each in nearest.neighbours)
            is_telling = nearest.is_among_few and (not edit.gained) == (running > 1)
            is_plain = nearest.is_among_few or not edit.added
            for seen in _harms(stray, nearest, asked[edit.old]):
                if is_telling or (is_plain and seen.harm is Harm.CHECK_REMOVED):
                    yield nearest, _regression(seen, stray, [edit])


def _strays(works: Sequence[Work], revision: Revision) -> Iterator[FixEdit]:
    """The small edits to running code that no cited definition accounts for."""
    seen_to: set[FixEdit] = set()
    for work in works:
        seen_to.update(
            one for one in work.edits if work.scene and one.holder in work.target.holders
        )
        if (work.scene or not work.is_among_few) and not work.is_afar:
            seen_to.update(link.edit for link in work.links if link.is_fix)
    for edit in revision.edits:
        is_running = edit.kind is EditKind.CODE and not edit.is_to_test
        if is_running and edit not in seen_to and 0 < len(edit.removed) <= limits().small_edit:
            yield edit


def _scene_of(edit: FixEdit, work: Work) -> Scene | None:
    file = work.revision.file_of(edit.old)
    if file is None:
        return None
    added = {
        at
        for each in work.revision.edits_in(edit.old)
        if each.holder == edit.holder
        for at in each.added
    }
    cited = set(edit.removed) if not work.scene and edit in work.edits else set()
    return scene_at(file, edit.old_at, cited, set(edit.removed), added)


def _harms(scene: Scene, work: Work, asked: Asked) -> Iterator[Seen]:
    yield from lifetimes.broken(scene)
    yield from loops.ended_early(scene)
    yield from dropped.overwritten(scene, work.ask)
    yield from conditions.too_strict(scene) if work.keeps_cited_code else ()
    yield from () if work.ask.is_about_direction else loops.turned(scene)
    if not scene.stale and all(effect.old is None for effect in scene.effects):
        return
    # The more that was written anew, the likelier that it does what the lost code did.
    known = scene.matching.old.source.text
    guarding = {one for each in scene.came if each.is_guard for one in each.walk()}
    working = (one for one in scene.fresh if one not in guarding)
    names = names_of(own_nodes(working)) - set(map(bare, scene.matching.new.locals))
    novel = sum(name not in known and not work.ask.has_term(name) for name in names)
    if novel > limits().novel_names or len(scene.fresh) > limits().small_edit:
        return
    is_slight = work.is_focused and novel < limits().novel_names and work.lost.total() <= _MOST_LOST
    found = [*conditions.lost(scene, work, asked)]
    if is_slight:
        ledger = Ledger(scene, work, asked)
        found += [*dropped.lost(ledger), *statements.lost(ledger), *parts.lost(ledger)]
        found += beside.unasked(ledger)
    cited = work.scene.cited if work.scene else []
    cut = [one for one in cited if work.scene and one in work.scene.went]
    # A finding on one whole check or entry says how far the cut is to go.
    entries = (node for node in own_nodes(cited) if node.pair and asked.cites(node))
    is_bounded = (any(one.is_guard for one in cited) or any(entries)) and not work.ask.means_all
    for seen in found:
        is_repeated = scene is not work.scene and any(seen.code == one.text for one in cut)
        is_whole = seen.harm is Harm.CHECK_REMOVED or bool(seen.node.pair)
        is_only_cut = not (work.gained or (is_bounded and is_whole))
        if not (is_repeated or asked.wants_less(seen.node, is_only_cut=is_only_cut)):
            yield seen


def _regression(seen: Seen, scene: Scene, edits: Sequence[FixEdit]) -> Regression:
    is_old = seen.node.syntax is scene.matching.old.source.syntax
    line = seen.node.line
    own = [edit for edit in edits if edit.old.path == scene.matching.old.source.path] or edits
    edit = min(own, key=lambda edit: abs((edit.old_at if is_old else edit.new_at) - line))
    place = edit.place if is_old else Place(edit.new.path, line)
    return Regression(seen.harm, edit, place, seen.subject, line * is_old, code=seen.code)
