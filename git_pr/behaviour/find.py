"""Every statement about a branch, the same edit said once, the weightiest first."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from git_pr.behaviour.definitions import of_added, of_changed, of_removed
from git_pr.behaviour.edits import of_effects
from git_pr.behaviour.files import of_components, of_files
from git_pr.behaviour.flags import of_flags
from git_pr.behaviour.merging import merged
from git_pr.behaviour.model import Behaviour
from git_pr.behaviour.ranking import ranked
from git_pr.behaviour.remarks import of_untold
from git_pr.behaviour.repeats import without_repeats
from git_pr.behaviour.rules import rules
from git_pr.behaviour.scene import Scene, Stage
from git_pr.behaviour.subjects import subject_of
from git_pr.behaviour.surface import of_surface
from git_pr.facts.definitions import Edit
from git_pr.facts.hunks import size
from git_pr.facts.model import Facts
from git_shared.code.roles import Role
from git_shared.code.words import words_of
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import Verb
from git_shared.diff.version import Version
from git_shared.git.changes import Status
from git_shared.redaction import is_secret_file


def find_behaviours(facts: Facts) -> list[Behaviour]:
    files = facts.branch.files
    found = _of_code(facts)
    handled = {(one.subjects[0].name,) for one in found if one.introduces and one.subjects}
    surface = of_surface(facts)
    found += (one for one in surface if not (one.introduces and one.deeds[0].what in handled))
    columns = {tuple(words_of(name)) for change in facts.schema for name in change.columns}
    found = [_as_echo(one) if _only_repeats(one, columns) else one for one in found]
    drawn = {one.place.path for one in found if one.kind == "renders"}
    found += (one for file in files if file.path not in drawn for one in of_components(file))
    told = {one.place.path for one in found}
    told.update(edit.old_path for edit in facts.edits)
    told.update(script.file.path for script in facts.scripts if facts.schema)
    found = without_repeats(merged([*found, *of_files(files, told)]))
    return ranked([*of_untold(facts, found), *found], facts.messages)


def _only_repeats(behaviour: Behaviour, columns: Collection[tuple[str, ...]]) -> bool:
    """Whether it is of fields that a migration has just been said to add or drop."""
    names = (name.partition(" ")[0] for name in behaviour.deeds[0].what)
    return behaviour.kind == "has_fields" and all(tuple(words_of(x)) in columns for x in names)


def _as_echo(behaviour: Behaviour) -> Behaviour:
    return behaviour._replace(weight=behaviour.weight * rules().times["passed_on"])


def _of_code(facts: Facts) -> list[Behaviour]:
    most = rules().most
    code = (file for file in facts.branch.files if file.role in (Role.SOURCE, Role.CONFIG))
    files = [file for file in code if (file.after or file.before) and not is_secret_file(file.path)]
    written = "".join(_squeezed(file.new, file.change.added_lines) for file in files)
    erased = "".join(_squeezed(file.old, file.change.removed_lines) for file in files)
    stage = Stage(facts, written, erased)
    is_vast = len(files) > most["files_in_all"]  # a few statements would misrepresent it
    chosen = set() if is_vast else set(sorted(files, key=size, reverse=True)[: most["files"]])
    edits = [edit for edit in facts.edits if edit.file.change.status is not Status.REMOVED]
    within = (edit for edit in edits if edit.file in chosen and edit.verb is not Verb.REMOVED)
    read = _within_budget(within)
    found = [one for file in files if file in chosen for one in _of_file(stage, file, edits)]
    largest = max([1, *(edit.lines for edit in edits if edit.verb is not Verb.REMOVED)])
    for edit in edits:
        if edit.verb is Verb.REMOVED:
            found += of_removed(edit)
        elif edit.verb is not Verb.ADDED:
            told = of_changed(edit, stage, is_read=edit in read)
            found += (_by_share(one, edit.lines / largest) for one in told)
    homes = {name for one in found if one.kind == "extracted" for name in one.deeds[0].what}
    for edit in (edit for edit in edits if edit.verb is Verb.ADDED):
        if subject_of(edit.file, edit.symbol).own_name not in homes:  # or else its code only moved
            found += of_added(edit, stage, is_read=edit in read)
    flags = {one.place for one in found if one.kind.startswith("flag")}
    return [one for one in found if one.frame == "fact" or one.place not in flags]


def _by_share(behaviour: Behaviour, share: float) -> Behaviour:
    """What is said of the most changed definition comes before the like of a barely touched one."""
    gain = rules().times["bulk"] * share * (behaviour.weight >= rules().facts["mainly"])
    return behaviour._replace(weight=behaviour.weight * (1 + gain))


def _within_budget(edits: Iterable[Edit]) -> set[Edit]:
    """The most changed, but for one that is changed too much for its statements to be matched."""
    most, chosen = rules().most, set()
    room = most["changed_lines"]
    for edit in sorted(edits, key=lambda edit: -edit.lines)[: most["definitions"]]:
        if edit.lines <= min(room, most["lines"] if edit.verb is Verb.ADDED else most["edited"]):
            chosen.add(edit)
            room -= edit.lines
    return chosen


def _of_file(stage: Stage, file: FileDiff, edits: Sequence[Edit]) -> Iterator[Behaviour]:
    """Its flags, its top level, and the classes that their changed members stand for."""
    yield from of_flags(file)
    listed = {edit.change for edit in edits if edit.file is file}
    holders = (one for one in file.symbols if one.before and one.after and one not in listed)
    for change in (None, *holders):
        yield from of_effects(Scene(stage, file, change))


def _squeezed(version: Version, numbers: Collection[int]) -> str:
    lines = version.source.code_lines if numbers else ()
    return "".join("".join(lines[at - 1].split()) for at in sorted(numbers) if at <= len(lines))
