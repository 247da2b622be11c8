"""What the real Mermaid makes of diagrams. Tests that use it are marked `needs("mermaid")`."""

import json
import re
import subprocess
from dataclasses import dataclass

from tests.support.tools import NODE_TOOLS


@dataclass(frozen=True)
class Diagram:
    nodes: list[dict]  # id and label; in a flowchart also shape, colour and group
    edges: list[dict]  # start, end, label and stroke; a sequence's notes are among them


def diagrams_in(markdown):
    """The source of each Mermaid block."""
    return [block[1] for block in re.findall(r"(?ms)^(`{3,})mermaid\n(.*?)\n\1$", markdown)]


def parse(sources):
    """One Diagram for each source, all from one Node process. A syntax error fails the test."""
    done = subprocess.run(
        ["node", NODE_TOOLS / "read-diagrams.js"],
        input=json.dumps(sources),
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    results = json.loads(done.stdout)
    for source, result in zip(sources, results, strict=True):
        assert "error" not in result, f"{result['error']}\n{source}"
    return [Diagram(**result) for result in results]
