"""Whatever happened to the branch, the fixes are the author's own edits since the review."""

import pytest

from git_grade.findings.finding import Category, Finding
from git_grade.history.isolate import isolated_fixes
from git_grade.review import FixRange, Review
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from tests.grade.shop import edit, fix, open_branch

THE_FIX = [
    "-    digest = hashlib.md5(text.encode())",
    "+    digest = hashlib.sha256(text.encode())",
]
COLLEAGUE = {"GIT_AUTHOR_NAME": "Colleague", "GIT_AUTHOR_EMAIL": "colleague@example.com"}


def fixed_lines(repo, reviewed, head="HEAD", base=None, **known):
    real = Repository.discover(repo.path)
    branch = FixRange(real.commit(head), (real.commit(base),) if base else (), **known)
    finding = Finding(1, "1", Category.MUST_FIX, "", "", (), reviewed)
    with isolated_fixes(real, Review(None, "", (finding,), branch)) as (source, by_commit):
        fixes = by_commit[reviewed]
        paths = [change.path for change in fixes.changes] or ["nothing"]
        patch = source.git("diff", "-U0", fixes.before, fixes.after, "--", *paths).text
    return [
        line
        for line in patch.split("\n")
        if line[:1] in "+-" and line[:3] not in ("", "+++", "---")
    ]


def others_commit(repo, message, *change):
    """A colleague's commit on main."""
    here = repo.git("branch", "--show-current")
    repo.git("switch", "-q", "main")
    repo.env = COLLEAGUE
    if change:
        edit(repo, *change)
    repo.commit(message, {} if change else {f"{message}.py": "theirs = 1\n"})
    repo.env = {}
    repo.git("switch", "-q", here)


@pytest.fixture
def reviewed(repo):
    """The branch edits a file of the base too, and the base has moved on in that same file."""
    open_branch(repo)
    edit(repo, "prices.py", "item.name", "item.title")
    commit = repo.commit("Describe by title")
    others_commit(repo, "Use dollars", "prices.py", "EUR", "USD")
    return commit


either_way = pytest.mark.parametrize("base", ["main", None], ids=["base known", "base unknown"])


@either_way
def test_the_base_merged_in(repo, reviewed, base):
    repo.git("merge", "-q", "--no-edit", "main")
    fix(repo, 2)
    others_commit(repo, "more")
    repo.git("merge", "-q", "--no-edit", "main")
    assert fixed_lines(repo, reviewed, base=base) == THE_FIX


@either_way
def test_the_base_merged_in_and_no_fix(repo, reviewed, base):
    repo.git("merge", "-q", "--no-edit", "main")
    assert fixed_lines(repo, reviewed, base=base) == []


@either_way
def test_a_rebase(repo, reviewed, base):
    fix(repo, 2)
    repo.git("rebase", "-q", "main")
    assert fixed_lines(repo, reviewed, base=base) == THE_FIX


@either_way
def test_an_amend(repo, reviewed, base):
    edit(repo, "cart.py", "md5", "sha256")
    repo.git("commit", "-q", "-a", "--amend", "-m", "Another message")
    assert fixed_lines(repo, reviewed, base=base) == THE_FIX


@either_way
def test_all_commits_squashed_and_rebased(repo, reviewed, base):
    fix(repo, 2)
    repo.git("rebase", "-q", "main")
    repo.git("reset", "-q", "--soft", "main")
    repo.commit("All in one")
    assert fixed_lines(repo, reviewed, base=base) == THE_FIX


def test_a_rebase_onto_a_base_that_is_not_the_default(repo, reviewed):
    fix(repo, 2)
    repo.branch("release", "main")
    repo.commit("Prepare the release", {"version.py": "v = 2\n"})
    repo.git("rebase", "-q", "release", "feat")
    assert fixed_lines(repo, reviewed) == THE_FIX


@either_way
def test_a_conflict_that_keeps_both_sides(repo, base):
    open_branch(repo)
    edit(repo, "prices.py", '"EUR"\n', '"EUR"\nOURS = 1\n')
    edit(repo, "prices.py", "item.name", "item.title")
    reviewed = repo.commit("Ours")
    others_commit(repo, "Append", "prices.py", '"EUR"\n', '"EUR"\nTHEIRS = 2\n')
    others_commit(repo, "Rename", "prices.py", "def describe", "def show")
    assert repo.run("merge", "main").status == 1
    repo.git("checkout", "--ours", "prices.py")
    edit(repo, "prices.py", "OURS", "THEIRS = 2\nOURS")
    edit(repo, "prices.py", "def describe", "def show")
    repo.commit("Merge main")
    fix(repo, 2)
    assert fixed_lines(repo, reviewed, base=base) == THE_FIX


