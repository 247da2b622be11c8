"""The rules by which a language is read: the shape of a folder's `language.yml`.

Lists of strings name kinds of node. A *selector* leads from a node to one below it, in steps
joined by dots: a field's name, `@kind`, a position among the named children, `~kind` for the first
such node at any depth, or `after(=)` or `before(:)` for a mark's neighbour. `a|b` tries both.
"""

import importlib
from collections.abc import Iterable
from functools import cache, cached_property
from types import ModuleType
from typing import Any

from msgspec import field

from git_shared.code.languages import Dialect, homes, suffix_of
from git_shared.tables import LinePattern, Rules, Table, typed

Rule = dict[str, Any]  # an ast-grep rule


class DefinitionRule(Rules):
    """Its strings, but for the first two, are selectors."""

    kind: str
    role: str = field(name="is")  # a `SymbolKind`, `namespace`, or `extension` of a type
    head: LinePattern | None = None  # how its text starts; far cheaper to ask than `when`
    when: Rule | None = None
    name: str = "name"  # empty if it is no definition, and hides none
    via: str = ""  # the node that has the parameters, if not this one
    parameters: str = "parameters"  # from that node; `@(` if they stand loose after that bracket
    owner: str = ""
    members: str = ""  # the nodes that list a record's fields, with spaces between
    is_qualified: bool = False  # its name may hold its owner's, as in `Store::get`
    is_constructor: bool = False  # where neither its name nor its class's says so
    is_prototype: bool = False  # it announces what is defined elsewhere
    is_override: bool = False  # what calls it does not name it
    is_global: bool = False  # it has no owner, wherever it stands
    signature: str = ""  # if not the language's
    is_property: bool = False  # a function that is used without brackets


class ParameterRule(Rules):
    name: str = ""  # without one, the node's own text
    type: str = ""  # `*` for all that is neither its name nor its default
    default: str = ""  # without one, what follows a `=` beside it
    optional: bool = False
    variadic: bool = False
    keyword: bool = False


class CallRule(Rules):
    callee: str
    receiver: str = ""  # without one, it is what precedes the callee's last dot
    arguments: str = "arguments"
    constructs: bool = False
    only: LinePattern | None = None  # which the callee must match
    not_before: str = ""  # a mark after the callee that makes it no call


class PairRule(Rules):
    """A name and what it is given."""

    name: str
    value: str = "-1"
    is_label: bool = True  # the name of a pair is no variable
    declares: bool = False  # an assignment that can bring in a local variable


class Shapes(Rules):
    """What makes two pieces of code the same, and what their parts are."""

    blocks: frozenset[str]  # lists of statements
    quoted: frozenset[str]  # strings with their quotes
    literals: frozenset[str] = frozenset()  # besides strings and numbers
    interpolations: frozenset[str] = frozenset()  # code inside a string
    atoms: frozenset[str] = frozenset()  # one token, although the grammar looks inside
    ignored: frozenset[str] = frozenset()
    wrappers: frozenset[str] = frozenset()  # around one node, they mean that node
    optional_brackets: frozenset[str] = frozenset()  # the same with them or without
    telling_braces: frozenset[str] = frozenset()  # `x => { f() }` gives nothing, unlike `x => f()`
    closing_words: frozenset[str] = frozenset()  # they stand for a bracket, as `endif` does
    value_words: frozenset[str] = frozenset()  # values that the grammar takes for keywords
    collections: frozenset[str] = frozenset()  # of items or of pairs
    pairs: dict[str, PairRule] = {}  # also named arguments
    assignments: dict[str, PairRule] = {}
    binders: dict[str, str] = {}  # the selector of what a loop, a handler or a closure names
    typed: dict[str, str] = {}  # the selector of the type that a declaration gives its names
    parameter_lists: frozenset[str] = frozenset()
    type_names: frozenset[str] = frozenset({"type_identifier"})
    labels: frozenset[str] = frozenset({"statement_identifier", "label_name"})  # of a `goto`
    variables: frozenset[str] = frozenset({"identifier"})


