from threading import Event

import pytest

from git_shared.errors import Failure
from git_shared.tools.background import Background


def test_other_work_is_done_while_it_runs():
    released = Event()

    def chores():
        released.set()
        yield

    assert Background(lambda: released.wait(60)).result(meanwhile=chores()) is True


def test_its_failure_is_raised_where_it_is_waited_for():
    def fail():
        raise Failure("no")

    with pytest.raises(Failure, match="no"):
        Background(fail).result()
