"""`git pr` with no forge: the preview, the base, the flags and bad input."""

import os
import signal
import subprocess

import pytest

from tests.pr.github.checks import assert_refused, block_names
from tests.pr.warm import WarmSandbox
from tests.support.sandbox import Sandbox

WORK = {"app/greeting.py": "import os\n\n\ndef greet(name):\n    return name\n"}


@pytest.fixture
def feature(tmp_path):
    repo = WarmSandbox.init(tmp_path / "feature")
    repo.commit("Start", {"README.md": "# App\n"})
    repo.branch("feat")
    repo.commit("feat: greet people", WORK)
    return repo


def preview(repo, *flags, **options):
    result = repo.run("pr", "--dry-run", "--json", *flags, **options)
    assert result.status == 0, result.stderr
    return result.json


def test_a_dry_run_prints_the_title_and_body_and_changes_nothing(feature):
    def state():
        return {path: path.read_bytes() for path in feature.path.rglob("*") if path.is_file()}

    before = state()
    result = feature.run("pr", "--dry-run", "-p")
    shown = preview(feature)
    assert (result.stdout, result.stderr) == (f"{shown['title']}\n\n{shown['body']}", "")
    assert state() == before
    assert list(shown) == [
        *("title", "body", "url", "review_attention", "cleanup_burden", "factors"),
        *("changes", "reading_order", "related_tests", "action", "pr", "base", "head", "model"),
    ]
    assert [shown[key] for key in ("url", "action", "pr", "base", "head")] == [
        *(None, "previewed", None, "main", "feat")
    ]


def test_flags_switch_parts_off(feature):
    bare = preview(feature, "--no-score", "--no-mermaid", "--title", "Mine")
    assert (bare["title"], bare["review_attention"], bare["cleanup_burden"]) == ("Mine", None, None)
    assert not {"badges", "scores", "diagram"} & set(block_names(bare["body"]))
    simple = preview(feature, "--no-simplicity", "--diagram", "sequence", "--lang", "en")
    assert simple["cleanup_burden"] is None
    assert "sequenceDiagram" in simple["body"]
    assert "## Overview" in simple["body"]


def test_fail_above_lets_the_limit_itself_pass(feature):
    total = preview(feature)["review_attention"]["total"]
    assert feature.run("pr", "--dry-run", "--fail-above", total).status == 0
    over = feature.run("pr", "--dry-run", "--json", "--fail-above", total - 1)
    assert (over.status, over.json["review_attention"]["total"]) == (1, total)


def test_files_are_written_relative_to_the_working_directory(feature):
    shown = preview(feature, "-o", "body.md", cwd="app")
    assert (feature.path / "app" / "body.md").read_text() == shown["body"]


def test_findings_alone_opens_nothing(feature, tmp_path):
    result = feature.run("pr", "--findings", tmp_path / "review.md")
    assert (result.status, result.stdout) == (0, "")
    assert "app/greeting.py:1" in (tmp_path / "review.md").read_text()


@pytest.mark.parametrize("flag", ["--bare", "--no-checkout"])
def test_raw_ids_in_a_clone_with_no_files(feature, tmp_path, flag):
    base, head = feature.git("rev-parse", "main", "feat").split()
    result = feature.clone(tmp_path / "clone", flag).run(
        "pr", "--dry-run", "--base", base, "--head", head
    )
    assert (result.status, result.stderr) == (0, "")
    assert "greeting.py" in result.stdout


def test_the_remotes_default_branch_is_the_base(feature, tmp_path):
    feature.git("switch", "-c", "next")
    clone = feature.clone(tmp_path / "clone", "--origin", "work")
    clone.git("branch", "main", "work/main")
    clone.branch("more")
    clone.commit("More", {"more.txt": "more\n"})
    shown = preview(clone)
    assert shown["base"] == "next"
    assert "greeting" not in shown["body"]


@pytest.mark.parametrize("name", ["master", "trunk", "本番"])
def test_without_a_remote_the_local_default_is_the_base(feature, name):
    feature.git("branch", "-m", "main", name)
    assert preview(feature)["base"] == name


