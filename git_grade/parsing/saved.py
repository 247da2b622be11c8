"""A saved review, in whichever form its tool wrote it."""

import json
import re
from dataclasses import replace

from git_grade.parsing.records import before_records, read_records
from git_grade.parsing.report import Report, read_report
from git_shared.errors import Failure

_DIRECTIVE = re.compile(r'^::code-comment\{((?=.*\b(?:title|body)="[^"\s]).*)\} *$', re.MULTILINE)
_ATTRIBUTE = re.compile(r'\b(\w+)=(?:"((?:\\.|[^"\\])*+)"|([^\s"]+))')
_BOT_GROUP = re.compile(r"<summary>[^<>\n]{0,60}comments?\b[^<>\n]{0,60}\(\d+\)</summary>", re.I)
_JSON = re.compile(r'\s*(?:```json\s+)?(?P<value>\{\s*["}]|\[\s*[{\]])')


def read_markdown(text: str, reviewed: str) -> Report:
    """A report, with whatever findings a tool set into it in a form of its own."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    doubts: list[str] = []
    if found := read_records(text, reviewed):
        text = before_records(text)
    elif _DIRECTIVE.search(text):
        from git_grade.parsing.listed import read_listed

        entries = [_attributes(each) for each in _DIRECTIVE.findall(text)]
        found, doubts = read_listed(entries, reviewed)
        text = _DIRECTIVE.sub("", text)
    elif _BOT_GROUP.search(text):
        from git_grade.parsing.conversation import Thread, read_threads
        from git_grade.parsing.review_bodies import read_review_body

        threads, doubts = read_review_body(Thread(text, "the bot", reviewed), has_threads=True)
        found = [replace(each, agents=()) for each in read_threads(threads)[0]]
    report = read_report(text, reviewed, found)
    if not found:
        return replace(report, doubts=(*report.doubts, *doubts))
    places = {each.locations for each in found}
    others = [each for each in report.findings if each.locations and each.locations not in places]
    numbered = enumerate((*others, *found), 1)
    findings = tuple(replace(each, n=n, label=str(n)) for n, each in numbered)
    return Report(report.title, findings, (*report.doubts, *doubts))


def _attributes(directive: str) -> dict[str, str]:
    pairs = _ATTRIBUTE.findall(directive)
    return {name: bare or re.sub(r'\\(["\\])', r"\1", quoted) for name, quoted, bare in pairs}


def is_json(text: str) -> bool:
    found = _JSON.match(text)
    if not found or found.start("value") == len(text) - len(text.lstrip()):
        return bool(found) and not re.match(r"\s*\[\s*\] *\S", text)  # not a checkbox
    return text.rstrip().endswith("```") and text.count("\n```") == 1


def read_json(text: str, reviewed: str, origin: str) -> Report:
    from git_grade.parsing.listed import read_listed
    from git_grade.parsing.sarif import read_sarif

    try:
        value = json.loads(text.strip().removeprefix("```json").removesuffix("```"))
    except (ValueError, RecursionError) as error:
        raise Failure(f"{origin} is not valid JSON ({error}); save the whole output") from error
    is_sarif = isinstance(value, dict) and "runs" in value
    if is_sarif and str(value.get("version", "2.1")).startswith(("1.", "2.0")):
        raise Failure(f"{origin} is SARIF {value['version']}; have the tool write 2.1.0")
    try:
        findings, doubts = (read_sarif if is_sarif else read_listed)(value, reviewed)
    except (ValueError, RecursionError) as error:
        raise Failure(
            f"{origin} cannot be read as a review: {error}; give SARIF or Markdown"
        ) from error
    return Report("", tuple(findings), tuple(doubts))
