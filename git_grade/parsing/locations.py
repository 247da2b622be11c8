"""The files and lines that a piece of text cites."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import unquote

from git_grade.findings.finding import Location
from git_grade.parsing.inline import BOLD_CLOSES, BOLD_OPENS
from git_grade.parsing.vocabulary import report_words

_EDGE = f"[`{BOLD_OPENS}{BOLD_CLOSES}]*+"
_SPAN = r"[Ll~]?\d{1,6}(?!\d)(?::\d+)?(?:\s?(?:[-–—~〜]|\.\.|to )\s?[Ll]?\d{1,6}(?!\d))?"
# After a comma and a space, "a.py:3, 2 callers" goes on in words.
_MORE = rf"(?:[,+]{_SPAN}|`?(?:,? and |, | & | / )`?:?{_SPAN}(?![\w.]\w| (?!and )[a-z]))*"
_SPANS = _SPAN + _MORE
_LINE_WORD = r"(?:(?i:at |on |around |near |~)?(?i:lines?|ln\.?):? ?~?|行 ?|(?=L\d))"
_LINES_AFTER_PATH = re.compile(
    rf"{_EDGE}(?:(?:[:：]|#(?=[Ll]))(?P<a>{_SPANS})"
    rf"|: (?P<b>{_SPANS})(?![ ]?\w)"
    rf"|\((?P<c>\d{{1,6}})(?:,\d+)?\)"
    rf"|[ ]?\((?:[^()\n]{{0,40}}, )?{_LINE_WORD}(?P<d>{_SPANS})\)"
    rf"|[ ,:(—–-]{{1,3}}{_EDGE}{_LINE_WORD}(?P<e>{_SPANS})"
    rf"|[ の（(]{{0,2}}(?P<f>{_SPANS}) ?行目?[）)]?)?{_EDGE}"
)
_LINES_ALONE = re.compile(
    rf"(?<!\w){_LINE_WORD}(?P<a>{_SPANS})|^`:?(?P<b>{_SPANS})`|(?P<c>{_SPANS}) ?行目"
)
_RANGE = re.compile(r"(\d+)(?::\d+)?(?:\s?(?:[-–—~〜]|\.\.|to )\s?[Ll]?(\d+))?")
# Outside a code span a path is ASCII, as Japanese runs on into it with no space.
_SEGMENT = r"(?>(?:[A-Za-z0-9_.@+$-]|\[[\w.\[\]-]+\](?=[./])|\([\w.-]+\)(?=/))+)"
_PATH = re.compile(
    r"(?P<url>https?://[^\s<>()`]++)"
    r"|(?<=`)(?P<quoted>(?>(?:[\w.@+$\[\]()-]++[/\\])*)[\w.@+$\[\]-]++"
    r"|[\w./-]++(?: [\w./-]++){1,3}(?=:\d))"
    r"(?=`|:[L~]?\d|#[Ll]\d|::| )"
    rf"|(?<![A-Za-z0-9_./\\@+$-])(?P<bare>/?(?>(?:{_SEGMENT}[/\\])*){_SEGMENT})"
)
_BLOB_URL = re.compile(r"/blob/[^/]+/([^#?]+)(?:\?[^#]*)?(?:#(L\d{1,6}(?:-L?\d{1,6})?))?")
_BETWEEN = re.compile(
    rf"(?>(?:[\s`\[\],;/+&·、{BOLD_OPENS}{BOLD_CLOSES}]|and\b|vs\b\.?|\([^()]{{0,40}}\))*)"
)
_BEFORE_A_CLOSING_PLACE = re.compile(r"(?: \(| [—–-]+ |: )`?$")
_PRODUCT_NAME = re.compile(r"[A-Z][a-z]+\.js")  # Node.js


class Citation(NamedTuple):
    location: Location
    start: int
    end: int


def citations(text: str) -> Iterator[Citation]:
    """Every file that the text cites. It is plain or marked, as the inline module leaves it."""
    position = 0
    while found := _PATH.search(text, position):
        citation = _from_url(found) if found["url"] else _from_path(found)
        position = citation.end if citation else found.end()
        if citation:
            yield citation


def cited_in(text: str) -> tuple[Location, ...]:
    return merged(citation.location for citation in citations(text))


def leading(text: str) -> tuple[tuple[Location, ...], str]:
    """The citations that open the text, and what follows them."""
    run = []
    position = 0
    for citation in citations(text):
        if not _BETWEEN.fullmatch(text, position, citation.start):
            break
        run.append(citation.location)
        position = citation.end
    return merged(run), text[position:]


def lines_in(text: str) -> tuple[range, ...]:
    """The first lines that the text cites with no file: "on lines 3-5"."""
    found = _LINES_ALONE.search(text)
    return ranges(found[found.lastgroup or 0]) if found else ()


def without_opening_lines(text: str) -> str:
    found = _LINES_ALONE.match(text)
    return text[found.end() :] if found else text


def without_citations(text: str) -> str:
    for citation in reversed(list(citations(text))):
        text = f"{text[: citation.start]} {text[citation.end :]}"
    return text


def without_closing_place(text: str) -> str:
    """ "Hoist the call (a.c:4)" without the place."""
    for citation in citations(text):
        before = _BEFORE_A_CLOSING_PLACE.search(text, 0, citation.start)
        if before and citation.location.lines and not text[citation.end :].strip(")."):
            return text[: before.start()]
    return text


def has_lines(places: Iterable[Location]) -> bool:
    return any(place.lines for place in places)


def file_name(place: Location) -> str:
    """A report may give the folder only once."""
    return place.path.rpartition("/")[2]


def overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop


def tidy_path(path: str) -> str:
    """With forward slashes, and no scheme or drive."""
    return re.sub(r"^(?:file:/*(?=/))?(?:/?[A-Za-z]:(?=/))?(?:\./)?", "", path.replace("\\", "/"))


def ranges(spans: str) -> tuple[range, ...]:
    """The lines of "47-49,54"."""
    pairs = ((int(first[:7]), int((last or first)[:7])) for first, last in _RANGE.findall(spans))
    return tuple(range(max(first, 1), max(first, last, 1) + 1) for first, last in pairs)


def merged(locations: Iterable[Location]) -> tuple[Location, ...]:
    """One location for each file, in the order first cited."""
    cited = list(locations)
    full_paths = {file_name(each): each.path for each in cited if "/" in each.path}
    lines: dict[str, dict[range, None]] = {}
    for location in cited:
        path = full_paths.get(location.path, location.path)
        lines.setdefault(path, {}).update(dict.fromkeys(location.lines))
    return tuple(Location(path, tuple(spans)) for path, spans in lines.items())


def _from_url(found: re.Match[str]) -> Citation | None:
    blob = _BLOB_URL.search(found["url"])
    return (
        Citation(Location(unquote(blob[1]), ranges(blob[2] or "")), *found.span()) if blob else None
    )


def _from_path(found: re.Match[str]) -> Citation | None:
    path = found[0].rstrip(".-")
    if "." not in path and "/" not in path and path.casefold() not in report_words().file_names:
        return None
    after = _LINES_AFTER_PATH.match(found.string, found.start() + len(path))
    assert after, "every part of the pattern is optional"
    lines = ranges(after[after.lastgroup]) if after.lastgroup else ()
    is_certain = after.lastgroup == "a"
    if not is_certain and found.string.startswith("(", found.end()) and after.lastgroup != "c":
        return None  # a call: response.json()
    if not is_certain and found["bare"] and _PRODUCT_NAME.fullmatch(path):
        return None
    path = tidy_path(path).removeprefix("@")
    return (
        Citation(Location(path, lines), found.start(), after.end())
        if _is_file(path, is_certain)
        else None
    )


def _is_file(path: str, has_line: bool) -> bool:
    words = report_words()
    folder, _, name = path.casefold().rpartition("/")
    stem, dot, extension = name.rpartition(".")
    if (
        name in words.file_names
        or stem in words.file_names
        or (stem and extension in words.extensions)
    ):
        return bool(folder or has_line or len(extension) > 1 or len(stem) > 1)
    is_extension = bool(dot and re.fullmatch(r"[a-z][a-z0-9]{0,11}", extension))
    if has_line:
        return bool(folder) or (is_extension and extension not in words.domains)
    return bool(folder) and is_extension and len(extension) <= 6 and "." not in folder.lstrip(".")
