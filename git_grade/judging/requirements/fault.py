"""The quoted fault is gone: all of it, and not for its like."""

from collections import Counter
from collections.abc import Iterator

from git_grade.findings.ask import Stance
from git_grade.findings.terms import names_in
from git_grade.judging.requirements.check import Check, flawed, likely, shown, still_open
from git_grade.judging.requirements.subjects import is_unsafe
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import called, calls_of, forced_in, own
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_grade.rules.weights import Signal
from git_shared.code.conditions import NULL
from git_shared.code.statements import Statement
from git_shared.diff.effects.effect import Change


def check(work: Work) -> Iterator[Check]:
    gone = [text for link in work.links for text in link.subjects(Signal.QUOTE_GONE)]
    for fault in work.target.faults:
        if fault.text in gone and fault.stance is Stance.FAULT:
            yield shown("gone", fault.text, is_exact=True)
        elif fault.text not in gone and not fault.is_fenced and work.growth(fault.terms) >= 0:
            yield still_open("stands", fault.text)
    yield from _swapped_for_its_like(work)
    yield from _left_in_the_file(work)
    if scene := work.scene:
        yield from _forced(work, scene)
        yield from _same_way(work)
        yield from _turned(work, scene)
        yield from _left_beside(work, scene)


def _left_in_the_file(work: Work) -> Iterator[Check]:
    """The finding means every one, and what it quotes went from some lines only."""
    for quote in work.target.quotes if work.ask.means_all and work.site else ():
        version = work.revision.latest(work.target.versions[0])
        if (
            not quote.is_fenced
            and work.growth(quote.terms) < 0
            and quote.terms[-1] not in work.after
        ):
            for line in version.find(quote.terms):
                if not version.is_import_at(line):
                    yield flawed("left_beside", version.code_at(line), line=line)


def _swapped_for_its_like(work: Work) -> Iterator[Check]:
    advised = {term for each in work.target.remedies for term in each.terms}
    lost, gained = (
        {name.lower().replace("_", ""): name for name in names_in(terms) - advised}
        for terms in (work.lost, work.gained)
    )
    for alike in calls().alike if work.is_in_place else ():
        old, new = sorted(alike & lost.keys()), sorted(alike & gained.keys())
        if old and new:
            yield flawed("alike", lost[old[0]], gained[new[0]])


def _same_way(work: Work) -> Iterator[Check]:
    """A comparison that is the wrong way round is not mended by moving its edge."""
    for edge in ({"<", "<="}, {">", ">="}):
        if {*work.lost, *work.gained} == edge and work.ask.is_about_direction:
            yield flawed("same_way", min(work.lost), min(work.gained))


def _turned(work: Work, scene: Scene) -> Iterator[Check]:
    """The cited test of a value was to become exact, and became its opposite."""
    for old in () if work.ask.is_about_direction else scene.cited:
        new = scene.partner(old)
        if not (new and old.condition and new.condition and old.body and new.body):
            continue
        was, now = old.condition.tests[0], new.condition.tests[0]
        is_same = was.subject.text == now.subject.text and scene.partner(old.body[0]) is new.body[0]
        is_exact = was.value is None and now.against == NULL and new.body[0] not in scene.fresh
        if is_same and is_exact and is_unsafe(was) != is_unsafe(now):
            yield flawed("guard_inverted", new.text, new.body[0].text, new.line)


def _forced(work: Work, scene: Scene) -> Iterator[Check]:
    was = [node for one in scene.cited for node in forced_in(one)]
    if not scene.is_cited_changed or not work.ask.is_about("failure", "guard"):
        return
    is_guarded = any(one.condition for one in scene.came)
    left = [node for one in scene.fresh for node in forced_in(one)]
    known = {node.text for one in scene.stale if one not in scene.cited for node in forced_in(one)}
    left = [node for node in left if node.text not in known]
    if left and not is_guarded:
        yield flawed("still_forced", left[0].text, line=left[0].line)
    elif was and not left:
        yield likely("unforced", was[0].text)


def _left_beside(work: Work, scene: Scene) -> Iterator[Check]:
    """One of several like pieces was changed: in the cited statement, or where all are meant."""
    old, new = scene.matching.old, scene.matching.new
    for effect in scene.effects:
        for part in (effect, *effect.parts):
            if part.change is not Change.CHANGED or not (part.old and part.new and part.before):
                continue
            if part.before not in scene.cited or not part.after:
                continue
            name = called(part.old)
            near = [part.after, *(_twins(scene, part.before) if work.ask.means_all else ())]
            if name and name != called(part.new):
                left = [call for one in near for call in calls_of(one) if called(call) == name]
                left = [call for call in left if not part.new.holds(call)]
                if left and name in work.lost:
                    yield flawed("left_beside", left[0].text, line=left[0].line)
    for cited in scene.cited if work.ask.means_all and scene.is_cited_changed else ():
        for twin in _twins(scene, cited):
            if twin not in scene.fresh and Counter(old.words(cited)) != new.words(twin):
                yield flawed("left_beside", twin.text, line=twin.line)


def _twins(scene: Scene, cited: Statement) -> list[Statement]:
    """The statements, as they are now, that had the shape of the cited one and called the same."""
    shape = _shape(cited)
    alike = (one for one in scene.before if one not in scene.cited and _shape(one) == shape)
    return list(filter(None, map(scene.partner, alike)))


def _shape(statement: Statement) -> tuple[str, ...]:
    leaves = (node for node in own(statement) if node.is_leaf and not node.kind)
    return statement.kind, *map(called, calls_of(statement)), *(node.token for node in leaves)
