"""Checking what was read against the counts that a report states."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from git_grade.findings.finding import Category
from git_grade.parsing.candidates import Candidate
from git_grade.parsing.inline import plain, prose
from git_grade.parsing.sections import Title
from git_grade.parsing.vocabulary import severity_of

_TOTAL = re.compile(
    r"^\W*(?:total(?: (?:findings|issues))?\W{1,4}(\d{1,5})(?= ?(?:\|?$|[(.,—–]|findings|issues))"
    r"|(?:summary\b.{0,200}?\b)?(\d{1,5}) total (?:findings|issues))",
    re.IGNORECASE,
)
_TALLY = re.compile(r"(?:^|(?<=[(,|·;]))([^\d(,|·;:]{2,30})[:|] *(\d{1,5}) *(?=$|[),|·;])")
_LONGEST_LINE = 300


def mismatches(text: str, sections: Sequence[Title], read: Sequence[Candidate]) -> Iterator[str]:
    """A sentence for each stated count that differs."""
    lines = [plain(line) for line in prose(text).split("\n") if len(line) < _LONGEST_LINE]
    lines = [line for line in lines if any(map(str.isdigit, line))]
    told: set[Category | None] = set()
    by_section = Counter(title for each in read for title in each.setting.titles)
    for title in sections:
        if title.count is not None and title.count != by_section[title]:
            told.add(title.category)
            yield _sentence(title.count, by_section[title], f" under '{title.name}'")
    by_category = Counter(each.category or Category.SUGGESTIONS for each in read)
    for category, stated in _tallies(lines).items():
        if stated != by_category[category] and category not in told:
            yield _sentence(stated, by_category[category], f" as {category}")
    totals = [int(total[1] or total[2]) for total in map(_TOTAL.match, lines) if total]
    if totals and len(read) not in totals:
        yield _sentence(totals[-1], len(read), " in all")


def _tallies(lines: Sequence[str]) -> Counter[Category]:
    """From "Critical: 1, High: 2" or a table of the same. A name stated twice counts once."""
    named = {
        name.strip(" -*|").casefold(): int(count)
        for line in lines
        if not line.startswith("#")
        for name, count in _TALLY.findall(line)
    }
    tallies: Counter[Category] = Counter()
    for name, count in named.items():
        if category := severity_of(name):
            tallies[category] += count
    return tallies


def _sentence(stated: int, found: int, where: str) -> str:
    findings = "finding" if stated == 1 else "findings"
    were = "was" if found == 1 else "were"
    return f"the report states {stated} {findings}{where}, but {found} {were} read"
