"""Small pieces of Markdown that several blocks share."""

from collections.abc import Iterable, Sequence


def folded(summary: str, content: str) -> str:
    """Content that GitHub shows on a click. The summary is HTML: give it only our own words."""
    return f"<details>\n<summary>{summary}</summary>\n\n{content}\n\n</details>"


def bullets(items: Iterable[str], marker: str = "- ") -> str:
    return "\n".join(marker + item for item in items)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The cells are Markdown already; a bar inside a code span would still end its cell."""
    lines = (header, ["---"] * len(header), *([_cell(cell) for cell in row] for row in rows))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _cell(text: str) -> str:
    return text.replace("\\|", "|").replace("|", "\\|")
