"""When a PASS is beyond doubt: every part was spelled out and is there, and nothing else is."""

from collections import Counter
from collections.abc import Iterable, Sequence

from git_grade.findings.ask import Stance
from git_grade.findings.target import Site
from git_grade.findings.terms import names_in
from git_grade.judging.edit import FixEdit
from git_grade.judging.requirements.check import Check, State
from git_grade.judging.syntax import OPERATORS, is_log
from git_grade.judging.work import Work
from git_grade.rules.weights import Signal
from git_shared.code.tokens import lex, texts_of
from git_shared.code.words import terms_of
from git_shared.diff.edit import EditKind
from git_shared.diff.runs import runs_of

_ACTING = (EditKind.CODE, EditKind.REORDER, EditKind.MOVE)
_CLOSING = 12  # characters, as in "instead." or "を使ってください。"


def is_proved(work: Work, checks: Sequence[Check], unclaimed: Iterable[FixEdit]) -> bool:
    """`unclaimed` are the edits near it that no other finding accounts for; one may undo it."""
    ask, site = work.ask, work.site
    edits = (x for x in (*work.edits, *unclaimed) if x.is_to_test == work.target.is_on_test)
    acting = (x for x in edits if x.kind in _ACTING)
    if site is None or ask.means_all or not all(_is_in_place(x, work) for x in acting):
        return False
    if checks[0].key == "suggestion":
        return _is_the_suggestion(work, site)
    is_wanting = any(each.state is State.OPEN and each.code for each in checks)
    if is_wanting or not work.is_focused or not work.is_in_place or ask.goes_on:
        return False
    best = work.links[0]
    met = best.subjects(Signal.CONCERN)
    if "removal" in met and not work.gained:
        return _is_the_removal(work)
    if "naming" in met and best.edit.kind is EditKind.RENAME:
        return not work.running and _is_the_renaming(work)
    has_code = (any(x.stance is not Stance.NEUTRAL for x in step.snippets) for step in ask.steps)
    is_exact = any(each.is_exact and each.key == "recommended" for each in checks)
    return all(has_code) and is_exact and _ends_with_advice(work) and _is_the_exchange(work)


def _is_in_place(edit: FixEdit, work: Work) -> bool:
    suggested = work.ask.suggestion or ""
    lines = edit.removed or (edit.old_at - 1, edit.old_at)
    cited = (
        work.target.cites(edit.old, at)
        or (edit.removed and edit.old.code_at(at).strip() in suggested)
        for at in lines
    )
    return all(cited) if edit.removed else any(cited)


def _is_the_suggestion(work: Work, site: Site) -> bool:
    """It took the place of the cited lines to the letter: what is put around it may undo it."""
    cited = Counter(site.version.terms_at(site.lines))
    suggested = Counter(terms_of(work.ask.suggestion or ""))
    own = [x for x in work.edits if x.old is site.version and _is_in_place(x, work)]
    before = Counter(term for edit in own for term in edit.before)
    after = Counter(term for edit in own for term in edit.after)
    is_verbatim = any(Signal.SUGGESTION in link.signals for link in work.links)
    is_replaced = not cited or before - after == cited - suggested
    return is_verbatim and is_replaced and after - before <= suggested - cited


def _is_the_removal(work: Work) -> bool:
    """What it quotes went, and no more; or else code that did no work."""
    lost, quoted = names_in(work.lost), {term for x in work.target.quotes for term in x.terms}
    is_idle = not work.after and (
        all(map(is_log, work.scene.stale)) if work.scene else not work.running
    )
    is_dead = not work.after and work.ask.calls_it_dead
    is_named = bool(lost) and lost - {"true", "false"} <= quoted
    return names_in(quoted).isdisjoint(work.after) and (is_idle or is_dead or is_named)


def _is_the_renaming(work: Work) -> bool:
    """The finding names the old name, or its line brings in no other."""
    site, quoted = work.site, names_in(term for x in work.target.quotes for term in x.terms)
    bound = {x.name for x in site.version.source.bindings(site.lines)} if site else set()
    meant = quoted or bound or work.target.holders
    renames = {pair for edit in work.edits for pair in edit.renames}
    is_told = all(work.ask.shows(new) for _, new in renames)
    return is_told and len(renames) == 1 and {old for old, _ in renames} == meant


def _ends_with_advice(work: Work) -> bool:
    """What the finding says after its code may be more to do."""
    last, plain = work.ask.snippets[-1], work.ask.plain
    tail = plain.rpartition("§")[2].rpartition(last.text.lower())[2]
    return last in work.target.remedies and (last.is_fenced or len(tail.strip()) <= _CLOSING)


def _is_the_exchange(work: Work) -> bool:
    """Code that the finding names gave way to its advice, and all else stands where it stood."""
    ask, remedies = work.ask, work.target.remedies
    is_known = any(name in work.edits[0].old.counts for name in names_in(work.gained))
    left = work.terms_now(work.scene) if work.scene else set(work.after)
    faults = names_in(work.lost) & left | OPERATORS & work.lost.keys() & set(work.after)
    if faults or not work.lost or (is_known and all(each.is_single for each in remedies)):
        return False
    said, advised = (
        {*texts_of(lex(" ".join(x.text for x in side)))} for side in (ask.snippets, remedies)
    )
    for edit in (x for x in work.edits if x.kind is not EditKind.IMPORT and not x.is_to_test):
        was, now = texts_of(lex(edit.old_text)), texts_of(lex(edit.new_text))
        for run in (x for x in runs_of(was, now) if not x.is_equal):
            # Of several pieces of advice, the finding does not say where each goes.
            is_placed = was[run.old] or len(remedies) == 1
            is_named = all(map(ask.says, {*was[run.old]} - said - {"."}))
            if not (is_placed and is_named and advised >= {*now[run.new]}):
                return False
    return True