class Flow(Rules):
    """The statements that decide what runs. Their parts are found by the two selectors."""

    branches: frozenset[str]  # also an else-if that has a kind of its own
    negated_branches: frozenset[str] = frozenset()  # they run if the condition fails; `#ifndef` too
    open_branches: frozenset[str] = frozenset()  # their body is no block: `#if`
    unwrapping: frozenset[str] = frozenset()  # the `let` of a condition that binds what is not null
    fallbacks: frozenset[str] = frozenset()  # `a ?? b`; with an exit for `b` it is a guard
    expression_bodies: dict[str, Rule] = {}  # blocks that return their one expression, and when
    otherwise: frozenset[str] = frozenset()  # a plain `else` token needs no entry
    loops: frozenset[str] = frozenset()
    switches: frozenset[str] = frozenset()
    cases: frozenset[str] = frozenset()
    tries: frozenset[str] = frozenset()
    handlers: frozenset[str] = frozenset()
    finalizers: frozenset[str] = frozenset()
    scopes: frozenset[str] = frozenset()  # they hold a resource or a lock
    exits: frozenset[str] = frozenset()  # told apart by their first word
    assertions: frozenset[str] = frozenset()
    condition: str = "condition"
    body: str = "consequence|body"  # needed where it may be a lone statement
    preamble: str = ""  # a statement in the head of a branch
    throwing: LinePattern | None = None  # callees that never return
    asserting: LinePattern | None = None  # callees that throw unless their first argument holds
    failure: LinePattern | None = None  # a returned value that is an error
    returns_last_value: bool = False
    misgrouped: frozenset[str] = frozenset()  # the grammar does not know which of them binds first


