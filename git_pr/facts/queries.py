"""The tables that changed code reads and writes, in SQL or through an ORM."""

from collections.abc import Collection, Iterator
from itertools import groupby, pairwise

from msgspec import Struct

from git_pr.branch.model import Branch
from git_pr.facts.scope import lines_around_edits, sources
from git_shared.code.outside import dotted, first_match, outside_of
from git_shared.code.source import Source
from git_shared.diff.model import FileDiff
from git_shared.tables import Pattern, Rules, Table, Words

_LONGEST_ARGUMENT = 80


class _Rules(Rules):
    sql: Pattern
    verb: Pattern
    table: Pattern
    open_function: Pattern
    subquery: Pattern
    comment: Pattern
    keywords: Words
    system_tables: Pattern


_rules = Table(__file__, _Rules)


class Query(Struct, frozen=True):
    path: str
    line: int
    table: str  # or its model
    verb: str  # `SELECT`, or an ORM's `filter()`
    is_edited: bool  # if not, it only stands in a changed function


def find_queries(branch: Branch) -> tuple[Query, ...]:
    return tuple(one for file in sources(branch) if file.after for one in _in(file, file.after))


def modelled_tables(source: Source) -> Iterator[tuple[str, int]]:
    """The table or the model that each of its classes stands for, with its line."""
    code = "\n".join(source.code_lines)
    for rule in outside_of(source.path).models:
        yield from ((one[1], code.count("\n", 0, one.end()) + 1) for one in rule.finditer(code))


def _in(file: FileDiff, source: Source) -> Iterator[Query]:
    near, fresh = lines_around_edits(file), {line.number for line in file.added}
    if receivers := near and outside_of(file.path).queries:
        for call in (call for call in source.calls_on(near) if call.receiver):
            model = first_match(receivers, dotted(call.receiver))
            if model and model.end() == len(model.string):  # later calls may be a list's
                yield Query(file.path, call.line, model[1], f"{call.name}()", call.line in fresh)
    for lines, text in _statements(source, near):
        line = next((line for line in lines if line in fresh), lines[0])
        for verb, name in _named_in(_rules().comment.sub("", text)):
            if name.lower() not in _rules().keywords and not _names_subquery(source, name):
                yield Query(file.path, line, name, verb, line in fresh)


def _names_subquery(source: Source, name: str) -> bool:
    """A statement is often put together from pieces, so any in the file may."""
    later = source.text.lower().split(name.lower())
    return any(
        _rules().subquery.match(after) and not before[-1:].isalnum()
        for before, after in pairwise(later)
    )


def _statements(source: Source, near: Collection[int]) -> Iterator[tuple[range, str]]:
    """Each run of lines whose strings are SQL, with the text of those strings."""
    code, bare = source.code_lines, source.bare_lines
    quoting = [at for at in sorted(near) if code[at - 1] != bare[at - 1] or not code[at - 1]]
    for _, pairs in groupby(enumerate(quoting), key=lambda pair: pair[1] - pair[0]):
        run = [at for _, at in pairs if code[at - 1]]
        if any(_rules().verb.search(code[at - 1]) for at in run):
            lines = range(run[0], run[-1] + 1)
            text = "\n".join(one.string or "" for one in source.strings(lines))
            if _rules().sql.search(text) and not _is_above_a_class(source, lines.start):
                yield lines, text


def _is_above_a_class(source: Source, line: int) -> bool:
    """A method's annotation may hold its query; that of a class holds an example."""
    holder = source.enclosing(line)
    return bool(holder and not holder.is_callable and line < holder.line)


def _named_in(sql: str) -> Iterator[tuple[str, str]]:
    """What the statement does, and to which table."""
    rules = _rules()
    matches = list(rules.table.finditer(sql))
    # Beside SQL in capitals, a lower-case `from` belongs to some message.
    for match in [one for one in matches if one["verb"].isupper()] or matches:
        verb, at = match["verb"].split()[0].upper(), match.start()
        is_function = match["bracket"] and verb != "INSERT"
        is_argument = rules.open_function.search(sql, max(0, at - _LONGEST_ARGUMENT), at)
        is_system = rules.system_tables.match((match["schema"] or match["table"]).lower())
        if not (is_function or is_argument or is_system):
            yield ("SELECT" if verb in ("FROM", "JOIN") else verb), match["table"]
