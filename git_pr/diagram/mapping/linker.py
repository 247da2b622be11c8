"""Following a name or a call in one file to what it means."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import NamedTuple

from git_pr.branch.model import Branch
from git_pr.diagram.mapping.definitions import Definitions
from git_pr.diagram.mapping.scope import Chain, Scope, Sighting
from git_pr.diagram.parts import Ref
from git_shared.code.source import Symbol, SymbolKind
from git_shared.code.words import words_of

_SELF = ("self", "this", "cls", "Self", "static")
_DISTINCTIVE_WORDS = 3
_SHORTEST_STEM = 4


class _Method(NamedTuple):
    ref: Ref
    owner: str
    family: str


class Linker:
    """Where the code leaves a doubt it answers None: a missing edge is better than a false one."""

    def __init__(self, definitions: Definitions, unmistakable: Collection[str] = ()) -> None:
        self.definitions = definitions
        self._unmistakable = unmistakable
        self._methods: dict[str, list[_Method]] = defaultdict(list)
        self._functions: dict[tuple[str, str], Ref] = {}
        for path, scope in definitions.scopes.items():
            symbols = scope.source.symbols
            interfaces = {one.name for one in symbols if one.kind is SymbolKind.INTERFACE}
            for symbol in scope.definitions.values():
                if not symbol.owner and symbol.name in unmistakable:
                    self._functions[scope.family, symbol.name] = Ref(path, symbol.name)
                if symbol.is_callable and symbol.owner and symbol.owner not in interfaces:
                    self._methods[symbol.name].append(
                        _Method(Ref(path, symbol.qualified_name), symbol.owner, scope.family)
                    )

    def target(self, scope: Scope, sighting: Sighting) -> Ref | None:
        found = None if scope.hides_receiver(sighting) else self._meaning(scope, sighting)
        home = found and not sighting.is_call and self.definitions.scopes.get(found.path)
        symbol = home.definitions.get(found.name) if found and home else None
        # A struct and a function may share a name.
        if symbol and symbol.is_callable and scope.is_type(sighting.chain[-1], sighting.line):
            return None
        return found

    def _meaning(self, scope: Scope, sighting: Sighting) -> Ref | None:
        chain, line, is_call = sighting
        is_plain = not any(name.endswith((")", "]")) for name in chain)
        named = self._member(scope, sighting)
        if is_plain and not named and (named := self.definitions.named(scope, chain, line)):
            named = self._on_shared_object(scope, named, chain) or named
        if named and (chain[0] in _SELF or not scope.is_local(chain[0], line, is_call=is_call)):
            return named
        if len(chain) > 1 and (is_call or chain[-1] in self._methods):
            return self._on_variable(scope, chain, line) or self._function(scope, sighting)
        return self._function(scope, sighting)

    def _function(self, scope: Scope, sighting: Sighting) -> Ref | None:
        """An unmistakable one that no import leads to: a global, or a namespace's."""
        chain, line, is_call = sighting
        found = self._functions.get((scope.family, chain[-1])) if is_call else None
        if not found or chain[0] in scope.bindings or scope.is_local(chain[0], line, is_call=True):
            return None
        is_namespace = scope.conventions.shares_names and all(map(str.isidentifier, chain))
        return found if len(chain) == 1 or is_namespace else None

    def _member(self, scope: Scope, sighting: Sighting) -> Ref | None:
        """A method of the enclosing class, or one that it inherits."""
        *receiver, name = sighting.chain
        symbol = scope.source.enclosing(sighting.line)
        if receiver:
            is_own = len(receiver) == 1 and receiver[0] in _SELF
        else:
            may_call = sighting.is_call or scope.conventions.calls_without_brackets
            is_own = may_call and scope.conventions.implicit_self
        if symbol and receiver and is_own and _are_of_one_object(scope, symbol, name):
            return Ref(scope.path, name)
        if not (symbol and is_own and name in self._methods):
            return None
        owner = symbol.owner if symbol.is_callable else symbol.name
        if f"{owner}.{name}" in scope.definitions:
            return Ref(scope.path, f"{owner}.{name}")
        # A class may be spread over files, as an extension or a partial one is.
        owners = scope.bases_of(owner) | ({owner} if scope.conventions.shares_names else set())
        return self._method(scope, name, owners.__contains__)

    def _on_shared_object(self, scope: Scope, named: Ref, chain: Chain) -> Ref | None:
        """The method in `config.Options.Load()`, where `named` is only the variable."""
        name = chain[-1]
        if name not in self._methods or len(chain) == 1 or named.name.endswith(name):
            return None
        home = self.definitions.scopes.get(named.path)
        type_name = home.declared_type(chain[-2], 0)[-1:] if home else ()
        return self._method(scope, name, lambda owner: owner in type_name)

    def _on_variable(self, scope: Scope, chain: Chain, line: int) -> Ref | None:
        variable, name = chain[-2:]
        if chain[0] in scope.bindings and not scope.is_local(chain[0], line, is_call=True):
            return None  # a library's
        is_spread = scope.conventions.package_is_folder
        is_declared_here = len(chain) == 2 or chain[-3] in _SELF or is_spread
        type_name = is_declared_here and scope.declared_type(
            variable, line, is_field=len(chain) > 2
        )
        if type_name:
            if implementation := self._implementation(scope, type_name[-1], name):
                return implementation
            found = self.definitions.named(scope, (*type_name, name), line)
            if found is None or found.name.endswith(f".{name}"):
                return found
            # The type's file does not define the method. Another of its package may.
            return self._method(scope, name, lambda owner: False) or (None if is_spread else found)
        caller = scope.source.enclosing(line) if chain[0] in _SELF else None
        own = caller and caller.owner  # a field named like its class holds what that wraps
        return self._method(
            scope, name, lambda one: one != own and _is_named_after(scope, chain, one)
        )

    def _implementation(self, scope: Scope, interface: str, name: str) -> Ref | None:
        """The method of `Shop`, if that implements `IShop`; or of `ShopImpl`, for `Shop`."""
        found = [
            method.ref
            for method in self._methods.get(name, ())
            if (interface == f"I{method.owner}" or method.owner == f"{interface}Impl")
            and method.family == scope.family
            and interface in self.definitions.scopes[method.ref.path].bases_of(method.owner)
        ]
        return found[0] if len(found) == 1 else None

    def _method(self, scope: Scope, name: str, may_own: Callable[[str], bool]) -> Ref | None:
        """The one method of that name whose class fits. Any fits if the name is unmistakable."""
        found = {
            method.ref
            for method in self._methods.get(name, ())
            if method.family == scope.family
            and (name in self._unmistakable or may_own(method.owner))
        }
        return found.pop() if len(found) == 1 else None


