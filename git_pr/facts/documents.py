"""What a branch changes in a document: its sections, or the entries of a change log."""

import re

from git_pr.facts import rules
from git_pr.facts.hunks import added_text
from git_shared.diff.model import FileDiff

_HEADING = re.compile(r" {0,3}#{1,6} +(.*?)[ #]*$")


def new_entries(file: FileDiff) -> list[str]:
    """The items that the branch adds to a change log: the author's own account of it."""
    if not rules.messages().change_log.search(file.path):
        return []
    known = set(file.old.lines)
    items = re.finditer(r"(?m)^([-*] +(.+))((?:\n +[^\s*-].*)*)", added_text(file))
    return [" ".join(f"{item[2]} {item[3]}".split()) for item in items if item[1] not in known]


def changed_sections(file: FileDiff) -> list[str]:
    """The headings that the changed lines stand under, as they are now."""
    if not file.path.lower().endswith((".md", ".mdx", ".markdown")):
        return []
    changed = set(file.change.added_lines)
    changed.update(hunk.new.start - 1 for hunk in file.change.hunks if not hunk.new)
    sections: dict[str, None] = {}
    heading = ""
    is_fenced = False
    for number, line in enumerate(file.new.lines, start=1):
        is_fenced ^= line.lstrip().startswith(("```", "~~~"))
        if not is_fenced and (match := _HEADING.match(line[:300])):
            heading = re.sub(r"!\[.*?\)|\]\(.*?\)|\{#.*?\}|<.*?>|[\[\]*`]", "", match[1]).strip()
        if heading and number in changed and line.strip():
            sections[heading] = None
    return list(sections)
