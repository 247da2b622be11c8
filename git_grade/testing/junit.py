"""Reading JUnit XML, which nearly every runner can write."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from git_grade.testing.results import Result, Tally
from git_shared.text import MEGABYTE

_LARGEST_REPORT = 64 * MEGABYTE
_PRINTED = re.compile(r"^<testsuites?[ >].*^</testsuites?>", re.MULTILINE | re.DOTALL)


def read_junit(documents: Iterable[bytes]) -> Tally:
    tally = Tally("junit")
    for document in documents:
        try:
            root = ElementTree.fromstring(document)
        except (ElementTree.ParseError, ValueError, LookupError):
            continue
        if root.tag in ("testsuites", "testsuite"):
            _read_suite(root, (), tally)
    return tally


def _read_suite(suite: ElementTree.Element, blocks: tuple[str, ...], tally: Tally) -> None:
    for child in suite:
        if child.tag == "testsuite":
            _read_suite(child, (*blocks, child.get("name", "")), tally)
        elif child.tag == "testcase" and (name := child.get("name", "").strip()):
            group = child.get("classname", "").strip()
            if group in ("", "test"):  # Node's runner gives every test the same class
                group = " > ".join(blocks)
            if child.find("error[@message='collection failure']") is not None or (
                name == group and _result(child) is Result.FAILED and re.search(r"\.\w+$", name)
            ):
                group, name = name, ""
            tally.add("" if group == name else group, name, _result(child))


def _result(case: ElementTree.Element) -> Result:
    marks = {child.tag for child in case}
    if marks & {"failure", "error"}:
        return Result.FAILED
    return Result.SKIPPED if "skipped" in marks else Result.PASSED


def printed_reports(output: str) -> list[bytes]:
    found = "</testsuite" in output and _PRINTED.search(output)
    return [found[0].encode()] if found else []


def xml_files(copy: Path, command: str) -> dict[Path, int]:
    """When each file that could be a report was written: in the copy, or named by the command."""
    named = map(Path, re.findall(r"(?<![\w.])/[^\s'\"]+\.xml\b", command))
    found = (path for path in (*_xml_under(copy), *named) if path.is_file())
    return {
        path: stat.st_mtime_ns for path in found if (stat := path.stat()).st_size < _LARGEST_REPORT
    }


def _xml_under(top: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(top):
        folders[:] = [name for name in folders if name != "node_modules"]
        paths = (Path(folder, name) for name in sorted(names) if name.lower().endswith(".xml"))
        yield from (path for path in paths if not path.is_symlink())
