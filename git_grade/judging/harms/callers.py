"""Calls that fitted a function before the fixes changed it, and that were left as they were."""

from collections.abc import Collection, Iterator
from posixpath import dirname

from git_grade.judging.edit import FixEdit
from git_grade.judging.harms.harm import Harm, Regression
from git_grade.judging.revision import Revision
from git_grade.judging.syntax import called
from git_shared.code.compatibility import breakage, is_async, receivers
from git_shared.code.conventions import conventions_of
from git_shared.code.nodes import Node
from git_shared.code.source import Source, Symbol
from git_shared.code.words import Terms, terms_of, words_of
from git_shared.diff.model import Diff
from git_shared.diff.symbols import SymbolChange
from git_shared.diff.version import Version
from git_shared.place import Place

_MOST_FILES = 30  # a name that more files have is too common to follow
_OWN = ("", "self", "this", "$this", "cls")


class _Reshaped:
    """A function whose callers may have to change with it."""

    def __init__(self, change: SymbolChange, old: Symbol) -> None:
        self.file, self.old, self.new = change.file, old, change.symbol
        before, after = self.file.old.source, self.file.new.source
        self.takes_others = breakage(after, old, self.new) is not None
        self.is_put_off = is_async(after, self.new) and not is_async(before, old)

    def misfit(self, call: Node, line: Terms) -> Harm | None:
        if self.takes_others and self._takes_wrongly(call):
            return Harm.CALLER_ARGUMENTS
        values = (pair[1] for one in call.ancestors() if (pair := one.assignment))
        is_taken = any(value is not None and value.text == call.text for value in values)
        is_tested = line[:1] == ("if",) and "await" not in line
        return Harm.CALLER_RESULT if self.is_put_off and (is_taken or is_tested) else None

    def _takes_wrongly(self, call: Node) -> bool:
        was, now = (receivers(call, each) for each in (self.old, self.new))
        if was is None:
            return False
        if now is None:  # a script may leave arguments out, or pass too many
            is_typed = any(one.type for one in (*self.old.parameters, *self.new.parameters))
            return is_typed or not conventions_of(self.file.path).scripts_share_globals
        kept = {one.name for one in self.new.parameters}
        return any(old != new and old in kept for old, new in zip(was, now, strict=True))


def reshaped(diff: Diff) -> Iterator[_Reshaped]:
    for named in diff.symbols_by_name.values():
        changes = [one for one in named if not one.symbol.is_prototype] or named
        change, old = changes[0], changes[0].before
        is_function = old and change.after and old.is_callable and change.after.is_callable
        if old and is_function and len(changes) == 1 and not (old.decorators or old.is_constructor):
            found = _Reshaped(change, old)
            if found.takes_others or found.is_put_off:
                yield found


def left_behind(edits: Collection[FixEdit], revision: Revision) -> Iterator[Regression]:
    """`edits` are those that a finding answers for."""
    for function in reshaped(revision.diff):
        name, home = function.new.name, function.file.new
        own = [one for one in edits if one.new is home and one.new_at in function.new.lines]
        paths = sorted({place.path for place in revision.mentions.get(name, ())})
        users = revision.read(paths) if own and len(paths) <= _MOST_FILES else []
        defined = (one for user in users for one in user.source.symbols if not one.is_prototype)
        if sum(one.name == name for one in defined) != 1:
            continue  # another of that name may be meant
        for user in users:
            for call in _untouched_calls(name, user, revision.diff):
                is_meant = _means(call, function.new, user.source, home.path)
                if is_meant and (harm := function.misfit(call, user.terms[call.line - 1])):
                    yield Regression(harm, own[0], Place(user.path, call.line), name)


def _untouched_calls(name: str, user: Version, diff: Diff) -> Iterator[Node]:
    changed = {at for one in diff.files if one.path == user.path for at in one.change.added_lines}
    for line in user.find((name,)):
        for node in user.source.nodes_on(range(line, line + 1)):
            if called(node) == name and changed.isdisjoint(range(node.line, node.end_line + 1)):
                yield node


def _means(call: Node, function: Symbol, user: Source, home: str) -> bool:
    """A plain `get` may be anybody's, unless the call says whose it is."""
    receiver = call.callee.receiver if call.callee else ""
    if receiver in _OWN:
        is_imported = any(function.name in one.names for one in user.imports)
        rules = conventions_of(home)
        is_near = rules.package_is_folder and dirname(user.path) == dirname(home)
        is_shared = (is_near or rules.shares_names) and not function.owner
        return user.path == home or is_imported or bool(is_shared)
    owner = function.owner or home.rpartition("/")[2].partition(".")[0]
    is_named = not set(words_of(receiver)).isdisjoint(words_of(owner))
    return is_named or (
        len(words_of(function.name)) > 1 and bool(function.owner) and owner in terms_of(user.text)
    )
