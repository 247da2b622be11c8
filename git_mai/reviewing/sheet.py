"""The file that a review is written in: the diff and its threads, quoted as in a mail."""

import re
from collections.abc import Iterator, Sequence

from git_mai.reviewing.batch import Version, as_word
from git_mai.reviewing.patch import PatchLine, Role
from git_mai.reviewing.threads import Placed, inline
from git_mai.views.discussion import place_text, state_text
from git_shared.notes.model import OPEN, PullRequest
from git_shared.text import one_line, printable, shorten, split_lines

HELP = "> #"
THREAD = "> |"
THREAD_HEADER = re.compile(r"> \| (?:↳ )?\[([^\]\s]+)\]")
_COMMIT = "([0-9a-f]{40,64})"
VERSION = re.compile(rf"> # Of (\S+): {_COMMIT}\.\.{_COMMIT}, into (\S+) at {_COMMIT}")
UNSHOWN = ("index ", "--- ", "+++ ")  # of a file's header

_CODE_LINES = 3
_WIDTH = 100
_INSTRUCTIONS = """\
The verdict is accept, reject, or nothing; "later" keeps this as a draft. A summary goes under it.
Type under a line to comment on it, and under a file's name for the whole file.
For several lines, put a line with only [ above the first.
Type under a thread to reply; a line with only /resolve, /withdraw or /reopen settles it.
Lines that start with > are not stored. You can delete them, but not change them."""


def sheet(
    pull: PullRequest, version: Version, lines: Sequence[PatchLine], threads: Sequence[Placed]
) -> str:
    under = inline(threads, lines)
    rows = ["Verdict: ", "", *(f"{HELP} {line}".rstrip() for line in _head(pull, version))]
    for placed in under.get(None, ()):
        rows += _thread(placed, shows_code=True)
    for at, line in enumerate(lines):
        if line.text.startswith("diff --git "):
            rows.append("")
        if is_shown(line):
            rows.append(quoted(line))
        for placed in under.get(at, ()):
            rows += _thread(placed, shows_code=line.role is Role.FILE)
    return "\n".join(rows) + "\n"


def is_shown(line: PatchLine) -> bool:
    return not (line.role is Role.FILE and line.text.startswith(UNSHOWN))


def quoted(line: PatchLine) -> str:
    return printable(f"> {line.text}".removesuffix("\r"))


def _head(pull: PullRequest, version: Version) -> Iterator[str]:
    yield one_line(
        f"{pull.title}  ({pull.source} → {pull.target}, by {pull.author or 'anonymous'})"
    )
    yield f"Its description: git mai pr show {as_word(pull.id)}"
    yield ""
    yield from _INSTRUCTIONS.split("\n")
    yield ""
    base, head, target, into = version
    yield f"Of {as_word(pull.id)}: {base}..{head}, into {into} at {target}"


def _thread(placed: Placed, *, shows_code: bool) -> Iterator[str]:
    """People's text is indented, so none of it can pass for a header."""
    thread = placed.thread
    for comment, place in zip(placed.comments, placed.places, strict=True):
        is_first = comment is thread.first
        parts = [
            f"{'' if is_first else '↳ '}[{as_word(comment.id) or '-'}]",
            comment.author or "anonymous",
            {True: "accepted", False: "requested changes", None: ""}[comment.verdict],
            f"on {place_text(comment, place)}" if place and shows_code else "",
            state_text(thread) if is_first else "",
        ]
        yield f"{THREAD} {one_line(' '.join(parts))}:"
        said = split_lines(printable(comment.body))
        if thread.state != OPEN:
            yield from (f"{THREAD}     {shorten(line, _WIDTH)}".rstrip() for line in said[:1])
            return
        code = place.code[:_CODE_LINES] if place and shows_code else ()
        yield from (f"{THREAD}     │ {printable(shorten(line, _WIDTH))}".rstrip() for line in code)
        yield from (f"{THREAD}     {line}".rstrip() for line in said)
