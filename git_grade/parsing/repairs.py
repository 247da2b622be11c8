"""Mending a saved report's text, where one slip would hide all that follows it."""

import re

from click import unstyle

from git_grade.parsing.leads import read_lead
from git_grade.parsing.outline import unwrapped
from git_grade.parsing.sections import Role, read_title

_FENCE = re.compile(r"(?P<indent>[ \t]*)(?P<mark>`{3,}(?=[^`]*$)|~{3,})[ \t]*(?P<info>\S*)")
_HEADING = re.compile(r"(?P<level>#{1,6}) +(?P<text>.+)")
_ITEM = re.compile(r" {0,3}(?:(?:[-*]|\d{1,4}[.)]) +|(?=\*\*))(?P<text>.+)")
_OF_FINDINGS = (Role.RATED, Role.FINDINGS, Role.TOPIC, Role.ADVICE)


def repaired(text: str) -> str:
    """With no colours, no comment left open, and a closing fence wherever one was forgotten."""
    text = unwrapped(unstyle(text).replace("\r\n", "\n").replace("\r", "\n"))
    closed, end, rest = text.rpartition("-->")
    text = closed + end + re.sub(r"(?m)^([ \t]*)<!--", r"\1", rest)
    lines = text.split("\n")
    return "\n".join(_with_fences_closed(lines)) if _has_an_open_fence(lines) else text


def _closes(line: str, opening: re.Match[str]) -> bool:
    fence = _FENCE.fullmatch(line.rstrip())
    return bool(fence and not fence["info"] and fence["mark"].startswith(opening["mark"]))


def _has_an_open_fence(lines: list[str]) -> bool:
    """It runs to the end, or into the opening of another."""
    opening = None
    for line in lines:
        fence = _FENCE.match(line)
        if not opening:
            opening = fence
        elif _closes(line, opening):
            opening = None
        elif fence and fence["mark"] == opening["mark"] and not _holds_markdown(opening):
            return True
    return bool(opening)


def _holds_markdown(opening: re.Match[str]) -> bool:
    return opening["info"].lower() in ("markdown", "md")


def _with_fences_closed(lines: list[str]) -> list[str]:
    mended = []
    opening = None
    for line in lines:
        if opening and resumes_the_report(line):
            mended.append(opening["indent"] + opening["mark"])
            opening = None
        elif not opening or _closes(line, opening):
            opening = None if opening else _FENCE.match(line)
        mended.append(line)
    return mended


def resumes_the_report(line: str) -> bool:
    """Whether it reads as a section's heading or a finding's opening, and not as code."""
    found = _HEADING.match(line) or _ITEM.match(line)
    if not found:
        return False
    lead = read_lead(found["text"])
    if any(place.lines for place in lead.locations):
        return True
    if found.re is _ITEM:
        return bool(lead.is_bold and (lead.severity or lead.label or line.lstrip()[0].isdigit()))
    role = read_title(found["text"]).role
    is_no_comment = len(found["level"]) > 1  # one mark also opens a comment in code
    return is_no_comment and bool(role in _OF_FINDINGS or lead.label or lead.severity)
