"""What users and operators meet: routes, columns, settings and dependencies."""

import re
from collections import Counter
from collections.abc import Iterator

from git_pr.behaviour.comments import comment_above, is_reworded
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.rules import fact, rules, stems
from git_pr.behaviour.subjects import file_subject
from git_pr.facts.configuration import KeyChange
from git_pr.facts.documents import new_entries
from git_pr.facts.hunks import removed_text
from git_pr.facts.layout import is_workflow
from git_pr.facts.model import Facts
from git_pr.facts.routes import route_name
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff
from git_shared.git.changes import Status
from git_shared.place import Place
from git_shared.redaction import HIDDEN, is_secret_file, redact

_MOST_VERSIONS = 2
_OWN_VERSION = ("version", "package.version", "project.version")  # raised beside any change
_MANY_KEYS = 3  # new ones under one parent, which then stands for them
_MOST_VALUES = 4
_MOST_ENTRIES = 3  # of a change log; more are a release
_DEFAULT = r"""["'\])]* *(?:\|\||\?\?|\bor\b|,) *["']?([\w.:/-]+)["']? *(?:[),;]|$)"""
_WORD = re.compile(r"[^\s,{}\[\]]+")
_KEY_KINDS = {Status.ADDED: "keys_added", Status.REMOVED: "keys_removed"}


def of_surface(facts: Facts) -> Iterator[Behaviour]:
    for change in facts.routes:
        if change.status is not Status.MODIFIED:
            deed = Deed(f"routes_{change.status}", (route_name(change.route),))
            yield fact(deed, Place(change.path, change.route.line))
    yield from _of_schema(facts)
    yield from _of_variables(facts)
    yield from _of_permissions(facts)
    yield from _of_dependencies(facts)
    for file in facts.branch.files:
        is_settings = file.role is Role.CONFIG and not rules().english.search(file.path)
        if is_settings and file.change.status is Status.MODIFIED:
            yield from _of_keys(facts, file)
        elif file.role is Role.DOCS and 0 < len(entries := new_entries(file)) <= _MOST_ENTRIES:
            place, gone = _place_of(file, entries[0][:20]), [stems(x.code) for x in file.removed]
            new = (entry for entry in entries if not is_reworded(entry, gone))
            yield from (fact(Deed("entry", words=entry), place) for entry in new)


def _of_schema(facts: Facts) -> Iterator[Behaviour]:
    erased = {one.file.path: removed_text(one.file) for one in facts.scripts}
    for change in facts.schema:
        if all(one in erased.get(change.place.path, "") for one in (change.table, *change.columns)):
            continue  # an old migration that was edited
        kind, table, columns = change.action, change.table, change.columns
        if kind == "add_index" and any(map(str.isupper, columns)):  # a function of them
            columns = ()
        if kind in ("add_table", "add_index") and columns:
            deed = Deed(f"{kind}_{'with' if kind == 'add_table' else 'on'}", columns, table)
        elif kind == "rename_column":
            deed = Deed(kind, tuple(f"{table}.{one}" for one in columns), change.new_name)
        elif columns and kind != "drop_index":
            deed = Deed(kind, columns, table)
        else:
            deed = Deed(kind, (table,), change.new_name)
        if deed.kind in rules().facts:
            yield fact(deed, change.place)
    for script in facts.scripts if not facts.schema else ():
        if script.file.change.status is Status.ADDED:
            name = file_subject(script.file.path).name
            yield fact(Deed("migrations", (name,)), Place(script.file.path, 1))


def _of_permissions(facts: Facts) -> Iterator[Behaviour]:
    """Those that an app's manifest newly asks the system for."""
    for file in (one for one in facts.branch.files if one.path.endswith("Manifest.xml")):
        old, new = (rules().permission.findall(side.text) for side in (file.old, file.new))
        names = tuple(dict.fromkeys(name for name in new if name not in old))
        if names and file.role is not Role.TEST:
            yield fact(Deed("permissions", names), _place_of(file, names[0]))


