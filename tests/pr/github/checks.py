import re
from pathlib import Path


def assert_refused(result, *phrases):
    """Status 1, nothing on stdout, and one line that has each phrase."""
    assert (result.status, result.stdout) == (1, ""), result.stderr
    assert result.stderr.count("\n") == 1, result.stderr
    for phrase in phrases:
        assert phrase in result.stderr, result.stderr


def kept_body(result):
    return Path(re.search(r"the body is kept in (.+)", result.stderr)[1]).read_text()


def block_names(body):
    return re.findall(r"<!-- git-pr:begin v1 (\w+)", body)
