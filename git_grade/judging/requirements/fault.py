"""The quoted fault is gone: all of it, and not for its like."""

from collections.abc import Iterator

from git_grade.findings.ask import Stance
from git_grade.findings.terms import names_in
from git_grade.judging.requirements.check import Check, flawed, likely, shown, still_open
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import called, calls_of, forced_in
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_grade.rules.weights import Signal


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
    """The cited statement made one call several times, and only some of them gave way."""
    for part in (part for effect in scene.effects for part in (effect, *effect.parts)):
        if part.old and part.new and part.after and part.before in scene.cited:
            name = called(part.old)
            calls = (call for call in calls_of(part.after) if not part.new.holds(call))
            for call in (call for call in calls if name in work.lost and called(call) == name):
                yield flawed("left_beside", call.text, line=call.line)
