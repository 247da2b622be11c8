"""Following a name in one file to its definition in another."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from posixpath import basename, dirname, splitext

from git_pr.diagram.mapping.receivers import declared_type, is_named_after
from git_pr.diagram.mapping.scope import Chain, Scope, Sighting
from git_pr.diagram.parts import Ref
from git_shared.code.facts import Source, Symbol
from git_shared.code.language import family_of
from git_shared.code.resolve.imports import resolve_import
from git_shared.code.resolve.java import resolve_class
from git_shared.code.resolve.ruby import resolve_constant
from git_shared.code.resolve.tree import Tree

_SELF = ("self", "this", "cls", "Self")
_IMPLICIT_SELF = ("java", "ruby")
_REEXPORT_DEPTH = 4


class Linker:
    """It answers only where the code leaves no reasonable doubt, and otherwise with None."""

    def __init__(
        self, tree: Tree, sources: Mapping[str, Source], unmistakable: Collection[str] = ()
    ) -> None:
        self.tree = tree
        self._unmistakable = unmistakable
        self.scopes = {path: Scope(source) for path, source in sources.items()}
        self._named = cache(self._look_up)
        self._wildcards = cache(self._files_imported_whole)
        self._packages: dict[str, list[Scope]] = defaultdict(list)
        self._methods: dict[str, list[tuple[str, Symbol]]] = defaultdict(list)
        for path, scope in self.scopes.items():
            if path.endswith(".go") and not path.endswith("_test.go"):
                self._packages[f"{dirname(path)}/"].append(scope)
            for symbol in scope.source.symbols:
                if symbol.owner and symbol.is_callable:
                    self._methods[symbol.name].append((path, symbol))

    def target(self, scope: Scope, sighting: Sighting) -> Ref | None:
        chain, line, is_call = sighting
        if member := self._member(scope, sighting):
            return member
        is_plain = not any(name.endswith((")", "]")) for name in chain)
        if is_plain and (named := self._name(scope, chain, line)):
            if is_call:
                return self._on_shared_object(scope, named, chain) or named
            return None if _may_be_local(scope, chain[0]) else named
        if len(chain) > 1 and (is_call or chain[-1] in self._methods):
            return self._method(scope, chain, line)
        return None

    def imported(self, scope: Scope) -> Iterator[tuple[Ref, int]]:
        """What each import statement brings from a file of the tree, and its line."""
        for statement in scope.imports:
            for name in statement.originals or ("",):
                file = resolve_import(self.tree, scope.source, statement.module, name)
                if file:
                    yield self._inside(file, (name,)) or Ref(file), statement.line

    def _name(self, scope: Scope, chain: Chain, line: int) -> Ref | None:
        is_constant = scope.source.language == "ruby" and chain[0][:1].isupper()
        return self._named(scope, chain, tuple(scope.nesting_at(line)) if is_constant else ())

    def _look_up(self, scope: Scope, chain: Chain, nesting: Chain) -> Ref | None:
        language = scope.source.language
        if language == "ruby" and (constant := self._constant(scope, chain, nesting)):
            return constant
        if own := _defined(scope, chain):
            return own
        if chain[0] in scope.bindings:
            return self._through_import(scope, chain)
        if language == "go":
            return self._inside(f"{dirname(scope.path)}/", chain)
        if language == "java" and (file := resolve_class(self.tree, scope.path, chain[0])):
            return self._inside(file, chain) or Ref(file, chain[0])
        if language == "rust" and len(chain) > 1 and chain[0] not in _SELF:
            return self._in_module(scope, chain[0], chain[1:])
        return None

    def _through_import(self, scope: Scope, chain: Chain, depth: int = 0) -> Ref | None:
        statement, original = scope.bindings[chain[0]]
        if scope.source.language == "rust":
            return self._in_module(scope, statement.module, (original, *chain[1:]), depth)
        file = resolve_import(self.tree, scope.source, statement.module, original)
        if file is None:
            return None
        if file.endswith("/") or original in ("*", statement.module) or _is_module(file, original):
            is_dotted = ".".join(chain).startswith(f"{original}.")  # after `import a.b`
            inner = chain[original.count(".") + 1 if is_dotted else 1 :]
        else:
            inner = (original, *chain[1:])
        if file.endswith("/") and not inner:
            return None  # a variable that is named like the package
        return self._inside(file, inner, depth) or Ref(file, "".join(inner[:1]))

    def _in_module(self, scope: Scope, module: str, chain: Chain, depth: int = 0) -> Ref | None:
        """Rust: the chain may pass through more modules before it names an item."""
        file = resolve_import(self.tree, scope.source, module)
        while file and chain:
            inner = resolve_import(self.tree, scope.source, module, chain[0])
            if inner is None or inner == file:
                return self._inside(file, chain, depth) or Ref(file, chain[0])
            file, module, chain = inner, f"{module}::{chain[0]}", chain[1:]
        return None

    def _constant(self, scope: Scope, chain: Chain, nesting: Chain) -> Ref | None:
        size = next((at for at, name in enumerate(chain) if not name[:1].isupper()), len(chain))
        file = size and resolve_constant(self.tree, scope.path, nesting, chain[:size])
        if not file:
            return None
        holder = size - 2 if size > 1 and chain[size - 1].isupper() else size - 1
        known = self.scopes.get(file)
        return (known and _defined(known, chain[holder:])) or Ref(file, chain[holder])

    def _inside(self, file: str, chain: Chain, depth: int = 0) -> Ref | None:
        """The definition in a parsed file or package, or the one that it re-exports."""
        if not chain or depth > _REEXPORT_DEPTH:
            return None
        if file.endswith("/"):
            found = [ref for one in self._packages.get(file, ()) if (ref := _defined(one, chain))]
            return max(found, key=lambda ref: len(ref.name), default=None)
        scope = self.scopes.get(file)
        if scope is None:
            return None
        if own := _defined(scope, chain):
            return own
        if chain[0] in scope.bindings:
            return self._through_import(scope, chain, depth + 1)
        return self._through_wildcards(scope, chain, depth + 1)

    def _through_wildcards(self, scope: Scope, chain: Chain, depth: int) -> Ref | None:
        for file in self._wildcards(scope):
            if found := self._inside(file, chain, depth):
                return found
            if file not in self.scopes and splitext(basename(file))[0] == chain[0]:
                return Ref(file, chain[0])
        return None

    def _files_imported_whole(self, scope: Scope) -> list[str]:
        modules = (statement.module for statement in scope.imports if not statement.names)
        files = (resolve_import(self.tree, scope.source, module) for module in modules)
        return [file for file in files if file]

    def _member(self, scope: Scope, sighting: Sighting) -> Ref | None:
        """A method of the enclosing class, or of a class that it extends."""
        *receiver, name = sighting.chain
        symbol = scope.symbol_at(sighting.line)
        if receiver:
            is_own = len(receiver) == 1 and receiver[0] in _SELF
        else:
            is_certain = sighting.is_call or "_" in name
            is_own = is_certain and scope.source.language in _IMPLICIT_SELF
        if not (symbol and is_own):
            return None
        owner = symbol.owner if symbol.is_callable else symbol.name
        if f"{owner}.{name}" in scope.definitions:
            return Ref(scope.path, f"{owner}.{name}")
        bases = scope.bases_of(owner)
        is_inherited = name in self._unmistakable and name not in scope.definitions
        return self._only_method(scope, name, lambda method: is_inherited or method.owner in bases)

    def _on_shared_object(self, scope: Scope, named: Ref, chain: Chain) -> Ref | None:
        """The method in `config.Options.Load()`, where `named` is only the variable."""
        name = chain[-1]
        if name not in self._methods or named.name.rpartition(".")[2] == name or len(chain) == 1:
            return None
        if name in self._unmistakable:
            return self._only_method(scope, name, lambda method: True)
        home = self.scopes.get(named.path)
        type_name = declared_type(home, chain[-2], 0)[-1:] if home else ()
        return self._only_method(scope, name, lambda method: method.owner in type_name)

    def _method(self, scope: Scope, chain: Chain, line: int) -> Ref | None:
        """A method called on a variable."""
        variable, name = chain[-2:]
        if chain[0] in scope.bindings:  # and so a library's
            return None
        is_own_variable = len(chain) == 2 or chain[-3] in _SELF or scope.source.language == "go"
        if is_own_variable and (type_name := declared_type(scope, variable, line)):
            found = self._name(scope, (*type_name, name), line)
            if found is None or found.name.endswith(f".{name}") or found.path not in self.scopes:
                return found
        if name in self._unmistakable:
            return self._only_method(scope, name, lambda method: True)
        return self._only_method(scope, name, lambda method: is_named_after(variable, method.owner))

    def _only_method(self, scope: Scope, name: str, fits: Callable[[Symbol], bool]) -> Ref | None:
        found = {
            Ref(path, method.qualified_name)
            for path, method in self._methods.get(name, ())
            if family_of(path) == family_of(scope.path) and fits(method)
        }
        return found.pop() if len(found) == 1 else None


def _defined(scope: Scope, chain: Chain) -> Ref | None:
    for name in (".".join(chain[:2]), chain[0]):
        if name in scope.definitions:
            return Ref(scope.path, name)
    return None


def _is_module(file: str, name: str) -> bool:
    """Python: whether `from package import name` brought a whole file."""
    return f"/{file}".endswith((f"/{name}.py", f"/{name}/__init__.py"))


def _may_be_local(scope: Scope, name: str) -> bool:
    """A lower-case word that is not called may be a variable that hides the definition."""
    return name.isalpha() and name.islower() and name not in scope.bindings
