"""What one source file says, in the same shape for every language. Lines count from 1."""

from dataclasses import dataclass
from enum import StrEnum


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

    @property
    def qualified_name(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name


@dataclass(frozen=True, slots=True)
class Import:
    module: str  # as written: `../lib/auth`, `os.path`, `net/http`, `crate::config`
    names: tuple[str, ...]  # the names that it binds in this file
    line: int


@dataclass(frozen=True, slots=True)
class Call:
    """A call, a construction or a JSX element."""

    name: str
    receiver: str  # `prisma.user` in `prisma.user.findMany()`; empty for a bare call
    line: int


@dataclass(frozen=True, slots=True)
class Route:
    method: str  # upper case; empty for a page or for any method
    path: str
    line: int
    handler: str = ""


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

    def enclosing(self, line: int) -> Symbol | None:
        """The innermost definition that holds the line."""
        holding = (symbol for symbol in self.symbols if symbol.line <= line <= symbol.end_line)
        return min(holding, key=lambda symbol: symbol.end_line - symbol.line, default=None)
