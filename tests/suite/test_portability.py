import re

from tests.support.tools import PROJECT

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\d,]+\}+)\+")


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5, as in Debian 12, matches `(?:x)*+` wrongly. Write `(?>(?:x)*)`."""
    folders = ("git_pr", "git_mai", "git_grade", "shared")
    files = (path for folder in folders for path in (PROJECT / folder).rglob("*"))
    sources = (path for path in files if path.suffix in (".py", ".yml"))
    assert [path for path in sources if POSSESSIVE_GROUP.search(path.read_text())] == []
