"""Where a finding spells nothing out: does the edit alter what the cited code does, to its point?

A reworded string, another number or one more step around the old code is as likely to be beside
the point as not, so it counts only if it has to do with what the finding says.
"""

from collections.abc import Iterator

from git_grade.findings.ask import Stance
from git_grade.findings.terms import names_in, vocabulary
from git_grade.judging.requirements.alterations import CHECKED, is_real
from git_grade.judging.requirements.bearing import bearing_effects
from git_grade.judging.requirements.check import Check, likely, shown, still_open
from git_grade.judging.requirements.remedy import passed_over
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import is_log, is_message, names_under
from git_grade.judging.work import Work
from git_grade.rules.weights import Signal
from git_shared.code.tokens import TokenKind
from git_shared.code.words import words_of
from git_shared.diff.edit import EditKind
from git_shared.diff.effects.effect import Change, Effect, EffectKind


def check(work: Work) -> Iterator[Check]:
    met = [name for link in work.links for name in link.subjects(Signal.CONCERN)]
    scene = work.scene
    if scene is None or not scene.cited or not work.is_focused or _is_judged_by_tokens(work):
        yield from (shown("concern", name) for name in met[-1:])
        yield from [] if work.is_afar else [_from_tokens(work)]
        return
    effects = bearing_effects(scene)
    if not effects:
        yield still_open("beside")
    elif any(work.growth(x.terms) >= 0 for x in work.target.faults if x.stance is Stance.FAULT):
        yield still_open("slight")
    elif met := [name for name in met if name not in (*CHECKED, "naming", "moving", "import")]:
        yield shown("concern", met[-1])
    else:
        yield _from_effects(work, scene, effects)


def _is_judged_by_tokens(work: Work) -> bool:
    is_code = work.links[0].edit.kind in (EditKind.CODE, EditKind.REORDER)
    return not is_code or work.target.is_on_test or work.ask.is_about("reuse", "test")


def _from_effects(work: Work, scene: Scene, effects: list[Effect]) -> Check:
    real = [each for each in effects if is_real(each, work, scene)]
    if work.keeps_cited_code and not work.is_in_place:  # not one more item beside the cited one
        real = [each for each in real if each.old or each.before not in scene.cited]
    spoken = spoken_of(work, effects)
    # Where the finding says what a fix looks like, something else in its place may be no better.
    sizes = (sum(not is_log(one) for one in side) for side in (scene.fresh, scene.stale))
    is_rebuilt = scene.is_cited_changed and max(sizes) > 1
    if not is_rebuilt and any(each.is_cure for each in work.ask.concerns):
        return still_open("slight")
    is_swapped = not is_rebuilt and scene.is_cited_changed and not work.keeps_cited_code
    if is_swapped and not work.is_rebuilt and (offered := passed_over(work)):
        return still_open("recommended", offered)
    advice = work.ask.advice.split() if len(work.ask.steps) < 2 else []
    is_shown = work.ask.shows(spoken) and spoken not in work.target.cited_names
    is_advised = is_shown or any(word in advice for word in words_of(spoken))
    if spoken and (real or work.lost or scene.came or is_advised):
        return likely("on_topic", spoken)
    is_passed_over = work.ask.steps and work.keeps_cited_code and not work.is_in_place
    if not real or (is_passed_over and not work.is_tidy_up):
        return still_open("slight")
    new = next((each.after for each in real if each.after), next(iter(scene.fresh), None))
    return likely("reworked", new.text) if new else likely("cut", real[0].statement.text)


def spoken_of(work: Work, effects: list[Effect]) -> str:
    """A name that came, or a value that came or went, of which the finding says every word."""
    cited = vocabulary(work.target.cited_names)
    shown_terms = {term for each in work.ask.snippets for term in each.terms}
    is_on_log = work.scene is not None and any(map(is_log, work.scene.cited))

    def is_said(term: str) -> bool:
        words = vocabulary([term])
        return bool(words - cited) and words <= work.ask.words

    for effect in (each for each in effects if is_on_log or not is_log(each.statement)):
        came = (names_under(effect.new) - names_under(effect.old)) & work.gained.keys()
        if found := [name for name in sorted(came) if is_said(name) or name in work.target.names]:
            return found[0]
        if effect.kind is EffectKind.CONDITIONAL and effect.change is Change.WENT:
            quoted = (term for term in work.lost if term.isalnum() and term in shown_terms)
            if term := next(quoted, ""):  # the condition that the finding objects to is gone
                return term
        is_aside = is_message(effect.node) and not (work.is_tidy_up or is_on_log)
        if effect.old and effect.old.is_literal and effect.new and not is_aside:
            changed = (
                term
                for term in (*work.gained, *(() if work.ask.steps else work.lost))
                if term[0].isalnum()
            )
            if found := [term for term in changed if term in shown_terms or is_said(term)]:
                return found[0]
    return ""


def _from_tokens(work: Work) -> Check:
    """For a file with no grammar, a declaration, or one fix of many in a rewrite."""
    best = next((link for link in work.links if link.is_fix), None)
    if best is None:
        return still_open("beside")
    edit, words = best.edit, work.ask.words
    shared = {name: len(vocabulary([name]) & words) for name in sorted(names_in(edit.gained))}
    if any(shared.values()) and edit.is_to_code:
        return likely("on_topic", max(shared, key=shared.__getitem__))
    if edit.is_to_comment and edit.kind is EditKind.CODE:  # a directive
        is_meant = work.target.is_on_comment or not words.isdisjoint(edit.words)
        return likely("changed") if is_meant else still_open("slight")
    values = (TokenKind.STRING, TokenKind.NUMBER)
    old, new = (
        [token.text for token in tokens if token.kind not in values]
        for tokens in (edit.old_tokens, edit.new_tokens)
    )
    rest = iter(new)
    is_slight = edit.is_to_code and bool(old) and all(text in rest for text in old)
    is_in_body = work.scene is None and edit.old.function_at(edit.old_at) is not None
    if is_slight and is_in_body and work.is_focused and not best.is_telling:
        return still_open("slight")
    return likely("changed")
