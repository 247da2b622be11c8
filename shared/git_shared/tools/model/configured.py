"""Finding the model in git's config. Most runs have none, and import nothing more."""

from contextlib import suppress
from typing import TYPE_CHECKING

from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.repository import Repository

if TYPE_CHECKING:
    from git_shared.tools.model.ask import Model

_DEFAULT_TIMEOUT_SECONDS = 60.0
_LONGEST_TIMEOUT_SECONDS = 3600
_SMALLEST_CONTEXT = 4096  # tokens; also Ollama's default on most machines
_TOKENS_FOR_TASK_AND_ANSWER = 1300
_CHARACTERS_PER_TOKEN = 3  # of code with line numbers


def configured_model(repo: Repository) -> "Model | None":
    """The model that git's config names. No tracked file has a say."""
    command, url = repo.config("review.modelCommand"), repo.config("review.modelUrl")
    if not command and not url:
        return None

    from git_shared.tools.model.ask import Model
    from git_shared.tools.model.endpoint import Endpoint
    from git_shared.tools.model.transport import Command

    try:
        timeout = _timeout(repo.config("review.modelTimeout"))
        room = _room(repo.config("review.modelContext"))
    except Failure as error:
        warn(f"going on without the model: {error}")
        return None
    if command:
        return Model(Command(command, repo.root, timeout), room)
    endpoint = Endpoint(url or "", repo.config("review.model") or "", timeout)
    if endpoint.exposes_key:
        warn(
            "the API key goes unencrypted to the machine in review.modelUrl; "
            "use https, or set GIT_REVIEW_API_KEY to nothing to send no key"
        )
    return Model(endpoint, room)


def _room(setting: str | None) -> int:
    with suppress(ValueError):
        tokens = int(setting or _SMALLEST_CONTEXT)
        if tokens >= _SMALLEST_CONTEXT:
            return (tokens - _TOKENS_FOR_TASK_AND_ANSWER) * _CHARACTERS_PER_TOKEN
    raise Failure(
        f"review.modelContext is '{setting}'; set it to a number of tokens from {_SMALLEST_CONTEXT}"
    )


def _timeout(setting: str | None) -> float:
    with suppress(ValueError):
        seconds = float(setting or _DEFAULT_TIMEOUT_SECONDS)
        if 0 < seconds <= _LONGEST_TIMEOUT_SECONDS:
            return seconds
    raise Failure(f"review.modelTimeout is '{setting}'; set it to a number of seconds")