def test_a_file_that_the_base_renamed(repo, reviewed):
    repo.git("switch", "-q", "main")
    repo.git("mv", "prices.py", "money.py")
    repo.commit("Rename")
    repo.git("switch", "-q", "feat")
    fix(repo, 2)
    repo.git("rebase", "-q", "main")
    assert fixed_lines(repo, reviewed, base="main") == THE_FIX


def land(repo, how):
    """Put feat on main, between commits by someone else, one of which fixes another finding."""
    tip = fix(repo, 2)
    if how == "rebase":
        repo.git("rebase", "-q", "main")
    repo.git("switch", "-q", "main")
    if how.startswith("squash"):
        repo.git("merge", "-q", "--squash", "feat")
        repo.commit("The cart (#19)" if how == "squash" else "The cart")
    else:
        repo.git("merge", "-q", "--no-edit", "feat")
    others_commit(repo, "Rename tmp", "cart.py", "tmp", "cost")
    repo.git("branch", "-q", "-D", "feat")
    return tip


@either_way
@pytest.mark.parametrize("how", ["merge", "squash", "squash with no number", "rebase"])
def test_a_branch_that_has_landed_is_graded_from_the_base(repo, reviewed, how, base):
    land(repo, how)
    assert fixed_lines(repo, reviewed, "main", base, merge_mark="(#19)") == THE_FIX


@pytest.mark.parametrize("how", ["merge", "squash"])
def test_a_branch_that_has_landed_is_graded_at_its_own_tip(repo, reviewed, how):
    repo.git("merge", "-q", "--no-edit", "main")
    assert fixed_lines(repo, reviewed, land(repo, how), "main", is_tip=True) == THE_FIX


def test_a_squash_on_a_base_whose_whole_history_was_rewritten(repo, reviewed):
    land(repo, "squash")
    repo.git("rebase", "-q", "--root", "--force-rebase", env={"GIT_COMMITTER_NAME": "Rewriter"})
    repo.commit("Later work by the same author", {"later.py": "x = 1\n"})
    assert fixed_lines(repo, reviewed, "main", merge_mark="(#19)") == THE_FIX


@either_way
def test_a_head_that_never_had_the_change_is_refused(repo, reviewed, base):
    with pytest.raises(Failure, match="holds neither the reviewed commit"):
        fixed_lines(repo, reviewed, "main", base)


def test_the_reviews_own_files_are_no_fixes(repo, reviewed):
    repo.commit("Add the review", {"docs/reviews/PR-19/compiled-report.md": "Use sha256\n"})
    assert fixed_lines(repo, reviewed) == []


def test_nothing_in_the_repository_is_touched(repo, reviewed):
    fix(repo, 2)
    repo.git("rebase", "-q", "main")
    repo.write({"staged.py": "x = 1\n"})
    repo.git("add", "staged.py")

    def contents():
        return {path: path.read_bytes() for path in repo.path.rglob("*") if path.is_file()}

    before = contents()
    assert fixed_lines(repo, reviewed) == THE_FIX
    assert contents() == before


def test_a_shallow_clone_is_told_to_deepen(repo, reviewed, tmp_path):
    fix(repo, 1)
    fix(repo, 2)
    clone = repo.clone(tmp_path / "shallow", "--depth=1")
    clone.git("fetch", "-q", "--depth=1", "origin", reviewed)
    with pytest.raises(Failure, match="git fetch --unshallow"):
        fixed_lines(clone, reviewed)


def test_a_rebase_in_a_sha256_repository(repo, tmp_path):
    repo = repo.init(tmp_path / "sha256", "--object-format=sha256")
    reviewed = open_branch(repo)
    others_commit(repo, "more")
    fix(repo, 2)
    repo.git("rebase", "-q", "main")
    assert fixed_lines(repo, reviewed) == THE_FIX


LATER = {"GIT_COMMITTER_DATE": "2090-01-01T00:00:00Z"}


def test_a_commit_picked_from_the_base_is_no_fix(repo, reviewed):
    fix(repo, 2)
    repo.git("cherry-pick", "main", env=LATER)
    assert fixed_lines(repo, reviewed, base="main") == THE_FIX


def test_a_fix_picked_onto_the_base_is_still_a_fix(repo, reviewed):
    repo.commit("Add a limit", {"limits.py": "most = 9\n"})
    repo.git("switch", "-q", "main")
    repo.git("cherry-pick", "feat", env=LATER)
    assert fixed_lines(repo, reviewed, head="feat", base="main") == ["+most = 9"]
