"""Filling in what a template leaves blank, before the blocks are laid into it."""

import re
from collections.abc import Collection, Iterator, Sequence

from git_pr.body.headings import CHECKLIST
from git_pr.body.markers import lines_of
from git_pr.body.outline import Outline, Section
from git_pr.body.placement import known_sections, sections_by_topic
from git_pr.body.templates import INERT
from git_pr.description.blocks import BlockName
from git_pr.description.issues import KEYWORD, Claim
from git_shared.tables import AnyCasePattern, Rules, Table

_BULLET = r"^\s*(?:[-*+](?=\s|$)|・|\d\.)(?: +\[ \])?"
_LONGEST_LINE = 300


class _Blanks(Rules):
    placeholders: tuple[AnyCasePattern, ...]
    fields: tuple[AnyCasePattern, ...]
    notices: tuple[AnyCasePattern, ...]
    request: AnyCasePattern
    title: AnyCasePattern
    number: str
    label: str


_blanks = Table(__file__, _Blanks)


def without_blanks(template: Outline, names: Collection[str]) -> str:
    """The template without the placeholders that those blocks take the place of.

    Prompts and samples, and blanks for the title or an issue, become comments: unseen, not lost.
    """
    lines, shown = list(template.lines), _shown(template.lines)
    for number, line in enumerate(shown):
        if (_is_blank(_text(line)) and "[ ]" not in line) or _blanks().title.search(line):
            lines[number] = _hidden(lines[number], line)
    if BlockName.OVERVIEW in names:  # with no heading, only what clearly asks for text is a prompt
        opening = range(min((one.start for one in template.sections), default=template.end))
        for passage in _passages(template.lines, shown, opening):
            text = " ".join(_text(shown[number]) for number in passage)
            is_prompt = text and (_is_placeholder(text) or _blanks().request.search(text))
            if is_prompt and _prompts([passage], template.lines, shown):
                for number in passage:
                    lines[number] = _hidden(template.lines[number], shown[number])
    filled = [one for topic, one in sections_by_topic(template.sections).items() if topic in names]
    for section in known_sections(template.sections):
        if section.topic == CHECKLIST:
            continue
        body = range(section.start + 1 + _is_underlined(lines, section), section.end)
        for passage in _prompts(
            list(_passages(template.lines, shown, body)), template.lines, shown
        ):
            for number in passage:
                line = template.lines[number]
                is_bare = len(passage) == 1 and _is_placeholder(_text(shown[number]))
                goes = is_bare and section in filled and _is_whole(line, shown[number])
                lines[number] = "" if goes else _hidden(line, shown[number])
    return "".join(lines)


def _passages(lines: Sequence[str], shown: Sequence[str], body: range) -> Iterator[list[int]]:
    """Each paragraph or item with all of its lines, so that none is hidden by halves."""
    passage: list[int] = []
    for number in body:
        text = _text(shown[number])
        is_gap = not shown[number].strip("\0 \t\n") and not lines[number].lstrip().startswith("`")
        opens = re.match(_BULLET, shown[number]) or _is_blank(text) or _is_field(text)
        if passage and (is_gap or opens or _is_blank(_text(shown[number - 1]))):
            yield passage
            passage = []
        passage += [] if is_gap else [number]
    yield from [passage] if passage else []


def _prompts(
    passages: Sequence[list[int]], lines: Sequence[str], shown: Sequence[str]
) -> list[list[int]]:
    """Under a heading that we know, a template can only ask for text or show a sample of it.

    What is there to be ticked, filled in or obeyed stays, with what leads in to it or hangs on it.
    """
    stays: list[bool] = []
    for at, passage in enumerate(passages):
        first, said = lines[passage[0]], " ".join(lines[number].strip() for number in passage)
        text = " ".join(_text(shown[number]) for number in passage)[: 4 * _LONGEST_LINE]
        can_hide = all(_can_hide(lines[number], shown[number]) for number in passage)
        is_fixed = re.search(r"\[[ xX]\]", first) or not (text and can_hide)
        is_notice = _matches(_blanks().notices, said) and not _blanks().request.search(text)
        is_bare = len(passage) == 1 and "`" not in first and _is_placeholder(text)
        hangs = first.startswith(("  ", "\t")) and stays[-1:] == [True]
        stays.append(not is_bare and bool(is_fixed or is_notice or hangs or _is_field(text)))
        before = lines[passages[at - 1][-1]].rstrip()
        if at and stays[at] and (first[0].isspace() or (is_fixed and before.endswith((":", "：")))):
            stays[at - 1] = True
    return [passage for passage, stay in zip(passages, stays, strict=True) if not stay]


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
    is_ruled = "".join(lines[section.start + 1 : section.start + 2]).startswith("---")
    return is_ruled or (section.level <= 2 and not lines[section.start].startswith("#"))


def _blank_after(lead: str, line: str) -> re.Match[str] | None:
    if "#" not in line or len(line) > _LONGEST_LINE:
        return None
    pattern = rf"(?<![a-z])(?P<lead>{lead})[:：]?(?P<gap> *){_blanks().number}(?=[^\w#]*$)"
    return re.search(pattern, line, re.IGNORECASE)


def _text(shown: str) -> str:
    return re.sub(_BULLET, "", shown).replace("\0", "").strip()


def _is_blank(text: str) -> bool:
    """For the number of an issue."""
    blank = _blank_after(f"{KEYWORD}|relate[sd] (?:to|issue)", text)
    return blank is not None and not blank.start()


def _is_placeholder(text: str) -> bool:
    return len(text) <= _LONGEST_LINE and (
        _is_blank(text) or _matches(_blanks().placeholders, text)
    )


def _is_field(text: str) -> bool:
    return _matches(_blanks().fields, text) and not _blanks().request.search(text)


def _can_hide(line: str, shown: str) -> bool:
    """A comment cannot hold another, but can stand before one."""
    before = line.partition("<!--")[0]
    return (
        "-->" not in before
        and line.count("<!--") == line.count("-->")
        and not _text(shown[len(before) :])
    )


def _hidden(line: str, shown: str) -> str:
    seen = line.partition("<!--")[0].rstrip()
    is_possible = seen and _can_hide(line, shown)
    return f"<!-- {seen.strip()} -->{line[len(seen) :]}" if is_possible else line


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
