"""What files, routes and symbols are called in a diagram."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import accumulate

from git_pr.description.wording import Wording
from git_pr.diagram.parts import ChangeMap, Kind, Layer, Part
from git_pr.diagram.tables import conventions, style
from git_shared.redaction import redact

_MOST_LINES = 3
_SLACK = 4  # characters that are not worth a cut or another line


def short_paths(paths: Collection[str]) -> dict[str, str]:
    """The shortest ending of each path that tells it from the others, and says something."""
    steps = {path: path.removesuffix("/").split("/") for path in paths}
    endings = Counter(
        tuple(own[-size:]) for own in steps.values() for size in range(1, len(own) + 1)
    )

    def shortest(path: str) -> str:
        own = steps[path]
        is_bare = path.endswith("/") or conventions().bare_names.search(own[-1])
        is_echo = own[-2:-1] == own[-1].split(".")[:1]  # as in `list/list.go`
        least = 2 + (own[-2:-1] == ["src"]) if is_bare and not is_echo else 1
        sizes = (size for size in range(least, len(own)) if endings[tuple(own[-size:])] == 1)
        return "/".join(own[-next(sizes, len(own)) :]) + "/" * path.endswith("/")

    return {path: shortest(path) for path in paths}


def fitted(name: str, width: int = 0) -> str:
    """Cut in the middle, since both ends of a path or a name tell the most."""
    width = width or style().limits.label_width + _SLACK
    return name if len(name) <= width else f"{name[: width // 3]}…{name[width // 3 + 1 - width :]}"


def undated(file: str) -> str:
    """A long name without the time and the hash that a migration's starts with."""
    is_long = len(file) > style().limits.label_width
    return re.sub(r"^\d[\d._-]{7,}(?:[\da-f]{12}_)?(?=[A-Za-z]{3})", "…", file) if is_long else file


def wrapped(name: str) -> list[str]:
    """On lines of a label's width, broken between words. A very long one loses its middle."""
    width = style().limits.label_width
    name = fitted(name, _MOST_LINES * width)
    lines = []
    while len(name) > width + _SLACK:
        head = re.match(r".{8,}(?:[ _/.-](?=.)|[a-z](?=[A-Z]))", name[: width + 1])
        size = head.end() if head else width
        lines.append(name[:size])
        name = name[size:]
    return [*lines, name]


def outside_name(part: Part, words: Wording) -> str:
    name = fitted(part.ref.name)
    return name if part.kind is Kind.SYSTEM else words.say(part.kind, name=name)


def route_names(part: Part, words: Wording) -> list[str]:
    """`GET, POST /users` for two routes with one path."""
    methods: dict[str, dict[str, None]] = defaultdict(dict)
    for route in part.routes:
        methods[fitted(redact(route.path), 2 * style().limits.label_width)][route.method] = None
    if part.layer is Layer.FRONTEND:
        return [words.say("page", path=path) for path in methods]
    return [f"{', '.join(filter(None, own))} {path}".lstrip() for path, own in methods.items()]


def listed(names: Iterable[str], words: Wording, width: int | None = None) -> str:
    """The first, as many more as fit the width, and a count of the rest."""
    distinct = list(dict.fromkeys(names))
    ends = accumulate(len(name) + len(", ") for name in distinct)
    shown = max(1, sum(end <= (width or style().limits.list_width) for end in ends))
    items = ", ".join(distinct[:shown])
    rest = len(distinct) - shown
    return words.say("more", items=items, count=rest) if rest > 0 else items


def left_out(change: ChangeMap, words: Wording) -> str:
    """The caption's sentence about the files that are not drawn."""
    roles = Counter(file.role for file in change.left_out).most_common()
    items = [
        words.say("caption.role", role=words.say(f"role.{role}"), count=count)
        for role, count in roles
    ]
    return words.say("caption.left_out", items=words.row(items)) if items else ""
