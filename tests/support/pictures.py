"""Drawing a branch of a real repository, and reading the picture back through Mermaid."""

import re
from dataclasses import dataclass

from git_pr.branch.gather import gather_branch
from git_pr.branch.model import Span
from git_pr.diagram.draw import draw_diagram
from git_pr.facts.model import Facts
from git_shared.git.repository import Repository
from tests.support import mermaid


@dataclass(frozen=True)
class Picture:
    """Nodes are known by the first line of their label."""

    markdown: str
    nodes: dict  # without the legend's
    legend: list
    arrows: list  # start, end, label and stroke, in order
    numbers: list  # Mermaid's own for each arrow

    @property
    def edges(self):
        return {(start, end) for start, end, _, _ in self.arrows}

    @property
    def caption(self):
        return self.markdown.rpartition("```")[2].removesuffix("</details>").strip()

    @property
    def is_folded(self):
        return self.markdown.startswith("<details>")

    @property
    def news(self):
        """What the colour of each arrow says."""
        paints = re.findall(r"linkStyle ([\d,]+) stroke:(#\w+)", self.markdown)
        names = {"#16a34a": "came", "#d97706": "edited", "#dc2626": "went"}
        painted = {int(at): names[colour] for ats, colour in paints for at in ats.split(",")}
        numbered = zip(self.numbers, self.arrows, strict=True)
        return {arrow[:2]: painted.get(at, "") for at, arrow in numbered}

    def look(self, title):
        node = self.nodes[title]
        return node["group"], node["shape"], node["colour"]


def renditions(repo, before, after, *, kind="flowchart", language="en"):
    base = repo.commit("Start", before)
    head = repo.commit("Change", after)
    repository = Repository.discover(repo.path)
    branch = gather_branch(repository, Span("main", "topic", base, base, head))
    return draw_diagram(Facts(branch), kind=kind, language=language)


def draw(repo, before, after, **options):
    return read(renditions(repo, before, after, **options)[0])


def read(markdown):
    (diagram,) = mermaid.parse(mermaid.diagrams_in(markdown))
    own = [node for node in diagram.nodes if node["id"][0] in "np"]
    titles = {node["id"]: node["label"].partition("\n")[0] for node in own}
    return Picture(
        markdown=markdown,
        nodes={titles[node["id"]]: node for node in own},
        legend=[node["label"] for node in diagram.nodes if node.get("group") == "Legend"],
        numbers=[at for at, edge in enumerate(diagram.edges) if edge["stroke"] != "invisible"],
        arrows=[
            (titles[edge["start"]], titles[edge["end"]], edge["label"], edge["stroke"])
            for edge in diagram.edges
            if edge["stroke"] != "invisible"
        ],
    )
