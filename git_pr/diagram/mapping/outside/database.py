"""The tables that migrations change, that queries name and that models stand for."""

import re
from collections.abc import Iterator

from git_pr.diagram.mapping.outside.reach import Reach
from git_pr.diagram.mapping.region import Region
from git_pr.diagram.parts import Kind, Layer, Part, Ref, Shape, State
from git_pr.diagram.tables import outside
from git_pr.facts.schema import Migration
from git_shared.code.source import Source

_TABLE = re.compile(
    r"""(?<!distinct\ )(?<!do\ )(?<!for\ )(?<!key\ )
    \b(?P<verb>delete\s+from|insert\s+into|from|join|update)\s+(?:only\s+)?
    (?:["`]?(?P<schema>\w+)["`]?\.)?
    (?P<quote>["`]?)(?P<table>[a-z_]\w*+)(?P=quote)(?!\.)(?P<bracket>\()?""",
    re.IGNORECASE | re.VERBOSE,
)
_OPEN_FUNCTION = re.compile(r"\b(?:extract|substring|trim|overlay)\s*\([^()]*$", re.IGNORECASE)
_LONGEST_ARGUMENT = 80
_SUBQUERY = re.compile(r"\b(\w+)(?:\([\w, ]*\))?\s+as\s+(?:materialized\s*)?\(")
_COMMENT = re.compile(r"-- .*")
_KEYWORDS = {"select", "set", "where", "lateral"}
_STATES = {"add_table": State.ADDED, "drop_table": State.REMOVED}


def migrated_tables(script: Migration) -> list[Part]:
    states: dict[str, State] = {}
    for change in script.changes:
        states.setdefault(change.table, _STATES.get(change.action, State.MODIFIED))
    return [_table(name, state) for name, state in states.items()]


def modelled_tables(source: Source) -> Iterator[Reach]:
    code = "\n".join(source.code_lines)
    for rule in outside().models:
        for model in rule.finditer(code):
            yield Reach(_table(model[1]), code.count("\n", 0, model.end()) + 1)


def queried_tables(region: Region) -> Iterator[Reach]:
    yield from _through_orms(region)
    statements = [(lines, text) for lines, text in region.strings if outside().sql.search(text)]
    if not statements:
        return
    # A statement is often put together from pieces, so any in the file may name a subquery.
    code = "\n".join(region.scope.source.code_lines).lower()
    not_tables = _KEYWORDS.union(_SUBQUERY.findall(code))
    for lines, text in statements:
        line = next((line for line in lines if line in region.changed), lines[0])
        for verb, name in _named_in(_COMMENT.sub("", text)):
            if name.lower() not in not_tables:
                yield Reach(_table(name), line, verb)


def _through_orms(region: Region) -> Iterator[Reach]:
    for chain, line, is_call in region.sightings:
        if is_call and len(chain) > 2 and region.closeness(line):
            receiver = ".".join(chain[:-1])
            for rule in outside().orm_receivers:
                if model := rule.search(receiver):
                    yield Reach(_table(model[1]), line, f"{chain[-1]}()")


def _named_in(sql: str) -> Iterator[tuple[str, str]]:
    """What the statement does, and to which table."""
    matches = list(_TABLE.finditer(sql))
    # Beside SQL in capitals, a lower-case `from` belongs to some message.
    for match in [one for one in matches if one["verb"].isupper()] or matches:
        verb = match["verb"].split()[0].upper()
        is_function = match["bracket"] and verb != "INSERT"
        is_argument = _OPEN_FUNCTION.search(
            sql, max(0, match.start() - _LONGEST_ARGUMENT), match.start()
        )
        is_system = outside().system_tables.match((match["schema"] or match["table"]).lower())
        if not (is_function or is_argument or is_system):
            yield ("SELECT" if verb in ("FROM", "JOIN") else verb), match["table"]


def _table(name: str, state: State = State.DATASTORE) -> Part:
    return Part(Ref("", name), Kind.TABLE, state, Shape.DATASTORE, Layer.DATASTORE)
