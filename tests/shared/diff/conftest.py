import pytest

from tests.support.diffs import diff_of


@pytest.fixture
def effects():
    """The effects of turning one text of a file into another, each as a line."""

    def find(old, new, path="a.py"):
        return [repr(effect) for effect in diff_of({path: old}, {path: new}).files[0].effects]

    return find
