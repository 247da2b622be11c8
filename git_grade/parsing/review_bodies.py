"""Findings in the text that a review is submitted with, which has no threads."""

import re
from collections.abc import Iterator

from msgspec import Struct, field
from msgspec.structs import replace

from git_grade.findings.finding import Category, Location
from git_grade.parsing import locations
from git_grade.parsing.comments import own_words, read_comment
from git_grade.parsing.conversation import Thread
from git_grade.parsing.inline import plain
from git_grade.parsing.repairs import fence_after
from git_grade.parsing.reply_words import reply_words
from git_grade.parsing.report import read_report
from git_grade.parsing.vocabulary import severities
from git_shared.tables import AnyCasePattern, Pattern

_QUOTE = re.compile(r"(?: {0,3}> ?)*")
_SUMMARY = AnyCasePattern(r"<summary>(.{0,1000}?)</summary>")
_GROUP = AnyCasePattern(r"(?:[^`/]{0,60} )?comments? [^`/]{0,60}\((?P<count>\d{1,4})\)")
_FILE = Pattern(r"(?P<path>\S.{0,300}?)(?:-[\d-]+)? \(\d+\)")
_LINES = Pattern(r"\s*(?:Line range hint )?`(?P<lines>\d[\d-]*)`: *(?P<rest>.*)")
_SEPARATOR = AnyCasePattern(r"(?:\s|</?blockquote>|</?details>|^---$)*")
_LAYOUT = re.compile(r"^\s*(?:#{1,6} |\|)|<details|<h\d|<!--", re.I | re.M)  # a bot's overview
_TALLY = re.compile(r"\W*actionable comments posted", re.I)
# Groups of praise or of repeats; and what the bot itself held back, as it doubts it.
_NOT_FINDINGS = AnyCasePattern(r"\b(?:additional|duplicate|lgtm)\b")
_HELD_BACK = AnyCasePattern(r"\bsuppressed\b")


class _Group(Struct):
    """Comments that a bot could not post inline, under a heading that counts them."""

    name: str
    count: int
    depth: int  # of the folds around its entries
    path: str = ""
    entries: list[tuple[Location, list[str]]] = field(default_factory=list)


def read_review_body(body: Thread, *, has_threads: bool) -> tuple[list[Thread], list[str]]:
    """A thread for each finding in it, and reasons to think that some were not read."""
    groups = _groups(body.body)
    if groups or _TALLY.match(body.body):
        graded = [group for group in groups if not _NOT_FINDINGS.search(group.name)]
        threads = [thread for group in graded for thread in _threads_of(group, body)]
        return threads, [doubt for group in graded for doubt in _doubts_of(group, body.author)]
    # Beside inline comments, a request for changes mostly sums those up.
    body = replace(body, is_rejection=body.is_rejection and not has_threads)
    if listed := _listed(body):
        return listed, []
    is_finding = body.is_rejection or read_comment(body.body).severity or _asks_plainly(body.body)
    return [body] if is_finding else [], []


def _listed(body: Thread) -> list[Thread]:
    """Items of a report. An overview lists files too, so each needs a severity or a line."""
    is_rated = severities().named_in(own_words(body.body)) is not None
    default = Category.MUST_FIX if body.is_rejection and not is_rated else None
    found = [
        each
        for each in read_report(body.body, body.reviewed).findings
        if body.is_rejection
        or each.category is not Category.SUGGESTIONS
        or locations.has_lines(each.locations)
    ]
    return [
        replace(
            body,
            body=each.text,
            location=next(iter(each.locations), None),
            category=default or each.category,
            title=each.title,
        )
        for each in found
    ]


def _asks_plainly(text: str) -> bool:
    """A person's request about something in the code, as opposed to a greeting or a summary."""
    words = own_words(text)
    names_code = "`" in words or locations.cited_in(plain(words))
    return bool(names_code and not _LAYOUT.search(text) and reply_words().requests.found_in(words))


def _groups(text: str) -> list[_Group]:
    groups: list[_Group] = []
    group, entry = None, None
    depth = entry_depth = 0
    for line, is_code in _unquoted(text):
        if is_code:
            if entry is not None:
                entry.append(line)
            continue
        depth += line.count("<details")
        summary = _SUMMARY.search(line)
        label = plain(summary[1] if summary else line.lstrip("# "))
        if (summary or line.startswith(("#", "**"))) and (named := _GROUP.fullmatch(label)):
            group, entry = _Group(label, int(named["count"]), depth), None
            groups.append(group)
        elif group and (started := _entry_at(line, label, group, is_summary=bool(summary))):
            group.entries.append(started)
            entry, entry_depth = started[1], depth
        elif group and summary and entry is None and (file := _FILE.fullmatch(summary[1].strip())):
            group.path = file["path"]
        elif entry is not None and depth - line.count("</details>") >= entry_depth:
            entry.append(line)
        depth -= line.count("</details>")
        entry = None if depth < entry_depth else entry
        group = None if group and depth < group.depth else group
    return groups


def _entry_at(
    line: str, label: str, group: _Group, *, is_summary: bool
) -> tuple[Location, list[str]] | None:
    """An entry opens with its lines, under a file's name; or with a file and its lines."""
    if group.path and (lines := _LINES.fullmatch(line)):
        return Location(group.path, locations.ranges(lines["lines"])), [lines["rest"]]
    if not (is_summary or line.startswith("**")) or _FILE.fullmatch(label):
        return None
    cited, rest = locations.leading(label)
    return (cited[0], [rest.lstrip(": "), ""]) if cited and cited[0].lines else None


def _unquoted(text: str) -> Iterator[tuple[str, bool]]:
    """Each line without the marks of a quotation, and whether it is in a code block."""
    fence = None
    for written in text.split("\n"):
        line = _QUOTE.sub("", written, count=1).rstrip()
        earlier, fence = fence, fence_after(line, fence)
        yield line, bool(earlier or fence)


def _threads_of(group: _Group, body: Thread) -> Iterator[Thread]:
    if _HELD_BACK.search(group.name):
        return
    # A nitpick stays one, whatever its badge.
    category = severities().named_in(group.name)
    for location, lines in group.entries:
        while lines and _SEPARATOR.fullmatch(lines[-1]) and lines[-1] != "</details>":
            lines.pop()
        text = "\n".join(lines).strip()
        yield replace(body, body=text, location=location, is_rejection=False, category=category)


def _doubts_of(group: _Group, author: str) -> Iterator[str]:
    where = f"'{group.name}' in {author}'s review"
    if _HELD_BACK.search(group.name):
        yield f"{where} are not graded, as the reviewer held them back"
    elif len(group.entries) < group.count:
        yield f"only {len(group.entries)} of {where} could be read"
