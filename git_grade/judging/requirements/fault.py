"""The quoted fault is gone, all of it."""

from collections.abc import Iterator

from git_grade.findings.ask import Stance
from git_grade.judging.requirements.check import Check, flawed, likely, shown, still_open
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import forced_in, is_one_of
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
    yield from _left_in_the_file(work)
    if scene := work.scene:
        yield from _forced(work, scene)


def _left_in_the_file(work: Work) -> Iterator[Check]:
    """The finding means every one, and what it quotes went from some lines only."""
    for quote in work.target.quotes if work.ask.means_all and work.site else ():
        version = work.revision.latest(work.target.versions[0])
        is_gone = work.growth(quote.terms) < 0 and quote.terms[-1] not in work.after
        is_variable = work.scene and quote.text in work.scene.matching.old.locals
        if is_gone and not (quote.is_fenced or is_variable):
            moved = {at for edit in work.revision.edits if edit.new is version for at in edit.added}
            for line in (at for at in version.find(quote.terms) if at not in moved):
                if version.function_at(line) or not (work.scene or version.is_import_at(line)):
                    yield flawed("left_beside", version.code_at(line), line=line)


def _forced(work: Work, scene: Scene) -> Iterator[Check]:
    was = [node for one in scene.cited for node in forced_in(one)]
    is_reforced = was and any(is_one_of(calls().forces, name) for name in work.gained)
    is_asked = work.ask.is_about("failure", "guard") or (is_reforced and not work.brings_a_remedy)
    if not scene.is_cited_changed or not is_asked:
        return
    is_guarded = any(one.condition for one in scene.came) and not is_reforced
    left = [node for one in scene.fresh for node in forced_in(one)]
    known = {node.text for one in scene.stale if one not in scene.cited for node in forced_in(one)}
    left = [node for node in left if node.text not in known]
    is_attempted = [node.text for node in left] != [node.text for node in was]
    if left and is_attempted and not is_guarded:
        yield flawed("still_forced", left[0].text, line=left[0].line)
    elif was and not left:
        yield likely("unforced", was[0].text)
