"""Code whose subject makes it risky: access and money."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from git_pr.factors.factor import Evidence
from git_pr.facts.model import Facts
from git_pr.facts.scope import (
    added_logic,
    code_of,
    first_line,
    name_at,
    removed_logic,
    running_code,
    spelled,
)
from git_shared.code.conventions import is_view
from git_shared.code.roles import Role
from git_shared.code.source import Line, Symbol
from git_shared.code.words import terms_of
from git_shared.confidence import Confidence, sure_if
from git_shared.diff.model import FileDiff
from git_shared.tables import Pattern, Rules, Table

_DECIDING = frozenset(("if", "unless", "guard", "return", "raise", "throw", "&&"))
_TESTING = frozenset(
    ("==", "===", "!=", "!==", "case", "when", "except", "rescue", "catch", "instanceof", "in")
)
_PROSE = 4  # words in a string
_SWEEP = 4  # a file is incidental to a change that edits this many others for each like it


class _Subject(Rules):
    paths: Pattern
    sure_paths: Pattern
    terms: Pattern
    hints: Pattern
    refusals: Pattern
    checks: Pattern
    functions: Pattern
    gates: Pattern
    messages: Pattern
    guards: Pattern
    is_in_views: bool = True
    homonyms: Pattern | None = None


_SUBJECTS = {name: Table(__file__, _Subject, name) for name in ("auth", "payment")}


def touching(name: str, facts: Facts) -> Iterator[Evidence]:
    commits, subject = facts.branch.commits, _SUBJECTS[name]()

    def is_foreign(file: FileDiff) -> bool:
        return bool(subject.homonyms and subject.homonyms.search(file.new.text))

    files = [file for file in running_code(facts.branch) if _is_changed_in_substance(file)]
    named = {
        one for one in files if one.role is Role.SOURCE and subject.paths.search(spelled(one.path))
    }
    is_focus = len(named) * _SWEEP >= len(files)
    announcing = [one for one in commits if subject.messages.search(spelled(one.subject))]
    is_announced = len(announcing) * 2 >= max(len(commits), 1) and not any(map(is_foreign, files))
    for file in files:
        if is_view(file.path) and not subject.is_in_views and file not in named:
            continue
        if file in named:
            is_plain = is_focus and bool(subject.sure_paths.search(spelled(file.path)))
            is_meant = is_plain or is_announced or not file.old.exists
            if not is_foreign(file):
                yield from _in_named_file(file, subject, f"{name}_file", is_focus=is_meant)
            continue
        found = (
            _changed_terms(file, subject.terms)
            or _changed_refusals(file, subject)
            or _changed_checks(file, subject)
            or _changed_functions(file, subject)
            or (_mentions(file, subject) if is_announced else {})
        )
        for term, line in found.items() if found and not is_foreign(file) else ():
            yield Evidence(file.path, line, Confidence.INFERRED, f"{name}_logic", term)


def _is_changed_in_substance(file: FileDiff) -> bool:
    """In more than the wording of its messages."""
    added, removed = added_logic(file), removed_logic(file)
    if file.role is Role.MIGRATION or not _is_only_in_strings(file):
        return bool(added or removed)
    spans = (range(line.number, line.number + 1) for line in added)
    quoted = (one for span in spans for one in file.new.source.strings(span))
    return any(len((one.string or "").split()) < _PROSE for one in quoted)


def _is_only_in_strings(file: FileDiff) -> bool:
    added, removed = (
        "".join("".join(line.bare for line in lines).split())
        for lines in (added_logic(file), removed_logic(file))
    )
    return added == removed


def _in_named_file(
    file: FileDiff, subject: _Subject, kind: str, *, is_focus: bool
) -> Iterator[Evidence]:
    """The path says nothing of a page's looks, and less of one file among many in a sweep."""
    terms = _changed_terms(file, subject.terms)
    is_shown = is_view(file.path)
    deciding = [line for line in added_logic(file) if "if" in terms_of(line.bare)]
    if is_shown:
        hinted = [line.number for line in deciding if subject.hints.search(spelled(line.bare))]
    else:
        hinted = list(_changed_terms(file, subject.hints).values())
    is_plain = not is_shown and subject.sure_paths.search(spelled(file.path))
    if terms or hinted or is_plain or (is_focus and not is_shown):
        line = next(iter([*terms.values(), *hinted]), first_line(file) if file.added else 0)
        is_sure = is_plain and (is_focus or hinted or terms)
        confidence = sure_if(is_sure and not _is_only_in_strings(file))
        yield Evidence(file.path, line, confidence, kind, name_at(file, line))


