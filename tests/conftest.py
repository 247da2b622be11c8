import os
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings

from tests.support import tools
from tests.support.sandbox import Sandbox, furnish, sealed_environment

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    for marker in item.iter_markers("needs"):
        for tool in marker.args:
            tools.require(tool)


@pytest.fixture(autouse=True)
def home(tmp_path):
    """Every test, and every process it starts, lives in a sealed home."""
    path = tmp_path / "home"
    furnish(path)
    with mock.patch.dict(os.environ, sealed_environment(path), clear=True):
        yield path


@pytest.fixture
def repo(tmp_path, home):
    """An empty repository on `main`."""
    return Sandbox.init(tmp_path / "repo")
