"""Reading a branch."""

from collections.abc import Iterable, Sequence
from itertools import chain

from git_pr.branch.lookups import Lookups
from git_pr.branch.model import Branch, Span
from git_pr.branch.past import touched_paths
from git_pr.branch.surroundings import Surroundings
from git_shared.code.classifier import Classifier
from git_shared.code.languages import is_code, is_read
from git_shared.code.roles import Role
from git_shared.code.trees import KEPT_CHARACTERS
from git_shared.console import progress
from git_shared.diff.model import FileDiff
from git_shared.diff.read import Reader
from git_shared.diff.version import NotParsed
from git_shared.git.changes import changes_between
from git_shared.git.commits import commits_in
from git_shared.git.objects import list_files
from git_shared.git.repository import Repository
from git_shared.tools.background import Background

_CODE_ROLES = (Role.SOURCE, Role.TEST)
_SHORTFALLS = {NotParsed.NOT_TEXT, NotParsed.TOO_LARGE, NotParsed.OVER_BUDGET}


def gather_branch(
    repo: Repository, span: Span, *, ignored: Sequence[str] = (), meanwhile: Iterable[object] = ()
) -> Branch:
    """All that the commits say; the work tree plays no part. `ignored` holds gitignore globs.

    `meanwhile` has steps of later work, to be taken while git is waited for.
    """
    listing = Background(lambda: list_files(repo, span.head))
    log = Background(
        lambda: commits_in(repo, span.head, f"^{span.base}", f"^{span.landed or span.merge_base}")
    )
    changes = Background(lambda: changes_between(repo, span.merge_base, span.head)).result(
        meanwhile
    )
    touched = Background(lambda: touched_paths(repo, log.result()))
    paths = [path for change in changes for path in (change.old_path, change.path)]
    classifier = Classifier.at(repo, span.base, paths, ignored)
    telling = _telling_roles(map(classifier.role_of_change, changes))
    reader = Reader(repo, classifier)
    diff = reader.diff(changes, parses=telling.__contains__)
    files = diff.files
    product = [file for file in files if file.role in (Role.SOURCE, Role.MIGRATION)]
    size = sum(len(side.text) for file in product for side in (file.before, file.after) if side)
    for file in progress("Reading the changed files", files):
        file.parse()
        if size > KEPT_CHARACTERS and file.role is Role.SOURCE:  # its trees will soon be let go
            _read_ahead(file)
    effects = (file.effects for file in product if size <= KEPT_CHARACTERS)  # they hold its trees
    steps = chain(map(_read_ahead, product), meanwhile, effects)
    code = [file for file in files if file.role in _CODE_ROLES and file.change.hunks]
    tree = listing.result()
    return Branch(
        span=span,
        commits=log.result(),
        touched=touched.result(),
        diff=diff,
        tree=tree,
        lookups=Lookups(repo, reader, tree, span.merge_base, span.head),
        surroundings=Surroundings(repo, reader, files, product, tree, span.head, steps),
        unread=tuple(file.path for file in code if _has_no_grammar(file)),
        cut_short=tuple(file.path for file in files if _is_cut_short(file)),
    )


def _read_ahead(file: FileDiff) -> None:
    """What every run asks of a changed file's trees."""
    new, old = file.new.source, file.old.source
    for source, lines in ((new, file.change.added_lines), (old, file.change.removed_lines)):
        _ = source.imports, source.routes, source.bare_lines, source.test_lines
        source.calls_on(lines)
    for function in filter(None, set(map(file.new.function_at, file.change.added_lines))):
        _ = function.parameters, new.calls_on(function.lines)
    if new.smells([hunk.new for hunk in file.change.hunks]):
        old.smells([hunk.old for hunk in file.change.hunks])
    _ = new.broken_lines, file.code_edits


def _telling_roles(roles: Iterable[Role]) -> set[Role]:
    """Those worth parsing. Tests are, only in a branch that changes no other code."""
    present = set(roles)
    return present - {Role.ASSET, *([Role.TEST] if Role.SOURCE in present else [])}


def _has_no_grammar(file: FileDiff) -> bool:
    return is_code(file.path) and not is_read(file.path, file.new.text or file.old.text)


def _is_cut_short(file: FileDiff) -> bool:
    change, reasons = file.change, {file.old.not_parsed, file.new.not_parsed}
    is_text = change.hunks and not (change.is_symlink or change.is_submodule)
    return bool(file.role.is_counted and is_text and reasons & _SHORTFALLS)
