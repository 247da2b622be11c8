"""What changed inside a text that has no syntax tree: a query, a long string or a template."""

import re
from collections.abc import Iterator
from itertools import accumulate

from git_pr.behaviour.model import Behaviour, Deed, Subject
from git_pr.behaviour.quotes import LONG, scrubbed, tidy
from git_pr.behaviour.rules import fact, rules, stems
from git_shared.diff.runs import runs_of
from git_shared.place import Place
from git_shared.redaction import HIDDEN, redact

_LONGEST = 60_000
_IN_STRING = {"text_gains": "string_gains", "text_loses": "string_loses"}
_MOST_RUNS = 2
_MOST_NAMES = 4
_PIECE = re.compile(
    r"\{\{.{0,80}?\}\}|\{%.{0,80}?%\}|<%.{0,80}?%>|[\w:@.-]+=\"[^\"]{0,80}\"|[^\s<>]+|\S"
)
_ATTRIBUTE = re.compile(r'[\w:@.-]+="[^"]*"')
_NUMBER = re.compile(r"\b\d{3,}\b")
_NAME = re.compile(r"\b[a-z]+(?:[A-Z_]\w+)+")
_FROM_A_VALUE = (
    r"(?i)(?:\(\s*(?!delete\b)\w+|\bdistinct)\s+from\b"  # as in `extract(year from day)`
)
_NO_NEWS = re.compile(r"\b\w+\.(?=\w)|[\s\"]|(?<=\$)\d+")  # an alias, layout, a parameter's number


def of_string(old: str, new: str, place: Place, subject: Subject) -> Iterator[Behaviour]:
    if max(len(old), len(new)) > _LONGEST:
        return
    old, new = redact(old, place.path), redact(new, place.path)
    is_query = rules().query.search(old) and rules().query.search(new)
    deeds = _in_query(old, new) if is_query else []
    edits = [one._replace(kind=_IN_STRING.get(one.kind, one.kind)) for one in differences(old, new)]
    deeds = deeds or edits or ([Deed("query_changed")] if is_query else [])
    if not deeds and (names := _new_names(old, new)):
        deeds = [Deed("text_names", names)]
    yield from (fact(deed, place, subject) for deed in deeds)


def differences(old: str, new: str) -> list[Deed]:
    """The words that came and went, if they are few."""
    sides = [list(_PIECE.finditer(text)) for text in (old, new)]
    before, after = ([piece[0] for piece in side] for side in sides)
    runs = [run for run in runs_of(before, after) if not run.is_equal]
    each = (pair for run in runs for pair in _pairs(sides[0][run.old], sides[1][run.new]))
    pairs = list(dict.fromkeys(each))
    texts = [text for pair in pairs for text in pair if text]
    if len(pairs) > _MOST_RUNS or not all(map(_stands_alone, texts)):
        return []
    if any(
        was
        and now
        and " " in was + now
        and len(was + now) > LONG / 2
        and not stems(was) & stems(now)
        for was, now in pairs
    ):
        return []  # they only stand in the same place
    if _may_be_secret(old) or _may_be_secret(new):
        return []
    return [
        Deed("text_replaced", (now,), was=was)
        if was and now
        else Deed("text_gains" if now else "text_loses", (now or was,))
        for was, now in pairs
        if was.rstrip(".") != now.rstrip(".") and (now, was) not in pairs  # or else it only moved
    ]


def in_full(old: str, new: str) -> list[Deed]:
    """Both, if each is short and whole."""
    was, now = (tidy(" ".join(text.split())).rstrip("{,: ") for text in (old, new))
    for text in (was, now):
        is_whole = not text.startswith("}") and all(
            text.count(opening) == text.count(end) for opening, end in ("()", "[]", "{}")
        )
        if len(text) > LONG or not is_whole or scrubbed(text) != text or _may_be_secret(text):
            return []
    return [Deed("line_replaced", (now,), was=was)] if was and now and was != now else []


def _may_be_secret(text: str) -> bool:
    return HIDDEN in redact(_NUMBER.sub('"value"', text))


def tables_in(query: str) -> list[str]:
    query = re.sub(_FROM_A_VALUE, " ", query)
    own = {name.lower() for name in re.findall(r"(?i)(\w+)\s+as\s*\(", query)}
    names = re.findall(r"(?i)\b(?:from|join|into|^\s*update)\s+\"?([a-z_]\w*)\b(?![.(])", query)
    return [name for name in names if name.lower() not in own]


def _pairs(old: list[re.Match[str]], new: list[re.Match[str]]) -> list[tuple[str, str]]:
    """Attributes of markup are paired by their names."""
    if not old or len(new) < 2 or not all(_ATTRIBUTE.fullmatch(one[0]) for one in (*old, *new)):
        return [(_span(old), _span(new))]
    was, now = ({one[0].partition("=")[0]: _span([one]) for one in side} for side in (old, new))
    pairs = ((was.get(name, ""), now.get(name, "")) for name in now | was)
    return [pair for pair in pairs if pair[0].replace("?.", ".") != pair[1]]


def _span(pieces: list[re.Match[str]]) -> str:
    text = pieces[0].string[pieces[0].start() : pieces[-1].end()] if pieces else ""
    return scrubbed(tidy(" ".join(text.split()))).rstrip(",;:")


def _stands_alone(text: str) -> bool:
    depths = accumulate(
        (one in "({<") - (one in ")}>") for one in text.replace("=>", "").replace("->", "")
    )
    steps = [0, *depths]
    is_balanced = min(steps) == steps[-1] == 0 and text.count('"') % 2 == 0
    is_balanced &= text.startswith("'") <= (text.count("'") > 1)
    is_balanced &= not text.startswith(("' ", '" ')) and not text.endswith("\\")  # between strings
    return len(text) <= LONG and is_balanced and any(map(str.isalnum, text))


def _in_query(old: str, new: str) -> list[Deed]:
    before, after = _parts(old), _parts(new)
    came = tuple(text for key, text in after.items() if key not in before)
    went = tuple(text for key, text in before.items() if key not in after)
    changes = (("query_gains", came), ("query_loses", went))
    return [Deed(kind, parts) for kind, parts in changes if parts]


def _parts(query: str) -> dict[str, str]:
    """Those that compare two columns come last: they only say how tables are joined."""
    query = re.sub(_FROM_A_VALUE, " ", query)
    parts = [" ".join(found[0].split()) for found in rules().query_parts.finditer(query)]
    parts.sort(key=lambda part: part.count(".") > 1)
    return {_NO_NEWS.sub("", part.lower()): scrubbed(part) for part in parts}


def _new_names(old: str, new: str) -> tuple[str, ...]:
    names = dict.fromkeys(name for name in _NAME.findall(new) if name not in old)
    return tuple(map(scrubbed, names)) if len(names) <= _MOST_NAMES * 2 else ()
