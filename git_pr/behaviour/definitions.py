"""What is said of a definition as a whole: that it is new, gone, moved or changed."""

from collections.abc import Set

from git_pr.behaviour.edits import of_effects
from git_pr.behaviour.files import changed_lines, in_lines
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.rules import fact, rules
from git_pr.behaviour.scene import Scene, Stage
from git_pr.behaviour.subjects import subject_of
from git_pr.facts.definitions import Edit
from git_shared.code.conventions import conventions_of
from git_shared.code.source import Line, Symbol
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import SymbolChange, Verb
from git_shared.diff.version import Version
from git_shared.place import Place

_MOST_MEMBERS = 8
_ACCESSOR = 5  # lines


def of_removed(edit: Edit) -> list[Behaviour]:
    file, symbol = edit.file, edit.symbol
    subject = subject_of(file, symbol)
    is_kept = file.new.source.namesakes(symbol)
    is_overload = is_kept and symbol.is_callable and conventions_of(file.path).checks_types
    is_elsewhere = _has_namesake(edit.change) or _in_other_case(edit.change, Verb.ADDED)
    is_named = not symbol.is_callable and symbol.name in file.new.counts  # declared another way
    if (is_elsewhere and not is_overload) or is_named or subject.noun == "route":
        return []
    kind = "overloads_removed" if is_overload else "removed"
    place = Place(file.path, file.line_now(symbol.line))
    is_constructor = symbol.is_constructor and not is_overload  # its class stays
    deed = Deed(kind, (symbol.qualified_name if is_constructor else subject.own_name,))
    return [fact(deed, place, times=_times(edit), lines=_size(edit) / 2)]


def of_changed(edit: Edit, stage: Stage, *, is_read: bool) -> list[Behaviour]:
    change, file, symbol = edit.change, edit.file, edit.symbol
    place, subject = Place(file.path, symbol.line), subject_of(file, symbol)
    found = []
    if is_read and not _may_be_two(change):
        found = of_effects(Scene(stage, file, change)) or _in_other_words(edit)
    if edit.verb is Verb.RENAMED and edit.old:
        is_published = symbol.is_public and not edit.old.is_public and not found
        kind = "renamed_public" if is_published else "renamed"
        kind = "overrides_other" if symbol.is_override and edit.old.is_override else kind
        home = "/".join(file.path.split("/")[-2:]) if edit.old_path != file.change.old_path else ""
        deed = Deed("moved_as" if home else kind, (edit.old.qualified_name,), symbol.name, home)
        found.append(fact(deed, place))
    elif edit.verb is Verb.MOVED and edit.old and (symbol.owner or edit.old_path != file.path):
        is_rehomed = symbol.owner and edit.old.owner != symbol.owner
        home = symbol.owner if is_rehomed else "/".join(file.path.split("/")[-2:])
        deed = Deed(
            "moved", (edit.old.qualified_name,), file.path if edit.old_path.endswith(home) else home
        )
        members = (one for one in file.symbols if one.symbol.owner == symbol.name)
        if new := [x.symbol.name for x in members if x.verb is Verb.ADDED and x.symbol.is_callable]:
            deed = Deed("moved_gaining", tuple(new), deed.to)
        found.append(
            fact(deed, place, *[subject] * bool(new), times=_times(edit), lines=edit.lines)
        )
    else:
        found.append(fact(Deed("changed", (subject.own_name,)), place, subject, lines=_size(edit)))
    return found


def of_added(edit: Edit, stage: Stage, *, is_read: bool) -> list[Behaviour]:
    file, symbol = edit.file, edit.symbol
    subject, place = subject_of(file, symbol), Place(file.path, symbol.line)
    if old := _in_other_case(edit.change, Verb.REMOVED):
        return [fact(Deed("renamed", (old,), symbol.name), place, lines=_size(edit))]
    names = (subject.own_name,)
    if _is_one_more(edit.change):
        known = {x.name for one in file.old.source.namesakes(symbol) for x in one.parameters}
        new = tuple(one.name for one in symbol.parameters if one.name and one.name not in known)
        deed = Deed("overload_taking", new, names[0]) if new else Deed("overloads_added", names)
        return [fact(deed, place, lines=_size(edit))]
    if symbol.is_constructor and symbol.owner:  # its class is not new
        return [fact(Deed("changed", (symbol.owner,)), place, subject, lines=_size(edit))]
    owners = (one for one in file.old.source.symbols if one.name == symbol.owner)
    was_field = any(member.name == symbol.name for one in owners for member in one.members)
    was_declared = not symbol.is_callable and symbol.line not in file.change.added_lines
    if _has_namesake(edit.change) or _is_overloaded(edit.change) or was_field or was_declared:
        return [fact(Deed("changed", names), place, subject, lines=_size(edit))]
    if not symbol.is_callable and symbol.name.lower() in rules().vague_functions:
        return []
    added = fact(Deed("added", names), place, times=_times(edit), lines=_size(edit))
    if not is_read or not file.after:
        return [added]
    from git_pr.behaviour.additions import of_addition

    inner = [x for x in file.symbols if x.after and x.symbol.owner == symbol.name]
    inner = [one for one in inner if one.symbol.is_callable]
    if len(moved := [one.symbol.name for one in inner if one.twin]) * 2 > len(inner):
        return [fact(Deed("moved_to_new", tuple(moved), names[0]), place, lines=added.lines)]
    methods = sorted((one.symbol for one in inner), key=lambda one: -len(one.lines))
    return list(
        of_addition(Scene(stage, file, edit.change), symbol, methods[:_MOST_MEMBERS], added)
    )


