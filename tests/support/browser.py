"""Pages in the real Chromium. It is slow to start, so one serves all the tests of a process."""

import atexit
import json
import shutil
import subprocess
from functools import cache

import pytest

from git_shared.page import mermaid
from tests.support.tools import NODE_TOOLS

needs_browser = pytest.mark.needs("chromium", "playwright-core", "mermaid")


class Tab:
    """Opening one closes the last. `cdn` is "up", "down", or "altered" to serve other bytes."""

    def __init__(self, path, *, width=1280, scheme="light", cdn="up", runs_scripts=True):
        options = {"viewport": {"width": width, "height": 700}, "colorScheme": scheme}
        _ask("open", path.as_uri(), {**options, "cdn": cdn, "javaScriptEnabled": runs_scripts})

    def value(self, expression):
        return _ask("evaluate", expression)

    def each(self, selector, expression):
        """The expression's value for every element `e` that matches."""
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.value(f"{found}.map((e) => {expression})")

    def texts(self, selector):
        return self.each(selector, r"e.textContent.trim().replace(/\s+/g, ' ')")

    def press(self, *keys):
        for key in keys:
            _ask("press", key)

    def wait_for(self, selector):
        _ask("waitFor", selector)

    def prefer(self, scheme):
        _ask("prefer", scheme)

    @property
    def requests(self):
        """Those that the content policy stopped are among them."""
        return _ask("seen")["requests"]

    @property
    def complaints(self):
        return _ask("seen")["complaints"]


def _ask(*request):
    node = _node()
    print(json.dumps(request), file=node.stdin, flush=True)
    line = node.stdout.readline()
    assert line, "Node stopped; its error is in the captured stderr"
    answer = json.loads(line)
    assert "error" not in answer, answer["error"]
    return answer["value"]


@cache
def _node():
    command = ["node", NODE_TOOLS / "drive-browser.js", shutil.which("chromium"), mermaid.URL]
    pipe = subprocess.PIPE
    node = subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8")
    atexit.register(node.communicate)
    return node
