"""--web and --html, and what the pages hold."""

import base64
import hashlib
import html
import json
import re
from pathlib import Path

import pytest

from git_shared.page import mermaid
from tests.mai.support import script
from tests.pages.samples import COMMANDS, branched, on, page, review, reviewed
from tests.support.tools import NODE_TOOLS


def text_of(path):
    body = path.read_text().partition("<body")[2].partition("<script>")[0]
    return html.unescape(re.sub("<[^>]*>", "", body))


def test_a_page_publishes_nothing_and_repeats_exactly(repo):
    reviewed(repo)
    before = repo.git("for-each-ref"), repo.git("status", "--porcelain")
    for name, command in COMMANDS.items():
        path = page(repo, name)
        assert repo.run(*command, "--html", "/dev/stdout").stdout == path.read_text()
        with_page = repo.run(*command, "--json", "--html", path)
        assert with_page.json == repo.run(*command, "--json", *["--dry-run"] * (name == "pr")).json
    assert repo.git("pr", "-p", "--html", path) == ""
    assert (repo.git("for-each-ref"), repo.git("status", "--porcelain")) == before
    assert repo.run("grade", "--html", path, "--fail-under", "100").status == 1


def test_web_opens_the_browser_or_prints_the_path(repo, tmp_path):
    path = Path(branched(repo).git("pr", "--web"))
    assert path == repo.path / ".git/review-pages/pr.html"
    assert "split a bill" in text_of(path)
    assert repo.git("pr", "--web", env={"BROWSER": "false"}) == str(path)
    browser = script(tmp_path / "browser", 'echo "saw $1"')
    result = repo.run("pr", "--web", "--json", "--html", "../a b.html", env={"BROWSER": browser})
    assert result.json["action"] == "previewed"
    assert re.search(r"saw file:///.*/a%20b\.html", result.stderr)
    repo.git("config", "web.browser", "mine")
    repo.git("config", "browser.mine.cmd", f"{browser} chosen")
    result = repo.run("pr", "--web")
    assert (result.stdout, result.stderr) == ("", f"saw chosen\nopened {path}\n")


def test_a_page_is_not_written_through_a_tracked_link(repo, tmp_path):
    (reviewed(repo).path / "out.html").symlink_to(tmp_path / "precious")
    repo.commit("Link")
    for command in COMMANDS.values():
        result = repo.run(*command, "--html", "out.html")
        assert result.status == 1
        assert "tracked symbolic link" in result.stderr
    assert not (tmp_path / "precious").exists()
    assert "cannot write" in repo.run("pr", "--html", "no/folder.html").stderr


@pytest.mark.needs("mermaid")
def test_the_pinned_mermaid_is_the_one_that_is_tested():
    package = NODE_TOOLS / "node_modules/mermaid"
    version = json.loads((package / "package.json").read_text())["version"]
    digest = hashlib.sha384((package / "dist/mermaid.min.js").read_bytes()).digest()
    assert f"/mermaid@{version}/" in mermaid.URL
    assert f"sha384-{base64.b64encode(digest).decode()}" == mermaid.INTEGRITY


def test_no_host_is_named_without_need(repo):
    assert "https://" not in page(branched(repo), "pr", "--no-mermaid").read_text()
    repo.git("config", "review.mermaid", "~/gone.js")
    result = repo.run("pr", "--html", "/dev/stdout")
    assert "review.mermaid: cannot read" in result.stderr
    assert "could not be read" in result.stdout
    assert "https://" not in result.stdout


def test_every_kind_of_change_is_told(repo):
    japanese = "# 合計金額を計算して返します。税込みの価格です。\n"
    old = {"run.sh": "x\n", "old.txt": "kept\n" * 9, "ends.txt": b"a\r\n", "gone.txt": "bye\n"}
    repo.commit("Start", old)
    repo.branch("kinds")
    (repo.path / "run.sh").chmod(0o755)
    (repo.path / "link").symlink_to("run.sh")
    new = {"new.txt": old["old.txt"], "ends.txt": b"a\n", "old.txt": None, "gone.txt": None}
    new |= {"logo.png": b"\0\1", "empty": "", "sjis.py": japanese.encode("cp932")}
    repo.commit("Change", {**new, "huge.txt": "row\n" * 60_000, "end.txt": "no end"})
    repo.git("mai", "pr", "create", "Kinds")
    review(repo, on(59_000, "Deep down.", "huge.txt"))
    text = text_of(page(repo, "mai"))
    for told in (
        "mode changed from 100644 to 100755",
        "A symbolic link",
        "old.txt → new.txt",
        "CRLF to LF",
        "A binary file",
        "It is empty",
        "No newline at end of file",
        japanese.strip(),
        "-- :/huge.txt",
        "59000row",
    ):
        assert told in text


def test_a_pull_request_that_has_landed_or_lost_its_commits(repo, tmp_path):
    id = reviewed(repo).run("mai", "pr", "show", "--json").json["id"]
    clone = repo.clone(tmp_path / "clone", "--single-branch", "--branch", "main")
    clone.git("fetch", "-q", "origin", "refs/notes/maitake:refs/notes/maitake")
    text = text_of(page(clone, "mai", id))
    assert "The diff is not available" in text
    assert "Why not title case?" in text
    assert "vague name" not in text_of(page(repo, "mai", "--unresolved"))
    repo.git("mai", "pr", "accept", id)
    repo.git("mai", "pr", "submit", id)
    text = text_of(page(repo, "mai", id))
    assert "Merged" in text
    assert "if people == 0" in text


def test_a_grade_puts_unproven_verdicts_first_and_keeps_secrets(repo):
    secret = "correct horse battery"
    repo.commit("Start", {"a.py": "x = 1\n"})
    repo.branch("work")
    repo.commit("Add", {"key.py": f'PHRASE = "{secret}"\n', "b.py": "def f(a):\n    return a\n"})
    repo.git("mai", "pr", "create", "Work")
    hardcoded = f'must: Hardcoded password in source.\n\n```python\nPHRASE = "{secret}"\n```'
    review(repo, on(1, hardcoded, "key.py"), on(2, "nit: this could be clearer.", "b.py"))
    repo.commit("Mend", {"b.py": "def f(a):\n    return list(a)\n"})
    text = text_of(page(repo, "grade"))
    assert secret not in text
    first = text.partition("the code does not prove these verdicts")[2]
    assert "this could be clearer" in first.partition("Hardcoded")[0]


def test_piped_output_loads_no_renderer(repo):
    reviewed(repo)
    for command in (("pr", "--dry-run"), COMMANDS["mai"], COMMANDS["grade"]):
        result = repo.run(*command, env={"PYTHONPROFILEIMPORTTIME": "1"})
        loaded = set(re.findall(r"(?m)\| +(\w+)$", result.stderr))
        assert "click" in loaded
        assert not loaded & {"rich", "jinja2", "pygments", "nh3"}