class Language(Rules, dict=True):
    folder: str
    dialect: Dialect
    comments: Rule
    strings: list[str]  # the text inside quotes, without what is interpolated
    shapes: Shapes
    flow: Flow
    definitions: list[DefinitionRule]  # the first that fits a node decides
    parameters: dict[str, ParameterRule]
    imports: Rule
    calls: dict[str, CallRule]
    numbers: list[str]
    # What the grammar cannot parse, and what it is shown instead, which spaces fill up.
    disguises: dict[LinePattern, str] = {}
    never_at_top: frozenset[str] = frozenset()  # there, the grammar has misread a definition
    has_preprocessor: bool = False  # its `#if` may cut through a statement
    directives: LinePattern | None = None  # in a line whose comment is obeyed, and so is code
    missed_comments: LinePattern | None = None  # its group is one that the grammar takes for code
    callee_spellings: dict[LinePattern, str] = {}  # so that `$this->save` is `this.save`
    # In each route pattern the group `path` is a string's content; `given` marks where arguments
    # begin that spell the path, perhaps with constants.
    routes: list[LinePattern] = []  # perhaps also with the groups `method` and `handler`
    loops: Rule | None = None  # those that run once for each item of a collection
    loop_body: str = "body|block|arguments"  # a selector
    number_uses: dict[str, list[str]] = {}  # what makes a number an operand, argument or keyed
    closures: list[str] = []  # what is defined in these is local
    returns: str = ""  # a selector
    modifiers: LinePattern | None = None  # the rest of what precedes a name is then its type
    variadic: LinePattern | None = None  # in a parameter's text, where its kind does not say
    signature: str = "{call}"
    decorators: list[str] = []
    bases: list[str] = []
    member: LinePattern | None = None  # a field, with the groups `name` and perhaps `optional`
    public_member: LinePattern | None = None  # one that is a contract; without this, none is
    field_marks: frozenset[str] = frozenset()  # they make a constructor's parameter a field too
    public: Rule | None = None
    public_name: LinePattern | None = None  # where the name alone decides
    private_from: LinePattern | None = None  # a line that hides the methods below, or shows them
    exports: LinePattern | None = None  # its groups list names that are exported after the fact
    overrides: Rule | None = None
    receivers: list[str] = []  # first parameters that no caller passes
    passes_by_name: bool = False  # so renaming a parameter can break a caller
    tests: Rule | None = None  # those kept beside the code
    route_prefix: LinePattern | None = None  # the class decorator that holds it
    route_path: LinePattern | None = None  # a handler's decorator that holds its own path
    route_signs: tuple[LinePattern, ...] = ()  # the path or text of a file with routes holds one
    route_group: LinePattern | None = None  # a router's prefix: `name`, `path`, perhaps `parent`
    route_mount: LinePattern | None = None  # where the router `name` is mounted under a prefix
    route_blocks: dict[LinePattern, str] = {}  # a block's head, and what it adds to the path
    route_roots: dict[LinePattern, str] = {}  # a file's path, and where its routes are served
    route_files: list[LinePattern] = []  # paths that are routes: `path`, and perhaps `method`
    markup: list[str] = []  # numbers in these are layout
    locals: dict[str, str] = {}  # the selector of a variable that ought to be read
    collaborator_field: LinePattern | None = None  # a private one that is injected or built: `name`
    checked_imports: LinePattern | None = None  # the names that are unused if never written
    awaited_in_loop: Rule | None = None  # for a call
    queries: list[LinePattern] = []  # callees that reach a database
    loads_lazily: bool = False  # reading an attribute of a row can run a query
    smells: dict[str, Rule] = {}  # at the match, or at what it `precedes`

    def __post_init__(self) -> None:
        defining = [rule.kind for rule in self.definitions]
        self.public = _among(defining, self.public)
        self.overrides = _among(defining, self.overrides)
        self.awaited_in_loop = _among(self.calls, self.awaited_in_loop)
        bodies = self.flow.expression_bodies
        bodies |= {kind: _among([kind], when) or {} for kind, when in bodies.items()}
        for rule in self.definitions:
            rule.when = _among([rule.kind], rule.when)

    @property
    def name(self) -> str:
        return self.dialect.name

    @cached_property
    def module(self) -> ModuleType:
        """The folder's `__init__.py`, for what a table cannot say. All of it is optional."""
        return importlib.import_module(f"git_shared.code.languages.{self.folder}")

    @cached_property
    def literals(self) -> frozenset[str]:
        return self.shapes.quoted | self.shapes.literals | frozenset(self.numbers)

    @cached_property
    def bracketed(self) -> frozenset[str]:
        """The kinds whose own brackets say nothing that the tree does not."""
        shapes, flow = self.shapes, self.flow
        return frozenset().union(
            *(shapes.blocks, shapes.wrappers, shapes.optional_brackets),
            *(flow.branches, flow.negated_branches, flow.loops, flow.switches),
            *(flow.tries, flow.handlers, flow.finalizers, flow.scopes),
        )

    @cached_property
    def wanted_kinds(self) -> list[str]:
        """The kinds of node that are asked for by kind alone."""
        rules = [
            choice for rule in (self.comments, self.imports) for choice in rule.get("any", [rule])
        ]
        return [
            *(rule["kind"] for rule in rules if rule.keys() == {"kind"}),
            *(definition.kind for definition in self.definitions),
            *(*self.closures, *self.strings, *self.calls, *self.numbers),
            *(*self.locals, *self.markup, "ERROR"),
        ]


def language_of(path: str) -> Language | None:
    """None for a file whose language is not read."""
    home = homes().get(suffix_of(path))
    return home and _load(home.dialect.suffixes[0])


@cache
def _load(suffix: str) -> Language:
    folder, _, dialect = homes()[suffix]
    rules: dict[str, Any] = {"folder": folder.name, "dialect": dialect}
    for name in ("language", *dialect.adds):
        rules = _merged(rules, _table(str(folder / name))())
    return typed(rules, Language)


@cache
def _table(path: str) -> Table[dict[str, Any]]:
    return Table(path, dict[str, Any])


def _merged(base: Any, added: Any) -> Any:
    if isinstance(base, dict):
        return base | {key: _merged(base.get(key), value) for key, value in added.items()}
    return base + added if isinstance(base, list) else added


def _among(kinds: Iterable[str], rule: Rule | None) -> Rule | None:
    """The rule for nodes of those kinds alone, which spares a search all the others."""
    return rule and {"all": [{"any": [{"kind": kind} for kind in kinds]}, rule]}
