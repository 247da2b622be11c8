"""Reading a branch."""

from collections.abc import Sequence

from git_pr.branch.classify import Classifier
from git_pr.branch.files import read_files, telling_roles
from git_pr.branch.model import Branch, ChangedFile, Span
from git_pr.branch.surroundings import with_surroundings
from git_shared.code.languages import is_code, is_read
from git_shared.code.roles import Role
from git_shared.git.changes import changes_between
from git_shared.git.commits import commits_in
from git_shared.git.objects import list_files
from git_shared.git.repository import Repository

_CODE_ROLES = (Role.SOURCE, Role.TEST)


def gather_branch(repo: Repository, span: Span, *, ignored: Sequence[str] = ()) -> Branch:
    """All that the commits say; the work tree plays no part. `ignored` holds gitignore globs."""
    changes = changes_between(repo, span.merge_base, span.head)
    paths = [path for change in changes for path in (change.old_path, change.path)]
    classifier = Classifier.at(repo, span.base, paths, ignored)
    files = read_files(repo, changes, classifier)
    code = [file for file in files if file.role in _CODE_ROLES and file.change.hunks]
    telling = telling_roles(file.role for file in files)
    branch = Branch(
        span=span,
        commits=commits_in(repo, span.head, f"^{span.base}", f"^{span.landed or span.merge_base}"),
        files=files,
        tree=list_files(repo, span.head),
        mentions={},
        neighbours={},
        unread=tuple(file.path for file in code if is_code(file.path) and not is_read(file.path)),
        cut_short=tuple(file.path for file in files if _is_cut_short(file, telling)),
    )
    return with_surroundings(repo, branch, classifier)


def _is_cut_short(file: ChangedFile, telling: set[Role]) -> bool:
    change = file.change
    if not file.role.is_counted or not change.hunks or change.is_symlink or change.is_submodule:
        return False
    if is_read(file.path) and file.role in telling:
        return not (file.after if change.new_blob else file.before)
    return not (file.old_lines or file.new_lines)
