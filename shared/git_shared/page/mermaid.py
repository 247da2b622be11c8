"""Where a page gets Mermaid from."""

import re
from pathlib import Path
from typing import NamedTuple

from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.files import read_text
from git_shared.git.repository import Repository

# The version in tests/node/package.json; a test holds the two, and the hash, together.
URL = "https://cdn.jsdelivr.net/npm/mermaid@11.17.2/dist/mermaid.min.js"
INTEGRITY = "sha384-EOXBFmc3gx5mb+vn0vPvvGqACToJD24hhacX5Yx+8NUUQrHIle/Qi5Bg9o3zKwW2"
_SETTING = "review.mermaid"
_ENDS_A_SCRIPT = re.compile(r"<(?=!--|/?script)", re.IGNORECASE)


class Mermaid(NamedTuple):
    excuse: str  # what the page says if Mermaid does not start
    url: str = ""
    integrity: str = ""
    code: str = ""  # a local copy, which goes into the page


def find_mermaid(repo: Repository) -> Mermaid:
    """Whoever names a local copy wants no request made, even if that copy is unusable."""
    if not repo.config(_SETTING):
        excuse = (
            "Mermaid did not load from cdn.jsdelivr.net, or failed its integrity check. "
            f"To draw offline, name a local copy: git config {_SETTING} /path/to/mermaid.min.js"
        )
        return Mermaid(excuse, URL, INTEGRITY)
    path = repo.root / Path(repo.git("config", "--type=path", _SETTING).text)
    try:
        code = read_text(path).replace("\r", "\n")  # as a browser reads it, before it hashes it
    except Failure as failure:
        warn(f"the page has no diagram; check git config {_SETTING}: {failure}")
        return Mermaid(f"the copy of Mermaid in git config {_SETTING} could not be read.")
    excuse = f"the file in git config {_SETTING} did not start; name Mermaid's dist/mermaid.min.js."
    return Mermaid(excuse, code=_ENDS_A_SCRIPT.sub(r"\\x3C", code))
