import shutil

import pytest

from git_shared.code.roles import Role
from git_shared.diff import read
from git_shared.git import blobs
from git_shared.place import Place
from tests.support.branches import branch_of, gather

OLD = "def total(items):\n    return sum(items)\n"
NEW = "def total(items, tax):\n    return sum(items) + tax\n"
CALLER = "from cart import total\n# total is cheap\nprint(total([]))\n"


def roles(branch):
    return {file.path: file.role for file in branch.files}


def changes(file):
    return [(one.verb, (one.after or one.before).qualified_name) for one in file.symbols]


def test_symbols_change_in_substance_only(repo):
    before = """
        class Cart:
            def kept(self): return f('a', b)
            def edited(self): return 1
            def gone(self): ...
            def nested(self):
                if self.a:
                    f()
                    g()
        """
    after = """
        class Cart:
            def kept(self):
                # Rewrapped.
                return f(
                    "a",
                    b,
                )
            def edited(self): return 2
            def nested(self):
                if self.a:
                    f()
                g()
            def new(self): ...
        """
    (file,) = branch_of(repo, {"cart.py": before}, {"cart.py": after}).files
    assert changes(file) == [
        ("modified", "Cart.edited"),
        ("modified", "Cart.nested"),
        ("added", "Cart.new"),
        ("removed", "Cart.gone"),
    ]


def test_an_added_overload_leaves_the_others_alone(repo):
    old = "class A {\n  void f(int a) {}\n}\n"
    new = "class A {\n  void f() {}\n  void f(int a) {}\n}\n"
    (file,) = branch_of(repo, {"A.java": old}, {"A.java": new}).files
    assert [(one.verb, one.after.signature) for one in file.symbols] == [("added", "void f()")]


def test_moved_lines_are_neither_added_nor_removed(repo):
    kept = "".join(f"keep({n})\n" for n in range(9))
    branch = branch_of(repo, {"a.py": kept + OLD}, {"a.py": kept, "b.py": f"{OLD}new()  # why\n"})
    assert [(file.removed, [line.code for line in file.added]) for file in branch.files] == [
        ((), []),
        ((), ["new()"]),
    ]


def test_mentions_and_neighbours_come_from_the_whole_tree(repo):
    before = {"cart.py": OLD, "shop.py": CALLER, "vendor/x.py": CALLER, "other.py": "subtotal()\n"}
    branch = branch_of(repo, before, {"cart.py": NEW})
    assert branch.mentions["total"] == (
        Place("cart.py", 1),
        Place("shop.py", 1),
        Place("shop.py", 3),
    )
    assert list(branch.neighbours) == ["shop.py"]


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("cp932"),
        lambda text: text.removesuffix("\n").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(repo, encode):
    note = "# ごうけいを計算する\n"
    branch = branch_of(
        repo, {"会計/a b.py": encode(note + OLD)}, {"会計/a b.py": encode(note + NEW)}
    )
    (file,) = branch.files
    assert file.new.lines == tuple((note + NEW).splitlines())
    assert changes(file) == [("signature", "total")]
    assert branch.mentions["total"] == (Place("会計/a b.py", 2),)


def test_binaries_links_submodules_and_renames(repo):
    start = repo.commit("Start", {"old.py": OLD})
    repo.branch("topic")
    (repo.path / "link.py").symlink_to("new.py")
    repo.commit("Odd", {"old.py": None, "new.py": OLD, "data.py": b"\0\1\2"})
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{start},sub.js")
    repo.git("commit", "-qm", "Submodule")
    branch = gather(repo)
    assert roles(branch) == {
        "data.py": Role.BINARY,
        "link.py": Role.ASSET,
        "new.py": Role.SOURCE,
        "sub.js": Role.ASSET,
    }
    assert not any(file.symbols for file in branch.files)
    assert branch.unread == branch.cut_short == ()


def test_the_working_directory_and_diff_settings_play_no_part(repo):
    plain = branch_of(repo, {"src/cart.py": OLD, "shop.py": CALLER}, {"src/cart.py": NEW})
    mentions = plain.mentions  # or its search might still be reading the work tree
    for setting in ("diff.noprefix", "diff.relative", "diff.mnemonicPrefix", "grep.fullName"):
        repo.git("config", setting, "true")
    repo.git("config", "diff.external", "false")
    repo.write({"shop.py": "", ".gitattributes": "*.py binary\n"})
    odd = gather(repo, cwd="src")
    assert [file.change for file in odd.files] == [file.change for file in plain.files]
    assert (odd.mentions, changes(odd.files[0])) == (mentions, changes(plain.files[0]))


def test_marks_are_those_of_the_base(repo):
    lines = "gen/** linguist-generated\r\ngen/own.py -linguist-generated\r\n"
    marks = {".gitattributes": lines.encode("utf-8-sig")}
    after = {
        "gen/a.py": NEW,
        "gen/own.py": NEW,
        "hidden/.gitattributes": "* linguist-vendored\n",
        "hidden/b.py": NEW,
        "skip/c.py": NEW,
    }
    found = roles(branch_of(repo, marks, after, ignored=["skip/"]))
    assert [found[path] for path in ("gen/a.py", "gen/own.py", "hidden/b.py", "skip/c.py")] == [
        Role.GENERATED,
        Role.SOURCE,
        Role.SOURCE,
        Role.IGNORED,
    ]


def test_an_edit_cannot_hide_behind_a_new_header_or_a_move(repo):
    long = "".join(f"step({n})\n" for n in range(20))
    header = "# Code generated by me. DO NOT EDIT.\n"
    after = {"a.py": header + NEW, "b.py": None, "vendor/b.py": long + NEW, "c.py": header}
    assert roles(branch_of(repo, {"a.py": OLD, "b.py": long}, after)) == {
        "a.py": Role.SOURCE,
        "c.py": Role.GENERATED,
        "vendor/b.py": Role.SOURCE,
    }


def test_what_is_not_read_is_named(repo, monkeypatch):
    small = read.Budget(parsed_bytes=len(NEW), file_bytes=len(NEW))
    monkeypatch.setattr(read, "Budget", lambda: small)
    branch = branch_of(repo, {}, {"a.py": NEW, "b.py": OLD, "c.lua": "print(1)", "d.json": NEW * 2})
    assert (branch.unread, branch.cut_short) == (("c.lua",), ("b.py", "d.json"))
    assert branch.files[1].added


@pytest.fixture
def blobless(repo, tmp_path):
    branch_of(repo, {"cart.py": OLD, "shop.py": CALLER, "tax.py": "total"}, {"cart.py": NEW})
    repo.git("config", "uploadpack.allowFilter", "true")
    return repo.clone(tmp_path / "blobless", "--filter=blob:none", "--no-checkout")


def test_a_blobless_clone_fetches_the_tree_in_one_go(repo, blobless):
    assert gather(blobless, "origin/main").mentions == gather(repo).mentions
    assert len(list(blobless.path.glob(".git/objects/pack/*.promisor"))) == 3  # clone, diff, search


def test_a_blobless_clone_that_lacks_too_much_is_not_searched(blobless, monkeypatch):
    monkeypatch.setattr(blobs, "MOST_FETCHED", 1)
    branch = gather(blobless, "origin/main")
    assert (branch.is_tree_searched, branch.mentions) == (False, {})


def test_a_blobless_clone_without_its_remote_is_not_searched(repo, blobless):
    blobless.git("diff", "origin/main", "HEAD")
    shutil.rmtree(repo.path)
    assert not gather(blobless, "origin/main").is_tree_searched
