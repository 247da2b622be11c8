import os
import re
import subprocess
from pathlib import Path

from tests.support.tools import PROJECT


def test_the_demo_walks_the_loop_as_the_readme_shows_and_leaves_only_a_page(home, tmp_path):
    before = sorted(home.rglob("*"))
    done = subprocess.run(
        ["sh", PROJECT / "docs/demo.sh"],
        cwd=home,
        env={**os.environ, "TMPDIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )

    assert done.returncode == 0, done.stderr
    page = Path(done.stdout.splitlines()[-1])
    assert "flowchart" in page.read_text()
    assert list(tmp_path.glob("tmp.*")) == [page.parent]
    assert re.findall(r"Overall: (\S+)", done.stdout) == ["D", "A+"]
    assert "below mai.minGrade B" in done.stderr
    assert "Merged coupons into main" in done.stdout
    assert sorted(home.rglob("*")) == before

    quoted = re.findall(r"^> (.+)", (PROJECT / "README.md").read_text(), re.MULTILINE)
    assert quoted
    assert [line for line in quoted if line.strip() not in done.stdout] == []
