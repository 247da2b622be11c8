"""`.maitake`: its settings, its hooks, and what is trusted."""

import json
import tomllib

import pytest

from git_shared.notes import hooks
from tests.mai.support import notes_tip, script, stored
from tests.support.sandbox import Sandbox

CONFIG = ".maitake/config.toml"
PRE_WRITE = ".maitake/hooks/pre-write"
BLOCK = '[sync]\nblocked-hosts = ["forge.invalid"]\n'


@pytest.fixture
def forge(repo, origin):
    """`origin` under a host's name. Git turns the name back into the local path."""
    repo.git("config", f"url.{origin.path}.insteadOf", "git@forge.invalid:project")
    repo.git("remote", "set-url", "origin", "git@forge.invalid:project")
    return origin


@pytest.mark.parametrize(
    "files",
    [
        {CONFIG: '[sync]\nremote = "origin"\n', "../home/" + CONFIG: '[sync]\nremote = "other"\n'},
        {CONFIG: b'\xef\xbb\xbf[SYNC]\r\nRemote = "origin"\r\n'},
        {".maitake/config": "# old\nremote origin\n"},
        {"../home/" + CONFIG: '[sync]\nremote = "origin"\n', CONFIG: "broken ["},
    ],
)
def test_the_configured_remote(mai, repo, id, origin, files):
    repo.write(files)
    mai.pr("comment", id, "-m", "A write sends nothing")
    assert notes_tip(origin) == ""
    mai.ok("sync")
    assert notes_tip(origin) == notes_tip(repo)


@pytest.mark.parametrize(
    "files",
    [
        {CONFIG: BLOCK},
        {".maitake/config": "# old\rblocked-host forge.invalid # why"},
        {"../home/" + CONFIG: BLOCK},
    ],
)
def test_a_blocked_host_gets_nothing(mai, repo, id, forge, files):
    mai.ok("init", "--remote", "origin")
    repo.write(files)
    assert "blocked host forge.invalid" in mai.refusal("sync", "origin")
    assert "blocked host" in mai.refusal("init", "--remote", "origin")
    assert "blocked host" in repo.run("push").stderr
    assert notes_tip(forge) == ""


def test_a_broken_blocklist_stops_the_sync(mai, repo, id, forge):
    repo.write({CONFIG: BLOCK.replace("]\n", "\n")})
    assert mai.run("sync", "origin").status == 1
    assert notes_tip(forge) == ""


def test_a_tracked_file_names_no_remote_and_lifts_no_guard(mai, repo, id, forge):
    loose = '[sync]\nremote = "origin"\nblocked-hosts = []\n[hooks]\npre-write = false\n'
    repo.commit("Ship settings", {CONFIG: loose})
    assert "is tracked, so its remote is not trusted" in mai.refusal("sync")
    repo.write({"../home/" + CONFIG: BLOCK})
    assert "blocked host" in mai.refusal("sync", "origin")
    script(repo.path / "../home" / PRE_WRITE, "exit 1")
    assert "rejected" in mai.refusal("pr", "accept", id)


def test_init_keeps_the_rest_of_the_file(mai, repo, origin):
    text = '# mine\n[sync]\n  remote = "old" # why\n  blocked-hosts = [\n"a.invalid",\n]\n'
    repo.write({CONFIG: text + '[docs]\nremote = "x"\n'})
    mai.ok("init", "--remote", "origin", "--block", "b.invalid")
    after = (repo.path / CONFIG).read_text()
    assert after.startswith('# mine\n[sync]\nremote = "origin" # why\n')
    assert tomllib.loads(after) == {
        "sync": {"remote": "origin", "blocked-hosts": ["a.invalid", "b.invalid"]},
        "docs": {"remote": "x"},
    }


def test_pre_write_sees_the_line_and_can_refuse(mai, repo, id, tmp_path):
    seen = tmp_path / "seen"
    body = f'echo "$MAI_NOTE_KIND $MAI_NOTE_ID" > {seen}; ! tee -a {seen} | grep -o SECRET'
    script(repo.path / PRE_WRITE, body)
    mai.pr("comment", id, "-m", "Fine")
    names, line = seen.read_text().split("\n")
    assert json.loads(line) == stored(repo, id)[-1]
    assert names == f"comment {json.loads(line)['id']}"
    assert "hook pre-write rejected: SECRET" in mai.refusal("pr", "close", id, "-m", "A SECRET")
    repo.git("worktree", "add", "-q", tmp_path / "linked")
    assert "rejected" in mai.at(Sandbox(tmp_path / "linked")).refusal("pr", "A SECRET")
    repo.write({CONFIG: "[hooks]\npre-write = false\n"})
    mai.pr("comment", id, "-m", "A SECRET")


def test_a_hook_that_hangs_or_cannot_start_refuses(mai, repo, id, monkeypatch):
    monkeypatch.setattr(hooks, "_TIME_LIMIT_SECONDS", 0.1)
    script(repo.path / PRE_WRITE, "sleep 600")
    assert "no answer" in mai.refusal("pr", "accept", id)
    (repo.path / PRE_WRITE).write_text("#!/no/such/shell\n")
    assert "cannot start" in mai.refusal("pr", "accept", id)


@pytest.mark.parametrize("link", [None, ".maitake", ".maitake/hooks"])
def test_a_tracked_hook_is_not_run(mai, repo, id, tmp_path, link):
    script(repo.path / PRE_WRITE, f"touch {tmp_path / 'ran'}")
    if link:
        (repo.path / link).rename(repo.path / "real")
        (repo.path / link).symlink_to(repo.path / "real")
    repo.commit("Ship a hook")
    done = mai.run("pr", "accept", id)
    assert (done.status, "is a tracked file" in done.stderr) == (0, True)
    assert not (tmp_path / "ran").exists()


def test_post_push_follows_a_push_and_only_warns(mai, repo, id, origin):
    script(
        repo.path / ".maitake/hooks/post-push", 'echo "$MAI_REMOTE $MAI_REF $MAI_REPO_PATH"; exit 1'
    )
    done = mai.run("sync", "origin")
    assert done.status == 0
    assert f"origin refs/notes/maitake {repo.path}" in done.stderr
    assert mai.run("sync", "origin").stderr == ""


def test_a_bare_repository_and_its_work_trees_have_settings_too(mai, id, origin, tmp_path):
    mai.ok("sync", "origin")
    script(origin.path / PRE_WRITE, "exit 1")
    origin.git("worktree", "add", "-q", tmp_path / "linked", "feature")
    linked = Sandbox(tmp_path / "linked")
    linked.write({CONFIG: "# a file of its own hides nothing\n"})
    for place in (origin, linked):
        assert "rejected" in mai.at(place).refusal("pr", "accept", id)
