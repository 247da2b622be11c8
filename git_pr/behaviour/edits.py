"""All that can be said of one changed definition, from its effects."""

from collections.abc import Iterator

from git_pr.behaviour.branches import of_condition, of_conditional, of_wrapping
from git_pr.behaviour.came import of_came, of_outcomes
from git_pr.behaviour.conditions import caught_by, when_around
from git_pr.behaviour.heads import of_field, of_head, of_retyped
from git_pr.behaviour.literal import came_whole, lone_statement, of_literal, of_tests
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.parts import of_part
from git_pr.behaviour.proof import is_shown
from git_pr.behaviour.quotes import callee_of, is_plain, last_name, whole
from git_pr.behaviour.rewrites import what_stands
from git_pr.behaviour.rules import fact
from git_pr.behaviour.scene import Scene, squeezed
from git_pr.behaviour.subjects import subject_of
from git_pr.behaviour.usage import are_alike, of_usage
from git_pr.behaviour.went import of_went
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import terms_of
from git_shared.diff.effects.effect import Change, Effect, EffectKind
from git_shared.diff.symbols import SymbolChange, Verb

_OF_HEAD = (EffectKind.PARAMETER, EffectKind.DEFAULT, EffectKind.DECORATOR, EffectKind.DECLARATION)
_WRAPPINGS = (Change.WRAPPED, Change.UNWRAPPED)
_TURNED = {("break", "continue"): "skips_instead", ("continue", "break"): "breaks_instead"}
_MOST_EFFECTS = 80
_MOST_HOMES = 8
_SLIGHT = 2  # the weight of a statement that is no account of a definition
_NEAR = 2  # lines
# Less than this, and a line or two that moved do not make the new definition an extraction.
_MANY_LINES = 6
_MUCH_OF_IT = 0.25  # with less, a function is new and not extracted
_MOST_FRESH = 0.25  # of the names in it


def of_effects(scene: Scene) -> list[Behaviour]:
    effects = scene.effects[:_MOST_EFFECTS]
    others = [
        x.after for x in effects if x.before and x.after and _is_another_guard(x.before, x.after)
    ]
    effects = [one for one in effects if not (one.after and one.after.parent in others)]
    found = [one for effect in effects for one in _of_effect(scene, effect)]
    forks = (x for x in effects if any(one.is_clause or one.clauses for one in x.entered))
    forked = {one.line for x in forks for one in (x.statement, *x.along)}  # which side is the heir?
    found = [x for x in found if not (x.kind == "calls_instead" and x.place.line in forked)]
    effects = [part for one in effects for part in (one.parts if _is_rewritten(one) else [one])]
    new = (one.after for one in effects if one.after and came_whole(one))
    deep = [one for statement in new for one in of_outcomes(scene, statement)]
    told = {deed for one in found for deed in one.deeds}
    is_handled = Deed("logs_error") in told
    found += (x for x in deep if x.deeds[0] not in told and not (is_handled and x.kind == "logs"))
    found = [*_paired(found), *_of_carried(scene)]
    notable, slight = of_usage(scene)
    if scene.subject.noun == "type":
        notable, slight = [], notable
    found = what_stands(scene, found)
    found += _unnamed(what_stands(scene, notable), found)
    homes = {name for one in found if one.kind.startswith("extracted") for name in one.code}
    found = [one for one in found if not _only_calls(one, homes)]
    if not _is_lone_guard(scene):
        found = [one for one in found if is_shown(scene, one)]
    tested = {one.when.code for one in found if one.when}
    found = [one for one in found if one.kind != "checks" or one.code[0] not in tested]
    found += _of_reuse(scene, homes)
    found = found or what_stands(scene, of_literal(scene))
    if all(one.weight < _SLIGHT for one in found):
        last = [x for x in _unnamed(what_stands(scene, slight), found) if is_shown(scene, x)]
        found += last if found else what_stands(scene, of_tests(scene)) or last
    return found


def _unnamed(uses: list[Behaviour], told: list[Behaviour]) -> list[Behaviour]:
    named = " ".join(code for one in told for code in one.code if all(map(is_plain, one.code)))
    return [x for x in uses if x.kind == "checks_result" or last_name(x.code[0]) not in named]


