"""Links, locales, attributes and mistyped settings, as each command meets them."""

import pytest

BUGGY = "def total(items):\n    first = items[0]\n    return first.fee\n"
FIXED = BUGGY.replace("    first =", "    if not items:\n        return 0\n    first =")
REPORT = "## Must Fix\n\n1. `請求.py:2` — `items[0]` fails on an empty list; add a check\n"
GRADE = ("grade", "--report", "../report.md", "--since", "main", "--json")
DESCRIBE = ("pr", "--dry-run", "--json")
NOT_UTF8 = {"LC_ALL": "POSIX", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.fixture
def fixed(repo, tmp_path):
    (tmp_path / "report.md").write_text(REPORT)
    repo.commit("chore: start", {"請求.py": BUGGY})
    repo.branch("feat")
    repo.commit("fix: 空の一覧を扱う", {"請求.py": FIXED})
    return repo


@pytest.mark.parametrize("command", [GRADE, DESCRIBE])
def test_the_locale_and_local_attributes_change_nothing(fixed, command):
    plain = fixed.git(*command)
    assert fixed.git(*command, env=NOT_UTF8) == plain
    fixed.write({".git/info/attributes": "*.py -diff\n"})
    fixed.git("config", "core.bigFileThreshold", "1")
    assert fixed.git(*command) == plain


def test_local_attributes_change_nothing_in_a_linked_work_tree_of_a_blobless_clone(fixed, tmp_path):
    fixed.git("config", "uploadpack.allowFilter", "true")
    clone = fixed.clone(tmp_path / "clone", "--filter=blob:none")
    clone.git("worktree", "add", "--detach", "../linked")
    clone.write({".git/info/attributes": "* -diff\n"})
    grade = clone.run(*GRADE[:4], "origin/main", "--json", cwd="../linked")
    assert grade.json["findings"][0]["verdict"] == "PASS"


@pytest.mark.parametrize(
    "command",
    [
        ("pr", "--dry-run", "-o"),
        ("pr", "--dry-run", "--findings"),
        ("grade", "--since", "main", "--report"),
        (*GRADE, "-o"),
        (*GRADE, "--fixes"),
        ("mai", "pr", "Title", "-F"),
    ],
)
def test_no_flag_follows_a_tracked_link_outside(fixed, tmp_path, command):
    (fixed.path / "link.md").symlink_to(tmp_path / "report.md")
    fixed.commit("chore: link")
    done = fixed.run(*command, "link.md")
    assert (done.status, "tracked symbolic link" in done.stderr) == (1, True)
    assert (tmp_path / "report.md").read_text() == REPORT


def test_a_tracked_link_names_no_scope(fixed):
    fixed.write({".git/info/exclude": ".env\n", ".env": "private", ".maitake/keep": ""})
    (fixed.path / ".maitake/scope").symlink_to("../.env")
    fixed.commit("chore: link")
    assert "scope is ignored" in fixed.run("mai", "pr", "Title").stderr
    assert "private" not in fixed.git("for-each-ref")


def test_a_tracked_scope_says_that_it_hides_pull_requests(fixed):
    fixed.git("mai", "pr", "Title")
    fixed.commit("chore: scope", {".maitake/scope": "other"})
    assert "hides the PRs" in fixed.run("mai", "pr").stderr


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("config.toml", '[sync]\nblocked_hosts = ["a.example"]', "did you mean blocked-hosts"),
        ("config.toml", 'blocked-hosts = ["a.example"]', "blocked-hosts under [sync]"),
        ("config.toml", '[synch]\nblocked-hosts = ["a.example"]', "blocked-hosts under [sync]"),
        ("config", "blocked-hosts a.example", "did you mean blocked-host?"),
        ("config.toml", "blocked = " + "[" * 5000, "is ignored"),
        ("config.toml", b"# \x81 ", "save it as UTF-8"),
    ],
    ids=range(6),
)
def test_a_mistyped_blocklist_is_reported_and_stops_a_sync(fixed, tmp_path, name, text, said):
    fixed.git("init", "--bare", tmp_path / "hub")
    fixed.git("remote", "add", "origin", tmp_path / "hub")
    fixed.write({f".maitake/{name}": text})
    done = fixed.run("mai", "sync", "origin")
    assert (done.status, said in done.stderr) == (1, True)


def test_maitakes_other_settings_are_no_mistake(fixed):
    fixed.write({".maitake/config.toml": '[docs]\nsync = "auto"\ndir = "docs"\nwatch = true\n'})
    assert fixed.run("mai", "init").stderr == ""


def test_a_mistyped_git_setting_is_reported(fixed):
    fixed.git("config", "pr.lnag", "en")
    assert fixed.run(*DESCRIBE).stderr.count("pr.lnag has no effect; did you mean pr.lang?") == 1


@pytest.mark.parametrize(
    "text",
    [
        "lang: !!bool maybe",
        "lang: !!timestamp x",
        'lang: !!int ""',
        f"? 0x{'f' * 5000}\n: 1",
        b"\x81 ",
    ],
    ids=range(5),
)
def test_any_mistake_in_the_teams_settings_is_one_line(repo, text):
    repo.commit("chore: start", {".git-pr.yml": text})
    repo.branch("feat")
    repo.commit("feat: add", {"a.py": "x = 1\n"})
    done = repo.run(*DESCRIBE)
    assert (done.status, done.stderr.count("\n"), ".git-pr.yml" in done.stderr) == (1, 1, True)
