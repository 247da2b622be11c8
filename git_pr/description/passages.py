"""A commit's body as paragraphs, items and code, and those as Markdown."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from git_pr.description.issues import is_only_closing
from git_pr.description.quoting import plain_words
from git_pr.description.wording import join_lines
from git_pr.facts import rules
from git_shared.markdown import fence, prose

_MOST_CODE_LINES = 12
_WRAPPED_FROM = 45  # characters; a shorter line was not broken for its length
_FULL = range(70, 100)  # a line and the next word, where nothing else shows the text's width
FENCE = "```"
_TEMPLATE = r"(?s:(?<!`)<!--.*?-->)|^#{2,6} .*|^ *[-*] \[[ xX]\] .*(?:\n(?! *[-*#]).+)*"
# Without their heading, they would run on from the description.
_TEST_NOTES = r"(?i)#+ *(?:test(?:s|ing| plan)?|validation|verification)\W*$"
_EXPLAINING = (
    r"(?i)^(?!##)|\b(?:summary|overview|description|what|why|motivation|goal|background|context"
    r"|problem|cause|fix|solution|change)"
)
_BULLET = re.compile(r"\s*(?:[-*+•] +|・|\d{1,2}[.)] +)(?=\S)")


class Passage(Struct, frozen=True):
    text: str
    mark: str = ""  # what opens it in Markdown: a bullet, a number, `> ` or a fence

    @property
    def is_item(self) -> bool:
        return self.mark not in ("", "> ", FENCE)


GAP = Passage("…")  # stands for the author's words that are left out


def passages_in(body: str, room: int) -> Iterator[Passage]:
    table = rules.messages()
    body = table.machine_part.compiled.split(body, maxsplit=1)[0]
    body = re.sub(r"(?ms)^<details>.*?^</details>", f"\n{GAP.text}\n", body)  # a log, folded away
    body = _main_sections(body, room) if "\n##" in body else body
    for index, part in enumerate(re.split(r"(?m)^ *```.*$", body)):
        if index % 2:
            yield from _code(part.strip("\n").split("\n"))
            continue
        # A squashed pull request brings its template along: comments, headings and checkboxes.
        part = re.sub(_TEMPLATE, "", part, flags=re.M)
        for paragraph in re.split(r"\n\s*\n", part):
            lines = [
                line
                for line in paragraph.split("\n")
                if line.strip()
                and not table.boilerplate.search(line.strip())
                and not is_only_closing(line)
            ]
            indent = "  " if any(line.endswith(" \\") for line in lines) else "    "
            is_code = all(x.startswith((indent, "\t")) and not _BULLET.match(x) for x in lines)
            is_table = len(lines) > 1 and all(line.lstrip().startswith("|") for line in lines)
            is_table |= sum("   " in _BULLET.sub("", line, count=1).strip() for line in lines) > 1
            yield from _code(lines) if is_code or is_table else _unwrapped(lines)


def _main_sections(body: str, room: int) -> str:
    """If there is no room for all, those that say what changes and why."""
    sections = [(x.partition("\n")[0], x) for x in re.split(r"(?m)^(?=#{2,6} )", body) if x]
    explaining = [head for head, _ in sections if len(body) > room and re.search(_EXPLAINING, head)]
    kept = []
    for head, text in sections:
        is_aside = re.match(_TEST_NOTES, head) or (explaining and head not in explaining)
        kept.append(f"\n{GAP.text}\n\n" if is_aside and not text.count(FENCE) % 2 else text)
    return "".join(kept)


def _code(lines: list[str]) -> Iterator[Passage]:
    from textwrap import dedent

    shown = lines[:_MOST_CODE_LINES] + ["…"] * (len(lines) > _MOST_CODE_LINES)
    if text := dedent("\n".join(shown)).strip("\n"):
        yield Passage(text, FENCE)


def _unwrapped(lines: list[str]) -> Iterator[Passage]:
    """Commit bodies are wrapped by hand, and GitHub would show each line break."""
    groups: list[tuple[str, list[str]]] = []
    is_wrapped = any(line.lstrip()[:1].islower() and "://" not in line for line in lines[1:])
    for line in lines:
        if bullet := _BULLET.match(line):
            number = re.sub(r"\D", "", bullet[0])
            groups.append((f"{number}. " if number else "- ", [line[bullet.end() :].strip()]))
        elif line.lstrip().startswith(">"):
            if not groups or groups[-1][0] != "> ":
                groups.append(("> ", []))
            groups[-1][1].append(line.lstrip("> \t"))
        elif groups and not _ends_its_line(groups[-1][1][-1], line, is_wrapped):
            groups[-1][1].append(line.strip())
        else:
            groups.append(("", [line.strip()]))
    for mark, group in groups:
        if text := plain_words(join_lines([line for line in group if line])):
            yield Passage(text, mark)


def _ends_its_line(line: str, following: str, is_wrapped: bool) -> bool:
    """Whether the break was meant: the line is short, and the next one opens a sentence."""
    is_full = (
        len(line) >= _WRAPPED_FROM if is_wrapped else len(line + following.split()[0]) in _FULL
    )
    is_open = is_full or re.search(r"[.,!?]$|[^\0-\x7f]$", line)
    return not is_open and re.match(r"[A-Z][a-z](?!\w*\.\w)", following) is not None


def as_markdown(passages: Sequence[Passage]) -> str:
    text = ""
    for previous, passage in zip((None, *passages), passages, strict=False):
        if previous and previous.is_item and passage.mark[-2:] == previous.mark[-2:]:
            text += "\n"
        else:
            text += " " if previous and previous.mark != FENCE and passage == GAP else "\n\n"
        if passage.mark == FENCE:
            text += fence(passage.text)
        else:
            text += passage.mark + prose(passage.text)
    return text.strip()
