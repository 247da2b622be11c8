import pytest

from tests.pr.warm import WarmSandbox
from tests.support.github import github  # noqa: F401


@pytest.fixture
def repo(tmp_path, home):
    return WarmSandbox.init(tmp_path / "repo")


@pytest.fixture
def origin(repo, github):  # noqa: F811
    """The bare repository behind acme/app, which `repo` has as its origin."""
    repo.commit("Start", {"README.md": "# App\n", "app/core.py": "def start():\n    return 1\n"})
    return github.host(repo)


@pytest.fixture
def feature(repo, origin):
    """`repo` on the branch `feat`, one commit ahead of main and not yet pushed."""
    repo.git("config", "pr.lang", "en")
    repo.branch("feat")
    repo.commit("feat: greet people", {"app/greeting.py": "def greet(name):\n    return name\n"})
    return repo


@pytest.fixture
def pull(feature, github):  # noqa: F811
    """The pull request that `git pr -p` opened for `feat`."""
    feature.git("pr", "-p")
    github.requests.clear()
    return github.pulls[0]
