"""A saved review, in whichever form its tool wrote it."""

import json
import re

from click import unstyle
from msgspec.structs import replace

from git_grade.parsing.records import before_records, read_records
from git_grade.parsing.repairs import unstyled
from git_grade.parsing.report import Report, read_report
from git_shared.errors import Failure
from git_shared.text import one_line

_DIRECTIVE = re.compile(r'^::code-comment\{((?=.*\b(?:title|body)="[^"\s]).*)\} *$', re.MULTILINE)
_ATTRIBUTE = re.compile(r'\b(\w+)=(?:"((?>(?:\\.|[^"\\])*))"|([^\s"]+))')
_BOT_GROUP = re.compile(r"<summary>[^<>\n]{0,60}comments?\b[^<>\n]{0,60}\(\d+\)</summary>", re.I)
_JSON = re.compile(r'^[ \t]{0,8}(?:\{\s*["}]|\[\s*\{|\[\]\s*\Z)', re.MULTILINE)
_LONGEST_BANNER = 10  # lines


def read_markdown(text: str, reviewed: str) -> Report:
    """A report, with whatever findings a tool set into it in a form of its own."""
    text = unstyled(text)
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


def json_in(text: str) -> str | None:
    """The JSON, if that is all it holds beside a fence around it or a program's banner."""
    found = _JSON.search(text)
    if not found:
        return None
    banner, value = text[: found.start()], text[found.start() :].strip()
    if banner.strip().lower() == "```json":
        return value.removesuffix("```") if value.count("\n```") == 1 and value[-1] == "`" else None
    is_banner = banner.count("\n") <= _LONGEST_BANNER and not re.search(r"[`#]|\.\w+:\d", banner)
    return value if not banner.strip() or (is_banner and value.endswith(("}", "]"))) else None


def read_json(text: str, reviewed: str, origin: str) -> Report:
    from git_grade.parsing.listed import read_listed
    from git_grade.parsing.sarif import read_sarif

    try:
        value = json.loads(text)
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
    tidied = (replace(each, title=one_line(unstyle(each.title))) for each in findings)
    return Report("", tuple(tidied), tuple(doubts))
