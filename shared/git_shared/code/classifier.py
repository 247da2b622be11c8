"""What each file is for, given the team's settings and the base's `.gitattributes`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePosixPath

from msgspec import Struct

from git_shared.code.languages import is_code
from git_shared.code.roles import Role, role_of
from git_shared.git.changes import FileChange
from git_shared.git.objects import read_texts
from git_shared.git.repository import Repository
from git_shared.globs import fits, is_selected

_ATTRIBUTE = re.compile(r"([-!]?)linguist-(generated|vendored)(?:=(\w+))?")


class _Mark(Struct, frozen=True):
    folder: str  # with its last slash; empty at the top
    glob: str
    role: Role
    is_set: bool


class Classifier(Struct, frozen=True):
    ignored: Sequence[str]
    marks: Sequence[_Mark]  # a later one overrules an earlier one

    @classmethod
    def at(
        cls, repo: Repository, base: str, paths: Iterable[str], ignored: Sequence[str] = ()
    ) -> "Classifier":
        """The marks are the base's, so that a branch cannot hide its own files."""
        folders = {folder for path in paths for folder in PurePosixPath(path).parents}
        names = [str(folder / ".gitattributes") for folder in sorted(folders)]
        return cls(ignored, _marks(read_texts(repo, base, names)))

    def role(self, path: str, text: str = "") -> Role:
        if is_selected(path, self.ignored):
            return Role.IGNORED
        marked = {
            mark.role: mark.is_set
            for mark in self.marks
            if path.startswith(mark.folder) and fits(path.removeprefix(mark.folder), mark.glob)
        }
        role = role_of(path, text)
        if marked.get(role) is False:
            return Role.SOURCE if is_code(path) else Role.ASSET
        if not role.is_counted:
            return role
        return next((mark for mark, is_set in marked.items() if is_set), role)

    def role_of_change(self, change: FileChange, old_text: str = "", new_text: str = "") -> Role:
        if change.is_symlink or change.is_submodule:
            return Role.IGNORED if is_selected(change.path, self.ignored) else Role.ASSET
        role = self.role(change.path, new_text if change.new_blob else old_text)
        if change.is_binary:
            return Role.BINARY if role.is_counted else role
        if role.is_counted or not (change.old_blob and change.hunks):
            return role
        # An edit is not hidden by moving the file, or by marking it as generated, along with it.
        old_role = self.role(change.old_path, old_text)
        return old_role if old_role.is_counted else role


def _marks(files: Mapping[str, str]) -> list[_Mark]:
    return [
        _Mark(path.removesuffix(".gitattributes"), glob, Role(role), not sign and value != "false")
        for path, text in files.items()
        for glob, *attributes in filter(None, map(str.split, text.split("\n")))
        if not glob.startswith("#")
        for sign, role, value in _ATTRIBUTE.findall(" ".join(attributes))
    ]