def _of_reuse(scene: Scene, homes: set[str]) -> Iterator[Behaviour]:
    """A helper that is called twice does more than the code that it was made of."""
    if any(
        x.before and not x.after and x.before.is_in_loop and x.before.head.calls
        for x in scene.effects
    ):
        return  # it may stand for a copy that was in the loop
    new = dict.fromkeys(one.after for one in scene.effects if one.after)
    for name in sorted(map(last_name, homes)):
        users = [one for one in new if any(last_name(callee_of(x)) == name for x in one.head.calls)]
        looping = [one for one in users if one.is_in_loop]
        if len(looping) == 1 < len(users):
            yield scene.say("also", [Deed("calls_each_pass", (name,))], looping[0])


def _is_lone_guard(scene: Scene) -> bool:
    """A new test is news, even where the definition already leaves in that way."""
    new = lone_statement(scene)
    tested = squeezed(new.condition.node.text) if new and new.is_guard and new.condition else ""
    return bool(tested) and tested not in scene.old_code + scene.erased


def _is_rewritten(effect: Effect) -> bool:
    return effect.kind is EffectKind.REWRITTEN


def _paired(found: list[Behaviour]) -> list[Behaviour]:
    """What went is not told beside its like that came: alone, it would read as lost."""
    came = {(one.kind, one.deeds[0].to): one for one in found if one.frame == "now"}
    for gone in [one for one in found if one.frame == "stopped"]:
        new = came.get((gone.kind, gone.deeds[0].to))
        if new not in found or new is None:
            continue
        holders = {
            one.deeds[0].what[0].rpartition(".")[0] for one in (new, gone) if one.kind == "calls"
        }
        if abs(new.place.line - gone.place.line) > _NEAR and (len(holders) != 1 or "" in holders):
            continue
        is_like = new.kind in ("passes", "takes") or (
            new.kind == "calls" and are_alike(gone.code[0], new.code[0])
        )
        if (
            is_like
            and len(new.deeds[0].what) == len(gone.deeds[0].what) == 1
            and len(new.code) <= 2
        ):
            deed = new.deeds[0]._replace(kind=f"{new.kind}_instead", was=gone.deeds[0].what[0])
            found[found.index(new)] = new._replace(deeds=(deed,), doubt=new.doubt or gone.doubt)
            found.remove(gone)
        elif new.deeds[-1] == gone.deeds[-1]:
            found.remove(gone)
    return found


def _of_carried(scene: Scene) -> Iterator[Behaviour]:
    """Statements that went, as they were, into another old definition of the file."""
    went = {one.statement.text: one for one in scene.effects if not one.after and not one.elsewhere}
    others = (one for one in scene.file.symbols if one.before and one is not scene.change)
    for other in others if len(went) > 1 and len(scene.file.symbols) <= _MOST_HOMES else ():
        came = [one for one in other.effects if not one.before and one.statement.text in went]
        if len(came) > max(1, len(went) / 2):
            deed = Deed("extracted_old", (subject_of(scene.file, other.after).own_name,))
            place = scene.place_of(went[came[0].statement.text])
            yield fact(deed, place, scene.subject, lines=2 * len(came))


def _only_calls(behaviour: Behaviour, names: set[str]) -> bool:
    """That a helper which was extracted is called goes without saying."""
    if behaviour.frame == "fact" or not names:
        return False
    return any(name.rpartition(".")[2] in code for name in names for code in behaviour.quoted)


