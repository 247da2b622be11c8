"""A parsed file, and its text with comments and strings blanked out."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import chain, dropwhile, islice
from typing import TYPE_CHECKING, Any, cast

from git_shared.code.language import Language, Rule

if TYPE_CHECKING:
    from ast_grep_py import SgNode

    from git_shared.code.nodes import Node

_FEW = 10


class Syntax:
    """`text`, `code` and `bare` have the same length, so a node's offsets fit all three."""

    top: "Node | None" = None  # the root as we keep it, once that is asked for

    def __init__(self, text: str, language: Language) -> None:
        from ast_grep_py import SgRoot

        self.language = language
        self.text = text
        self._matching: dict[int, set[SgNode]] = {}
        missed = language.missed_comments
        shown = code = (
            blanked(text, (one.span(1) for one in missed.finditer(text))) if missed else text
        )
        for pattern, disguise in language.disguises.items():
            shown = pattern.sub(partial(_disguised, disguise), shown)
        if language.has_preprocessor:
            from git_shared.code.preprocessor import fit_for_grammar

            shown = fit_for_grammar(shown)
        self.root = SgRoot(shown, language.dialect.grammar).root()
        # One walk of the tree costs as much for many kinds as for one.
        self._numbers: dict[str, list[int]] = {kind: [] for kind in language.wanted_kinds}
        self.wanted = self.root.find_all(any=[{"kind": kind} for kind in self._numbers])
        for number, node in enumerate(self.wanted):
            self._numbers[node.kind()].append(number)
        self.comments = self.find(language.comments)
        self.code = blanked(code, map(offsets, self.comments))

    @cached_property
    def bare(self) -> str:
        return blanked(self.code, map(offsets, self.of_kind(self.language.strings)))

    def find(self, rule: Rule | None) -> list["SgNode"]:
        """The nodes that match, in the order in which they start."""
        if rule is None:
            return []
        choices = rule["any"] if rule.keys() == {"any"} else [rule]
        if all(choice.keys() == {"kind"} and choice["kind"] in self._numbers for choice in choices):
            return self.of_kind(choice["kind"] for choice in choices)
        if rule.keys() == {"kind", "regex"} and rule["kind"] in self._numbers:
            fits = re.compile(rule["regex"]).search
            return [node for node in self.of_kind([rule["kind"]]) if fits(node.text())]
        return find_in([self.root], rule)

    def of_kind(self, kinds: Iterable[str]) -> list["SgNode"]:
        """For kinds among the language's `wanted_kinds`."""
        return [self.wanted[number] for number in self.numbers_of(kinds)]

    def numbers_of(self, kinds: Iterable[str]) -> list[int]:
        """Their places in `wanted`, which find them again without keeping the tree in memory."""
        return sorted(chain.from_iterable(map(self._numbers.__getitem__, kinds)))

    def matches(self, node: "SgNode", rule: Rule | None) -> bool:
        """ast-grep compiles a rule anew for each question, so many nodes share one search."""
        if rule is None:
            return False
        if len(self._numbers.get(node.kind(), ())) <= _FEW:
            return node.matches(**rule)
        if id(rule) not in self._matching:
            self._matching[id(rule)] = set(self.find(rule))
        return node in self._matching[id(rule)]

    def written(self, node: "SgNode | None") -> str:
        """The node's code on one line, without comments."""
        if node is None:
            return ""
        start, end = offsets(node)
        return " ".join(self.code[start:end].split())


def find_in(nodes: Iterable["SgNode"], rule: Rule | None) -> list["SgNode"]:
    config = cast("Any", {"rule": rule})
    return [found for node in nodes for found in node.find_all(config)] if rule else []


def _disguised(disguise: str, match: re.Match[str]) -> str:
    shown = match.expand(disguise)
    return shown + _blank(match[0][len(shown) :])


def offsets(node: "SgNode") -> tuple[int, int]:
    extent = node.range()
    return extent.start.index, extent.end.index


def line_of(node: "SgNode") -> int:
    return node.range().start.line + 1


def lines_of(node: "SgNode") -> range:
    extent = node.range()
    last = max(
        extent.end.line + bool(extent.end.column), extent.start.line + 1
    )  # not past a line end
    return range(extent.start.line + 1, last + 1)


def field_at(node: "SgNode", selector: str) -> "SgNode | None":
    """The first node that the selector leads to; None for an empty selector."""
    if selector.isidentifier():  # most are, and this is asked of every call
        return node.field(selector)
    return next(iter(nodes_at(node, selector)), None) if selector else None


def nodes_at(node: "SgNode", selector: str) -> list["SgNode"]:
    for path in selector.split("|") if selector else ():
        found = [node]
        for step in path.split("."):
            found = found and _step(found[0], step)
        if found:
            return found
    return []


def _step(node: "SgNode", step: str) -> list["SgNode"]:
    if step[0] == "~":
        return list(islice((one for one in _descent(node) if one.kind() == step[1:]), 1))
    if step.endswith(")") and step[0] != "@":
        side, _, mark = step[:-1].partition("(")
        children = node.children()[:: 1 if side == "after" else -1]
        later = list(dropwhile(lambda child: child.kind() != mark, children))
        return [one for one in later[1:] if not one.kind().endswith("comment")][:1]
    if step[0].isalpha():
        return node.field_children(step)
    if step[0] == "@":
        return [child for child in node.children() if child.kind() == step[1:]]
    named = [child for child in node.named_children() if not child.kind().endswith("comment")]
    return named[int(step) :][:1]


def _descent(node: "SgNode") -> Iterator["SgNode"]:
    waiting = [node]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(node.named_children())


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """With spaces in the spans, which come in order."""
    pieces = []
    position = 0
    for start, end in spans:
        if start >= position:
            hidden = text[start:end]
            pieces += [text[position:start], _blank(hidden)]
            position = end
    return "".join(pieces) + text[position:]


def _blank(text: str) -> str:
    if "\n" not in text:
        return " " * len(text)
    return "\n".join([" " * len(line) for line in text.split("\n")])
