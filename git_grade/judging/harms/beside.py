"""A second change beside the fix. One finding takes one, and a slip is seldom a part of it."""

from collections.abc import Iterator, Sequence

from git_grade.findings.terms import names_in
from git_grade.judging.harms.differences import Difference, differences, words_in
from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.harms.ledger import Ledger, is_at_fault
from git_grade.judging.harms.slips import Slip, slip_in
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import called, is_log, is_name
from git_shared.code.nodes import Node
from git_shared.code.statements import StatementKind
from git_shared.code.words import terms_of

_MOST_CHANGES = 3  # with more, the code was rebuilt
_LOOSE = (Slip.VARIABLE, Slip.MEMBER)  # a right fix is often made of several of these


def unasked(ledger: Ledger) -> Iterator[Seen]:
    scene = ledger.scene
    found = differences(scene)
    asked = [one for one in found if _is_asked(one, ledger)]
    rest = [one for one in found if one not in asked]
    # A new block is one change, and so is all that the finding speaks of.
    outer = (x for x in rest if x.before or (x.after and x.after.parent not in scene.came))
    count = len({one.texts for one in outer}) + bool(asked)
    for one in rest:
        slip, others = slip_in(one, ledger), [x for x in found if x.texts != one.texts]
        if not (slip and one.before) or is_log(one.before):
            continue
        is_apart = one.before not in scene.cited and all(x.before is not one.before for x in others)
        most = _MOST_CHANGES + (-1 if slip in _LOOSE else 2 * is_apart)
        if slip is Slip.LETTER_CASE:  # a format goes over into any rebuilt code as it is
            is_second = bool(others)
        else:
            is_free = count <= most and not any(_follows(one, slip, x, ledger) for x in found)
            is_second = is_free and (bool(asked) or _has_likelier(one, slip, others, ledger))
        if is_second:
            yield from _seen(one, slip, scene)
    if count <= _MOST_CHANGES and not ledger.work.ask.is_about_direction:
        yield from _exchanged(ledger)


def _is_cited(one: Difference, ledger: Ledger) -> bool:
    """A suggestion is for its lines alone, and not for the rest of their statement."""
    scene = ledger.scene
    is_on_lines = all(x.leaf.line in scene.cited_lines for x in one.old)
    return one.before in scene.cited and (is_on_lines or not ledger.work.ask.suggestion)


def _is_asked(one: Difference, ledger: Ledger) -> bool:
    ask = ledger.work.ask
    was, now = ({x.text for x in side} for side in (one.old, one.new))
    if ask.suggestion:
        suggested = set(terms_of(ask.suggestion))
        known = {x.text for each in ledger.scene.cited for x in words_in(each)}
        return bool((now - known) & suggested or (was - suggested and _is_cited(one, ledger)))
    words = [x for x in (*one.old, *one.new) if x.text not in was & now]
    telling = (x for x in words if not words[2:] or (x.is_value and x.text not in ledger.variables))
    return any(ask.says(x.text) or is_at_fault(x.text) for x in telling)


def _follows(one: Difference, slip: Slip, other: Difference, ledger: Ledger) -> bool:
    """From the other change: it is of a piece with that, or its statement works another way."""
    ask, is_cited = ledger.work.ask, _is_cited(one, ledger)
    if other.texts == one.texts:
        return _is_cited(other, ledger) and not is_cited
    is_plain = slip in (Slip.OPERATOR, Slip.NUMBER)  # it means the same whatever came beside it
    is_taking = any(x.is_value for x in other.old)
    is_advised = any(ask.says(x.text) for x in other.new) and (is_plain or not is_taking)
    if _is_asked(other, ledger) and (ask.suggestion or (is_advised and slip is not Slip.MEMBER)):
        return False
    is_around = other.before and one.before and other.before.head.holds(one.before.head)
    variables = ledger.variables | ledger.scene.matching.new.locals
    is_new = any(is_name(x.leaf) and x.text not in variables for x in other.new)
    is_reworked = is_around and is_new and (is_taking or not is_plain)
    is_one_cut = slip is Slip.CUT and is_around and not is_cited
    is_kin = is_taking if slip in _LOOSE else slip_in(other, ledger) is slip and not is_one_cut
    return bool(is_reworked or is_kin) or _makes_up_for(one, slip, other)


def _makes_up_for(one: Difference, slip: Slip, other: Difference) -> bool:
    """A negation turns the operators under it, and a loop may count from another start."""
    if slip is Slip.OPERATOR:
        return other.before is one.before and "".join(other.texts) in ("!", "not")
    loop = other.before if other.before and other.before.kind is StatementKind.LOOP else None
    if loop is one.before:
        return one.texts[1] == "0"
    is_inside = loop and one.before and loop in one.before.ancestors()
    return bool(is_inside) and slip in (Slip.NUDGE, Slip.CUT)


def _has_likelier(
    one: Difference, slip: Slip, others: Sequence[Difference], ledger: Ledger
) -> bool:
    """Where the finding speaks of no change, whether another is more likely to be its fix."""
    scene, work = ledger.scene, ledger.work
    edits = {(tuple(x.lost), tuple(x.gained)) for x in work.running}
    if scene is not work.scene and len(edits) > 1 and slip not in _LOOSE:
        return True
    if _is_cited(one, ledger):
        is_sharp = slip not in (Slip.NUDGE, Slip.MEMBER)
        return is_sharp and any(x.new and not slip_in(x, ledger) for x in others)
    # A change to the definition's head, or a move, makes no statement read otherwise.
    unworded = (x.before not in scene.stale and x.after not in scene.fresh for x in scene.effects)
    return any(unworded) or any(_is_cited(x, ledger) or not slip_in(x, ledger) for x in others)


def _exchanged(ledger: Ledger) -> Iterator[Seen]:
    """In a rebuilt statement, each of two variables went to where the other was."""
    for old, new in dict.fromkeys((x.before, x.after) for x in differences(ledger.scene)):
        if not (old and new and old.value and new.value) or not names_in(ledger.work.gained):
            continue
        was, now = (
            [x for x in value.walk() if x.is_variable and x.token in ledger.variables]
            for value in (old.value, new.value)
        )
        # One new call may well take them in another order.
        takers = {next(filter(None, map(called, x.ancestors())), "") for x in now}
        before, after = ([x.token for x in side] for side in (was, now))
        if len(takers - {""}) == len(before) == 2 and before == after[::-1] != after:
            yield Seen(Harm.SECOND_CHANGE, old.head, old.value.text, new.value.text)


def _seen(one: Difference, slip: Slip, scene: Scene) -> Iterator[Seen]:
    if slip is Slip.NUDGE:
        pairs = ((x.old, x.new) for x in scene.effects if x.before is one.before)
        yield from (Seen(Harm.SECOND_CHANGE, a, a.text, b.text) for a, b in pairs if a and b)
        return
    first, last = one.old[0].leaf, one.old[-1].leaf
    if slip is Slip.CUT:
        cut = one.texts[0] if first is last else Node.group([first, last]).text
        yield Seen(Harm.PART_DROPPED, first, cut)
    else:
        old, new = (x.string.text if x.string else x.text for x in (one.old[0], one.new[0]))
        yield Seen(Harm.SECOND_CHANGE, first, old, new)
