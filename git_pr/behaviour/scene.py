"""A changed definition, or the top level of a file, as the subject of statements."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from git_pr.behaviour.local_names import bindings_named, function_around, root_of, values_given
from git_pr.behaviour.model import CALLBACK, Behaviour, Deed, When
from git_pr.behaviour.rules import rules, weight_of
from git_pr.behaviour.subjects import closure_name, has_old_route, subject_of
from git_pr.facts.model import Facts
from git_shared.code.bindings import Binding
from git_shared.code.conditions import Condition
from git_shared.code.conventions import conventions_of
from git_shared.code.nodes import Node
from git_shared.code.source import Source, Symbol
from git_shared.code.statements import Statement
from git_shared.code.tokens import spelling
from git_shared.code.words import terms_of, words_of
from git_shared.diff.effects.effect import Effect
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import SymbolChange, Verb
from git_shared.diff.version import Version
from git_shared.place import Place

_NOTABLE = 2
_MOST_LINES = 6  # that one sentence accounts for
_SEAM = r'"(?<=[\w.,]")\+?f?"(?=\w)'
_HEDGED = {"now": "can", "does": "may"}
_EXITS = ("returns", "returns_early", "returns_instead")


class Stage(NamedTuple):
    facts: Facts
    written: str  # the code of the lines and definitions that the branch adds, without white space
    erased: str  # and on those that it removes
    said: set[str]  # the words of its commits' subjects


class Scene:
    def __init__(self, stage: Stage, file: FileDiff, change: SymbolChange | None) -> None:
        self.file, self.change = file, change
        self.facts, self.written, self.erased, self.said = stage
        self.symbol = change.after if change else None
        self.is_new = change is not None and change.verb is Verb.ADDED
        self.subject = subject_of(
            file, self.symbol, is_new=self.is_new and not has_old_route(file, self.symbol)
        )
        self.is_function = bool(self.symbol and self.symbol.is_callable)

    def say(
        self,
        frame: str,
        deeds: Iterable[Deed],
        about: Effect | Statement,
        when: When | None = None,
        times: float = 1,
        doubt: str = "",
    ) -> Behaviour:
        deeds, table = tuple(map(self._in_view, deeds)), rules().times
        statement = about if isinstance(about, Statement) else about.statement
        if when and when.code.isalpha() and when.code not in self.old_terms:  # such as `match`
            times *= table["wiring"] if self.bindings(when.code, statement) else 1
        branches = [one for one in (statement, *statement.enclosers) if one.entry]
        if when and when.outer and frame not in ("now", "does"):
            when = when._replace(outer=None)
        elif when and frame in _HEDGED and _follows_a_like_test(statement):
            frame = _HEDGED[frame]
        elif when and not when.outer and frame in _HEDGED and len(branches) > 1:
            frame = _HEDGED[frame]  # only the innermost condition is told
            is_half = not all(self.did_before(one.entry[-1].node.text) for one in branches[1:])
            when = None if is_half and deeds[-1].words else when
        inner = closure_name(statement)
        if not inner and not self.symbol and (function := function_around(about.node)):
            name = function.select("name")  # a method of a class that has no name
            inner = name.text if name and name.text.isidentifier() else ""
        is_own = self.symbol is not None and inner == self.symbol.name
        if is_own or (inner == CALLBACK and all(deed.kind not in _EXITS for deed in deeds)):
            inner = ""
        own_mark = inner.rstrip(")").rpartition("(")[2]  # its name, or the event that it handles
        if self.old_code and not self.did_before(own_mark):
            times *= table["wiring"]  # nothing that a new inner function does is a change
        subjects = (self.subject._replace(inner=inner or self.subject.inner),)
        weight = max(map(weight_of, deeds)) * times
        lines = min(_MOST_LINES, about.node.end_line - about.node.line + 1) ** 0.7
        return Behaviour(
            frame, deeds, self.place_of(about), weight, subjects, when, doubt, (), lines
        )

    def _in_view(self, deed: Deed) -> Deed:
        """Where a view is written as calls, those show something or style it."""
        if deed.kind != "calls" or not self.symbol:
            return deed
        names = [one.partition("(")[0] for one in deed.what]
        marks = conventions_of(self.file.path).view_functions
        is_view = marks and any(map(marks.search, (self.symbol.signature, *self.symbol.decorators)))
        if not is_view:
            return deed
        if all(one.isidentifier() and one[0].isupper() for one in names):
            return deed._replace(kind="renders")
        return deed._replace(kind="uses") if names[0].startswith(".") else deed

    def place_of(self, effect: Effect | Statement) -> Place:
        """At the head, also for what went."""
        if isinstance(effect, Statement):
            return Place(self.file.path, effect.line)
        if effect.after or effect.old_path != self.file.change.old_path:
            return effect.place
        return Place(self.file.path, self.file.line_now(effect.node.line))

    @cached_property
    def old_terms(self) -> Counter[str]:
        origin = self.change.origin if self.change else None
        if origin and origin.before is None:
            return Counter()
        file = origin.file if origin else self.file
        return _terms(file.old.source, origin.before if origin else None)

    @cached_property
    def reached(self) -> str:
        """The code of the file's other functions that the lines which it gained call."""
        added = self.file.change.added_lines
        own = (
            squeezed_lines(self.file.new, added.intersection(self.symbol.lines))
            if self.symbol
            else ""
        )
        others = (one for one in self.file.new.source.symbols if one is not self.symbol)
        called = (one for one in others if one.is_callable and f"{one.name}(" in own)
        return "".join(squeezed_lines(self.file.new, one.lines) for one in called)

    @cached_property
    def inlined(self) -> str:
        """The old code of the file's functions that it named, and no longer does."""
        old, dropped = self.file.old, self.old_terms.keys() - self.new_terms.keys()
        called = (x for x in old.source.symbols if x.is_callable and x.name.rstrip("?!") in dropped)
        return "".join(squeezed_lines(old, one.lines) for one in called)

    @cached_property
    def erased_here(self) -> str:
        return squeezed_lines(self.file.old, self.file.change.removed_lines)

    def did_before(self, code: str) -> bool:
        return squeezed(code) in self.old_code

    def still_tests(self, condition: Condition) -> bool:
        """Whether the branch writes it anywhere, or names what it tests in this definition."""
        subjects = [test.subject for test in condition.tests]
        added = self.file.change.added_lines
        own = added.intersection(self.symbol.lines) if self.symbol else added
        here = squeezed_lines(self.file.new, own)
        words = set(words_of(condition.node.text))
        is_respelled = any(set(words_of(one.node.text)) == words for one in self.new_conditions)
        return (self.is_written(condition.node) or is_respelled) or all(
            squeezed(one.text) in (self.written if one.children else here) for one in subjects
        )

    @cached_property
    def new_conditions(self) -> list[Condition]:
        """Of the branches that came, changed, or were put around old code."""
        blocks = (x for one in self.effects for x in one.entered or (one.after,) if not one.crossed)
        return [one.condition for one in dict.fromkeys(blocks) if one and one.condition]

    @cached_property
    def old_code(self) -> str:
        origin = self.change.origin if self.change else None
        if origin and origin.before is None:
            return ""
        source = (origin.file if origin else self.file).old.source
        return squeezed(_text_of(source.code_lines, origin.before if origin else None))

    @cached_property
    def new_code(self) -> str:
        return squeezed(_text_of(self.file.new.source.code_lines, self.symbol))

    @property
    def effects(self) -> Sequence[Effect]:
        return self.change.effects if self.change else self.file.top_level_effects

    @cached_property
    def new_terms(self) -> Counter[str]:
        return _terms(self.file.new.source, self.symbol)

    def is_written(self, node: Node) -> bool:
        """Whether the branch adds that code anywhere: then it may only have moved."""
        return squeezed(node.text) in self.written

    def is_notable(self, call: Node) -> bool:
        return self.interest(call) >= _NOTABLE

    def interest(self, call: Node) -> int:
        """More for what the branch also defines, what checks, and what comes from elsewhere."""
        callee = call.callee
        if callee is None or any(word in str(callee) for word in ("Error", "Exception")):
            return 0
        changed = self.file.diff.symbols_by_name
        named = (one for name in (callee.name, callee.receiver) for one in changed.get(name, ()))
        is_new = any(one.verb is Verb.ADDED for one in named)
        if call.text.startswith("new "):
            return _NOTABLE * is_new + (callee.name in self._imported)
        is_known = (callee.receiver or callee.name) in self._imported or str(callee)[0].isupper()
        is_known |= callee.name in self._defined
        is_long = len(words_of(callee.name)) > 1 and bool(call.arguments)
        return 2 * is_new + 2 * bool(rules().checking.search(callee.name)) + is_known + is_long

    @cached_property
    def _imported(self) -> set[str]:
        sources = (self.file.new.source, self.file.old.source)
        return {name for source in sources for one in source.imports for name in one.names}

    @cached_property
    def _defined(self) -> set[str]:
        return {one.name for one in self.file.new.source.symbols}

    def is_function_name(self, name: str) -> bool:
        changed = self.file.diff.symbols_by_name.get(name, ())
        return any(one.symbol.is_callable for one in changed)

    def is_in_function(self, statement: Statement) -> bool:
        return self.is_function or function_around(statement.node) is not None

    def is_local(self, node: Node, statement: Statement) -> bool:
        if not self.is_function and not function_around(node):
            return False
        if node.text.startswith(("{", "[", "(")) or self.is_parameter(node.text):
            return True
        is_member = any(not one.kind and one.text in (".", "->", "[") for one in node.children[1:])
        if is_member or node.callee:
            return False
        names = {node.text} if node.is_variable else node.names
        return bool(names) and all(
            self.is_parameter(name) or self.bindings(name, statement) for name in names
        )

    def is_parameter(self, name: str) -> bool:
        return bool(self.symbol and any(one.name == name for one in self.symbol.parameters))

    def is_respelled(self, was: str, now: str, statement: Statement) -> bool:
        """Whether they differ only in a local variable, or the old code was given a name."""
        old, new = terms_of(was), terms_of(now)
        came, went = set(new) - set(old), set(old) - set(new)
        if [x.strip("@$_") for x in spelling(was)] == [
            x.strip("@$_") for x in spelling(now)
        ] or was.strip("@") == now.strip("@"):
            return True
        local = {name for name in came if self.bindings(name, statement)}
        is_renamed = len(came) == len(went) == len(local) == 1 and min(went).isidentifier()
        is_named = bool(self.bindings(now, statement)) and squeezed(was) in self.written
        is_fresh = any(name not in self.old_terms for name in local)
        is_rehoused = (
            is_fresh and not set(now) & set(" (") and words_of(was)[-1:] == words_of(now)[-1:]
        )
        return is_named or is_renamed or is_rehoused

    def bindings(self, name: str, statement: Statement) -> list[Binding]:
        name = name.lstrip("$")
        if not name.isidentifier():
            return []
        root = root_of(statement)
        found = bindings_named(name, root) or bindings_named(f"${name}", root)
        return [one for one in found if self.is_function or function_around(one.node)]

    def resolved(self, node: Node, statement: Statement) -> Node:
        """What a new local variable stands for, if it is given a value only once."""
        return node if node.text in self.old_terms else self.meaning(node, statement)

    def meaning(self, node: Node, statement: Statement) -> Node:
        """The same, of any local variable."""
        bound = self.bindings(node.text, statement) if node.is_variable else []
        value = bound[0].value if len(bound) == 1 and not self.is_parameter(node.text) else None
        if value is None or value.is_literal or value.text.startswith("new "):  # to be filled
            return node
        return value if len(values_given(node.text, root_of(statement))) <= 1 else node


def _follows_a_like_test(statement: Statement) -> bool:
    """Whether it is in an else-if, some of whose cases an earlier branch may take."""
    block = statement if statement.entry else next(iter(statement.enclosers), statement)
    if not block.entry:
        return False
    *earlier, own = block.entry
    is_open = any(test.relation != "==" for test in own.tests)
    return is_open and any(one.node.names & own.node.names for one in earlier)


def _terms(source: Source, symbol: Symbol | None) -> Counter[str]:
    return Counter(terms_of(_text_of(source.bare_lines, symbol)))


def _text_of(lines: Sequence[str], symbol: Symbol | None) -> str:
    return "\n".join(lines[symbol.lines.start - 1 : symbol.end_line] if symbol else lines)


def squeezed_lines(version: Version, numbers: Collection[int]) -> str:
    lines = version.source.code_lines if numbers else ()
    return squeezed("".join(lines[at - 1] for at in sorted(numbers) if at <= len(lines)))


def squeezed(code: str) -> str:
    """Without white space, nor the seams of a text that is written in several literals."""
    code = "".join(code.split())
    return re.sub(_SEAM, "", code) if '"' in code else code
