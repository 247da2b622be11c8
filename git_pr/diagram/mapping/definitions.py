"""Finding where a name is defined, by the rules of its language."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, cached_property
from posixpath import basename, dirname, splitext

from git_pr.diagram.mapping.scope import Chain, Scope
from git_pr.diagram.parts import Ref
from git_pr.factors.cleanup.discovery import is_confined
from git_pr.facts.test_files import tested_name
from git_shared.code.conventions import conventions_of, function_for
from git_shared.code.file_tree import Tree
from git_shared.code.resolving import resolve_import
from git_shared.code.source import Source, SymbolKind
from git_shared.code.words import words_of

_REEXPORT_DEPTH = 4
_DEFAULT_EXPORT = re.compile(r"export default (?:async )?(?:function |class )?([\w$]+)")


class Definitions:
    """In a file that was not parsed, a name is taken to be where its import says."""

    def __init__(self, tree: Tree, sources: Mapping[str, Source]) -> None:
        self.tree = tree
        self.scopes = {path: Scope(source) for path, source in sources.items()}
        self._named = cache(self._look_up)
        self._wildcards = cache(self._files_imported_whole)
        self._packages: dict[str, list[Scope]] = defaultdict(list)
        for path, scope in self.scopes.items():
            if scope.conventions.package_is_folder and tested_name(path) is None:
                self._packages[f"{dirname(path)}/"].append(scope)

    def named(self, scope: Scope, chain: Chain, line: int) -> Ref | None:
        """The definition that the start of the chain means on that line."""
        is_constant = chain[0][:1].isupper() and function_for(scope.path, "resolve_constant")
        is_relative = is_constant and f"::{chain[0]}" not in scope.source.bare_lines[line - 1]
        return self._named(scope, chain, tuple(scope.nesting_at(line)) if is_relative else ())

    def _look_up(self, scope: Scope, chain: Chain, nesting: Chain) -> Ref | None:
        if constant := self._constant(scope, chain, nesting):
            return constant
        if own := _defined(scope, chain):
            return own
        if chain[0] in scope.bindings:
            package = scope.bindings[chain[0]].statement.module.rpartition(".")[0]
            return self._through_import(scope, chain) or self._shared(scope, chain, package)
        if scope.conventions.package_is_folder:
            return self._inside(f"{dirname(scope.path)}/", chain)
        if shared := self._shared(scope, chain):
            return shared
        resolve_class = function_for(scope.path, "resolve_class")
        if resolve_class and (file := resolve_class(self.tree, scope.path, chain[0])):
            found = self._inside(file, chain)
            # With no import to say so, a plain name such as `Uri` may be the platform's.
            is_plain = scope.conventions.shares_names == "tree" and len(words_of(chain[0])) == 1
            if is_plain and len(chain) > 1 and not (found and "." in found.name):
                return None
            return found or Ref(file, chain[0])
        if scope.conventions.paths_walk_modules and len(chain) > 1 and chain[0] != "self":
            return self._in_module(scope, chain[0], chain[1:])
        return None

    def _shared(self, scope: Scope, chain: Chain, package: str | None = None) -> Ref | None:
        """The one public definition of that name, where files see each other's with no import."""
        reach = scope.conventions.shares_names
        if not reach or (package is not None and (not package or reach == "tree")):
            return None
        folder = package.replace(".", "/") if package else dirname(scope.path)
        for name in (".".join(chain[:2]), chain[0]):
            homes = [
                other.path
                for other in self._public.get(name, ())
                if other.family == scope.family
                and (reach == "tree" or f"/{dirname(other.path)}".endswith(f"/{folder}"))
            ]
            if homes:
                # Another file of that name, which was not parsed, is likely to define it too.
                alike = self.tree.named(basename(homes[0])) if reach == "tree" else homes
                is_meant = len(alike) == 1 or dirname(homes[0]) == folder
                return Ref(homes[0], name) if len(homes) == 1 and is_meant else None
        return None

    @cached_property
    def _public(self) -> dict[str, list[Scope]]:
        found = defaultdict(list)
        for scope in self.scopes.values():
            can_tell = scope.conventions.confining_word or function_for(scope.path, "is_confined")
            for name, symbol in scope.definitions.items():
                is_seen = symbol.is_public or (can_tell and not is_confined(scope.source, symbol))
                is_field = symbol.kind is SymbolKind.VARIABLE and name[:1].islower()
                if is_seen and not symbol.is_prototype and not is_field:
                    found[name].append(scope)
        return found

    def _through_import(self, scope: Scope, chain: Chain, depth: int = 0) -> Ref | None:
        statement, original = scope.bindings[chain[0]]
        if scope.conventions.paths_walk_modules:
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
        found = self._inside(file, inner, depth)
        if not found and inner and file in self.scopes:
            home = self.scopes[file]  # `export default { a, b }` holds its functions
            found = _default_export(home, inner) or (
                _defined(home, inner[1:]) if inner[1:] else None
            )
        return found or Ref(file, "".join(inner[:1]))

    def _in_module(self, scope: Scope, module: str, chain: Chain, depth: int = 0) -> Ref | None:
        """The chain may pass through more modules before it names an item."""
        file = resolve_import(self.tree, scope.source, module)
        while file and chain:
            inner = resolve_import(self.tree, scope.source, module, chain[0])
            if inner is None or inner == file:
                return self._inside(file, chain, depth) or Ref(file, chain[0])
            file, module, chain = inner, f"{module}::{chain[0]}", chain[1:]
        return None

    def _constant(self, scope: Scope, chain: Chain, nesting: Chain) -> Ref | None:
        size = next((at for at, name in enumerate(chain) if not name[:1].isupper()), len(chain))
        resolve = function_for(scope.path, "resolve_constant")
        file = size and resolve and resolve(self.tree, scope.path, nesting, chain[:size])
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


def _defined(scope: Scope, chain: Chain) -> Ref | None:
    for name in (".".join(chain[:2]), chain[0]):
        if name in scope.definitions:
            return Ref(scope.path, name)
    return None


def _default_export(scope: Scope, chain: Chain) -> Ref | None:
    """A module that exports no such name was imported under one of the importer's choosing."""
    lines = (line for line in scope.source.bare_lines if line.startswith("export default "))
    named = _DEFAULT_EXPORT.match(next(lines, ""))
    is_only_choice = all(one.names or not one.is_reexport for one in scope.imports)
    return _defined(scope, (named[1], *chain[1:])) if named and is_only_choice else None


def _is_module(file: str, name: str) -> bool:
    """Whether `from package import name` brought a whole file."""
    endings = conventions_of(file).module_files
    return any(f"/{file}".endswith(f"/{ending.format(name=name)}") for ending in endings)
