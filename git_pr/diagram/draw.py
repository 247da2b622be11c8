"""The diagram of a branch, as Markdown."""

from typing import Literal

from git_pr.diagram.drawing.flowchart import draw_flowchart
from git_pr.diagram.drawing.sequence import draw_sequence
from git_pr.diagram.mapping.chart import chart_change
from git_pr.diagram.tables import style, words_in
from git_pr.facts.model import Facts
from git_shared.markdown import fence

_DRAWERS = {"flowchart": draw_flowchart, "sequence": draw_sequence}


def draw_diagram(
    facts: Facts, *, kind: Literal["flowchart", "sequence"], language: str
) -> tuple[str, ...]:
    """Renditions, each a fenced diagram and its caption, and each shorter than the one before."""
    if not facts.branch.files:
        return ()
    change = chart_change(facts)
    words = words_in(language)
    renditions: list[str] = []
    for size in style().sizes:
        lines, sentences = _DRAWERS[kind](change, size, words)
        caption = words.say("caption.space").join(filter(None, sentences))
        rendition = fence("\n".join(lines), "mermaid") + (caption and f"\n\n{caption}")
        if not renditions or len(rendition) < len(renditions[-1]):
            renditions.append(rendition)
    return tuple(renditions)
