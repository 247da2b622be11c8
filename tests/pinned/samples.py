"""Small changes, and all that the commands say about them.

A folder's `change.txt` holds files under `=== before/PATH` and `=== after/PATH`, the commit's
`=== message`, and a `=== review` of the files before. `make pin` rewrites the rest of the folder.
"""

import json
import re
from pathlib import Path

from tests.support.sandbox import Sandbox

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/change.txt"))


def outputs_of(folder, scratch):
    """The text of each pinned file, by its name."""
    _, *pieces = re.split(r"(?m)^=== (.+)\n", (folder / "change.txt").read_text())
    parts = dict(zip(pieces[::2], pieces[1::2], strict=True))
    repo = Sandbox.init(scratch / "repo")
    repo.commit("Start", _side(parts, "before/"))
    repo.branch("topic")
    repo.commit(parts["message"], _side(parts, "after/"))
    review = scratch / "review.md"
    review.write_text(parts["review"])
    described = json.loads(repo.git("pr", "--dry-run", "--lang", "en", "--json"))
    body = described.pop("body")
    return {
        "body.md": f"{body}\n",
        "pr.json": json.dumps(described, indent=1, ensure_ascii=False) + "\n",
        "card.md": repo.git("grade", "--report", review, "--since", "main", "--offline") + "\n",
    }


def _side(parts, prefix):
    return {
        name.removeprefix(prefix): text.encode()
        for name, text in parts.items()
        if name.startswith(prefix)
    }