def _in_other_words(edit: Edit) -> list[Behaviour]:
    """Where its effects allow no sentence: the few words that differ."""
    change, file, symbol = edit.change, edit.file, edit.symbol
    if not change.before or not change.effects:
        return []
    removed = _lines(file.old, file.change.removed_lines, change.before)
    added = _lines(file.new, file.change.added_lines, symbol)
    is_paired = all(one.before and one.after and not one.crossed for one in change.effects)
    if len(removed + added) > 2 and not (is_paired and len(removed) == len(added)):
        return []  # the words of different statements would be set against each other
    place = Place(file.path, added[0].number if added else symbol.line)
    deeds = in_lines(file, removed, added)
    if any(set(one.what[0]) & set(";{" if one.was else "( ") for one in deeds):
        return []  # whole statements, which the diff shows better
    times = rules().times["private"]
    return [fact(deed, place, subject_of(file, symbol), times=times) for deed in deeds]


def _lines(version: Version, changed: Set[int], symbol: Symbol) -> list[Line]:
    return [version.source.line_at(at) for at in version.within(symbol.lines) if at in changed]


def _size(edit: Edit) -> int:
    before, after = (
        one.lines if one else range(0) for one in (edit.change.before, edit.change.after)
    )
    return max(1, changed_lines(edit.file, before, after))


def _times(edit: Edit) -> float:
    symbol = edit.symbol
    is_accessor = (
        symbol.owner
        and len(symbol.lines) <= _ACCESSOR
        and symbol.name.startswith(("get", "set", "is"))
    )
    return 1 if symbol.is_public and not is_accessor else rules().times["private"]


def _has_namesake(change: SymbolChange) -> bool:
    """One that left a file and one that came to another may be the same, though much changed."""
    name, is_gone = change.symbol.qualified_name, change.verb is Verb.REMOVED
    kept = change.file.new.source.symbols
    if is_gone and any(name in (one.qualified_name, one.owner) for one in kept):
        return True  # an overload, or a class that is now a module
    if any(_was_defined_in(other, name) for other in change.file.diff.files if not is_gone):
        return True
    verbs = (Verb.ADDED if is_gone else Verb.REMOVED, Verb.MOVED)
    others = change.file.diff.symbols_by_name.get(change.symbol.name, ())
    return any(one.verb in verbs and one.symbol.qualified_name == name for one in others)


def _in_other_case(change: SymbolChange, verb: Verb) -> str:
    """The name of its twin, which differs only in its first capital or a mark before it."""
    symbol = change.symbol
    bare = symbol.name.lstrip("_$")
    names = (bare[:1].swapcase() + bare[1:], bare, f"_{bare}", f"${bare}")
    twins = (one for name in names for one in change.file.diff.symbols_by_name.get(name, ()))
    alike = (x.symbol for x in twins if x.verb is verb and x.symbol.kind is symbol.kind)
    return next((one.name for one in alike if one.name != symbol.name), "")


def _was_defined_in(file: FileDiff, name: str) -> bool:
    """Where only its prototype is left."""
    kept = (one for one in file.symbols if one.before and one.after and one.after.is_prototype)
    return any(
        x.before and x.before.qualified_name == name and not x.before.is_prototype for x in kept
    )


def _is_overloaded(change: SymbolChange) -> bool:
    """Or, of a class, declared in several parts."""
    return any(one is not change.before for one in change.file.old.source.namesakes(change.symbol))


def _is_one_more(change: SymbolChange) -> bool:
    """An overload beside as many as there were."""
    symbol, file = change.symbol, change.file
    is_macro = "" in symbol.parameter_types
    if is_macro or not (symbol.is_callable and conventions_of(file.path).checks_types):
        return False
    old, new = (
        {one.parameters for one in side.source.namesakes(symbol)} for side in (file.old, file.new)
    )
    return 0 < len(old) < len(new)


def _may_be_two(change: SymbolChange) -> bool:
    """Overloads that share no parameter's type, or all, were only paired by their order."""
    sources = change.file.old.source, change.file.new.source
    own = change.symbol
    before, after = (sum(x.parameters == own.parameters for x in s.namesakes(own)) for s in sources)
    if 0 < before < after:
        return True
    if change.verb is not Verb.SIGNATURE or not change.before or not _is_overloaded(change):
        return False
    old = {one.type for one in change.before.parameters}
    return old.isdisjoint(one.type for one in change.symbol.parameters)
