"""The diagram of a branch, as Markdown."""

from typing import Literal

from git_pr.description.markup import folded, paragraphs
from git_pr.diagram.drawing.flowchart import draw_flowchart
from git_pr.diagram.mapping.chart import chart_change
from git_pr.diagram.tables import style, words_in
from git_pr.facts.model import Facts
from git_shared.markdown import fence


def draw_diagram(
    facts: Facts, *, kind: Literal["flowchart", "sequence"], language: str, is_folded: bool = False
) -> tuple[str, ...]:
    """Renditions, each a fenced diagram and its caption, and each shorter than the one before.

    One that would add nothing to the text is folded in any case.
    """
    if not facts.branch.files:
        return ()
    draw = draw_flowchart
    if kind == "sequence":
        from git_pr.diagram.drawing.sequence import draw_sequence

        draw = draw_sequence
    change = chart_change(facts)
    words = words_in(language)
    renditions: list[str] = []
    for size in style().sizes:
        lines, sentences, is_telling = draw(change, size, words)
        caption = words.say("caption.space").join(filter(None, sentences))
        text = paragraphs(fence("\n".join(lines), "mermaid"), caption)
        if is_folded or not is_telling:
            text = folded(words.say("fold.diagram"), text)
        if not renditions or len(text) < len(renditions[-1]):
            renditions.append(text)
    return tuple(renditions)
