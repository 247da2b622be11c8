"""The rules by which a language is read, from the tables."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from git_shared.tables import load_table

Rule = dict[str, Any]  # an ast-grep rule


@dataclass(frozen=True)
class DefinitionRule:
    """Names here and below are those of the grammar's fields; `a.b` is a field of a field."""

    kind: str
    role: str  # a `SymbolKind`, or `extension` for a block that adds methods to a type
    when: Rule | None = None
    name: str = "name"
    via: str = ""  # the node that has the parameters, if not this one
    owner: str = ""
    members: str = ""  # the node that lists a record's fields


@dataclass(frozen=True)
class ParameterRule:
    name: str = ""  # without one, the node's own text
    type: str = ""
    default: str = ""
    optional: bool = False
    variadic: bool = False
    keyword: bool = False


@dataclass(frozen=True)
class CallRule:
    callee: str
    receiver: str = ""  # without one, it is what precedes the callee's last dot
    constructs: bool = False
    only: str = ""  # a pattern that the callee must match


@dataclass(frozen=True)
class Language:
    """Lists of strings name kinds of node, unless they are said to be patterns."""

    name: str
    grammar: str
    comments: Rule
    strings: list[str]  # the text inside quotes, without what is interpolated
    definitions: list[DefinitionRule]  # the first that fits a node decides
    parameters: Mapping[str, ParameterRule]
    imports: Rule
    calls: Mapping[str, CallRule]
    routes: list[str]  # patterns with the groups `path`, and perhaps `method` and `handler`
    loops: Rule  # those that run once for each item of a collection
    numbers: list[str]
    number_uses: Mapping[str, list[str]]  # what makes a number an operand, argument or keyed value
    closures: list[str] = field(default_factory=list)  # what is defined in these is local
    returns: str = ""
    signature: str = "{call}"
    decorators: list[str] = field(default_factory=list)
    bases: list[str] = field(default_factory=list)
    member: str = ""  # a pattern for a public field, with the groups `name` and perhaps `optional`
    public: Rule | None = None
    public_name: str = ""  # a pattern, where the name alone decides
    private_from: str = ""  # a pattern for a line that hides the methods below it, or shows them
    exports: str = ""  # a pattern whose groups list names that are exported after the fact
    overrides: Rule | None = None
    receivers: list[str] = field(default_factory=list)  # first parameters that no caller passes
    passes_by_name: bool = False  # so renaming a parameter can break a caller
    indentation_matters: bool = False
    tests: Rule | None = None
    route_prefix: str = ""  # a pattern for the class decorator that holds it
    route_sign: str = ""  # a pattern that the path or text of a file with routes must hold
    route_group: str = ""  # a pattern for a router with a prefix: `name`, `path`, perhaps `parent`
    route_blocks: Mapping[str, str] = field(default_factory=dict)  # a block's head: what it adds
    route_files: list[str] = field(default_factory=list)  # patterns for paths that are routes
    markup: list[str] = field(default_factory=list)  # numbers in these are layout
    locals: Mapping[str, str] = field(default_factory=dict)  # the field that names a variable
    collaborator_field: str = ""  # a pattern for a private field that is injected or built: `name`
    checked_imports: str = ""  # a pattern for the imported names that are unused if never written
    awaited_in_loop: Rule | None = None  # for a call
    queries: list[str] = field(default_factory=list)  # patterns for callees that reach a database
    loads_lazily: bool = False  # reading an attribute of a row can run a query
    smells: Mapping[str, Rule] = field(default_factory=dict)  # at `$AT`, or else at the match

    @cached_property
    def wanted_kinds(self) -> list[str]:
        """The kinds of node that are asked for by kind alone."""
        rules = [
            choice for rule in (self.comments, self.imports) for choice in rule.get("any", [rule])
        ]
        return [
            *(rule["kind"] for rule in rules if rule.keys() == {"kind"}),
            *(definition.kind for definition in self.definitions),
            *(
                *self.closures,
                *self.strings,
                *self.calls,
                *self.numbers,
                *self.locals,
                *self.markup,
                "ERROR",
            ),
        ]


def suffix_of(path: str) -> str:
    """The lower-case extension with its dot, or nothing."""
    name = path.rpartition("/")[2]
    dot = name.rfind(".")
    return name[dot:].lower() if dot > 0 else ""


def language_of(path: str) -> Language | None:
    """None for a file whose language is not read."""
    index = _read_suffixes().get(suffix_of(path))
    return None if index is None else _load(index)


@cache
def family_of(path: str) -> str:
    """The same for files that can call one another, as TypeScript and JavaScript can."""
    suffix = suffix_of(path)
    index = _read_suffixes().get(suffix)
    return suffix if index is None else _family(index)


def is_read(path: str) -> bool:
    return suffix_of(path) in _read_suffixes()


def is_code(path: str) -> bool:
    """Whether it is written in a programming language, read or not."""
    return is_read(path) or suffix_of(path) in load_table("languages")["unread"]


@cache
def comment_mark(path: str) -> str:
    marks: dict[str, list[str]] = load_table("languages")["comment_marks"]
    suffix = suffix_of(path)
    return next((mark for mark, suffixes in marks.items() if suffix in suffixes), "#")


@cache
def pattern(source: str) -> re.Pattern[str]:
    """A table's pattern, compiled at its first use. `^` and `$` match at every line."""
    return re.compile(source, re.MULTILINE)


@cache
def _read_suffixes() -> dict[str, int]:
    entries = enumerate(load_table("languages")["read"])
    return {suffix: index for index, entry in entries for suffix in entry["suffixes"]}


@cache
def _family(index: int) -> str:
    entry = load_table("languages")["read"][index]
    return str(entry.get("family", entry["name"]))


@cache
def _load(index: int) -> Language:
    entry = load_table("languages")["read"][index]
    rules = _rules(entry["rules"])
    rules["definitions"] = [_definition(**rule) for rule in rules["definitions"]]
    defining = [rule.kind for rule in rules["definitions"]]
    for key, kinds in (
        ("public", defining),
        ("overrides", defining),
        ("awaited_in_loop", rules["calls"]),
    ):
        rules[key] = _among(kinds, rules.get(key))
    rules["parameters"] = {kind: ParameterRule(**how) for kind, how in rules["parameters"].items()}
    rules["calls"] = {kind: CallRule(**how) for kind, how in rules["calls"].items()}
    return Language(name=entry["name"], grammar=entry["grammar"], **rules)


def _definition(kind: str, when: Rule | None = None, **rest: Any) -> DefinitionRule:
    return DefinitionRule(kind, rest.pop("is"), _among([kind], when), **rest)


def _among(kinds: Iterable[str], rule: Rule | None) -> Rule | None:
    """The rule for nodes of those kinds alone, which spares a search all the others."""
    return rule and {"all": [{"any": [{"kind": kind} for kind in kinds]}, rule]}


def _rules(name: str) -> dict[str, Any]:
    own = dict(load_table(f"languages/{name}"))
    rules = _rules(own.pop("extends")) if "extends" in own else {}
    for key, value in own.items():
        if key not in rules:
            rules[key] = value
        else:
            rules[key] = rules[key] + value if isinstance(value, list) else rules[key] | value
    return rules
