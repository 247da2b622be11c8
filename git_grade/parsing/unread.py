"""The last check on a reading: each line of code that the report cites must be in some finding."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from git_grade.findings.finding import Location
from git_grade.parsing.candidates import Candidate, Standing
from git_grade.parsing.inline import plain, prose
from git_grade.parsing.locations import citations, ranges
from git_grade.parsing.repairs import resumes_the_report
from git_grade.parsing.sections import Role

_MOST_NAMED = 6
_FOLDERS_SHOWN = 3
_LONGEST_LINE = 4000
_HAS_A_LINE = re.compile(r"\d")
# A bot's list of tasks for an agent, which it keeps in a code block.
_TASK = re.compile(
    r"^In\s+`?@?(?P<path>[^\s`]+?)`?:$|^- (?:Around l|L)ines? (?P<lines>\d[\d -]*):", re.MULTILINE
)


def unread_places(
    text: str, chosen: Sequence[Candidate], others: Sequence[Candidate], set_aside: Sequence[str]
) -> Iterator[str]:
    """`others` are the candidates not chosen; `set_aside` is praise and the like."""
    known: dict[str, set[range]] = defaultdict(set)
    texts = (*map(_own_text, chosen), *set_aside)
    told = (place for each in texts for place in _cited(prose(each).split("\n")))
    for place in (*told, *(place for each in chosen for place in each.locations)):
        known[_name(place)].update(place.lines)
    in_code = set(text.split("\n")) - set(prose(text).split("\n"))
    cited = [
        *_cited(prose(text).split("\n")),
        *_cited(line for line in text.split("\n") if line in in_code and resumes_the_report(line)),
        *_tasks(text),
        *(place for each in others if each.is_cited_first for place in each.locations),
    ]
    starts = {name: {span.start for span in spans} for name, spans in known.items()}
    lost = [
        f"{'/'.join(place.path.split('/')[-_FOLDERS_SHOWN - 1 :])}:{span.start}"
        for place in cited
        for span in place.lines[:1]
        if span.start not in starts.get(_name(place), ())
        if not any(span.start < one.stop and one.start < span.stop for one in known[_name(place)])
    ]
    lost += [
        each.locations[0].path
        for each in others
        if _is_about_a_file(each) and _name(each.locations[0]) not in starts
    ]
    if lost := list(dict.fromkeys(lost)):
        more = f" and {len(lost) - _MOST_NAMED} more" if len(lost) > _MOST_NAMED else ""
        named = ", ".join(lost[:_MOST_NAMED]) + more
        yield f"what the report says of {named} was not read as a finding"


def _own_text(finding: Candidate) -> str:
    """Less the lines after it that read as findings themselves."""
    strays = {
        line for line in finding.trailing.split("\n") if resumes_the_report(line.lstrip("> "))
    }
    return "\n".join(line for line in finding.text.split("\n") if line not in strays)


def _is_about_a_file(candidate: Candidate) -> bool:
    """A file with no line counts under a subject, and not in a list of what changed."""
    titles, places = candidate.setting.titles, candidate.locations
    is_under_a_subject = bool(titles) and titles[-1].role is Role.TOPIC
    is_loose = candidate.setting.standing is Standing.LOOSE and candidate.is_cited_first
    return is_under_a_subject and is_loose and bool(places) and not places[0].lines


def _name(place: Location) -> str:
    """A report may give the folder only once."""
    return place.path.rpartition("/")[2]


def _cited(lines: Iterable[str]) -> Iterator[Location]:
    for line in filter(_HAS_A_LINE.search, lines):
        yield from (each.location for each in citations(plain(line[:_LONGEST_LINE])))


def _tasks(text: str) -> Iterator[Location]:
    path = ""
    for found in _TASK.finditer(text):
        path = found["path"] or path
        if path and found["lines"]:
            yield Location(path, ranges(found["lines"]))
