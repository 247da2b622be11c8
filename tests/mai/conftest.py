import pytest

from tests.mai.support import Mai, start
from tests.support.sandbox import Sandbox


@pytest.fixture
def mai(repo, capfd):
    """`git mai` in a repository that is on `feature`, one commit ahead of `main`."""
    return Mai(start(repo), capfd)


@pytest.fixture
def id(mai):
    """An open pull request from `feature` into `main`."""
    return mai.create("Add a feature")


@pytest.fixture
def origin(mai, tmp_path):
    """A bare remote of the repository, with both branches and no notes."""
    remote = Sandbox.init(tmp_path / "origin.git", "--bare")
    mai.repo.git("remote", "add", "origin", remote.path)
    mai.repo.git("push", "-q", "-u", "origin", "main", "feature")
    return remote


@pytest.fixture
def peer(mai, origin, tmp_path):
    """`git mai` in a colleague's clone, which is on `main`."""
    clone = origin.clone(tmp_path / "peer")
    clone.env = {"GIT_AUTHOR_NAME": "Reviewer", "GIT_AUTHOR_EMAIL": "reviewer@example.com"}
    return mai.at(clone)
