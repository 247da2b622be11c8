"""Every statement about a branch, the same edit said once, the weightiest first."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from git_pr.behaviour.comments import new_comment
from git_pr.behaviour.edits import of_effects
from git_pr.behaviour.files import in_lines, of_components, of_files
from git_pr.behaviour.flags import of_flags
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.ranking import merged, ranked
from git_pr.behaviour.rules import fact, rules
from git_pr.behaviour.scene import Scene, Stage, subject_of
from git_pr.behaviour.surface import of_surface
from git_pr.facts.definitions import Edit
from git_pr.facts.hunks import size
from git_pr.facts.model import Facts
from git_shared.code.roles import Role
from git_shared.diff.symbols import SymbolChange, Verb
from git_shared.diff.version import Version
from git_shared.git.changes import Status
from git_shared.place import Place
from git_shared.redaction import is_secret_file

_MOST_MEMBERS = 8


def find_behaviours(facts: Facts) -> list[Behaviour]:
    files = facts.branch.files
    found = list(_of_code(facts))
    handled = {one.subjects[0].name for one in found if one.introduces and one.subjects}
    found += (
        one
        for one in of_surface(facts)
        if one.kind != "routes_added" or one.deeds[0].what[0] not in handled
    )
    drawn = {one.place.path for one in found if one.kind == "renders"}
    found += (one for file in files if file.path not in drawn for one in of_components(file))
    told = {one.place.path for one in found}
    told.update(edit.old_path for edit in facts.edits)
    told.update(script.file.path for script in facts.scripts if facts.schema)
    return ranked(merged([*found, *of_files(files, told)]), facts.messages)


def _of_code(facts: Facts) -> Iterator[Behaviour]:
    most = rules().most
    files = [file for file in facts.branch.files if file.role in (Role.SOURCE, Role.CONFIG)]
    files = [
        file for file in files if (file.after or file.before) and not is_secret_file(file.path)
    ]
    written = "".join(_squeezed(file.new, file.change.added_lines) for file in files)
    erased = "".join(_squeezed(file.old, file.change.removed_lines) for file in files)
    stage = Stage(facts, written, erased)
    chosen = set(sorted(files, key=size, reverse=True)[: most["files"]])
    edits = [edit for edit in facts.edits if edit.file.change.status is not Status.REMOVED]
    within = (edit for edit in edits if edit.file in chosen and edit.verb is not Verb.REMOVED)
    read = set(islice(sorted(within, key=lambda edit: -edit.lines), most["definitions"]))
    found: list[Behaviour] = []
    for file in (file for file in files if file in chosen):
        found += of_flags(file)
        found += of_effects(Scene(stage, file, None), file.top_level_effects)
        listed = {edit.change for edit in edits if edit.file is file}
        for holder in (one for one in file.symbols if one.before and one.after):
            if holder not in listed:
                found += of_effects(Scene(stage, file, holder), holder.effects)
    for edit in (edit for edit in edits if edit.verb is not Verb.ADDED):
        found += _of_edit(edit, stage, is_read=edit in read)
    homes = {name for one in found if one.kind == "extracted" for name in one.deeds[0].what}
    for edit in (edit for edit in edits if edit.verb is Verb.ADDED):
        told = _of_new(edit, stage, is_read=edit in read)
        is_home = subject_of(edit.file, edit.symbol).own_name in homes
        news = [
            one._replace(frame="now") for one in told if one.frame == "new" and one.kind == "calls"
        ]
        found += news if is_home else told
    flags = {one.place for one in found if one.kind.startswith("flag")}
    yield from (one for one in found if one.frame == "fact" or one.place not in flags)


def _squeezed(version: Version, numbers: Collection[int]) -> str:
    lines = version.source.code_lines if numbers else ()
    return "".join("".join(lines[at - 1].split()) for at in sorted(numbers) if at <= len(lines))


def _of_edit(edit: Edit, stage: Stage, *, is_read: bool) -> Sequence[Behaviour]:
    change, file, symbol = edit.change, edit.file, edit.symbol
    name, place = subject_of(file, symbol).own_name, Place(file.path, symbol.line)
    times = 1 if symbol.is_public else rules().times["private"]
    if edit.verb is Verb.REMOVED:
        if _has_namesake(change) or subject_of(file, symbol).noun == "route":
            return []
        place = Place(file.path, file.diff.follow(file.old, symbol.line)[1])
        return [fact(Deed("removed", (name,)), place, times=times * (len(symbol.lines) > 1 or 0.8))]
    is_read &= not (
        edit.verb is Verb.SIGNATURE and _is_overloaded(change) and _shares_no_type(change)
    )
    found = of_effects(Scene(stage, file, change), change.effects) if is_read else []
    if not found and is_read and change.before and change.effects:
        removed = [one for one in file.removed if one.number in change.before.lines]
        added = [one for one in file.added if one.number in symbol.lines]
        place = Place(file.path, added[0].number) if added else place
        found = [
            fact(one, place, subject_of(file, symbol), times=rules().times["private"])
            for one in in_lines(file, removed, added)
        ]
    if not found and (words := new_comment(file, symbol)):
        found = [fact(Deed("changed_saying", (name,), words=words), place)]
    if edit.verb is Verb.RENAMED and edit.old:
        found.append(fact(Deed("renamed", (edit.old.qualified_name,), symbol.name), place))
    elif edit.verb is Verb.MOVED and edit.old:
        is_rehomed = edit.old.owner != symbol.owner and symbol.owner
        home = symbol.owner if is_rehomed else "/".join(file.path.split("/")[-2:])
        home = file.path if edit.old_path.endswith(home) else home
        found.append(fact(Deed("moved", (edit.old.qualified_name,), home), place, times=times))
    return found or [fact(Deed("changed", (name,)), place, times=min(1.3, 0.8 + edit.lines / 40))]


def _of_new(edit: Edit, stage: Stage, *, is_read: bool) -> Sequence[Behaviour]:
    file, symbol = edit.file, edit.symbol
    if not is_read or _has_namesake(edit.change):
        kind = "changed" if _has_namesake(edit.change) else "added"
        deed = Deed(kind, (subject_of(file, symbol).own_name,))
        return [fact(deed, Place(file.path, symbol.line), times=rules().times["private"])]
    from git_pr.behaviour.additions import of_addition

    inner = [one for one in file.symbols if one.after and one.symbol.owner == symbol.name]
    inner.sort(key=lambda one: -len(one.symbol.lines))
    members = [Scene(stage, file, one) for one in inner[:_MOST_MEMBERS]]
    if _is_overloaded(edit.change):
        return [
            fact(
                Deed("overload", (subject_of(file, symbol).own_name,)),
                Place(file.path, symbol.line),
            )
        ]
    return list(of_addition(Scene(stage, file, edit.change), members))


def _has_namesake(change: SymbolChange) -> bool:
    """One that left a file and one that came to another may be the same, though much changed."""
    opposite = Verb.ADDED if change.verb is Verb.REMOVED else Verb.REMOVED
    other = change.file.after if change.verb is Verb.REMOVED else None
    if other and any(one.qualified_name == change.symbol.qualified_name for one in other.symbols):
        return True  # an overload
    others = change.file.diff.symbols_by_name.get(change.symbol.name, ())
    name = change.symbol.qualified_name
    return any(
        one.verb in (opposite, Verb.MOVED) and one.symbol.qualified_name == name for one in others
    )


def _is_overloaded(change: SymbolChange) -> bool:
    name, old = change.symbol.qualified_name, change.file.old.source.symbols
    others = (one for one in old if one.is_callable and one is not change.before)
    return change.symbol.is_callable and any(one.qualified_name == name for one in others)


def _shares_no_type(change: SymbolChange) -> bool:
    """Overloads are paired by their order, so these may be two functions."""
    old = {one.type for one in change.before.parameters} if change.before else set()
    return old.isdisjoint(one.type for one in change.symbol.parameters)
