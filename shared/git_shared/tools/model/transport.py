"""The two ways to reach a model: a local command, or an OpenAI-compatible endpoint."""

import json
import os
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

from git_shared.errors import Failure
from git_shared.tools import process
from git_shared.tools.model.schema import Nonsense, Schema

if TYPE_CHECKING:
    from requests import PreparedRequest

_LONGEST_REPLY_BYTES = 256 * 1024
_MOST_ANSWER_TOKENS = 1500
_UNKNOWN_PARAMETER = (400, 422)


@dataclass(frozen=True)
class Prompt:
    instructions: str
    material: str
    schema: Schema


@dataclass(frozen=True)
class Command:
    """A shell command that reads the prompt and prints the answer."""

    line: str
    folder: Path
    timeout: float

    @property
    def identity(self) -> str:
        return self.line

    def send(self, prompt: Prompt) -> str:
        text = f"{prompt.instructions}\n\n{prompt.material}\n".encode(errors="replace")
        try:
            done = process.run(
                ["sh", "-c", self.line],
                cwd=self.folder,
                stdin=text,
                timeout=self.timeout,
                check=False,
            )
        except process.ToolTimedOut:
            raise Failure(f"review.modelCommand gave no answer in {self.timeout:g} s") from None
        if done.status:
            raise process.ToolFailed("review.modelCommand", done)
        return done.stdout[:_LONGEST_REPLY_BYTES].decode(errors="replace")


@dataclass(frozen=True)
class Endpoint:
    url: str
    model: str
    timeout: float

    @property
    def identity(self) -> str:
        return f"{self.url} {self.model}"

    def send(self, prompt: Prompt) -> str:
        # requests limits each read, not the whole: a server that trickles would never time out.
        reply: Future[str] = Future()

        def converse() -> None:
            try:
                reply.set_result(self._converse(prompt))
            except Exception as error:
                reply.set_exception(error)

        Thread(target=converse, daemon=True).start()
        try:
            return reply.result(self.timeout)
        except TimeoutError:
            raise Failure(f"review.modelUrl gave no answer in {self.timeout:g} s") from None

    def _converse(self, prompt: Prompt) -> str:
        messages = [
            {"role": "system", "content": prompt.instructions},
            {"role": "user", "content": prompt.material},
        ]
        plain = {"model": self.model, "messages": messages}
        shape = {"name": "answer", "strict": True, "schema": prompt.schema}
        extras = {
            "temperature": 0,
            "max_tokens": _MOST_ANSWER_TOKENS,
            "response_format": {"type": "json_schema", "json_schema": shape},
        }
        status, body = self._post(plain | extras)
        if status in _UNKNOWN_PARAMETER:  # each of the extras is refused by some server
            status, body = self._post(plain)
        if status != 200:
            raise Failure(f"review.modelUrl answered HTTP {status}")
        try:
            return str(json.loads(body)["choices"][0]["message"]["content"])
        except (ValueError, LookupError, TypeError, RecursionError):
            raise Nonsense("review.modelUrl did not answer with a chat completion") from None

    def _post(self, payload: dict[str, Any]) -> tuple[int, bytes]:
        import requests

        path = "/chat/completions"
        base, mark, query = self.url.partition("?")
        url = base.rstrip("/").removesuffix(path) + path + mark + query
        body = b""
        try:
            # A redirect would carry the code to a host that the user never named.
            with requests.post(
                url, json=payload, auth=_add_key, allow_redirects=False, stream=True
            ) as response:
                for chunk in response.iter_content(_LONGEST_REPLY_BYTES):
                    body += chunk
                    if len(body) > _LONGEST_REPLY_BYTES:
                        raise Nonsense("its answer is too long")
                return response.status_code, body
        except (requests.RequestException, ValueError) as error:
            # Only the kind: the message can repeat the URL or the key.
            raise Failure(f"cannot reach review.modelUrl ({type(error).__name__})") from None


def _add_key(request: "PreparedRequest") -> "PreparedRequest":
    """Given as `auth`, which also keeps requests from sending a password from ~/.netrc."""
    if key := os.environ.get("GIT_REVIEW_API_KEY", os.environ.get("OPENAI_API_KEY", "")).strip():
        request.headers["Authorization"] = f"Bearer {key}"
    return request


Transport = Command | Endpoint