def _of_effect(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    kind, before, after = effect.kind, effect.before, effect.after
    if kind in _OF_HEAD:
        yield from of_head(scene, effect)
    elif kind is EffectKind.REWRITTEN:
        for part in effect.parts[:_MOST_EFFECTS]:
            is_new_branch = came_whole(part) and part.statement.kind is StatementKind.BRANCH
            if is_new_branch or part.kind in (EffectKind.MOVE, EffectKind.HANDLER):
                yield from _of_effect(scene, part)
    elif kind is EffectKind.MOVE:
        yield from _of_move(scene, effect)
    elif kind is EffectKind.CONDITIONAL:
        yield from of_conditional(scene, effect)
    elif before and after:
        yield from _of_kept(scene, effect, before, after)
    elif effect.change in _WRAPPINGS:
        yield from of_wrapping(scene, effect)
    elif scene.subject.noun == "type" and (field := of_field(scene, effect)):
        yield field
    elif after:
        yield from of_came(scene, effect, after)
    elif before:
        yield from of_went(scene, effect, before)


def _of_kept(
    scene: Scene, effect: Effect, before: Statement, after: Statement
) -> Iterator[Behaviour]:
    if retyped := of_retyped(scene, effect):
        yield retyped
    elif before.kind is not after.kind:
        if after.kind is StatementKind.THROW:
            yield from of_came(scene, effect, after)
        elif before.kind is StatementKind.THROW:
            yield from of_went(scene, effect, before)
    elif kind := _TURNED.get((before.text.rstrip(";"), after.text.rstrip(";"))):
        yield scene.say("now", [Deed(kind)], effect, when_around(scene, after))
    elif _is_another_guard(before, after):
        yield from of_came(scene, effect, after)
    elif after.kind is StatementKind.BRANCH and before.condition and after.condition:
        told = list(of_condition(scene, effect, before.condition, after.condition))
        is_vague = any(x.kind == "checks_instead" and not all(map(is_plain, x.code)) for x in told)
        yield from (
            (one for part in effect.parts for one in of_part(scene, part)) if is_vague else told
        )
    elif after.kind is StatementKind.CASE and (labels := _labels_gained(scene, effect)):
        yield scene.say("now", [Deed("handles", labels)], effect)
    elif after.kind is StatementKind.HANDLER:
        yield from _of_handler(scene, effect, before, after)
    elif effect.parts and effect.kind is not EffectKind.CALL:
        parts = (part for part in effect.parts if part.kind is not EffectKind.VALUE)
        yield from (one for part in parts for one in of_part(scene, part))
    else:
        yield from of_part(scene, effect)


def _labels_gained(scene: Scene, case: Effect) -> tuple[str, ...]:
    """Not the variables that its pattern binds."""
    came = (whole(one.new) for one in case.parts if not one.old)
    labels = (one for one in came if not (one.islower() and one.isidentifier()))
    return tuple(one for one in labels if not scene.did_before(one))


def _of_handler(
    scene: Scene, effect: Effect, before: Statement, after: Statement
) -> Iterator[Behaviour]:
    was, now = caught_by(before), caught_by(after)
    came, went = (
        tuple(x for x in own if x not in other) for own, other in ((now, was), (was, now))
    )
    if came and went:
        yield scene.say("now", [Deed("catches_instead", came, was=" | ".join(went))], effect)
    elif came and was:
        yield scene.say("now", [Deed("catches", came)], effect)
    elif went and now and not any(one in scene.written for one in went):
        yield scene.say("stopped", [Deed("catches", went)], effect)


def _is_another_guard(before: Statement, after: Statement) -> bool:
    """They only stand in the same place: neither their tests nor their exits are alike."""
    if not (before.exit and after.exit and before.condition and after.condition):
        return False
    if set(map(str, before.condition.tests)) & set(map(str, after.condition.tests)):
        return False
    was, now = before.condition.node.names, after.condition.node.names
    return len(was & now) * 2 < len(was | now) and before.exit.text != after.exit.text


def _of_move(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    home = effect.elsewhere
    if home and home.symbol and effect.change is Change.WENT:
        named = scene.file.diff.symbols_by_name.get(home.symbol.name, ())
        if change := next((one for one in named if one.after is home.symbol), None):
            kind = "extracted" if change.verb is Verb.ADDED else "extracted_old"
            deed = Deed(kind, (subject_of(change.file, home.symbol).own_name,))
            moves = [one for one in scene.effects if one.elsewhere == home]
            lines = sum(one.node.end_line - one.node.line + 1 for one in moves)
            is_same = not all(one.parts for one in moves)
            least = len(home.symbol.lines) * _MUCH_OF_IT
            is_much = lines >= (least if is_same else max(_MANY_LINES, 2 * least))
            is_much &= kind != "extracted" or not _is_rewritten_in(scene, change)
            is_called = home.symbol.name in scene.new_code + scene.reached
            # The same name is an overload's.
            is_overload = kind == "extracted" and any(one.before for one in named)
            if is_much and is_called and not is_overload and deed.what[0] != scene.subject.own_name:
                yield fact(deed, scene.place_of(effect), scene.subject, lines=lines / len(moves))


def _is_rewritten_in(scene: Scene, helper: SymbolChange) -> bool:
    """Whether the code changed so much on its way that the difference is the news."""
    symbol, lines = helper.symbol, helper.file.new.source.code_lines
    given = {one.name.lstrip("$") for one in symbol.parameters}
    names = {x for x in terms_of(" ".join(lines[symbol.line : symbol.end_line])) if x[0].isalpha()}
    return sum(one not in scene.old_terms for one in names - given) > len(names) * _MOST_FRESH