def test_a_base_that_cannot_be_told_is_asked_for(feature):
    feature.git("branch", "-m", "main", "one")
    feature.git("branch", "another", "one")
    assert_refused(feature.run("pr", "--dry-run"), "--base")


def test_a_stale_local_base_does_not_add_other_peoples_commits(feature, tmp_path):
    feature.git("switch", "main")
    clone = feature.clone(tmp_path / "clone")
    feature.git("merge", "feat")
    clone.git("fetch")
    clone.branch("more", "origin/main")
    clone.commit("More", {"more.txt": "more\n"})
    assert "greeting" not in preview(clone, "--base", "main")["body"]


def test_the_template_is_the_default_branchs(feature):
    feature.git("switch", "main")
    feature.commit("Add a template", {"docs/pull_request_template.md": "## 概要\n## 署名\n"})
    feature.git("switch", "feat")
    feature.commit("Drop the sign-off", {".github/pull_request_template.md": "## 概要\n"})
    assert "\n## 署名\n" in preview(feature)["body"]
    assert_refused(feature.run("pr", "--dry-run", "--template", "bug"), "'bug'")


def test_uncommitted_changes_get_a_warning_and_are_not_read(feature):
    clean = preview(feature)
    feature.write({"app/greeting.py": "def unsaved():\n    pass\n"})
    result = feature.run("pr", "--dry-run", "--json")
    assert result.json == clean
    assert "uncommitted changes" in result.stderr


@pytest.mark.parametrize("flags", [[], ["--no-single-branch"]])
def test_a_shallow_clone_is_told_how_to_deepen_and_that_works(feature, tmp_path, flags):
    feature.git("switch", "main")
    clone = feature.clone(tmp_path / "clone", "--depth=1", "--branch=feat", *flags)
    result = clone.run("pr", "--dry-run")
    assert_refused(result, "shallow", "--unshallow")
    remedy = result.stderr.partition("with: ")[2].partition(" (")[0]
    subprocess.run(remedy, shell=True, cwd=clone.path, check=True, capture_output=True)
    assert "greeting.py" in preview(clone)["body"]


def test_outside_a_repository_and_before_the_first_commit(repo, home):
    assert_refused(Sandbox(home).run("pr"), "not a git repository")
    assert_refused(repo.run("pr"), "no commits")


@pytest.mark.parametrize(
    ("flags", "phrase"),
    [
        (["--dry-run", "--base", "nowhere"], "unknown revision 'nowhere'"),
        (["--dry-run", "--head=--output=x"], "unknown revision"),
        (["--dry-run", "--head", "main"], "nothing to compare"),
        (["--dry-run", "-o", "no/such/folder.md"], "cannot write"),
        ([], "no remote"),
    ],
)
def test_bad_input_gets_one_line(feature, flags, phrase):
    assert_refused(feature.run("pr", *flags), phrase)


def test_a_branch_whose_commits_cancel_out(feature):
    feature.git("revert", "--no-edit", "HEAD")
    assert_refused(feature.run("pr", "--dry-run"), "nothing to compare")


def test_unrelated_histories(feature):
    feature.git("switch", "--orphan", "pages")
    feature.commit("Start again", {"index.html": "<p>\n"})
    assert_refused(feature.run("pr", "--dry-run"), "share no history")


@pytest.mark.parametrize(
    "flags",
    [
        ["--force", "-p"],
        ["--fail-above=50", "--no-score"],
        ["--fail-above=101"],
        ["--findings=f.md", "--no-simplicity"],
        ["--mai", "-p"],
        ["-u", "--label=bug"],
        ["--lang=fr"],
        ["--title= "],
        ["19"],
    ],
)
def test_wrong_usage(repo, flags):
    result = repo.run("pr", *flags)
    assert (result.status, result.stdout, result.stderr.count("\n")) == (2, "", 1)


def test_a_closed_pipe_ends_quietly(feature):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        ["git-pr", "--dry-run"], cwd=feature.path, stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_an_interrupt_in_the_editor(feature):
    done = subprocess.run(
        ["git-pr", "--dry-run", "-e"],
        cwd=feature.path,
        env={**os.environ, "GIT_EDITOR": "kill -INT $PPID; :"},
        capture_output=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"git pr: interrupted\n")
