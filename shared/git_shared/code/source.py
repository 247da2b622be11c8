"""What one source file says, in the same shape for every language. Lines count from 1."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, partial
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from git_shared.code.outline import Outline
from git_shared.code.tokens import Token
from git_shared.code.words import qualified

if TYPE_CHECKING:
    from git_shared.code.bindings import Binding
    from git_shared.code.nodes import Node

CONSTRUCTORS = ("constructor", "__init__", "initialize", "__construct")


class SymbolKind(StrEnum):
    FUNCTION = "function"
    METHOD = "method"
    CLASS = "class"  # also a struct or a Ruby module
    INTERFACE = "interface"  # also a trait
    TYPE = "type"  # an alias or an enum
    CONSTANT = "constant"
    VARIABLE = "variable"


@dataclass(frozen=True, slots=True)
class Parameter:
    name: str
    type: str = ""
    is_optional: bool = False
    is_variadic: bool = False
    is_keyword: bool = False  # it can only be passed by name
    marks: str = ""  # what else is written on it: a label, a modifier, an annotation
    span: tuple[int, int] = field(default=(0, 0), compare=False)  # offsets in the text
    default_span: tuple[int, int] = field(default=(0, 0), compare=False)


class Member(Struct, frozen=True):
    """A field of a struct, an interface or a class."""

    name: str
    is_optional: bool = False
    is_public: bool = True
    is_property: bool = False  # as its language calls it


class Signature(NamedTuple):
    text: str = ""
    parameters: tuple[Parameter, ...] = ()
    returns: str = ""
    span: tuple[int, int] = (0, 0)  # of the parameters


class Symbol(Struct, frozen=True, eq=False, dict=True):
    """A definition at the top of a file or in a class."""

    name: str
    kind: SymbolKind
    line: int
    end_line: int
    owner: str = ""  # the enclosing class, or a Go receiver's type
    namespace: str = ""  # the innermost, where one file may have several
    is_public: bool = False
    read_signature: Callable[[], Signature] = Signature  # few of a file's are asked for
    decorators: tuple[str, ...] = ()  # also annotations and attributes
    first_line: int = 0  # that of its first decorator; `line` holds its name
    bases: tuple[str, ...] = ()  # what a class extends or implements
    type_parameters: tuple[str, ...] = ()
    is_override: bool = False  # where the language says so
    is_prototype: bool = False  # it announces what is defined elsewhere, as C's headers do
    constructs: bool = False  # where the grammar says so
    members: tuple[Member, ...] = ()
    span: tuple[int, int] = (0, 0)  # offsets in the text
    start: int = 0  # that of its first decorator

    @cached_property
    def _signature(self) -> Signature:
        return self.read_signature()

    @property
    def signature(self) -> str:
        """One line, as written: `hash(token: string): string`."""
        return self._signature.text

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        return self._signature.parameters

    @property
    def parameter_types(self) -> tuple[str, ...]:
        return tuple("".join(one.type.split()) + "..." * one.is_variadic for one in self.parameters)

    @property
    def returns(self) -> str:
        return self._signature.returns

    @property
    def parameter_span(self) -> tuple[int, int]:
        return self._signature.span

    def taking(self, parameters: tuple[Parameter, ...]) -> "Symbol":
        """The same, but for its parameters."""
        return replace(
            self, read_signature=partial(self._signature._replace, parameters=parameters)
        )

    @property
    def qualified_name(self) -> str:
        return qualified(self.owner, self.name)

    @property
    def lines(self) -> range:
        return range(self.first_line or self.line, self.end_line + 1)

    @property
    def is_callable(self) -> bool:
        return self.kind in (SymbolKind.FUNCTION, SymbolKind.METHOD)

    @property
    def is_hooked(self) -> bool:
        """Decorated or overriding, so a framework may call it."""
        return bool(self.decorators) or self.is_override

    @property
    def is_constructor(self) -> bool:
        """Java's bears the name of its class."""
        is_named = self.kind is SymbolKind.METHOD and self.name in (*CONSTRUCTORS, self.owner)
        return is_named or self.constructs


class Import(Struct, frozen=True):
    module: str  # as written: `../lib/auth`, `os.path`, `net/http`, `crate::config`
    names: tuple[str, ...]  # the names that it binds in this file
    line: int
    end_line: int = 0
    originals: tuple[str, ...] = ()  # what the module calls each of `names`
    is_reexport: bool = False


class Call(Struct, frozen=True, eq=False):
    """A call, a construction or a JSX element."""

    name: str
    receiver: str  # `prisma.user` in `prisma.user.findMany()`; empty for a bare call
    line: int
    end_line: int
    is_construction: bool  # written with `new`
    read_node: Callable[[], "Node"]

    @property
    def arguments(self) -> list["Node"]:
        return self.read_node().arguments

    @property
    def callee(self) -> str:
        return qualified(self.receiver, self.name)


class Route(Struct, frozen=True):
    method: str  # upper case; empty for a page or for any method
    path: str
    line: int
    handler: str = ""


class Smell(Struct, frozen=True):
    """A fault that one file is enough to show."""

    kind: str  # such as `unused_import`, `await_in_loop` or `magic_number`
    line: int
    subject: str  # the name, the number or the call


