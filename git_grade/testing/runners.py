"""Telling tests apart in what the common runners print."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from git_grade.testing.results import Result, Tally
from git_shared.text import indent_of

_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1b\(B")
_LONGEST_LINE = 2000
_WORDS = {
    **dict.fromkeys(("ok", "pass", "passed", "✓", "√"), Result.PASSED),
    **dict.fromkeys(("fail", "failed", "subfailed", "error", "errors", "✕", "×"), Result.FAILED),
    **dict.fromkeys(("skip", "skipped", "ignored", "xfail", "xfailed", "todo"), Result.SKIPPED),
    **dict.fromkeys(("○", "↓"), Result.SKIPPED),
}


def plain_lines(output: str) -> list[str]:
    return [line[:_LONGEST_LINE].rstrip() for line in _ESCAPES.sub("", output).splitlines()]


def read_output(lines: Sequence[str], command: str = "") -> dict[str, Tally]:
    """A command may start several runners, so each reader sees all of it."""
    tallies = {name: Tally(name) for name in _READERS}
    for name, read in _READERS.items():
        read(lines, tallies[name])
    if "-failfast" in command:  # Go's output does not show that it stopped early
        failures = tallies["go test"].results.items()
        tallies["go test"].finished_groups -= {
            case.group for case, its in failures if its is Result.FAILED
        }
    return {name: tally for name, tally in tallies.items() if tally}


def _add_counts(summary: str, tally: Tally) -> None:
    for count, word in re.findall(r"(\d{1,9}) (\w+)", summary):
        if word in _WORDS:
            tally.stated[_WORDS[word]] += int(count)


_UNITTEST_CASE = r"(?P<name>\w+) \((?P<group>[\w.]+?)(?:\.(?P=name))?\)"


def _unittest(lines: Sequence[str], tally: Tally) -> None:
    started, ran = None, 0
    for line in lines:
        if found := re.match(rf"(?:FAIL|ERROR): {_UNITTEST_CASE}", line):
            group, name = found.group("group", "name")
            if group.endswith("._FailedTest"):
                group, name = name, ""
            is_fixture = name.startswith(("setUp", "tearDown"))
            tally.add(group, "" if is_fixture else name, Result.FAILED)
        elif found := re.fullmatch(r"Ran (\d{1,9}) tests? in [\d.]+s", line):
            started, ran = None, int(found[1])
        elif ran and re.fullmatch(r"(OK|FAILED)( \(.*\))?", line):
            skipped = sum(map(int, re.findall(r"(?:skipped|expected failures)=(\d{1,9})", line)))
            tally.stated.update({Result.PASSED: ran - skipped, Result.SKIPPED: skipped})
            ran = 0
        else:
            # With -v, a docstring or the test's own output may come before its result.
            started = re.match(rf"{_UNITTEST_CASE}(?: \.\.\.|$)", line) or started
            if started and (found := re.search(r"(?:^|\.\.\. )(ok$|skipped ['\"])", line)):
                result = Result.PASSED if found[1] == "ok" else Result.SKIPPED
                tally.add(started["group"], started["name"], result)
                started = None
    if tally.stated:  # its own count of failures is of subtests
        unrun = sum(each is Result.FAILED for each in tally.results.values())
        tally.stated[Result.PASSED] = max(0, tally.stated[Result.PASSED] - unrun)


_PYTEST_CASE = r"(?P<group>[^\s:]+\.py)(?:::(?P<name>[^\s\[]+(?:\[.*?\])?))?"
_PYTEST_WORD = r"(?P<word>PASSED|FAILED|SUBFAILED|ERROR|SKIPPED|XFAIL)"
_PYTEST_FORMS = (
    rf"(?:\[gw\d+\] \[ *\d+%\] )?{_PYTEST_WORD}(?:[(\[].*?[)\]])? {_PYTEST_CASE}(?: - |$)",
    rf"{_PYTEST_CASE} {_PYTEST_WORD}(?: |$)",
)


def _pytest(lines: Sequence[str], tally: Tally) -> None:
    forms = [re.compile(form) for form in _PYTEST_FORMS]
    told: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)
    for line in lines:
        if found := next(filter(None, (form.match(line) for form in forms)), None):
            told[found["word"]].add(found.group("group", "name"))
            if found["name"] or found["word"] == "ERROR":
                tally.add(found["group"], found["name"] or "", _WORDS[found["word"].lower()])
        elif re.match(r"=* ?\d+ [a-z ]+(, \d+ [a-z ]+)* in [\d.]+s\b", line):
            _add_counts(line, tally)
    # It counts as failures each subtest and each file that does not load, and their test as a pass.
    parents = len(told["SUBFAILED"] - told["FAILED"])
    tally.stated[Result.PASSED] = max(0, tally.stated[Result.PASSED] - parents)
    extra = sum(line.startswith("SUBFAILED") for line in lines) + len(tally.unloaded)
    tally.stated[Result.FAILED] = max(0, tally.stated[Result.FAILED] - extra)


def _go(lines: Sequence[str], tally: Tally) -> None:
    waiting: list[tuple[str, Result]] = []  # a package is named after its tests
    is_finished = False
    for line in _without_events(lines):
        if found := re.match(r" *--- (PASS|FAIL|SKIP): (\S+) \(", line):
            waiting.append((found[2], _WORDS[found[1].lower()]))
        elif found := re.match(r"(ok|FAIL) *\t(\S+)\s+(\[\w+ failed\]|[\d.]+s|\(cached\))", line):
            package = found[2]
            for name, result in waiting:
                tally.add(package, name, result)
            if is_finished or (found[1] == "ok" and "[no tests to run]" not in line):
                tally.finished_groups.add(package)
            elif found[3].startswith("["):
                tally.add(package, "", Result.FAILED)
            waiting, is_finished = [], False
        elif line == "FAIL":  # which a test that panics or exits never gets to print
            is_finished = bool(waiting)


def _without_events(lines: Sequence[str]) -> Iterator[str]:
    """The text inside the events of `go test -json`, package by package."""
    packages: dict[str, str] = {}
    for line in lines:
        if not line.startswith(('{"Time"', '{"Action"')):
            yield line
            continue
        with suppress(ValueError, KeyError, TypeError):
            event = json.loads(line)
            packages[event["Package"]] = packages.get(event["Package"], "") + event["Output"]
    for text in packages.values():
        yield from text.splitlines()


def _cargo(lines: Sequence[str], tally: Tally) -> None:
    target, is_in_failures = "", False
    for line in lines:
        if found := re.match(r" +Running (?:unittests )?(\S+) \(.*/(\w+)-\w+\)", line):
            target = found[1] if found[1].startswith("tests/") else found[2]
        elif found := re.match(r" +Doc-tests (\S+)", line):
            target = found[1]
        elif found := re.match(r"test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)", line):
            tally.add(target, _without_line(found[1]), _WORDS[found[2].lower()])
        elif line.startswith("test result: "):
            _add_counts(line, tally)
        elif found := re.match(r"error: could not compile `(.+?)`", line):
            tally.add(found[1], "", Result.FAILED)
        elif is_in_failures and line.startswith("    "):  # all that -q names
            tally.add(target, _without_line(line.strip()), Result.FAILED)
            continue
        is_in_failures = line == "failures:"


def _without_line(name: str) -> str:
    """An example in the docs is named by its line, which any edit may move."""
    return re.sub(r" \(line \d+\)", "", name)


def _jest(lines: Sequence[str], tally: Tally) -> None:
    if not any(line.startswith("Test Suites: ") for line in lines):
        return
    file, is_in_tree = "", False
    blocks: list[str] = []
    for line in lines:
        if found := re.fullmatch(r" ?(?:PASS|FAIL) +(?:\S+ +)?(\S+\.\w+)(?: \(.*\))?", line):
            file, is_in_tree = found[1].removeprefix("./"), True
        elif line.startswith("Tests: "):
            _add_counts(line, tally)
        elif line.startswith("  ● "):
            is_in_tree = False
            if file and line != "  ● Console":
                name = line[4:].removesuffix("Test suite failed to run")
                tally.add(file, name.replace(" › ", " > "), Result.FAILED)
        elif is_in_tree := is_in_tree and line.startswith("  "):
            del blocks[indent_of(line) // 2 - 1 :]
            if found := re.fullmatch(r" +([✓√✕×]|○(?: skipped)?) (.+?)(?: \([\d.]+ ?m?s\))?", line):
                tally.add(file, " > ".join([*blocks, found[2]]), _WORDS[found[1][0]])
            else:
                blocks.append(line.strip())


def _vitest(lines: Sequence[str], tally: Tally) -> None:
    if not any(line.startswith(" Test Files ") for line in lines):
        return
    file = r" +(?:\|\S+\| +|\S+  )?(\S+\.\w+)"
    for line in lines:
        if found := re.fullmatch(rf" FAIL{file}(?: > (.+)| \[ .* \])", line):
            tally.add(found[1], found[2] or "", Result.FAILED)
        elif found := re.fullmatch(rf" +([✓↓]){file} > (.+?)(?: \d+ms)?", line):
            tally.add(found[2], found[3], _WORDS[found[1]])
        elif re.match(r" +Tests +\d", line):
            _add_counts(line, tally)


_READERS: dict[str, Callable[[Sequence[str], Tally], None]] = {
    "unittest": _unittest,
    "pytest": _pytest,
    "go test": _go,
    "cargo": _cargo,
    "jest": _jest,
    "vitest": _vitest,
}
