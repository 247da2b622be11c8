import pytest

from git_shared.errors import Failure
from git_shared.files import UnsafeLink, read_message, read_text, write_text


@pytest.fixture
def outside(tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/file").write_text("mine")
    return tmp_path / "outside"


def track(repo, **links):
    for name, target in links.items():
        (repo.path / name).symlink_to(target)
    repo.commit("chore: links")


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "big").write_bytes(b"x" * 11)
    with pytest.raises(Failure, match="over the limit"):
        read_text(tmp_path / "big", limit=10)


def test_a_message_names_the_code_page_that_it_was_read_as(tmp_path, capsys):
    (tmp_path / "message").write_bytes("修正しました".encode("cp932"))
    assert read_message(tmp_path / "message") == "修正しました"
    assert "read as Shift_JIS" in capsys.readouterr().err


def test_a_message_in_no_known_encoding_is_refused(tmp_path):
    (tmp_path / "message").write_bytes(b"a \x81 b")
    with pytest.raises(Failure, match="save it as UTF-8"):
        read_message(tmp_path / "message")


@pytest.mark.parametrize("name", ["file", "folder/file", "folder/../outside/file", "own", "config"])
def test_no_tracked_link_leads_outside_or_into_the_git_directory(repo, outside, name):
    track(repo, file=outside / "file", folder="../outside", config=".git/config")
    (repo.path / "own").symlink_to("file")
    with pytest.raises(UnsafeLink):
        read_text(repo.path / name)
    with pytest.raises(UnsafeLink):
        write_text(repo.path / name, "theirs")
    assert (outside / "file").read_text() == "mine"


def test_a_link_is_known_as_tracked_under_git_dir(repo, outside, tmp_path, monkeypatch):
    track(repo, file=outside / "file")
    monkeypatch.setenv("GIT_DIR", str((repo.path / ".git").rename(tmp_path / "apart")))
    monkeypatch.chdir(repo.path)
    with pytest.raises(UnsafeLink):
        read_text(repo.path / "file")


def test_a_tracked_link_within_the_repository_is_read_but_not_written_over(repo):
    repo.write({"real/a.md": "text"})
    track(repo, file="real/a.md", folder="real")
    write_text(repo.path / "folder/b.md", "new")
    assert (read_text(repo.path / "file"), read_text(repo.path / "real/b.md")) == ("text", "new")
    with pytest.raises(UnsafeLink):
        write_text(repo.path / "file", "other")


def test_the_users_own_link_is_followed(repo, outside):
    (repo.path / "own").symlink_to(outside / "file")
    write_text(repo.path / "own", "new")
    assert (outside / "file").read_text() == "new"
