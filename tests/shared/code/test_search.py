import pytest

from git_shared.git.objects import list_files
from git_shared.git.repository import Repository
from git_shared.tools.search import Hit, search_commit

FILES = {
    ".github/a:b.yml": "run: hashToken\n",
    ".gitignore": "ignored.js\n",
    "-": "hashToken\n",
    "Makefile": "all: hashToken\n",
    "app/[id].ts": "hashTokens(); rehashToken();\n  hashTokenを呼ぶ\n$store.x = f(a[0]);\n",
    "crlf.py": b"\xef\xbb\xbfhashToken()\r\n",
    "latin.rb": b"hashToken # caf\xe9\n",
    "long.js": "hashToken " * 200,
    "日本語.go": "hashToken()",
}
EXPECTED = [
    Hit("-", 1, "hashToken"),
    Hit(".github/a:b.yml", 1, "run: hashToken"),
    Hit("Makefile", 1, "all: hashToken"),
    Hit("app/[id].ts", 2, "hashTokenを呼ぶ"),
    Hit("app/[id].ts", 3, "$store.x = f(a[0]);"),
    Hit("crlf.py", 1, "hashToken()"),
    Hit("ignored.js", 1, "hashToken"),
    Hit("latin.rb", 1, "hashToken # caf\ufffd"),
    Hit("日本語.go", 1, "hashToken()"),
]


@pytest.fixture
def filled(repo):
    repo.write({"ignored.js": "hashToken\n"})
    repo.git("add", "ignored.js")
    repo.commit("Start", FILES)
    repo.write({"untracked.js": "hashToken\n"})
    return repo


def search(sandbox, needles=("hashToken", "hash", "$store.x = f(a[0]);"), paths=None):
    repo = Repository.discover(sandbox.path)
    head = repo.commit("HEAD")
    return search_commit(repo, head, needles, paths or list_files(repo, head))


@pytest.mark.needs("rg")
def test_rg_searches_a_clean_work_tree(filled, tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_TRACE", str(tmp_path / "trace"))
    (tmp_path / "rgrc").write_text("--ignore-case\n--max-count=0\n")
    monkeypatch.setenv("RIPGREP_CONFIG_PATH", str(tmp_path / "rgrc"))
    assert search(filled) == EXPECTED
    assert "git grep" not in (tmp_path / "trace").read_text()


def test_git_grep_gives_the_same_whatever_its_settings(filled, tmp_path):
    bare = filled.clone(tmp_path / "bare", "--bare")
    for setting in ("grep.column=true", "color.ui=always", "grep.patternType=fixed"):
        bare.git("config", *setting.split("="))
    assert search(bare) == EXPECTED


def test_edits_in_the_work_tree_play_no_part(filled):
    filled.write({"Makefile": "all:\n"})
    assert search(filled) == EXPECTED
    filled.git("update-index", "--assume-unchanged", "Makefile")
    assert search(filled) == EXPECTED


def test_only_the_given_files_are_searched(filled):
    filled.write({"Makefile": None})
    assert search(filled, paths=["crlf.py"]) == [Hit("crlf.py", 1, "hashToken()")]


def test_thousands_of_needles_are_one_search(filled):
    filled.write({"Makefile": None})
    needles = [f"{number}_name_of_a_symbol" for number in range(3000)]
    assert len(search(filled, [*needles, "hashToken"])) == len(EXPECTED) - 1
