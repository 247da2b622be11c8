"""Context7's client, asked where a library's documentation is. Only its name is ever sent."""

import json
import re
from time import monotonic
from typing import Any

from git_shared.errors import Failure
from git_shared.tools import process

MOST_CALLS = 3
TIME_LIMIT_SECONDS = 10  # for all calls together: ctx7 has none of its own

_NAME = re.compile(r"[@\w][\w@./:-]{0,213}", re.ASCII)
_LIBRARY_ID = re.compile(r"(?:/\w[\w.@-]*){2,3}", re.ASCII)
_LINK = re.compile(r"https?://[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:[/?#][\w.~:/?#@!&+,;=%-]*)?", re.ASCII)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_QUIET = {"CTX7_TELEMETRY_DISABLED": "1", "NO_COLOR": "1", "FORCE_COLOR": None}


class Ctx7:
    """One run's allowance of calls and time. A call that goes wrong raises Failure."""

    def __init__(self, base_url: str | None) -> None:
        self.calls_left = MOST_CALLS
        self._options = [f"--base-url={base_url}"] if base_url else []
        self._deadline = monotonic() + TIME_LIMIT_SECONDS

    def find_library(self, name: str) -> str | None:
        """The id of the library of exactly this name. The search also returns look-alikes."""
        if not _NAME.fullmatch(name):
            return None
        for result in _records(self._ask("library", name)):
            library_id = result.get("id")
            if is_library_id(library_id) and _is_named(name, result["id"], result.get("title")):
                return str(library_id)
        return None

    def find_link(self, library_id: str, name: str) -> str | None:
        """The address of a page that Context7 took the library's documentation from."""
        answer = self._ask("docs", library_id, name)
        if not isinstance(answer, dict):
            return None
        sources = [
            *(snippet.get("pageId") for snippet in _records(answer.get("infoSnippets"))),
            *(snippet.get("codeId") for snippet in _records(answer.get("codeSnippets"))),
        ]
        links = (re.sub(r"#_snippet_\d+$", "", str(source)) for source in sources)
        return next(filter(_LINK.fullmatch, links), None)

    def _ask(self, *args: str) -> Any:
        self.calls_left -= 1
        try:
            done = process.run(
                ["ctx7", *self._options, *args, "--json"],
                env=_QUIET,
                timeout=max(self._deadline - monotonic(), 0),
                check=False,
            )
        except process.ToolTimedOut:
            raise Failure(f"ctx7 gave no answer within {TIME_LIMIT_SECONDS} s") from None
        if done.status:
            raise Failure(f"ctx7 failed: {_COLOUR.sub('', done.complaint).strip('✖ ')}")
        try:
            return json.loads(done.stdout)
        except ValueError:  # with no results it prints a sentence, even under --json
            return None


def is_library_id(value: object) -> bool:
    return isinstance(value, str) and bool(_LIBRARY_ID.fullmatch(value))


def _records(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _is_named(name: str, library_id: str, title: object) -> bool:
    """`next` is /vercel/next.js, `@tanstack/query` is /tanstack/query, and so is its Go path."""
    owner, project = library_id.split("/")[1:3]
    wanted = _plain(re.sub(r"^github\.com/|^.*:|/v\d+$", "", name))
    return wanted in map(_plain, (project, f"{owner}/{project}", str(title)))


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold().removesuffix(".js"))
