"""A model behind an OpenAI-compatible endpoint."""

import json
import os
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from time import monotonic, sleep, time
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urlsplit

from msgspec import Struct

from git_shared.errors import Failure
from git_shared.redaction import HIDDEN
from git_shared.text import MEGABYTE, one_line, shorten
from git_shared.tools.model.schema import Nonsense
from git_shared.tools.model.transport import LONGEST_COMPLAINT, Prompt, too_slow

if TYPE_CHECKING:
    from requests import PreparedRequest

_LONGEST_REPLY_BYTES = 2 * MEGABYTE  # with the model's thinking
_UNKNOWN_PARAMETER = (400, 422)
_BUSY = (429, 503)
_MOST_WAITS = 3


class _Response(NamedTuple):
    status: int
    body: bytes
    retry_after: str


class Endpoint(Struct, frozen=True):
    url: str
    model: str
    timeout: float

    @property
    def identity(self) -> str:
        return f"{self.url} {self.model}"

    @property
    def exposes_key(self) -> bool:
        """Whether a key would go to another machine unencrypted."""
        from ipaddress import ip_address

        try:
            address = urlsplit(self.url)
        except ValueError:
            return False  # nothing will be sent
        is_local = address.hostname == "localhost"
        with suppress(ValueError):
            number = ip_address(address.hostname or "")
            is_local = number.is_loopback or number.is_unspecified
        return address.scheme == "http" and not is_local and bool(_key())

    def send(self, prompt: Prompt) -> str:
        # requests limits each read, not the whole: a server that trickles would never time out.
        reply: Future[str] = Future()
        deadline = monotonic() + self.timeout

        def converse() -> None:
            try:
                reply.set_result(_content(self._converse(prompt, deadline)))
            except Exception as error:
                reply.set_exception(error)

        Thread(target=converse, daemon=True).start()
        try:
            return reply.result(self.timeout)
        except TimeoutError:
            raise too_slow("review.modelUrl", self.timeout) from None

    def _converse(self, prompt: Prompt, deadline: float) -> _Response:
        messages = [
            {"role": "system", "content": prompt.instructions},
            {"role": "user", "content": prompt.material},
        ]
        shape = {"name": "answer", "strict": True, "schema": prompt.schema}
        # Some server refuses each of these; the less needed comes first. There is no cap on
        # tokens, since a reasoning model's thinking would use it up.
        extras: dict[str, object] = {
            "temperature": 0,
            "response_format": {"type": "json_schema", "json_schema": shape},
        }
        waits = 0
        while True:
            response = self._post({"model": self.model, "messages": messages, **extras})
            pause = _seconds(response.retry_after) if response.status in _BUSY else None
            if pause is not None and waits < _MOST_WAITS and monotonic() + pause < deadline:
                waits += 1
                sleep(pause)
            elif response.status in _UNKNOWN_PARAMETER and extras:
                named = (name for name in extras if name.encode() in response.body)
                del extras[next(named, next(iter(extras)))]
            else:
                return response

    def _post(self, payload: dict[str, Any]) -> _Response:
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
                return _Response(
                    response.status_code, body, response.headers.get("Retry-After", "")
                )
        except (requests.RequestException, ValueError) as error:
            # Only the kind: the message can repeat the URL or the key.
            raise Failure(f"cannot reach review.modelUrl ({type(error).__name__})") from None


def _content(response: _Response) -> str:
    answer = None
    with suppress(ValueError, RecursionError):
        answer = json.loads(response.body)
    complaint = _complaint(answer)
    if response.status != 200 or (complaint and "choices" not in (answer or ())):
        wait = f" (retry after {one_line(response.retry_after)})" if response.retry_after else ""
        said = f": {complaint}" if complaint else ""
        raise Failure(f"review.modelUrl answered HTTP {response.status}{wait}{said}")
    try:
        choice = (answer or {})["choices"][0]
        reason, message = choice.get("finish_reason"), choice["message"]
        content, refusal = message.get("content") or "", message.get("refusal")
        if isinstance(content, list):  # in parts, the thinking among them
            content = "".join(part["text"] for part in content if part["type"] == "text")
    except (LookupError, TypeError, AttributeError):
        raise Nonsense("review.modelUrl did not answer with a chat completion") from None
    if reason == "length":
        raise Nonsense("its answer was cut off at the server's limit; raise its context or its cap")
    if refusal or reason == "content_filter":
        raise Nonsense(f"it declined to answer: {_quotable(refusal or 'the server filtered it')}")
    return str(content)


def _complaint(answer: Any) -> str:
    """The server's own words, wherever it puts them."""
    for _ in range(3):
        if isinstance(answer, list) and answer:
            answer = answer[0]
        if isinstance(answer, dict):
            answer = answer.get("error") or answer.get("message") or answer.get("detail")
    return _quotable(answer) if isinstance(answer, str) else ""


def _quotable(said: object) -> str:
    text = str(said).replace(_key(), HIDDEN) if _key() else str(said)
    return shorten(one_line(text), LONGEST_COMPLAINT)


def _seconds(retry_after: str) -> float | None:
    """The header holds a number of seconds or a date."""
    from email.utils import parsedate_to_datetime

    with suppress(ValueError):
        return max(0.0, float(retry_after))
    with suppress(ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time())
    return None


def _key() -> str:
    return os.environ.get("GIT_REVIEW_API_KEY", os.environ.get("OPENAI_API_KEY", "")).strip()


def _add_key(request: "PreparedRequest") -> "PreparedRequest":
    """Given as `auth`, which also keeps requests from sending a password from ~/.netrc."""
    if key := _key():
        request.headers["Authorization"] = f"Bearer {key}"
    return request