def _are_of_one_object(scope: Scope, caller: Symbol, name: str) -> bool:
    """The methods of an object that is no class, as a Vue component is, have no owner."""
    called = scope.definitions.get(name)
    if not (called and called.is_callable and caller.is_callable) or scope.source.owner_of(caller):
        return False
    return all(scope.source.bare_lines[one.line - 1][:1].isspace() for one in (caller, called))


def _is_named_after(scope: Scope, chain: Chain, owner: str) -> bool:
    """Whether the receiver's name gives away its class, as in `current_user.ban` or `h.store`."""
    variable, method = chain[-2:]
    spelled, words = words_of(variable), words_of(owner.rpartition("_")[2])  # `Shop_CartStore`
    if not spelled or not words or variable.endswith((")", "]")):
        return False
    is_alike = spelled[-len(words) :] == words  # many classes end as `viewModel` does
    if scope.conventions.package_is_folder:  # a field is often declared in another file
        stem = spelled[-1].removesuffix("e")
        is_short = len(words) == 1 and len(stem) >= _SHORTEST_STEM and words[0].startswith(stem)
        return (is_alike or is_short) and len(chain) > 2 and len(words_of(method)) > 1
    is_named = (
        len(words) > 1
        or scope.conventions.classes_are_autoloaded
        or owner in scope.bindings
        or owner in scope.definitions
    )
    return is_alike and is_named and not variable[0].isupper()


def unmistakable_names(branch: Branch) -> frozenset[str]:
    """The changed functions that the tree defines once, under a name that no library would have.

    A shorter name will do if only the branch's own lines hold it.
    """
    names = set()
    added = {file.path: file.change.added_lines for file in branch.files}
    for change in (change for file in branch.files for change in file.symbols):
        method = change.after
        if method and method.is_callable and len(branch.definitions.get(method.name, ())) == 1:
            places = branch.mentions[method.name]
            is_new = not change.before and all(
                one.line in added.get(one.path, ()) for one in places
            )
            if len(words_of(method.name)) + (is_new and not method.is_hooked) >= _DISTINCTIVE_WORDS:
                names.add(method.name)
    return frozenset(names)
