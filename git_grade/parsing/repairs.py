"""Mending a saved report's text, where one slip would hide all that follows it."""

import re

from click import unstyle

from git_grade.parsing.leads import read_lead
from git_grade.parsing.locations import has_lines
from git_grade.parsing.sections import Role, read_title

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:.+\n)*?---\n")
_WRAPPED = re.compile(r"\A\s*(`{3,})(?:markdown|md)\n(.*)\n\1\s*\Z", re.S | re.I)
_FENCE = re.compile(r"(?P<indent>[ \t]*)(?P<mark>`{3,}(?=[^`]*$)|~{3,})[ \t]*(?P<info>\S*)")
_HEADING = re.compile(r"(?P<level>#{1,6}) +(?P<text>.+)")
_ITEM = re.compile(r" {0,3}(?:(?:[-*]|\d{1,4}[.)]) +|(?=\*\*))(?P<text>.+)")
_OF_FINDINGS = (Role.RATED, Role.FINDINGS, Role.TOPIC, Role.ADVICE)


def unstyled(text: str) -> str:
    return unstyle(text).replace("\r\n", "\n").replace("\r", "\n")


def repaired(text: str) -> str:
    """With no colours, front matter or fence around it all, and no comment or fence left open."""
    text = _WRAPPED.sub(r"\2", _FRONT_MATTER.sub("", unstyled(text)))
    closed, end, rest = text.rpartition("-->")
    text = closed + end + re.sub(r"(?m)^([ \t]*)<!--", r"\1", rest)
    lines = text.split("\n")
    return "\n".join(_with_fences_closed(lines)) if _has_an_open_fence(lines) else text


def fence_after(line: str, opening: re.Match[str] | None) -> re.Match[str] | None:
    """The opening of the code block that the next line is in, given that of this one's."""
    if not opening:
        return _FENCE.match(line)
    fence = _FENCE.fullmatch(line.rstrip())
    is_closed = fence and not fence["info"] and fence["mark"].startswith(opening["mark"])
    return None if is_closed else opening


def _has_an_open_fence(lines: list[str]) -> bool:
    """It runs to the end, or into the opening of another."""
    opening: re.Match[str] | None = None
    for line in lines:
        fence, earlier, opening = _FENCE.match(line), opening, fence_after(line, opening)
        is_alike = earlier and opening and fence and fence["mark"] == opening["mark"]
        if opening and is_alike and opening["info"].lower() not in ("markdown", "md"):
            return True
    return bool(opening)


def _with_fences_closed(lines: list[str]) -> list[str]:
    mended = []
    opening = None
    for line in lines:
        if opening and resumes_the_report(line):
            mended.append(opening["indent"] + opening["mark"])
            opening = None
        else:
            opening = fence_after(line, opening)
        mended.append(line)
    return mended


def resumes_the_report(line: str) -> bool:
    """Whether it reads as a section's heading or a finding's opening, and not as code."""
    found = _HEADING.match(line) or _ITEM.match(line)
    if not found:
        return False
    lead = read_lead(found["text"])
    if has_lines(lead.locations):
        return True
    if found.re is _ITEM:
        return bool(lead.is_bold and (lead.severity or lead.label or line.lstrip()[0].isdigit()))
    role = read_title(found["text"]).role
    is_no_comment = len(found["level"]) > 1  # one mark also opens a comment in code
    return is_no_comment and bool(role in _OF_FINDINGS or lead.label or lead.severity)
