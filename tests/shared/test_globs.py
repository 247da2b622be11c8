import pytest

from git_shared.globs import fits, is_selected

PATHS = ["lib/a.py", "src/lib/b.py", "src/lib", "a.py", "packages/ui/src/c.ts", "app/[id]/d.ts"]


@pytest.mark.parametrize(
    "globs",
    [
        ["lib/"],
        ["lib"],
        ["/lib"],
        ["*.py"],
        ["src/*"],
        ["src/**"],
        ["**/src/*.ts"],
        ["packages/*/"],
        ["packages/**/c.ts"],
        ["*.py", "!a.py"],
        ["?.p[xy]"],
        ["!", "[z-a]", "[a", "lib\\", "a.py"],
        [r"app/\[id\]/"],
    ],
)
def test_globs_select_what_gitignore_would(repo, globs):
    repo.write({".gitignore": "\n".join(globs)})
    ignored = repo.run("check-ignore", "--stdin", stdin="\n".join(PATHS)).stdout.split()
    assert ignored
    assert [path for path in PATHS if is_selected(path, globs)] == ignored


@pytest.mark.parametrize("glob", ["*.py", "src/*/b.py", "**/c.ts", "?.p[xy]", r"app/\[id\]/*"])
def test_a_glob_fits_what_gitattributes_would(repo, glob):
    repo.write({".gitattributes": f"{glob} marked\n"})
    lines = repo.run("check-attr", "--stdin", "marked", stdin="\n".join(PATHS)).stdout.splitlines()
    marked = [line.partition(":")[0] for line in lines if line.endswith(": set")]
    assert marked
    assert [path for path in PATHS if fits(path, glob)] == marked
