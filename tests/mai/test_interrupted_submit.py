"""A submit that is signalled, killed, or overtaken by news."""

import signal
import subprocess

import pytest

from tests.mai.support import append_raw, edge, old_pr, script
from tests.mai.test_submit import everything, is_merged


def submit_with_hook(repo, id, body, *flags, hook="pre-merge-commit"):
    """The installed command, in a process group of its own. The hook runs once."""
    script(repo.path / ".git/hooks" / hook, f'rm "$0"; {body}')
    return subprocess.run(
        ["git-mai", "pr", "submit", id, *flags],
        cwd=repo.path,
        capture_output=True,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
        check=False,
    )


@pytest.mark.parametrize("hook", ["post-checkout", "pre-merge-commit", "post-merge"])
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_undoes_the_merge(repo, id, number, hook):
    before = everything(repo)
    done = submit_with_hook(repo, id, f"kill -{int(number)} 0", hook=hook)
    assert (done.returncode, done.stderr) == (128 + number, "git mai: interrupted\n")
    assert everything(repo) == before


@pytest.mark.parametrize("start", ["feature", "main", "--detach"])
@pytest.mark.parametrize("hook", ["pre-merge-commit", "commit-msg"])
def test_after_kill_9_every_command_says_so_and_submit_recovers(mai, repo, id, hook, start):
    repo.git("switch", "-q", start)
    submit_with_hook(repo, id, "kill -9 0", hook=hook)
    assert f"git mai pr submit {id}" in mai.run("pr").stderr
    assert [p["kind"] for p in mai.run("doctor", "--json").json["problems"]] == ["interrupted"]
    again = mai.run("pr", "submit", id)
    assert (again.status, "is now undone" in again.stderr, is_merged(repo)) == (0, True, True)
    assert mai.run("pr").stderr == ""


@pytest.mark.parametrize("stages", [False, True])
def test_an_edit_made_after_the_kill_is_never_undone(mai, repo, id, stages):
    submit_with_hook(repo, id, "kill -9 0")
    repo.write({"feature.txt": "precious\n"})
    if stages:
        repo.git("add", ".")
    line = mai.refusal("pr", "submit", id)
    assert ("was interrupted" in line, "git reset --hard" in line) == (True, True)
    assert (repo.path / "feature.txt").read_text() == "precious\n"
    repo.git("reset", "-q", "--hard")
    assert mai.run("pr").stderr == ""
    repo.write({"app.txt": "later work\n"})
    assert "commit or stash" in mai.refusal("pr", "submit", id)


def test_a_running_submit_is_not_taken_for_a_dead_one(repo, id):
    done = submit_with_hook(repo, id, f"git mai pr show {id} >/dev/null")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("news", "said"), [("reject -m No", "Author requested changes"), ("close", "it was closed")]
)
@pytest.mark.parametrize("flags", [[], ["--force"]])
def test_news_during_the_hooks_undoes_the_merge(repo, id, news, said, flags):
    done = submit_with_hook(repo, id, f"git mai pr {news} {id} >/dev/null", *flags)
    assert (done.returncode, said in done.stderr, is_merged(repo)) == (1, True, False)
    assert repo.git("status", "-sb") == "## feature"


@pytest.mark.parametrize("date", ["2020-01-01T00:00:00Z", "2030-01-01T00:00:00Z"])
def test_a_second_creation_record_takes_no_approval_elsewhere(mai, repo, id, date):
    repo.git("branch", "release", "main")
    mai.pr("accept", id)
    branches = [edge("targets", name, "path") for name in ("feature", "release")]
    append_raw(repo, id, old_pr(id, edges=branches, timestamp=date))
    assert "two creation records" in mai.refusal("pr", "submit", id, "--force")
    assert "a second creation record" in mai.ok("doctor")
    mai.pr("accept", id)
    assert mai.json("submit", id)["targets"][1] == ("main" if date > "2026" else "release")
