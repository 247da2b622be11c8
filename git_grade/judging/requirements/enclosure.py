"""A new lock or block holds all that it is for, and a lock is one that others can see."""

from collections.abc import Iterator

from git_grade.findings.ask import Stance
from git_grade.judging.requirements.check import Check, doubted, flawed, likely, shown
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    always_precedes,
    bare,
    called,
    calls_of,
    is_before,
    is_inside,
    is_log,
    is_one_of,
    names_of,
    own,
    own_nodes,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_grade.rules.words import words
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.side import Side


def check(work: Work) -> Iterator[Check]:
    scene = work.scene
    if scene is None:
        return
    is_asked = work.ask.is_about("concurrency") or words().around.search(work.ask.advice)
    if not is_asked and (work.target.has_expectations or work.ask.steps):
        return
    met = shown if is_asked else likely
    if "synchronized" in work.gained and not scene.fresh:  # the whole method
        yield met("enclosed", "synchronized")
    for opener in (x for x in scene.fresh if is_lock(x) or (is_asked and _is_block(x, scene))):
        held = _held_by(opener, scene)
        wanted = [*_wanted(work, scene, is_lock(opener)), *_held_before(scene)]
        outside = [one for one in wanted if one not in held]
        if private := _made_here(opener, scene):
            yield flawed("lock_private", opener.text, private, opener.line)
        elif other := _usual_lock(opener, scene):
            yield doubted("other_lock", opener.text, other, opener.line)
        elif outside := [one for one in outside if one is not opener]:
            yield flawed("left_outside", outside[0].text, opener.text, outside[0].line)
        else:
            yield met("enclosed", opener.text)
        return


def is_lock(statement: Statement) -> bool:
    names = names_of(own(statement)) if statement.kind is StatementKind.SCOPE else ()
    is_scope = any("lock" in word.lower() or "mutex" in word.lower() for word in names)
    is_keyword = statement.children and is_one_of(
        calls().locks, statement.text.split("(")[0].strip()
    )
    is_held = not statement.children and any(
        "_" in name and is_one_of(calls().locks, name) for name in names_of(own(statement))
    )
    return bool(is_scope or is_keyword or is_held or calls_of(statement, calls().locks))


def _is_block(statement: Statement, scene: Scene) -> bool:
    is_holder = statement.kind in (StatementKind.SCOPE, StatementKind.PLAIN, StatementKind.RETURN)
    old = scene.partner(statement)
    known = set().union(*(names_of(own(one)) for one in scene.before))
    is_around_old = any(scene.partner(one) or names_of(own(one)) <= known for one in statement.body)
    return is_holder and is_around_old and not (old and old.body)


def _held_by(opener: Statement, scene: Scene) -> list[Statement]:
    if opener.children:
        return [one for one in scene.after if is_inside(one, opener)]
    ends = [
        one
        for one in opener.following()
        if calls_of(one, calls().unlocks) and one.parent is opener.parent
        if not one.text.startswith("defer")
    ]
    after = (one for one in scene.after if always_precedes(opener, one))
    return [one for one in after if not ends or is_before(one, ends[0])]


def _held_before(scene: Scene) -> Iterator[Statement]:
    """What a cited lock was to hold: at the least, the statement after it."""
    first = (next(one.following(), None) for one in scene.cited if is_lock(one))
    return filter(None, map(scene.partner, filter(None, first)))


def _wanted(work: Work, scene: Scene, is_lock: bool) -> list[Statement]:
    """The cited statement, those that the finding names, and others on the same state."""
    shown_ones = (each for each in work.ask.snippets if each.stance is not Stance.REMEDY)
    named = {each.terms[-1].strip("!?") for each in shown_ones} | {
        each.terms[-2] for each in work.ask.snippets if each.terms[-1] == "!" and each.terms[1:]
    }
    kept = [one for one in scene.after if scene.partner(one) and not is_log(one)]
    found = [
        one for one in kept if one in scene.standing or named & set(map(called, calls_of(one)))
    ]
    if is_lock:
        state = set().union(*(read_by(one) | written_by(one) for one in scene.standing))
        state &= {name for one in kept for name in written_by(one)}
        state -= {name.strip("$") for name in scene.matching.new.locals}
        found += [
            one for one in kept if not one.kind.is_exit and state & (read_by(one) | written_by(one))
        ]
    else:
        verbs = {called(call) for one in scene.standing for call in calls_of(one)[:1]}
        found += [one for one in kept if one.call and called(one.call) in verbs]
    return found


def _usual_lock(lock: Statement, scene: Scene) -> str:
    """The one that the other users of the same fields hold, if this is none of theirs."""
    side = scene.matching.old
    fields = set().union(*map(read_by, scene.cited)) - set(map(bare, side.locals))
    functions = (one for one in side.source.symbols if one.is_callable and one != side.symbol)
    others = (Side(side.source, one) for one in functions)
    users = (one.statements for one in others if fields & names_of(own_nodes(one.statements)))
    held = [one for each in users for one in each if is_lock(one)] if is_lock(lock) else []
    return held[0].text if held and _taken_by(lock) not in map(_taken_by, held) else ""


def _taken_by(lock: Statement) -> list[str]:
    """Its last value: the others are a guard object's type and name."""
    return [node.token for node in own(lock) if names_of([node]) & read_by(lock)][-1:]


def _made_here(lock: Statement, scene: Scene) -> str:
    """The lock's name, if each call makes one of its own."""
    if not is_lock(lock):
        return ""
    makers = (one for one in scene.came if is_before(one, lock) and written_by(one) & read_by(lock))
    for maker in makers:
        is_local = written_by(maker) <= {name.strip("$") for name in scene.matching.new.locals}
        if is_local and (maker.value is None or (maker.value.callee and not maker.value.arguments)):
            return min(written_by(maker))
    is_made_in_head = lock.children and any(called(call)[:1].isupper() for call in calls_of(lock))
    return lock.text if is_made_in_head and lock.kind is StatementKind.SCOPE else ""