def _changed_functions(file: FileDiff, subject: _Subject) -> dict[str, int]:
    """Those named for the subject, and those of a gate that deal with it."""
    is_gate, source = subject.gates.search(spelled(file.path)), file.new.source

    @cache
    def is_about_it(function: Symbol) -> bool:
        is_guarding = is_gate and subject.terms.search(spelled(code_of(source, function)))
        return bool(is_guarding or subject.functions.search(spelled(function.name)))

    found: dict[str, int] = {}
    for line in () if is_view(file.path) else added_logic(file):
        function = file.new.function_at(line.number)
        if function and is_about_it(function):
            is_acting = len(function.lines) == 1 or (line.number > function.line and _decides(line))
            if is_acting or subject.hints.search(spelled(line.bare)):
                found.setdefault(function.qualified_name, line.number)
    return found


def _decides(line: Line) -> bool:
    return not _DECIDING.isdisjoint(terms_of(line.bare))


def _mentions(file: FileDiff, subject: _Subject) -> dict[str, int]:
    """A word of the subject in new code, to bear out what the commits say."""
    for line in () if is_view(file.path) else added_logic(file):
        if found := subject.hints.search(spelled(line.bare)):
            return {name_at(file, line.number) or found[0]: line.number}
    return {}


def _changed_terms(file: FileDiff, terms: Pattern) -> dict[str, int]:
    """The names on the subject that the file now has more or fewer of, each with its line or 0."""
    added = list(_terms_in(file, added_logic(file), terms))
    if not file.change.new_blob:
        return {}  # the checks of a deleted feature go with it
    balance = Counter(term for term, _ in added)
    balance.subtract(term for term, _ in _terms_in(file, removed_logic(file), terms))
    lines = dict(reversed(added))
    return {term: lines.get(term, 0) for term, net in balance.items() if net}


def _terms_in(file: FileDiff, lines: Iterable[Line], terms: Pattern) -> Iterator[tuple[str, int]]:
    is_shown = is_view(file.path)  # there a mere mention is about what is shown
    for line in lines:
        if is_shown and line.bare.lstrip().startswith("{{"):
            continue  # a template's text
        is_statement = file.role is Role.MIGRATION  # SQL says `ROW LEVEL SECURITY` in plain words
        found = terms.search(spelled(line.code if is_statement else line.bare))
        if found and is_statement and found[0].upper() in line.code.upper() and " " in found[0]:
            yield found[0].upper(), line.number
        elif found and not is_statement and (not is_shown or "(" in line.bare or _decides(line)):
            names = (name for name in terms_of(line.bare) if terms.search(spelled(name)))
            yield from ((name, line.number) for name in names)


def _changed_refusals(file: FileDiff, subject: _Subject) -> dict[str, int]:
    """A request is newly turned away. To test for a refusal is to be on its other side."""

    def is_refusing(line: Line) -> bool:
        refusal = subject.refusals.search(line.bare)
        before = terms_of(line.bare[: refusal.start() + 1]) if refusal else ()
        keywords = [term for term in before if term in _TESTING or term in _DECIDING]
        return bool(refusal) and _TESTING.isdisjoint(keywords[-1:])

    refusing = filter(is_refusing, added_logic(file))
    added = [line for line in refusing if file.new.function_at(line.number) or _decides(line)]
    if is_view(file.path) or len(added) <= sum(map(is_refusing, removed_logic(file))):
        return {}
    return {name_at(file, added[0].number): added[0].number}


def _changed_checks(file: FileDiff, subject: _Subject) -> dict[str, int]:
    """A decision by who the user is comes, goes or changes."""

    def checking(lines: Iterable[Line]) -> list[int]:
        return [
            line.number
            for line in lines
            if subject.checks.search(spelled(line.bare)) or subject.guards.search(line.code)
        ]

    if is_view(file.path):
        return {}
    if added := checking(added_logic(file)):
        return {name_at(file, added[0]): added[0]}
    kept = {one.before for one in file.symbols if one.after}
    gone = (line for line in checking(removed_logic(file)) if file.old.function_at(line) in kept)
    return {one.qualified_name: 0 for one in map(file.old.function_at, gone) if one}
