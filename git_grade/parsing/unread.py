"""The last check on a reading: each line of code that the report cites must be in some finding."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from git_grade.findings.finding import Location
from git_grade.parsing.candidates import Candidate, Standing
from git_grade.parsing.inline import plain, prose
from git_grade.parsing.locations import citations, file_name, overlap, ranges
from git_grade.parsing.repairs import resumes_the_report
from git_grade.parsing.sections import Role

_MOST_NAMED = 6
_FOLDERS_SHOWN = 3
_LONGEST_LINE = 4000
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
        known[file_name(place)].update(place.lines)
    outside = prose(text).split("\n")
    in_code = set(text.split("\n")) - set(outside)
    cited = [
        *_cited(outside),
        *_cited(line for line in text.split("\n") if line in in_code and resumes_the_report(line)),
        *_tasks(text),
        *(place for each in others if each.is_cited_first for place in each.locations),
    ]
    starts = {name: {span.start for span in spans} for name, spans in known.items()}
    lost = [
        f"{'/'.join(place.path.split('/')[-_FOLDERS_SHOWN - 1 :])}:{span.start}"
        for place in cited
        for span in place.lines[:1]
        if span.start not in starts.get(file_name(place), ())
        if not any(overlap(span, one) for one in known[file_name(place)])
    ]
    lost += [
        each.locations[0].path
        for each in others
        if _is_about_a_file(each) and file_name(each.locations[0]) not in starts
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


def _cited(lines: Iterable[str]) -> Iterator[Location]:
    for line in (each for each in lines if any(map(str.isdecimal, each))):
        yield from (each.location for each in citations(plain(line[:_LONGEST_LINE])))


def _tasks(text: str) -> Iterator[Location]:
    path = ""
    for found in _TASK.finditer(text):
        path = found["path"] or path
        if path and found["lines"]:
            yield Location(path, ranges(found["lines"]))
