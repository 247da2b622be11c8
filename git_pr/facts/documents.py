"""What a branch changes in a document: sections, sentences, or the entries of a change log."""

import re
from collections.abc import Iterator
from functools import cache

from git_pr.facts import rules
from git_pr.facts.hunks import added_text, removed_text
from git_shared.code.words import stream, terms_of
from git_shared.diff.model import FileDiff

_HEADING = re.compile(r" {0,3}#{1,6} +(.*?)[ #]*$")
_SENTENCE = (  # that stands alone
    r"(?:\A\n?|\n\n|^ *[-*] +|(?<=[a-z`)]{2}\.)\s)"
    r"(?!(?:Th(?:is|at|ese|ey|en)|Its?|Note|See|Also|Otherwise|However|But|For example)\b)"
    r"([A-Z`](?:(?!\n\n|\n *[-*#] ).){20,300}(?<!e\.g)(?<!i\.e)(?<! \d)\.)(?=\s|\Z)"
)
_RST_LINK = r"`([^`<]+) <[^`>]+>`_+| ?\(:(?:pr|issue):[^()]*\)| ?:(?:pr|issue):`\d+`"
# A table's row or a list's item that opens with a name.
_ROW = r" *(?:[-*|] +)?(?:`+([^`]+)`+(?:<.*?>)? *(?:[:|]|[-–—] )|([\w.-]+) +\|)(.+)"
_MARKDOWN = (".md", ".mdx", ".markdown")
_FOR_AGENTS = ("AGENTS.md", "CLAUDE.md")
_LEAST_WORDS = 6
_LEAST_IN_CELL = 4  # words
_LONGEST_ROW = 1000
_MOST_LINES = 120  # more are a document of their own


def new_entries(file: FileDiff) -> list[str]:
    """The items that the branch adds to a change log: the author's own account of it."""
    if not rules.messages().change_log.search(file.path):
        return []
    known = {*map(str.strip, file.old.lines), *map(_unmarked, removed_text(file).split("\n"))}
    items = re.finditer(r"(?m)^( ?[-*] +(.+))((?:\n +[^\s*-].*)*)", added_text(file))
    found = [
        f"{item[2]} {item[3]}"
        for item in items
        if known.isdisjoint((item[1].strip(), _unmarked(item[1])))
    ]
    if not found:  # a paragraph, or a fragment, which is one entry after any front matter
        paragraphs = added_text(file).rpartition("---\n")[2].strip().split("\n\n")
        prose = (x for x in paragraphs if x.lstrip("[`")[:1].isalpha() and "]:" not in x)
        found = [x for x in prose if not file.old.exists or x.endswith(".")][:1]
    return [re.sub(_RST_LINK, r"\1", " ".join(one.split())) for one in found]


def _unmarked(line: str) -> str:
    return "".join(filter(str.isalnum, line))


def is_manual(file: FileDiff) -> bool:
    """Prose for users, of which the branch changes little enough for one line to speak for it."""
    return (
        file.path.lower().endswith((*_MARKDOWN, ".rst", ".adoc", ".txt", ".scdoc", ".scd"))
        and not file.path.endswith(_FOR_AGENTS)
        and file.change.additions <= _MOST_LINES
        and not rules.messages().change_log.search(file.path)
    )


def new_rows(file: FileDiff) -> Iterator[tuple[int, str, str]]:
    """The line, the leading name and the first wordy cell of each new row or item."""
    for line in sorted(file.change.added_lines):
        if row := re.match(_ROW, " ".join(file.new.lines[line - 1][:_LONGEST_ROW].split())):
            cells = (x.strip() for x in row[3].split("|") if len(x.split()) >= _LEAST_IN_CELL)
            words, following = next(cells, ""), "".join(file.new.lines[line : line + 1])
            if words and not words.startswith("See "):
                goes_on = re.match(r" *[\w(][^|]*$", following)
                yield line, row[1] or row[2], words + " …" * bool(goes_on)


def new_sentences(file: FileDiff) -> Iterator[tuple[int, str]]:
    """Those of its new prose that can be read by themselves, each with its line."""
    old = cache(lambda: stream(terms_of(file.old.text)))
    for hunk in file.change.hunks:
        text = "\n".join(file.new.lines[at - 1] for at in file.new.within(hunk.new))
        for found in re.finditer(_SENTENCE, text, re.DOTALL | re.MULTILINE):
            line = hunk.new.start + text.count("\n", 0, found.start(1))
            above = file.new.lines[: line - 1]
            is_fenced = sum(one.lstrip().startswith("```") for one in above) % 2
            goes_on = not found.start(1) and above and re.search(r"^[^#].*[a-z,`] *$", above[-1])
            words = re.sub(r"\[(.*?)\]\(.*?\)|\*\*", r"\1", " ".join(found[1].split()))
            is_prose = len(words.split()) >= _LEAST_WORDS and not (
                set(words) & set("<{|") or "```" in words
            )
            if (
                is_prose
                and not (is_fenced or goes_on)
                and stream(terms_of(words[:-1])) not in old()
            ):
                yield line, words


def changed_sections(file: FileDiff) -> list[str]:
    """The headings that the changed lines stand under, as they are now."""
    if not file.path.lower().endswith(_MARKDOWN):
        return []
    changed = {at for at in file.change.added_lines if "]: " not in file.new.lines[at - 1]}
    cuts = (one for one in file.change.hunks if one.old and not one.new)
    for cut in cuts:  # a section that went is not part of the one above it
        if not "".join(file.old.lines[cut.old.start - 1 : cut.old.start + 1]).startswith("#"):
            changed.add(cut.new.start - 1)
    sections: dict[str, None] = {}
    heading = ""
    is_fenced = False
    for number, line in enumerate(file.new.lines, start=1):
        is_fenced ^= line.lstrip().startswith(("```", "~~~"))
        below = "".join(file.new.lines[number : number + 1]).strip()
        is_underlined = len(below) > 2 and set(below) in ({"="}, {"-"}) and line[:1].isalnum()
        marked = f"# {line}" if is_underlined and ": " not in line else line  # not front matter
        if not is_fenced and (match := _HEADING.match(marked[:300])):
            heading = re.sub(
                r"!\[.*?\)|\]\(.*?\)|\]\[.*?\]|\{#.*?\}|<.*?>|[\[\]*`]", "", match[1]
            ).strip()
        if heading and number in changed and line.strip():
            sections[heading] = None
    return list(sections)
