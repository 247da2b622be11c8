"""How `show` sets headings and people's text: as Markdown in a pipe, rendered on a terminal."""

import re

from git_mai.views.terminal import Terminal
from git_shared.terminal import is_watched, prose_width
from git_shared.text import printable, split_lines

_LOOKED_AT = 200
_BLOCK_MARKER = re.compile(r"(?m)^<!-- git-pr:(begin|end) [\w =:.-]* -->$\n{0,2}")
# Lines of a user's text that would pass for ours.
_LOOKALIKE = re.compile(
    r"[\W_]*?(\*\*[^*]*\d[^*]*\*\*\s+\(|## (Comments|Diff|Full Diff)\s*$|review: [✅❌⏳])"
)


class Look:
    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.paint = terminal.paint

    def heading(self, text: str) -> str:
        return self.paint("bold", f"## {text}")

    def signature(self, when: str, who: str) -> str:
        return self.paint("bold", f"**{when}** ({who})")

    def prose(self, text: str, margin: int = 0) -> str:
        """`margin` is the number of columns that will stand before each line."""
        lines = _BLOCK_MARKER.sub("", printable(text)).rstrip("\n").splitlines()
        return "\n".join(
            f"> {line}" if _LOOKALIKE.match(line[:_LOOKED_AT]) else line for line in lines
        )


class _Rendered(Look):
    def heading(self, text: str) -> str:
        return self.paint("bold", f"── {text} ".ljust(prose_width(), "─"))

    def signature(self, when: str, who: str) -> str:
        time = re.sub(r"T(\d\d:\d\d):\d\dZ$", r" \1", when)
        return f"{self.paint('bold', who)} {self.paint('dim', time)}"

    def prose(self, text: str, margin: int = 0) -> str:
        """Behind a bar, so that no line of it can pass for one of ours."""
        from git_shared.terminal_markdown import rendered

        lines = rendered(
            text,
            prose_width() - margin - 2,
            has_colour=self.terminal.has_colour,
            diagram_note="To see the diagram, add --web.",
        )
        bar = self.paint("dim", "▏")
        return "\n".join(bar + (line and f" {line}") for line in split_lines(lines))


def look_of(terminal: Terminal) -> Look:
    return _Rendered(terminal) if is_watched() else Look(terminal)
