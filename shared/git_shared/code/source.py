"""What one source file says, in the same shape for every language. Lines count from 1."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

_CONSTRUCTORS = ("constructor", "__init__", "initialize")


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


@dataclass(frozen=True, slots=True)
class Member:
    """A public field of a struct or an interface."""

    name: str
    is_optional: bool = False


@dataclass(frozen=True, slots=True)
class Symbol:
    """A definition at the top of a file or in a class."""

    name: str
    kind: SymbolKind
    line: int
    end_line: int
    owner: str = ""  # the enclosing class, or a Go receiver's type
    is_public: bool = False
    signature: str = ""  # one line, as written: `hash(token: string): string`
    parameters: tuple[Parameter, ...] = ()
    returns: str = ""
    decorators: tuple[str, ...] = ()  # also annotations and attributes
    first_line: int = 0  # that of its first decorator; `line` holds its name
    bases: tuple[str, ...] = ()  # what a class extends or implements
    type_parameters: tuple[str, ...] = ()
    is_override: bool = False  # where the language says so
    members: tuple[Member, ...] = ()

    @property
    def qualified_name(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name

    @property
    def lines(self) -> range:
        return range(self.first_line or self.line, self.end_line + 1)

    @property
    def is_callable(self) -> bool:
        return self.kind in (SymbolKind.FUNCTION, SymbolKind.METHOD)

    @property
    def is_constructor(self) -> bool:
        """Java's bears the name of its class."""
        return self.kind is SymbolKind.METHOD and self.name in (*_CONSTRUCTORS, self.owner)


@dataclass(frozen=True, slots=True)
class Import:
    module: str  # as written: `../lib/auth`, `os.path`, `net/http`, `crate::config`
    names: tuple[str, ...]  # the names that it binds in this file
    line: int
    end_line: int = 0
    originals: tuple[str, ...] = ()  # what the module calls each of `names`
    is_reexport: bool = False


@dataclass(frozen=True, slots=True)
class Call:
    """A call, a construction or a JSX element."""

    name: str
    receiver: str  # `prisma.user` in `prisma.user.findMany()`; empty for a bare call
    line: int
    end_line: int = 0
    is_construction: bool = False  # written with `new`

    @property
    def callee(self) -> str:
        return f"{self.receiver}.{self.name}" if self.receiver else self.name


@dataclass(frozen=True, slots=True)
class Route:
    method: str  # upper case; empty for a page or for any method
    path: str
    line: int
    handler: str = ""


@dataclass(frozen=True, slots=True)
class Smell:
    """A fault that one file is enough to show."""

    kind: str  # such as `unused_import`, `await_in_loop` or `magic_number`
    line: int
    subject: str  # the name, the number or the call


@dataclass(frozen=True)
class Source:
    path: str
    language: str
    code_lines: tuple[str, ...]  # the file's lines with comments blanked; strings are kept
    symbols: tuple[Symbol, ...]
    imports: tuple[Import, ...]
    calls: tuple[Call, ...]
    routes: tuple[Route, ...]
    broken_lines: tuple[int, ...]  # where it does not parse
    bare_lines: tuple[str, ...] = ()  # `code_lines` with the text of strings blanked too
    test_lines: frozenset[int] = frozenset()  # tests kept beside the code, as in Rust
    smells: tuple[Smell, ...] = ()

    def enclosing(self, line: int) -> Symbol | None:
        """The innermost definition that holds the line."""
        return self._holders.get(line)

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
