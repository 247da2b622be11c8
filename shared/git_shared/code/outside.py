"""How a language reaches what lies outside the code: the shape of a folder's `outside.yml`.

Every key is optional, and a language also has the rules of its family. What reads the same in any
language, such as SQL, `httpClient.get` and the list of services, is in `git_pr/facts/`.

Callees and receivers are matched as `dotted` spells them.
"""

import re
from functools import cache
from pathlib import Path

from git_shared.code.conventions import with_family
from git_shared.code.languages import folder_of
from git_shared.tables import AnyCasePattern, LinePattern, Pattern, Rules, Table

_SEPARATOR = re.compile(r"[?&!]*(?:\.|::|->|\\)")
_SIGIL = re.compile(r"(?<![^.])[$@.]+")


class MigrationTool(Rules):
    """The first whose `path` matches, and whose `needs` is beside or above the file, is taken.

    {version} and {app} are groups of `path`; {previous} is the migration before the first new one,
    and {count} is how many are new.
    """

    path: Pattern
    needs: str
    apply: str
    undo: str = ""
    before_first: str = ""


class Outside(Rules):
    # HTTP.
    requests: list[Pattern] = []  # callees that send a request, or build one
    client_types: list[Pattern] = []  # classes whose `get`, `post` or `send…` is a request
    declared_requests: list[Pattern] = []  # decorators from which a framework makes a client
    browser_files: list[Pattern] = []  # code there calls its own server, unless it names another
    browser_modules: list[Pattern] = []  # so does a file that imports one of these
    server_files: list[Pattern] = []  # where there are those: code that surely runs in no browser

    # Records and files.
    queries: list[Pattern] = []  # receivers of an ORM's call; the group is the table or its model
    models: list[LinePattern] = []  # a class that stands for a table; the group names either
    deletes: list[Pattern] = []  # callees that surely delete rows
    may_delete: list[Pattern] = []  # that likely do
    file_deletes: list[Pattern] = []

    # Migrations. Their patterns ignore case.
    schema_calls: list[Pattern] = []  # callees that change a schema, also outside a migration
    undo_lines: list[AnyCasePattern] = []  # one opens the half that undoes a migration
    undo_functions: list[Pattern] = []  # the group names a function that undoes one
    do_lines: list[AnyCasePattern] = []  # one ends that half
    statements: dict[str, list[str]] = {}  # by action, as in git_pr/facts/schema.yml
    new_columns: list[AnyCasePattern] = []  # a line under `add_table`; the group is a column
    tools: list[MigrationTool] = []


def outside_of(path: str) -> Outside:
    return outside_in(folder_of(path))


@cache
def outside_in(folder: Path | None) -> Outside:
    homes = with_family(folder) if folder else ()
    whole = Outside()
    for own in (_table(home)() for home in homes if (home / "outside.yml").exists()):
        for key in own.__struct_fields__:
            if key != "statements":
                getattr(whole, key).extend(getattr(own, key))
        for action, patterns in own.statements.items():
            whole.statements.setdefault(action, []).extend(patterns)
    return whole


@cache
def _table(folder: Path) -> Table[Outside]:
    return Table(str(folder / "outside"), Outside)


def dotted(callee: str) -> str:
    """`this.http.post` from `$this->http?->post`, and `Net.HTTP.get` from `::Net::HTTP.get`."""
    return _SIGIL.sub("", _SEPARATOR.sub(".", callee))


def first_match(patterns: list[Pattern] | list[AnyCasePattern], text: str) -> re.Match[str] | None:
    return next((found for pattern in patterns if (found := pattern.search(text))), None)
