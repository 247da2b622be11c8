import re

import pytest

from git_shared.tables import load_table


@pytest.mark.parametrize(
    "table", ["smells", "detectors/risk", "detectors/spread", "detectors/cleanup"]
)
def test_no_pattern_is_broken_or_matches_everything(table):
    """They are compiled at their first use, which may be rare."""
    for section in load_table(table).values():
        for key, value in section.items():
            if isinstance(value, str | list) and key != "shared_paths":
                source = value if isinstance(value, str) else "|".join(value)
                assert not re.compile(source).search("qz"), key
