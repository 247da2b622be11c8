"""A stand-in for an OpenAI-compatible server, on loopback."""

import json
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import NamedTuple


class Response(NamedTuple):
    status: int
    value: object
    headers: tuple = ()


def completion(content, reason="stop", **message):
    choice = {"message": {"content": content, **message}, "finish_reason": reason}
    return Response(200, {"choices": [choice]})


class ModelServer(ThreadingHTTPServer):
    """Gives each of `replies` in turn, and the last one from then on.

    A reply is an answer (a dict, or raw text), an HTTP status, a Response, or None for silence.
    """

    def __init__(self, replies):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.replies = list(replies)
        self.requests = []
        self.stopping = Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    @property
    def prompts(self):
        return ["\n".join(m["content"] for m in sent["messages"]) for sent in self.requests]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(sent | {"path": self.path, "headers": dict(self.headers)})
        replies = self.server.replies
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        if reply is None:
            self.server.stopping.wait()
            return
        if isinstance(reply, int):
            reply = Response(reply, {})
        elif not isinstance(reply, Response):
            reply = completion(reply if isinstance(reply, str) else json.dumps(reply))
        body = json.dumps(reply.value).encode()
        self.send_response(reply.status)
        for header in reply.headers:
            self.send_header(*header)
        self.send_header("Location", f"{self.server.url}/elsewhere")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def model_answering(repo, *replies):
    """A running server, named in the repository's config."""
    with ModelServer(replies) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        repo.git("config", "review.modelUrl", server.url)
        repo.git("config", "review.model", "small")
        try:
            yield server
        finally:
            server.stopping.set()
            server.shutdown()
