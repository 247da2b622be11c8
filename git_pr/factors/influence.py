"""How far a change spreads."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from git_pr.branch.importers import module_names
from git_pr.branch.model import Branch
from git_pr.factors.cleanup.discovery import is_confined
from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import first_line, sources
from git_shared.code.conventions import conventions_of
from git_shared.code.definitions import defines
from git_shared.code.languages import family_of
from git_shared.code.plain import read_line
from git_shared.code.roles import Role, role_of
from git_shared.code.source import Source, Symbol
from git_shared.code.words import words_of
from git_shared.confidence import Confidence, sure_if
from git_shared.diff.model import FileDiff
from git_shared.globs import is_selected
from git_shared.place import Place
from git_shared.tables import Pattern, Rules, Table

_CONVENTIONAL = 50  # calls cannot be told apart among this many functions of one name


class _Rules(Rules):
    shared_folders: Pattern
    least_call_sites: int


_rules = Table(__file__, _Rules)


def files_changed(facts: Facts) -> Iterator[Evidence]:
    if count := sum(file.role.is_counted for file in facts.branch.files):
        yield Evidence("", 0, Confidence.CONFIRMED, "files", count=count)


def lines_changed(facts: Facts) -> Iterator[Evidence]:
    if changes := [file.change for file in facts.branch.files if file.role.is_counted]:
        count = sum(change.additions + change.deletions for change in changes)
        yield Evidence("", 0, Confidence.CONFIRMED, "lines", count=count)


def shared_modules(facts: Facts, globs: Sequence[str] | None) -> Iterator[Evidence]:
    # The usual folders also hold tests and documents; what a team names is shared whatever it is.
    for file in (
        (f for f in facts.branch.files if f.role.is_counted) if globs else sources(facts.branch)
    ):
        if folder := _shared_folder(file.path, globs):
            line = first_line(file)
            yield Evidence(file.path, line, Confidence.CONFIRMED, "shared_module", folder)


def _shared_folder(path: str, globs: Sequence[str] | None) -> str:
    if not globs:
        usual = _rules().shared_folders.search(path)
        return path[: usual.end()] if usual else ""
    if not is_selected(path, globs):
        return ""
    folders = (f"{folder}/" for folder in reversed(PurePosixPath(path).parents[:-1]))
    return next((one for one in folders if is_selected(one, globs)), path)


def call_sites(facts: Facts) -> list[Evidence]:
    """The most called first."""
    found = (
        _widely_called(facts.branch, file, change.after)
        for file in sources(facts.branch)
        for change in file.symbols
        if change.before and change.after and change.after.is_callable
    )
    return sorted(filter(None, found), key=lambda evidence: -evidence.count)


def _widely_called(branch: Branch, file: FileDiff, symbol: Symbol) -> Evidence | None:
    if len(branch.definitions.get(symbol.name, ())) > _CONVENTIONAL:
        return None
    places = [
        place
        for place in branch.mentions.get(symbol.name, ())
        if family_of(place.path) == family_of(file.path) and role_of(place.path) is Role.SOURCE
    ]
    if sum(branch.quotes[one].count(symbol.name) for one in places) < _rules().least_call_sites:
        return None
    if sum(one.name == symbol.name and not one.is_prototype for one in file.new.source.symbols) > 1:
        return None  # its calls look like those of its namesakes
    heads = {place for place in places if _is_head(branch.quotes[place], symbol.name)}
    definitions = {Place(file.path, symbol.line), *branch.definitions[symbol.name], *heads}
    rivals = {one.path for one in branch.definitions[symbol.name].intersection(places)}
    rivals -= {file.path}
    is_distinct = not (rivals or symbol.owner) and len(heads) < 3 and len(words_of(symbol.name)) > 1
    calling = _calling(file.path, symbol, is_distinct=is_distinct)
    if _home(file.path) in map(_home, rivals):  # `utils.load()` may be either's
        places = [place for place in places if place.path == file.path]
    calls = [
        place
        for place in places
        if place not in definitions and _can_reach(place.path, file.new.source, symbol)
        for _ in _calls_at(branch, place, calling[place.path == file.path])
    ]
    if len(calls) >= _rules().least_call_sites and conventions_of(file.path).tests.inline:
        calls = [one for one in calls if one.line not in branch.surroundings.test_lines(one.path)]
    if len(calls) < _rules().least_call_sites:
        return None
    is_sure = is_distinct and not conventions_of(file.path).calls_without_brackets
    name = symbol.qualified_name
    return Evidence(file.path, symbol.line, sure_if(is_sure), "call_sites", name, len(calls))


def _home(path: str) -> str:
    return "".join(module_names(path)[-1:])


def _is_head(line: str, name: str) -> bool:
    """A prototype, or a definition whose body opens on the next line."""
    head = line.removesuffix(";").partition(" -> ")[0]
    return not line.startswith(name) and defines(head + " {", name)


def _calling(path: str, symbol: Symbol, *, is_distinct: bool) -> dict[bool, re.Pattern[str]]:
    """What a call looks like in the symbol's own file (True), and in others (False).

    A method counts only where the receiver is named for its class: a library's may have its name.
    """
    name = re.escape(symbol.name)
    needs_brackets = not conventions_of(path).calls_without_brackets
    call = rf"{name}(?:<[^()]*>)?\(" if needs_brackets else rf"{name}(?![\w:?!])"
    qualified = rf"(?<![a-zA-Z])(?i:{re.escape(symbol.owner or _home(path))})(?:\.|::|->){call}"
    is_bare = not symbol.owner or conventions_of(path).implicit_self
    plain = rf"(?<![\w$.:@>]){call}|(?<![\w$])<{name}(?![\w.])" if is_bare else qualified
    if is_distinct:
        return dict.fromkeys((True, False), re.compile(f"{qualified}|{plain}"))
    own = rf"{qualified}|{plain}|\b(?:self|this)(?:\.|->){call}"
    # A call without brackets looks like a variable.
    return {
        True: re.compile(own if needs_brackets else rf"{qualified}|(?<![\w.:]){name}\("),
        False: re.compile(qualified),
    }


def _can_reach(caller: str, home: Source, symbol: Symbol) -> bool:
    if symbol.is_public or caller == home.path:
        return True
    is_scoped_by_file = conventions_of(home.path).private_to_file or is_confined(home, symbol)
    return not is_scoped_by_file and caller.startswith(home.path.rpartition("/")[0])


def _calls_at(branch: Branch, place: Place, calling: re.Pattern[str]) -> list[str]:
    """Those outside strings. Most mentions hold none, and are spared the closer look."""
    line = branch.quotes[place]
    return calling.findall(line) and calling.findall(read_line(place.path, place.line, line).bare)
