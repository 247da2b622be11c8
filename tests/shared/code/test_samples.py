"""What is read in each language. A file of `samples/` lists cases: a `path`, its `code`, and what
it should give under any of the keys of `READINGS`. With a `tree`, `imports` also shows their files.
"""

from pathlib import Path

import pytest

from git_pr.facts.manifests import declared_in
from git_pr.facts.test_files import case_names
from git_shared.code.file_tree import Tree
from git_shared.code.reader import read_source
from git_shared.code.resolving import resolve_import
from git_shared.code.roles import role_of
from git_shared.tables import read_yaml

CASES = {
    f"{path.stem}-{at}": case
    for path in sorted(Path(__file__).parent.glob("samples/*"))
    for at, case in enumerate(read_yaml(path))
}


def symbols(source, case):
    for one in source.symbols:
        marks = ["public"] * one.is_public + ["override"] * one.is_override
        fields = [f".{member.name}" for member in one.members]
        name = f"{one.owner}/{one.signature}".lstrip("/")
        yield " ".join([*one.decorators, *marks, one.kind, name, *one.bases, *fields])


def imports(source, case):
    tree = Tree(case.get("tree", {}), case.get("tree", {}))
    for one in source.imports:
        file = resolve_import(tree, source, one.module, *one.originals[:1])
        yield " ".join(filter(None, [one.module, *one.names, file]))


def dependencies(source, case):
    for one in declared_in(case["path"], case["code"]).values():
        yield " ".join(filter(None, [one.name, one.version, "private" * (not one.is_public)]))


READINGS = {
    "symbols": symbols,
    "imports": imports,
    "dependencies": dependencies,
    "calls": lambda source, _: [call.callee for call in source.calls],
    "routes": lambda source, _: [f"{one.method} {one.path}".strip() for one in source.routes],
    "smells": lambda source, _: [f"{one.kind} {one.subject}".strip() for one in source.smells()],
    "cases": lambda _, case: case_names(case["path"], case["code"]),
    "role": lambda _, case: [role_of(case["path"])],
}


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["lf", "crlf"])
@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_sample_is_read(case, newline):
    case = case | {"code": case.get("code", "").replace("\n", newline)}
    source = read_source(case["path"], case["code"])
    expected = {key: case[key] for key in case.keys() - {"path", "code", "tree"}}
    assert expected
    assert {key: list(READINGS[key](source, case)) for key in expected} == expected
    assert not (source and source.broken_lines)
