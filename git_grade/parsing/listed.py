"""Findings that a tool saved as a JSON list. The tools differ only in what they call each part."""

from collections.abc import Iterator
from typing import Any

from click import unstyle

from git_grade.findings.finding import Category, Finding, Location
from git_grade.parsing.comments import read_comment
from git_grade.parsing.leads import read_lead
from git_grade.parsing.locations import cited_in, ranges, tidy_path
from git_grade.parsing.phrases import normal
from git_grade.parsing.vocabulary import severity_of

# Keys, in lower case and with no separators; a nested key follows its parent's. The first wins.
_LISTS = "findings comments issues diagnostics results"
_PATHS = """file path filename filepath absolutefilepath location
    codelocationabsolutefilepath locationpath locationfile"""
_LINES = """startline linestart line linenumber lines originalline start locationrow
    codelocationlinerangestart locationrangestartline locationline"""
_LAST_LINES = "endline lineend end line codelocationlinerangeend locationrangeendline"
_TEXTS = """title summary body message description details comment text failurescenario
    recommendation suggestion"""
_SEVERITIES = "severity priority level category"


def read_listed(value: object, reviewed: str) -> tuple[list[Finding], list[str]]:
    """The findings, and what was not read. Raises ValueError if it holds no such list."""
    if isinstance(value, dict):
        keyed = {key.lower(): each for key, each in value.items()}
        value = next((one for one in map(keyed.get, _LISTS.split()) if isinstance(one, list)), None)
    if not isinstance(value, list):
        raise ValueError("it is neither SARIF nor a list of findings")
    findings: list[Finding] = []
    entries = [dict(_leaves(each, "")) for each in value]
    entries = [each for each in entries if "inreplytoid" not in each]
    for entry in entries:
        if finding := _finding(entry, len(findings) + 1, reviewed):
            findings.append(finding)
    if entries and not findings:
        raise ValueError("its entries have no title or message")
    left = len(entries) - len(findings)
    return findings, [f"{left} of its entries have no message, and were not read"] if left else []


def _leaves(value: Any, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _leaves(inner, key + normal(name).replace(" ", ""))
    elif isinstance(value, float) and value.is_integer():
        yield key, str(int(value))
    elif isinstance(value, str | int) and str(value).strip():
        yield key, unstyle(str(value)).strip()


def _finding(entry: dict[str, str], n: int, reviewed: str) -> Finding | None:
    def values(keys: str) -> list[str]:
        return [entry[key] for key in keys.split() if key in entry]

    text = "\n\n".join(values(_TEXTS))
    if not text:
        return None
    comment = read_comment(text)
    stated = (severity_of(f"P{each}" if each.isdecimal() else each) for each in values(_SEVERITIES))
    category = next(filter(None, stated), None) or comment.severity
    if not category and "error" in map(str.lower, values(_SEVERITIES)):
        category = Category.MUST_FIX
    paths, lines = values(_PATHS), ranges("-".join(values(_LINES)[:1] + values(_LAST_LINES)[:1]))
    if paths and lines:
        locations: tuple[Location, ...] = (Location(tidy_path(paths[0]), lines[:1]),)
    elif paths:
        locations = cited_in(f"`{tidy_path(paths[0])}`") or (Location(tidy_path(paths[0])),)
    else:
        locations = cited_in(text[:2000])
    title = read_lead(comment.words).title
    return Finding(n, str(n), category or Category.SUGGESTIONS, title, text, locations, reviewed)
