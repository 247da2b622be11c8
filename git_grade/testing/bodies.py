"""Finding a test's source from the name that its runner gives it."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from git_grade.testing.results import Case
from git_grade.testing.trees import Trees
from git_shared.code.source import Source, Symbol

_MOST_FILES = 20
_TEST_CALLS = ("it", "test")


def calls(case: Case, definition: Symbol, trees: Trees) -> bool:
    """Whether the test's own body calls the definition. With namesakes, each must."""
    bodies = list(_bodies(case, trees))
    words = set(re.findall(r"\w+", str(case)))
    in_its_file = [body for body in bodies if _stem(body[0].path) in words]
    name = definition.owner if definition.is_constructor else definition.name
    return bool(bodies) and all(
        any(call.name == name for call in source.calls_on(lines))
        for source, lines in in_its_file or bodies
    )


def reads_the_source(case: Case, path: str, trees: Trees) -> bool:
    """Whether it may only look at the file's text, which any edit can satisfy."""
    signs = re.compile(rf"{re.escape(PurePosixPath(path).name)}|getsource|\.__file__|include_str!")
    return any(
        signs.search(line) and not re.search(r"\b(?:import|require)\b", line)
        for source, lines in _bodies(case, trees)
        for line in source.code_lines[lines.start - 1 : lines.stop - 1]
    )


def _stem(path: str) -> str:
    return PurePosixPath(path).name.partition(".")[0]


def _bodies(case: Case, trees: Trees) -> Iterator[tuple[Source, range]]:
    title = case.name.rpartition(" > ")[2]
    function = re.split(r"[\[(/]", case.name, maxsplit=1)[0].rpartition("::")[2]
    wanted = [part for text in (title, function) if text for part in ("-e", text)]
    search = ("grep", "-lzIF", *wanted, trees.after, "--")
    hits = trees.patch.repo.git(*search, check=False).text.split("\0")[:-1]
    for hit in hits if len(hits) <= _MOST_FILES else ():
        if not (source := trees.source(trees.after, hit.partition(":")[2])):
            continue
        yield from ((source, each.lines) for each in source.symbols if each.name == function)
        quoted = re.compile(rf"""\(\s*(["'`]){re.escape(title)}\1""")
        for call in source.calls:
            if call.name in _TEST_CALLS and quoted.search(source.code_lines[call.line - 1]):
                yield source, range(call.line, call.end_line + 1)
