"""Every statement about a branch, the same edit said once, the weightiest first."""

from collections.abc import Iterable, Iterator, Sequence

from git_pr.behaviour.comments import heading_of, of_comments
from git_pr.behaviour.definitions import of_added, of_changed, of_removed
from git_pr.behaviour.edits import of_effects
from git_pr.behaviour.files import changed_lines, of_components, of_files, share_of
from git_pr.behaviour.flags import of_flags, of_settings
from git_pr.behaviour.lines import of_lines
from git_pr.behaviour.merging import merged
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.ranking import ranked, subject_words
from git_pr.behaviour.remarks import of_documents, of_new_tests, of_shown_texts
from git_pr.behaviour.rules import fact, rules
from git_pr.behaviour.scene import Scene, Stage, squeezed_lines
from git_pr.behaviour.subjects import file_subject, subject_of
from git_pr.behaviour.surface import of_surface
from git_pr.behaviour.swaps import of_swap
from git_pr.behaviour.workings import of_workings
from git_pr.facts.definitions import Edit
from git_pr.facts.hunks import size
from git_pr.facts.model import Facts
from git_shared.code.conventions import conventions_of
from git_shared.code.roles import Role
from git_shared.code.words import terms_of, words_of
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import Verb
from git_shared.git.changes import Status
from git_shared.place import Place
from git_shared.redaction import is_secret_file

_DECLARATION = 4  # lines, from where a flag's declaration may begin to its name


def find_behaviours(facts: Facts) -> list[Behaviour]:
    files = facts.branch.files
    found = _of_code(facts)
    handled = {(one.subjects[0].name,) for one in found if one.introduces and one.subjects}
    surface = of_surface(facts)
    found += (one for one in surface if not (one.introduces and one.deeds[0].what in handled))
    drawn = {one.place.path for one in found if one.kind == "renders"}
    found += (one for file in files if file.path not in drawn for one in of_components(file))
    told = {one.place.path for one in found if one.kind != "renders"}
    told.update(one.manifest for one in facts.dependencies)
    told.update(edit.old_path for edit in facts.edits)
    told.update(script.file.path for script in facts.scripts if facts.schema)
    shown = list(of_shown_texts(facts))
    found += (x for x in of_files(files, told) if not any(y.quoted[0] in x.code[0] for y in shown))
    found += (*shown, *of_documents(facts, found), *of_new_tests(facts))
    product = [file for file in files if file.role in (Role.SOURCE, Role.ASSET, Role.CONFIG)]
    samples = {file.path for file in product if _is_sample(file.path)}
    if any(file.role is Role.SOURCE and file.path not in samples for file in product):
        product = [file for file in product if file.path not in samples]
        found = [one for one in found if one.place.path not in samples]
    return ranked(merged(found), facts.messages, sum(map(share_of, product)))


