"""Which sections of a Markdown document a branch changes."""

import re

from git_pr.analysis.branch import ChangedFile

_HEADING = re.compile(r" {0,3}#{1,6} +(.*?)[ #]*$")


def changed_sections(file: ChangedFile) -> list[str]:
    """The headings that the changed lines stand under, as they are now."""
    if not file.path.lower().endswith((".md", ".mdx", ".markdown")):
        return []
    changed = set(file.change.added_lines)
    changed.update(hunk.new.start - 1 for hunk in file.change.hunks if not hunk.new)
    sections: dict[str, None] = {}
    heading = ""
    is_fenced = False
    for number, line in enumerate(file.new_lines, start=1):
        is_fenced ^= line.lstrip().startswith(("```", "~~~"))
        if not is_fenced and (match := _HEADING.match(line[:300])):
            heading = re.sub(r"!\[.*?\)|\]\(.*?\)|\{#.*?\}|<.*?>|[\[\]*`]", "", match[1]).strip()
        if heading and number in changed and line.strip():
            sections[heading] = None
    return list(sections)
