"""Whether a use is new, by one test: does the other version of its user name it?"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from git_pr.diagram.mapping.code_parts import Inventory
from git_pr.diagram.mapping.scope import Chain, Scope, Sighting, chain_of
from git_pr.diagram.parts import News, Ref, State
from git_shared.code.outside import dotted
from git_shared.code.source import Source
from git_shared.diff.model import FileDiff


class Comparison:
    """Of the two sides of one file. Where they leave a doubt it answers None: no arrow."""

    def __init__(self, file: FileDiff, inventory: Inventory) -> None:
        self.file, self._inventory = file, inventory
        self.old = Scope(file.old.source)
        self.new = inventory.scopes.get(file.path) or Scope(file.new.source)
        # The diff may take lines of an extracted helper for those that stayed.
        added = (one.symbol for one in file.symbols if one.origin.before is None)
        self.edited = file.change.added_lines.union(*(one.lines for one in added))
        self._earlier = cache(self._find_earlier)
        self._earlier_code = cache(self._read_code)

    def of_code(self, user: Ref, used: Ref, sighting: Sighting) -> News | None:
        chain, line, is_call = sighting
        is_edited = line in self.edited
        if self._is_added(user):  # an older overload may share its name
            return News.CAME if is_edited else None
        if not self._earlier(user)[1]:
            return None
        names, calls = self._earlier_code(user, chain[-1])
        if is_call and self._is_added(used):  # its name may have been a variable's
            names = names - _words(chain[-1:]) | _words(one[-1] for one in calls)
        # `Cart.new` is not `Till.new`, but `cart.save()` may well be the old `basket.save()`.
        own = _words((chain[-1], *(name for name in chain if name == used.name.rpartition(".")[2])))
        if not own <= names:
            return News.CAME if is_edited else None
        if not is_edited or chain in calls:
            return News.KEPT
        source, lines = self._earlier(user)
        texts = () if is_call else (source.bare_lines[at - 1] for at in lines)
        return News.KEPT if any(".".join(chain) in dotted(text) for text in texts) else None

    def of_text(self, user: Ref, texts: Sequence[str], *, is_edited: bool) -> News | None:
        """For what strings name too: a table, a host, a template or a route."""
        if self._is_added(user):
            return News.CAME
        if not is_edited:
            return News.KEPT
        source, lines = self._earlier(user)
        if not (lines and texts):
            return None
        known = _words(source.code_lines[line - 1].lower() for line in lines)
        return News.KEPT if _words(text.lower() for text in texts) <= known else News.CAME

    def gone(self, moved: dict[Ref, Ref]) -> Iterator[tuple[Ref, Sighting]]:
        """The calls at the base whose users remain in this file, and no longer name them."""
        renames, code = self.file.diff.renames, self.new.source.code_lines
        names = cache(lambda name: _words(code[at - 1] for at in self.new.lines_of(name)))
        removed = self.file.change.removed_lines - self.old.source.test_lines
        for call in self.old.source.calls_on(removed):
            user = Ref(self.file.path, self.old.ref_at(call.line).name)
            user = moved.get(user, user)
            if user.path == self.file.path and self._inventory.state(user) is State.MODIFIED:
                own = _words((call.name, renames.get(call.name, "")))
                if names(user.name) and own.isdisjoint(names(user.name)):
                    yield user, Sighting.of(call)

    def _is_added(self, ref: Ref) -> bool:
        return self._inventory.state(ref) is State.ADDED

    def _find_earlier(self, user: Ref) -> tuple[Source, Sequence[int]]:
        if twin := self._inventory.origin(user):
            return twin.file.old.source, twin.symbol.lines
        return self.old.source, self.old.lines_of(user.name)

    def _read_code(self, user: Ref, called: str) -> tuple[set[str], set[Chain]]:
        """The names that it held and its calls of one name, also as the branch renames them."""
        source, lines = self._earlier(user)
        # Overloads of one name may each take another, so this name's own past comes first.
        arrivals = (one for one in self.file.diff.symbols_by_name.get(called, ()) if one.after)
        renames = {**self.file.diff.renames, **{one.origin.symbol.name: called for one in arrivals}}
        spellings = _words((called, *(was for was, now in renames.items() if now == called)))
        near = [at for at in lines if any(one in source.code_lines[at - 1] for one in spellings)]
        calls = {chain_of(one.callee) for one in source.calls_on(near)}
        names = _words(source.bare_lines[line - 1] for line in lines)
        names |= _words(name for chain in calls for name in chain)  # some stand inside strings
        names |= _words(one.handler for one in source.routes if one.line in lines)
        names |= _words(now for was, now in renames.items() if was in names)
        return names, calls | {tuple(renames.get(name, name) for name in one) for one in calls}


def _words(texts: Iterable[str]) -> set[str]:
    return set(re.findall(r"\w+", " ".join(texts)))
