"""Letting the user edit text in the editor that git would open."""

from pathlib import Path

from git_shared.errors import Failure
from git_shared.files import read_message
from git_shared.git.repository import Repository
from git_shared.tools import process


def edit_file(repo: Repository, path: Path) -> str:
    """The file's text once the editor has closed. The caller removes the file when it is safe."""
    found = repo.git("var", "GIT_EDITOR", check=False)
    if found.status:
        raise Failure("no editor is set; name one with: git config core.editor")
    # As in git, the setting is a shell command and the path its argument.
    if process.run_attached(["sh", "-c", f'{found.text} "$@"', found.text, str(path)]):
        raise Failure(f"the editor '{found.text}' failed; the text is in {path}")
    return read_message(path)
