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
_LONGEST_LINE = 300


class _Blanks(Rules):
    placeholders: tuple[AnyCasePattern, ...]
    number: str
    label: str


_blanks = Table(__file__, _Blanks)


def without_blanks(template: Outline, names: Collection[str]) -> str:
    """The template without the placeholders that those blocks take the place of."""
    lines, shown = template.lines, _shown(template.lines)
    blanks = {
        number
        for topic, section in sections_by_topic(template.sections).items()
        if topic in names
        for number in range(section.start + 1 + _is_underlined(lines, section), section.end)
        if _is_whole(lines[number], shown[number]) and _is_placeholder(shown[number])
    }
    return "".join(line for number, line in enumerate(lines) if number not in blanks)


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


def _is_placeholder(line: str) -> bool:
    text = re.sub(_BULLET, "", line).replace("\0", "").strip()
    if not line.strip(" \t\n\0") or len(text) > _LONGEST_LINE:
        return False
    blank = _blank_after(f"{KEYWORD}|relate[sd] to", text)
    is_blank = blank and not blank.start()
    return bool(is_blank) or any(rule.search(text) for rule in _blanks().placeholders)


def _is_whole(line: str, shown: str) -> bool:
    """Whether all that it hides are comments that end on it, so that they can go with it."""
    return "\0" not in shown or (line.count("<!--") == line.count("-->") > 0 and "`" not in line)


def _shown(lines: Sequence[str]) -> list[str]:
    """The lines with a NUL for each character of a comment or of code."""
    return lines_of(
        re.sub(INERT, lambda part: re.sub("[^\n]", "\0", part[0]), "".join(lines), flags=re.M)
    )
