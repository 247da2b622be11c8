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


def configured_model(repo: Repository) -> "Model | None":
    """The model that git's config names. No tracked file has a say."""
    command, url = repo.config("review.modelCommand"), repo.config("review.modelUrl")
    if not command and not url:
        return None

    from git_shared.tools.model.ask import Model
    from git_shared.tools.model.transport import Command, Endpoint

    try:
        timeout = _timeout(repo.config("review.modelTimeout"))
        if command:
            return Model(Command(command, repo.root, timeout))
        return Model(Endpoint(url or "", repo.config("review.model") or "", timeout))
    except Failure as error:
        warn(f"going on without the model: {error}")
        return None


def _timeout(setting: str | None) -> float:
    with suppress(ValueError):
        seconds = float(setting or _DEFAULT_TIMEOUT_SECONDS)
        if 0 < seconds <= _LONGEST_TIMEOUT_SECONDS:
            return seconds
    raise Failure(f"review.modelTimeout is '{setting}'; set it to a number of seconds")
