import pytest

from git_shared.git.changes import Hunk, Status, changes_between
from git_shared.git.commits import commits_in
from git_shared.git.objects import list_files, read_texts
from git_shared.git.repository import Repository
from tests.support.sandbox import Sandbox

LONG = "".join(f"line {number}\n" for number in range(30))


def changes(repo, old, new):
    found = changes_between(Repository.discover(repo.path), old, new)
    return {change.path: change for change in found}


def test_every_kind_of_change_is_read(repo):
    before = {"edit": "a\nb\nc\n", "gone": "x\n", "旧 名.txt": LONG, "link": "p\nq\n"}
    old = repo.commit("old", before)
    repo.write({"link": None})
    (repo.path / "link").symlink_to("edit")
    after = {"edit": "a\nc\nd\n", "gone": None, "旧 名.txt": None, '新\t"名".txt': LONG + "more\n"}
    found = changes(repo, old, repo.commit("new", {**after, "logo": b"\0\1"}))

    assert found["edit"].hunks == (Hunk(range(2, 3), range(2, 2)), Hunk(range(4, 4), range(3, 4)))
    assert found["edit"].hunks[0].new.start == 2
    assert (found["gone"].status, found["gone"].new_blob) == (Status.REMOVED, None)
    renamed = found['新\t"名".txt']
    assert (renamed.old_path, renamed.added_lines) == ("旧 名.txt", {31})
    assert found["logo"].is_binary
    assert (found["link"].is_symlink, found["link"].removed_lines) == (True, {1, 2})


def test_equal_commits_have_no_changes(repo):
    only = repo.commit("only", {"a": "1\n"})
    assert changes(repo, only, only) == {}


def test_attributes_and_diff_settings_hide_nothing(repo, monkeypatch):
    old = repo.commit("old", {"a.py": LONG})
    new = repo.commit("new", {"a.py": LONG + "more\n", ".gitattributes": "*.py -diff\n"})
    for key, value in {"diff.external": "false", "diff.context": "9", "color.ui": "always"}.items():
        repo.git("config", key, value)
    monkeypatch.setenv("GIT_DIFF_OPTS", "--unified=5")
    assert changes(repo, old, new)["a.py"].added_lines == {31}


@pytest.mark.parametrize("flag", ["--bare", "--filter=blob:none", "--no-checkout"])
def test_any_kind_of_clone_is_read(repo, tmp_path, flag):
    repo.git("config", "uploadpack.allowFilter", "true")
    old, new = repo.commit("old", {"a": "1\n"}), repo.commit("new", {"a": "1\n2\n"})
    assert changes(repo.clone(tmp_path / "clone", flag), old, new)["a"].added_lines == {2}


def test_files_and_messages_come_from_the_commit(tmp_path):
    repo = Sandbox.init(tmp_path / "sha256", "--object-format=sha256")
    first = repo.commit("first", {"dir/a b": b"\xef\xbb\xbfone\r\n"})
    second = repo.commit("second\n\nbecause\nof this")
    repo.write({"dir/a b": "dirty"})
    found = Repository.discover(repo.path / "dir")

    assert list(list_files(found, second)) == ["dir/a b"]
    assert read_texts(found, second, ["no 1", "dir", "dir/a b"]) == {"dir/a b": "one\n"}
    assert [(c.subject, c.body, c.parents) for c in commits_in(found, second)] == [
        ("first", "", ()),
        ("second", "because\nof this", (first,)),
    ]
