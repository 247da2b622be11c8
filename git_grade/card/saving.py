"""Writing the card without letting the repository choose where it lands."""

from pathlib import Path

from git_shared.errors import Failure
from git_shared.files import write_text
from git_shared.git.repository import Repository


def save(repo: Repository, path: Path, card: str) -> None:
    for step in (path.absolute(), *path.absolute().parents):
        if step.is_symlink() and _is_tracked(repo, step.parent.resolve() / step.name):
            raise Failure(
                f"will not write the report card through the tracked symbolic link {step};"
                " remove the link, or name another file with -o"
            )
    write_text(path, card)


def _is_tracked(repo: Repository, link: Path) -> bool:
    """Asked where the link lies, which may be in a submodule."""
    if not link.is_relative_to(repo.root):
        return False
    return bool(
        repo.git("ls-files", "-z", "--", f":(literal,icase){link.name}", cwd=link.parent).stdout
    )