def _of_variables(facts: Facts) -> Iterator[Behaviour]:
    """Only one that no unchanged line of the changed files names is called new."""
    for name in (one.key for one in facts.environment if one.status is Status.ADDED):
        files = [file for file in facts.branch.files if file.after and name in file.new.text]
        reads = [(file, line) for file in files for line in file.added if name in line.code]
        is_known = any(name in file.old.text for file in facts.branch.files if file.before)
        if not reads or is_known or name in rules().usual_variables:
            continue
        file, line = reads[0]
        found = re.search(re.escape(name) + _DEFAULT, line.code)
        is_literal = found and (found[1][0].isdigit() or found[1] not in line.bare)
        default = found[1] if found and is_literal and is_plain_setting(name, found[1]) else ""
        # In a function, a comment speaks of the logic.
        is_declared = len(facts.environment) == 1 and not file.new.function_at(line.number)
        words = comment_above(file, line.number) if is_declared else ""
        kind = "variables_saying" if words else "variables"
        deed = Deed(kind, (name,), defaults=((name, default),), words=words)
        yield fact(deed, Place(file.path, line.number))


def _of_dependencies(facts: Facts) -> Iterator[Behaviour]:
    direct = [one for one in facts.dependencies if not one.dependency.is_indirect]
    changes = direct if direct or facts.edits else facts.dependencies
    updates = {one.dependency.name for one in changes if one.before and one.after}
    for change in changes:
        name, before, after = change.dependency.name, change.before, change.after
        if not after:  # another manifest may keep it
            deed = Deed("dependencies_removed", (name,), change.manifest)
        elif not before:
            deed = Deed("dependencies_added", (name,))
        elif len(updates) <= _MOST_VERSIONS and before.version and after.version:
            deed = Deed("dependency_version", (name,), after.version, before.version)
        else:
            deed = Deed("dependencies_updated", (name,))
        file = next(one for one in facts.branch.files if one.path == change.manifest)
        if not file.new.exists or not (file.old.exists or change.dependency.is_public):
            continue  # the file is the news
        times = rules().times["private"] if change.dependency.is_development else 1
        yield fact(deed, _place_of(file, name), times=times)


def _of_keys(facts: Facts, file: FileDiff) -> Iterator[Behaviour]:
    keys, subject = facts.keys.get(file.path, ()), file_subject(file.path)
    times = rules().times["private"] if is_workflow(file.path) or subject.name[0] == "." else 1
    read = {one.key for one in facts.environment}
    added = (one.key.rpartition(".")[0] for one in keys if one.status is Status.ADDED)
    groups = [name for name, count in Counter(added).items() if name and count >= _MANY_KEYS]
    groups = groups if len(keys) > _MOST_VALUES else []
    for group in groups:
        place = _place_of(file, group.rpartition(".")[2])
        yield fact(Deed("keys_under", (group,)), place, subject, times=times)
    for key in (one for one in keys if one.key not in read):
        if key.status is Status.ADDED and key.key.rpartition(".")[0] in groups:
            continue
        is_shown = len(keys) <= _MOST_VALUES and not is_secret_file(file.path)
        deed = _with_value(key) if is_shown else None
        deed = deed or Deed(_KEY_KINDS.get(key.status, "keys_changed"), (key.key,))
        is_version = key.key.removeprefix("workspace.") in _OWN_VERSION
        worth = rules().times["local"] if is_version else times
        yield fact(deed, _place_of(file, key.key.rpartition(".")[2]), subject, times=worth)


def _with_value(key: KeyChange) -> Deed | None:
    old, new = key.values
    if key.status is Status.ADDED and is_plain_setting(key.key, new):
        return Deed("keys_added", (f"{key.key}: {new}",))
    if key.status is not Status.MODIFIED:
        return None
    if is_plain_setting(key.key, old) and is_plain_setting(key.key, new):
        return Deed("key_value", (key.key,), new, old)
    before, after = (_WORD.findall(text) for text in (old, new))
    pairs = list({pair: 0 for pair in zip(before, after, strict=False) if pair[0] != pair[1]})
    is_one_word = len(before) == len(after) and len(pairs) == 1 and redact(new) == new
    if is_one_word and all(is_plain_setting(key.key, word) for word in pairs[0]):
        return Deed("key_edited", (key.key,), pairs[0][1], pairs[0][0])
    return None


def is_plain_setting(name: str, value: str) -> bool:
    """A number, a switch or a lower-case word, under a name that is no secret's."""
    is_secret = any(HIDDEN in redact(f'{part} = "value"') for part in name.split("."))
    return bool(rules().plain_value.fullmatch(value)) and not is_secret


def _place_of(file: FileDiff, word: str) -> Place:
    lines = sorted(file.change.added_lines)
    naming = (at for at in lines if at <= len(file.new.lines) and word in file.new.lines[at - 1])
    return Place(file.path, next(naming, lines[0] if lines else 1))
