"""Filling in what a template leaves blank, before the blocks are laid into it."""

import re
from collections.abc import Collection, Sequence

from git_pr.body.markers import lines_of
from git_pr.body.outline import Outline, Section
from git_pr.body.placement import sections_by_topic
from git_pr.body.templates import INERT
from git_pr.description.blocks import BlockName
from git_pr.description.issues import KEYWORD, Claim
from git_shared.tables import AnyCasePattern, Rules, Table

_BULLET = r"^\s*(?:[-*+](?=\s|$)|・|\d\.)(?: +\[ \])?"
_DESCRIBING = (BlockName.OVERVIEW, BlockName.DETAILS)
_LONGEST_LINE = 300


class _Blanks(Rules):
    placeholders: tuple[AnyCasePattern, ...]
    samples: tuple[AnyCasePattern, ...]
    items: tuple[AnyCasePattern, ...]
    number: str
    label: str


_blanks = Table(__file__, _Blanks)


def without_blanks(template: Outline, names: Collection[str]) -> str:
    """The template without the placeholders that those blocks take the place of.

    Their samples, and any blank for an issue's number, become comments: unseen, but not lost.
    """
    lines, shown = list(template.lines), _shown(template.lines)
    topics = {
        number: topic
        for topic, section in sections_by_topic(template.sections).items()
        if topic in names
        for number in range(section.start + 1 + _is_underlined(lines, section), section.end)
    }
    is_sample = False
    for number, line in enumerate(template.lines):
        seen = shown[number].replace("\0", "").strip()
        text = re.sub(_BULLET, "", shown[number]).replace("\0", "").strip()
        if not seen or len(text) > _LONGEST_LINE:
            continue
        blank = _blank_after(f"{KEYWORD}|relate[sd] (?:to|issue)", text)
        is_blank = blank is not None and not blank.start()
        # What is listed under the heading for the change can only be some other change.
        is_item = topics.get(number) in _DESCRIBING and _matches(_blanks().items, seen)
        is_sample = number in topics and (
            is_item or _matches(_blanks().samples, text) or (is_sample and seen.startswith(">"))
        )
        if number in topics and (is_blank or _matches(_blanks().placeholders, text)):
            lines[number] *= not _is_whole(line, shown[number])
        elif (is_blank or is_sample) and _can_be_hidden(line, seen, shown[number + 1 : number + 2]):
            lines[number] = f"<!-- {seen} -->{line[len(seen) :]}"
    return "".join(lines)


def with_issues(template: Outline, claims: Sequence[Claim]) -> str:
    """The template with the issues in its blank for them, unless it has a section for them."""
    lines = list(template.lines)
    if not (claims and lines) or BlockName.ISSUES in sections_by_topic(template.sections):
        return "".join(lines)
    shown = _shown(lines)
    for lead, closes in ((KEYWORD, True), (_blanks().label, False)):
        for number, line in enumerate(shown):
            if blank := _blank_after(lead, line):
                # GitHub wants the keyword before each number.
                joint = f", {blank['lead'].lower()} " if closes else ", "
                issues = joint.join(claim.issue for claim in claims)
                before, after = lines[number][: blank.start("gap")], lines[number][blank.end() :]
                lines[number] = f"{before} {issues}{after}"
                return "".join(lines)
    return "".join(lines)


def _is_underlined(lines: Sequence[str], section: Section) -> bool:
    """Under a plain title, a lone `-` is the underline that makes it a heading."""
    return section.level <= 2 and not lines[section.start].startswith("#")


def _blank_after(lead: str, line: str) -> re.Match[str] | None:
    if "#" not in line or len(line) > _LONGEST_LINE:
        return None
    pattern = rf"(?<![a-z])(?P<lead>{lead})[:：]?(?P<gap> *){_blanks().number}(?=[ \0]*$)"
    return re.search(pattern, line, re.IGNORECASE)


def _can_be_hidden(line: str, seen: str, following: Sequence[str]) -> bool:
    """Not code, a checkbox, or the start of a sentence that goes on in the next line."""
    goes_on = any(one.lstrip()[:1].islower() for one in following)
    return line.startswith(seen) and not (goes_on or "`" in line or "--" in seen or "[ ]" in seen)


def _matches(rules: Sequence[AnyCasePattern], text: str) -> bool:
    return any(rule.search(text) for rule in rules)


def _is_whole(line: str, shown: str) -> bool:
    """Whether all that it hides are comments that end on it, so that they can go with it."""
    return "\0" not in shown or (line.count("<!--") == line.count("-->") > 0 and "`" not in line)


def _shown(lines: Sequence[str]) -> list[str]:
    """The lines with a NUL for each character of a comment or of code."""
    return lines_of(
        re.sub(INERT, lambda part: re.sub("[^\n]", "\0", part[0]), "".join(lines), flags=re.M)
    )
