"""The results of a SARIF 2.1.0 log, as findings."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

import msgspec
from msgspec.structs import replace

from git_grade.findings.finding import Category, Finding, Location
from git_grade.parsing.inline import first_sentence
from git_grade.parsing.locations import tidy_path

_LEVELS = {"error": Category.MUST_FIX, "warning": Category.SUGGESTIONS}
_HIGH, _MEDIUM = 7, 4  # where CVSS scores begin to be so called
_NO_PROBLEM = ("pass", "notApplicable", "informational")


class _Part(msgspec.Struct, rename="camel"):
    """Only the properties that we read."""


class _Message(_Part):
    text: str = ""
    markdown: str = ""
    id: str = ""
    arguments: list[str] = []


class _Uri(_Part):
    uri: str = ""
    uri_base_id: str = ""
    index: int = -1


class _Region(_Part):
    start_line: int | None = None
    end_line: int | None = None
    end_column: int | None = None

    @property
    def lines(self) -> tuple[range, ...]:
        if not self.start_line or self.start_line < 0:
            return ()
        last = (self.end_line or 0) - (self.end_column == 1)  # the end is exclusive
        return (range(self.start_line, max(last, self.start_line) + 1),)


class _Physical(_Part):
    artifact_location: _Uri = msgspec.field(default_factory=_Uri)
    region: _Region | None = None


class _Place(_Part):
    physical_location: _Physical | None = None


class _Level(_Part):
    level: str = ""


class _Rule(_Part):
    id: str = ""
    index: int = -1
    short_description: _Message | None = None
    default_configuration: _Level | None = None
    message_strings: dict[str, _Message] = {}
    properties: dict[str, Any] | None = None


class _Suppression(_Part):
    status: str = "accepted"


class _Fix(_Part):
    description: _Message | None = None


class _Result(_Part):
    message: _Message
    rule_id: str | None = None
    rule_index: int = -1
    rule: _Rule | None = None
    kind: str = "fail"
    level: str | None = None
    baseline_state: str = ""
    locations: list[_Place] | None = None
    analysis_target: _Uri | None = None
    suppressions: list[_Suppression] | None = None
    fixes: list[_Fix] | None = None
    properties: dict[str, Any] | None = None


class _Component(_Part):
    name: str = ""
    rules: list[_Rule] | None = None
    global_message_strings: dict[str, _Message] = {}


class _Tool(_Part):
    driver: _Component = msgspec.field(default_factory=_Component)
    extensions: list[_Component] = []


class _Artifact(_Part):
    location: _Uri | None = None


class _Invocation(_Part):
    execution_successful: bool = True


class _Run(_Part):
    tool: _Tool = msgspec.field(default_factory=_Tool)
    results: list[_Result] | None = None
    artifacts: list[_Artifact] | None = None
    original_uri_base_ids: dict[str, _Uri] = {}
    invocations: list[_Invocation] | None = None


class _Log(_Part):
    runs: list[_Run] | None


def read_sarif(value: object, reviewed: str) -> tuple[list[Finding], list[str]]:
    """The findings, and what was not read. Raises ValueError if it is not SARIF's shape."""
    findings: list[Finding] = []
    doubts = []
    for run in msgspec.convert(value, _Log, strict=False).runs or ():
        tool = run.tool.driver.name or "the tool"
        if not all(each.execution_successful for each in run.invocations or ()):
            doubts.append(f"{tool} says that its run failed, so results may be missing")
        suppressed = sum(map(_is_suppressed, run.results or ()))
        if suppressed and suppressed < len(run.results or ()):
            doubts.append(f"{suppressed} of {tool}'s results are suppressed, and are not graded")
        findings += _findings(run, reviewed)
    return [replace(each, n=n, label=str(n)) for n, each in enumerate(findings, 1)], doubts


def _is_suppressed(result: _Result) -> bool:
    return any(each.status == "accepted" for each in result.suppressions or ())


def _findings(run: _Run, reviewed: str) -> Iterator[Finding]:
    driver = run.tool.driver
    rules = {each.id: each for part in (*run.tool.extensions, driver) for each in part.rules or ()}
    by_index = dict(enumerate(driver.rules or ()))
    for result in run.results or ():
        if (
            result.kind in _NO_PROBLEM
            or result.baseline_state == "absent"
            or _is_suppressed(result)
        ):
            continue
        named = result.rule or _Rule(index=result.rule_index)
        name = result.rule_id or named.id
        rule = rules.get(name) or by_index.get(named.index) or _Rule()
        words = _words(result.message, rule, driver) or name or rule.id
        remedies = (each.description.text for each in result.fixes or () if each.description)
        yield Finding(
            n=0,
            label="",
            category=_category(result, rule),
            title=first_sentence(words[:2000]),
            text="\n\n".join([words, *remedies]),
            locations=tuple(dict.fromkeys(_locations(result, run))),
            reviewed=reviewed,
            agents=tuple(filter(None, [driver.name])),
        )


def _words(message: _Message, rule: _Rule, driver: _Component) -> str:
    stored = rule.message_strings.get(message.id) or driver.global_message_strings.get(message.id)
    forms = filter(None, [message, stored, rule.short_description])
    text = next(filter(None, (each.text or each.markdown for each in forms)), "")
    values = {f"{{{at}}}": value for at, value in enumerate(message.arguments)}
    if values:
        values |= {"{{": "{", "}}": "}"}
        text = re.sub(r"\{\{|\}\}|\{\d+\}", lambda slot: values.get(slot[0], slot[0]), text)
    return re.sub(r"\[([^\[\]]*)\]\(\d+\)", r"\1", text).strip()  # a link to a related place


def _category(result: _Result, rule: _Rule) -> Category:
    """By its security score if it has one, as GitHub ranks it; else by its level."""
    properties = (rule.properties or {}) | (result.properties or {})
    score = str(properties.get("security-severity", ""))
    if all(map(str.isdecimal, score.split(".", 1))) and float(score):
        if float(score) >= _HIGH:
            return Category.MUST_FIX
        return Category.SUGGESTIONS if float(score) >= _MEDIUM else Category.NITPICKS
    usual = rule.default_configuration and rule.default_configuration.level
    return _LEVELS.get((result.level or usual or "warning").lower(), Category.NITPICKS)


def _locations(result: _Result, run: _Run) -> Iterator[Location]:
    places = [each.physical_location for each in result.locations or () if each.physical_location]
    if not places and result.analysis_target:
        places = [_Physical(result.analysis_target)]
    for place in places:
        file, artifacts = place.artifact_location, run.artifacts or ()
        if not file.uri and 0 <= file.index < len(artifacts):
            file = artifacts[file.index].location or file
        if file.uri:
            yield Location(_path(file, run), place.region.lines if place.region else ())


def _path(file: _Uri, run: _Run) -> str:
    """Under the folders that it is relative to, short of the root on the analysing machine."""
    uri, bases = file.uri, dict(run.original_uri_base_ids)
    while (file := bases.pop(file.uri_base_id, _Uri())).uri_base_id:
        uri = file.uri + uri
    return tidy_path(unquote(uri))
