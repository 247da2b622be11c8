import os
from unittest import mock

import pytest

from tests.pages.samples import reviewed, saved
from tests.support.sandbox import Sandbox, furnish, sealed_environment


@pytest.fixture(scope="session")
def pages(tmp_path_factory):
    """The three pages of one reviewed branch, by command."""
    folder = tmp_path_factory.mktemp("pages")
    furnish(folder / "home")
    with mock.patch.dict(os.environ, sealed_environment(folder / "home"), clear=True):
        return saved(reviewed(Sandbox.init(folder / "repo")))
