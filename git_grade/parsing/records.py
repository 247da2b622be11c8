"""A review that a command-line tool printed as plain text: a rule, named fields, then its words.

It is not read as Markdown, as its diffs and examples stand in no fence.
"""

import re
from collections.abc import Iterator

from git_grade.findings.finding import Category, Finding, Location
from git_grade.parsing.inline import first_sentence
from git_grade.parsing.locations import ranges
from git_grade.parsing.vocabulary import severity_of
from git_shared.tables import LinePattern, Pattern

_OPENING = re.compile(
    r"^={10,}[ \t]*\n\s*File: *(?P<path>\S.*)\n(?=(?:Lines?|Type):)(?P<fields>(?:\w+:.*\S.*\n)+)",
    re.MULTILINE | re.IGNORECASE,
)
_PART_NAME = re.compile(r"^(?:\[.\] )?(?:Comment|Task|Prompt for AI Agents?): *\n", re.M | re.I)
_STOCK_WORDS = LinePattern(r"^(?:Verify each finding .*|Review completed\W*)$")
_PLACE = Pattern(r"(?:In )?\S+ (?:(?:around|at) )?lines? \d+(?: ?(?:-|to) ?\d+)?[,:]? *")


def read_records(text: str, reviewed: str) -> list[Finding]:
    """None of them, if the text is not of this form."""
    return list(_findings(text.replace("\xa0", " ") + "\n", reviewed))


def before_records(text: str) -> str:
    first = _OPENING.search(text.replace("\xa0", " ") + "\n")
    return text[: first.start()] if first else text


def _findings(text: str, reviewed: str) -> Iterator[Finding]:
    openings = list(_OPENING.finditer(text))
    ends = [each.start() for each in openings[1:]] + [len(text)]
    for n, (opening, end) in enumerate(zip(openings, ends, strict=False), 1):
        pairs = (line.partition(":") for line in opening["fields"].splitlines())
        fields = {name.lower(): value.strip() for name, _, value in pairs}
        words = f"{fields.get('comment', '')}\n{text[opening.end() : end]}"
        words = _STOCK_WORDS.sub("", _PART_NAME.sub("", words)).strip()
        kind = fields.get("type", "").replace("_", " ")
        place = _PLACE.match(words)
        lines = ranges(fields.get("line") or fields.get("lines", ""))
        yield Finding(
            n=n,
            label=str(n),
            category=severity_of(fields.get("severity", ""))
            or severity_of(kind)
            or Category.SUGGESTIONS,
            title=first_sentence(words[place.end() if place else 0 :][:2000]) or kind,
            text=words,
            locations=(Location(opening["path"].strip(), lines),),
            reviewed=reviewed,
        )
