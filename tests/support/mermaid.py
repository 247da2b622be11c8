"""What the real Mermaid makes of diagrams. Tests that use it are marked `needs("mermaid")`."""

import atexit
import json
import re
import subprocess
from dataclasses import dataclass
from functools import cache

from tests.support.tools import NODE_TOOLS


@dataclass(frozen=True)
class Diagram:
    nodes: list[dict]  # id and label; in a flowchart also shape, colour and group
    edges: list[dict]  # start, end, label and stroke; a sequence's notes are among them


def diagrams_in(markdown):
    """The source of each Mermaid block."""
    return [block[1] for block in re.findall(r"(?ms)^(`{3,})mermaid\n(.*?)\n\1$", markdown)]


def parse(sources):
    """One Diagram for each source. A syntax error fails the test."""
    return [_parse(source) for source in sources]


def _parse(source):
    node = _node()
    print(json.dumps(source), file=node.stdin, flush=True)
    answer = node.stdout.readline()
    assert answer, "Node stopped; its error is in the captured stderr"
    result = json.loads(answer)
    assert "error" not in result, f"{result['error']}\n{source}"
    return Diagram(**result)


@cache
def _node():
    """Loading Mermaid takes a second or two, so one process serves all the tests."""
    script = NODE_TOOLS / "read-diagrams.js"
    pipe = subprocess.PIPE
    node = subprocess.Popen(["node", script], stdin=pipe, stdout=pipe, encoding="utf-8")
    atexit.register(node.communicate)
    return node