def _of_code(facts: Facts) -> list[Behaviour]:
    most = rules().most
    code = [file for file in facts.branch.files if file.role in (Role.SOURCE, Role.CONFIG)]
    files = [file for file in code if (file.after or file.before) and not is_secret_file(file.path)]
    files = [file for file in files if not (facts.schema and _is_dump(file.path))]
    written = "".join(squeezed_lines(file.new, _written(file)) for file in files)
    erased = "".join(squeezed_lines(file.old, file.change.removed_lines) for file in code)
    stage = Stage(facts, written, erased, subject_words(facts.messages))
    is_vast = len(files) > most["files_in_all"]  # a few statements would misrepresent it
    chosen = set() if is_vast else set(sorted(files, key=size, reverse=True)[: most["files"]])
    edits = [edit for edit in facts.edits if edit.file.change.status is not Status.REMOVED]
    edits = [edit for edit in edits if not edit.symbol.is_prototype] or edits
    broken = {edit.file for edit in edits if _is_misread(edit)}
    edits = [edit for edit in edits if edit.file not in broken]
    chosen -= broken
    within = (edit for edit in edits if edit.file in chosen and edit.verb is not Verb.REMOVED)
    read = _within_budget(within)
    opened = [file for file in files if file in chosen]
    found = [one for file in opened for one in _of_file(stage, file, edits)]
    for edit in edits:
        if edit.verb is Verb.REMOVED:
            found += of_removed(edit)
        elif edit.verb is not Verb.ADDED:
            found += of_changed(edit, stage, is_read=edit in read)
    homes = {name for one in found if one.kind == "extracted" for name in one.deeds[0].what}
    for edit in (edit for edit in edits if edit.verb is Verb.ADDED):
        if subject_of(edit.file, edit.symbol).own_name not in homes:  # or else its code only moved
            found += of_added(edit, stage, is_read=edit in read)
    found += of_workings(stage, (edit for edit in edits if edit in read))
    found = [*found, *of_lines(stage, opened, found)]
    if swap := of_swap(opened, stage.said):
        names = [name.rpartition(".")[2] for name in swap.code]
        edited = (one for one in found if one.frame != "fact" or one.kind == "line_replaced")
        others = (one for one in edited if one.subjects and not one.doubt)
        alike = {one for one in others if set(names).intersection(terms_of(" ".join(one.code)))}
        found = [swap, *(one for one in found if one not in alike)]
    for file in (one for one in files if one.change.status is Status.ADDED):
        own = [one for one in found if one.place.path == file.path and not one.is_inner]
        if all(one.lines * 2 < changed_lines(file) for one in own) and len(own) > 2:
            found = [one for one in found if one not in own or _is_worded(one)]  # it is one whole
        if file.after and (words := heading_of(file.new)):
            subject, lines = file_subject(file.path), changed_lines(file)
            deed = Deed("added_saying", (subject.name,), words=words)
            found = [one._replace(lines=0) if one in own else one for one in found]
            found.append(fact(deed, Place(file.path, 1), subject, lines=lines))
    quoted = tuple(words for one in found if (words := one.deeds[0].words))
    comments = (one for file in opened if file.after for one in of_comments(file))
    found += (one for one in comments if not one.deeds[0].words.endswith(quoted))
    flags = (one.place for one in found if one.kind.startswith(("flag", "settings")))
    declaring = {Place(x.path, x.line - above) for x in flags for above in range(_DECLARATION)}
    return [one for one in found if one.frame == "fact" or one.place not in declaring]


def _is_sample(path: str) -> bool:
    """By its top folder, since deeper down `example` may be a package's name."""
    folder, _, rest = path.partition("/")
    return bool(rest) and not rules().samples.isdisjoint(words_of(folder))


def _is_dump(path: str) -> bool:
    dumps = conventions_of(path).schema_dumps
    return bool(dumps and dumps.search(path))


def _is_misread(edit: Edit) -> bool:
    """Where a side does not parse, a local can seem to stand outside, or a prototype to go on."""
    symbol, source = edit.symbol, edit.file.new if edit.change.after else edit.file.old
    is_rehomed = edit.verb is Verb.MOVED and edit.old_path == edit.file.path
    is_rehomed |= (
        not (symbol.owner or symbol.is_callable) and source.code_at(symbol.line)[:1].isspace()
    )
    runs_on = len(symbol.lines) > 1 and source.code_at(symbol.line).rstrip().endswith(");")
    sides = (edit.file.old.source, edit.file.new.source)
    return (is_rehomed or runs_on) and any(side.broken_lines for side in sides)


def _written(file: FileDiff) -> set[int]:
    """With the old lines around which a new definition was put."""
    new = (one.after.lines for one in file.symbols if one.after and not one.before)
    return set(file.change.added_lines).union(*new)


def _is_worded(behaviour: Behaviour) -> bool:
    return behaviour.kind not in (
        "added",
        "value_added",
        "has_fields",
        "has_properties",
        "returns",
        "calls",
    )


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
    yield from of_settings(file)
    listed = {edit.change for edit in edits if edit.file is file}
    holders = (one for one in file.symbols if one.before and one.after and one not in listed)
    is_misread = file.after and file.after.broken_lines  # a function may pass for top-level code
    for change in (*[None] * (not is_misread), *holders):
        yield from of_effects(Scene(stage, file, change))
