"""What is said of a definition as a whole: that it is new, gone, moved or changed."""

from collections.abc import Sequence

from git_pr.behaviour.comments import new_comment
from git_pr.behaviour.edits import of_effects
from git_pr.behaviour.files import in_lines
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import callee_of, is_element
from git_pr.behaviour.rules import fact, rules
from git_pr.behaviour.scene import Scene, Stage
from git_pr.behaviour.subjects import subject_of
from git_pr.behaviour.telling import is_logging, is_telling
from git_pr.facts.definitions import Edit
from git_shared.diff.symbols import SymbolChange, Verb
from git_shared.place import Place

_TRIFLE = 2  # a lighter statement leaves its definition untold
_CLEAR = 8  # a heavier one needs no comment beside it
_MOST_MEMBERS = 8
_LINES_FOR_FULL_WEIGHT = 20


def of_removed(edit: Edit) -> list[Behaviour]:
    file, symbol = edit.file, edit.symbol
    subject = subject_of(file, symbol)
    if _has_namesake(edit.change) or subject.noun == "route":
        return []
    place = Place(file.path, file.diff.follow(file.old, symbol.line)[1])
    times = _times(edit) * (rules().times["one_line"] if len(symbol.lines) == 1 else 1)
    return [fact(Deed("removed", (subject.own_name,)), place, times=times)]


def of_changed(edit: Edit, stage: Stage, *, is_read: bool) -> list[Behaviour]:
    change, file, symbol = edit.change, edit.file, edit.symbol
    place = Place(file.path, symbol.line)
    found = []
    if is_read and not _may_be_two(change):
        scene = Scene(stage, file, change)
        found = of_effects(scene)
        if all(one.weight < _TRIFLE for one in found):
            found += _in_other_words(edit) or _of_new_calls(scene)
        found += _of_comment(edit, found)
    if edit.verb is Verb.RENAMED and edit.old:
        found.append(fact(Deed("renamed", (edit.old.qualified_name,), symbol.name), place))
    elif edit.verb is Verb.MOVED and edit.old:
        is_rehomed = symbol.owner and edit.old.owner != symbol.owner
        home = symbol.owner if is_rehomed else "/".join(file.path.split("/")[-2:])
        deed = Deed(
            "moved", (edit.old.qualified_name,), file.path if edit.old_path.endswith(home) else home
        )
        found.append(fact(deed, place, times=_times(edit)))
    times = 1 + min(1, edit.lines / _LINES_FOR_FULL_WEIGHT) / 3
    return found or [
        fact(Deed("changed", (subject_of(file, symbol).own_name,)), place, times=times)
    ]


def of_added(edit: Edit, stage: Stage, *, is_read: bool) -> list[Behaviour]:
    file, symbol = edit.file, edit.symbol
    names, place = (subject_of(file, symbol).own_name,), Place(file.path, symbol.line)
    if _has_namesake(edit.change):
        return [fact(Deed("changed", names), place)]
    if _is_overloaded(edit.change):
        return [fact(Deed("overload", names), place)]
    if not symbol.is_callable and symbol.name.lower() in rules().vague_functions:
        return []
    if not is_read:
        return [fact(Deed("added", names), place, times=rules().times["private"])]
    from git_pr.behaviour.additions import of_addition

    inner = (one.after for one in file.symbols if one.after and one.after.owner == symbol.name)
    methods = sorted((one for one in inner if one.is_callable), key=lambda one: -len(one.lines))
    return list(of_addition(Scene(stage, file, edit.change), symbol, methods[:_MOST_MEMBERS]))


def _in_other_words(edit: Edit) -> list[Behaviour]:
    """Where its effects allow no sentence: the few words that differ."""
    change, file, symbol = edit.change, edit.file, edit.symbol
    if not change.before or not change.effects:
        return []
    removed = [one for one in file.removed if one.number in change.before.lines]
    added = [one for one in file.added if one.number in symbol.lines]
    place, subject = (
        Place(file.path, added[0].number if added else symbol.line),
        subject_of(file, symbol),
    )
    deeds = in_lines(file, removed, added)
    if any(one.kind != "text_replaced" and " = " in one.what[0] for one in deeds):
        return []  # whole statements, which the diff shows better
    return [fact(deed, place, subject, times=rules().times["private"]) for deed in deeds]


def _of_new_calls(scene: Scene) -> list[Behaviour]:
    """Wherever they stand: those that are notable, or that a commit's subject names."""
    said = " ".join(one.summary for one in scene.facts.messages).replace("`", "").split()
    for effect in (one for one in scene.effects if one.new and scene.is_function):
        for call in effect.node.calls:
            name = call.callee.name if call.callee else ""
            is_new = name not in scene.old_terms and not is_element(call) and not is_logging(call)
            is_named = not callee_of(call).isalpha() and callee_of(call) in said
            if is_new and (is_named or (is_telling(call) and scene.is_notable(call))):
                return [scene.say("now", [Deed("calls", (callee_of(call),))], effect)]
    return []


def _of_comment(edit: Edit, found: Sequence[Behaviour]) -> list[Behaviour]:
    is_clear = any(one.weight >= _CLEAR for one in found)
    words = new_comment(edit.file, edit.symbol) if edit.change.effects and not is_clear else ""
    names = (subject_of(edit.file, edit.symbol).own_name,)
    place = Place(edit.file.path, edit.symbol.line)
    return [fact(Deed("changed_saying", names, words=words), place)] if words else []


def _times(edit: Edit) -> float:
    return 1 if edit.symbol.is_public else rules().times["private"]


def _has_namesake(change: SymbolChange) -> bool:
    """One that left a file and one that came to another may be the same, though much changed."""
    name, is_gone = change.symbol.qualified_name, change.verb is Verb.REMOVED
    if is_gone and any(one.qualified_name == name for one in change.file.new.source.symbols):
        return True  # an overload
    verbs = (Verb.ADDED if is_gone else Verb.REMOVED, Verb.MOVED)
    others = change.file.diff.symbols_by_name.get(change.symbol.name, ())
    return any(one.verb in verbs and one.symbol.qualified_name == name for one in others)


def _is_overloaded(change: SymbolChange) -> bool:
    name, old = change.symbol.qualified_name, change.file.old.source.symbols
    others = (one for one in old if one.is_callable and one is not change.before)
    return change.symbol.is_callable and any(one.qualified_name == name for one in others)


def _may_be_two(change: SymbolChange) -> bool:
    """Overloads that share no parameter's type, or all, were only paired by their order."""
    sources = change.file.old.source, change.file.new.source
    name, parameters = change.symbol.qualified_name, change.symbol.parameters
    before, after = (
        sum(x.qualified_name == name and x.parameters == parameters for x in s.symbols)
        for s in sources
    )
    if 0 < before < after:
        return True
    if change.verb is not Verb.SIGNATURE or not change.before or not _is_overloaded(change):
        return False
    old = {one.type for one in change.before.parameters}
    return old.isdisjoint(one.type for one in change.symbol.parameters)