class Line(Struct, frozen=True):
    number: int
    code: str  # without its comment
    bare: str  # without the text of its strings too


class Source:
    """`reader` fills this in from a syntax tree, and `plain` as far as the text alone allows."""

    is_parsed = False
    language = ""

    def __init__(self, path: str, text: str) -> None:
        self.path, self.text = path, text
        self._tokens: dict[int, list[Token]] = {}

    @cached_property
    def code_lines(self) -> tuple[str, ...]:
        """The file's lines with comments blanked; strings are kept."""
        return ()

    @cached_property
    def bare_lines(self) -> tuple[str, ...]:
        """`code_lines` with the text of strings blanked too."""
        return ()

    @cached_property
    def symbols(self) -> tuple[Symbol, ...]:
        return ()

    @cached_property
    def imports(self) -> tuple[Import, ...]:
        return ()

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        return tuple(self.calls_on(range(1, len(self.code_lines) + 1)))

    def calls_on(self, lines: Iterable[int]) -> list[Call]:
        """Those whose names stand on the lines."""
        return []

    @cached_property
    def routes(self) -> tuple[Route, ...]:
        return ()

    @cached_property
    def broken_lines(self) -> tuple[int, ...]:
        """Where it does not parse."""
        return ()

    @cached_property
    def test_lines(self) -> frozenset[int]:
        """Of tests kept beside the code, as in Rust."""
        return frozenset()

    @cached_property
    def import_lines(self) -> frozenset[int]:
        return frozenset(at for one in self.imports for at in range(one.line, one.end_line + 1))

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.code_lines)

    def smells(self, edits: Sequence[range] | None = None) -> tuple[Smell, ...]:
        """Given `edits`, those of functions are looked for only where these lines fall."""
        return ()

    def nodes_on(self, lines: range) -> Iterator["Node"]:
        """The nodes that reach into the lines, the outermost first."""
        return iter(())

    def strings(self, lines: range) -> list["Node"]:
        return [node for node in self.nodes_on(lines) if node.string is not None]

    def bindings(self, lines: range) -> list["Binding"]:
        """The local names that the lines bring in."""
        from git_shared.code.bindings import bindings_of

        found = (binding for node in self.nodes_on(lines) for binding in bindings_of(node))
        return [binding for binding in found if binding.node.line in lines]

    def line_at(self, number: int) -> Line:
        return Line(number, self.code_lines[number - 1], self.bare_lines[number - 1])

    def nesting_at(self, line: int) -> int:
        """How many blocks hold the line, where the depth of its tokens does not say."""
        return 0

    def tokens(self, lines: range) -> dict[int, list[Token]]:
        """By line. Walking a tree costs as much as parsing it, so ask only for what is needed."""
        lines = range(max(lines.start, 1), min(lines.stop, len(self.code_lines) + 1))
        if missing := [line for line in lines if line not in self._tokens]:
            unread = range(missing[0], missing[-1] + 1)
            self._tokens.update((line, []) for line in unread)
            for token in self._read_tokens(unread):
                self._tokens[token.line].append(token)
        return {line: self._tokens[line] for line in lines}

    def tokens_on(self, line: int) -> list[Token]:
        known = self._tokens.get(line)
        return self.tokens(range(line, line + 1)).get(line, []) if known is None else known

    def _read_tokens(self, lines: range) -> Iterator[Token]:
        return iter(())

    def enclosing(self, line: int) -> Symbol | None:
        """The innermost definition that holds the line."""
        return self._holders.get(line)

    def own_lines(self, symbol: Symbol | None) -> list[int]:
        """Those that no definition inside it holds; without a symbol, the file's top level."""
        lines, holder = (
            symbol.lines if symbol else range(1, len(self.code_lines) + 1),
            self._holders.get,
        )
        return [line for line in lines if holder(line) is symbol]

    def symbols_on(self, lines: range) -> Sequence[Symbol]:
        """Those whose names stand on the lines."""
        ordered, key = self._by_line, attrgetter("line")
        first, stop = (bisect_left(ordered, at, key=key) for at in (lines.start, lines.stop))
        return ordered[first:stop]

    @cached_property
    def _by_line(self) -> list[Symbol]:
        return sorted(self.symbols, key=attrgetter("line"))

    def namesakes(self, symbol: Symbol) -> list[Symbol]:
        """Those of its name, class and namespace, itself included."""
        key = attrgetter("owner", "namespace")
        return [x for x in self.symbols if x.name == symbol.name and key(x) == key(symbol)]

    def owner_of(self, symbol: Symbol) -> Symbol | None:
        """Its class, if this file defines that."""
        return self._types.get(symbol.owner)

    @cached_property
    def _types(self) -> dict[str, Symbol]:
        return {one.name: one for one in reversed(self.symbols) if not one.is_callable}

    @cached_property
    def _holders(self) -> dict[int, Symbol]:
        widest_first = sorted(self.symbols, key=lambda symbol: -len(symbol.lines))
        return {line: symbol for symbol in widest_first for line in symbol.lines}
