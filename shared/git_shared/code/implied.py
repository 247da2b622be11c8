"""Code that a language lets its author leave unwritten."""

from collections.abc import Sequence

from git_shared.code.nodes import Node


class Implied(Node):
    """It stands where `beside` does, and reads as `text`."""

    __slots__ = ("_text",)

    def __init__(self, beside: Node, text: str, kind: str = "", parts: Sequence[Node] = ()) -> None:
        lines = beside.line, beside.end_line
        super().__init__(beside.syntax, kind, (beside.start, beside.end), lines)
        self.parent, self._text, self._children = beside.parent, text, list(parts)

    @property
    def text(self) -> str:
        return self._text

    @property
    def token(self) -> str:
        return self._text


def null_test(subject: Node, beside: Node) -> Node:
    parts = subject, Implied(beside, "=="), Implied(beside, "null", "(null)")
    return Implied(beside, f"{subject.text} == null", "(test)", parts)


def negated(tested: Node) -> Node:
    return Implied(tested, f"!{tested.text}", "(test)", (Implied(tested, "!"), tested))


def returned(value: Node) -> Node:
    keyword = Implied(value, "return")
    keyword.end, keyword.end_line = value.start, value.line
    return Implied(value, f"return {value.text}", "(return)", (keyword, value))
