"""Installing as users do. These tests fetch the dependencies from the package index."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.sandbox import Sandbox
from tests.support.tools import PROJECT

# Taken before the home is sealed: it says how this machine reaches its package index.
OUTSIDE = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
DEVELOPMENT_BIN = str(Path(sys.executable).parent)
SHIPPED = ["git_pr", "git_mai", "git_grade", "shared", "man", "docs"]


@pytest.fixture
def checkout(tmp_path):
    """The project's files as they stand, committed in a repository of their own."""
    copy = Sandbox.init(tmp_path / "checkout")
    caches = shutil.ignore_patterns("__pycache__")
    for folder in SHIPPED:
        shutil.copytree(PROJECT / folder, copy.path / folder, symlinks=True, ignore=caches)
    for file in ("pyproject.toml", "README.md", "Makefile"):
        shutil.copy(PROJECT / file, copy.path)
    copy.commit("Snapshot")
    return copy.path


def install(prefix, *command):
    places = {
        "PATH": os.environ["PATH"],
        "PIPX_HOME": f"{prefix}/pipx",
        "PIPX_BIN_DIR": f"{prefix}/bin",
        "PIPX_MAN_DIR": f"{prefix}/share/man",
        "PIPX_COMPLETION_DIR": f"{prefix}/share",
        "UV_TOOL_DIR": f"{prefix}/uv",
        "UV_PYTHON": sys.executable,
    }
    done = subprocess.run(command, env=OUTSIDE | places, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def pip_from_wheel(checkout, prefix):
    install(prefix, sys.executable, "-m", "build", "--installer=uv", checkout)
    install(prefix, sys.executable, "-m", "venv", prefix)
    install(prefix, prefix / "bin/pip", "install", *checkout.glob("dist/*.whl"))


def pipx_from_git_url(checkout, prefix):
    install(prefix, sys.executable, "-m", "pipx", "install", f"git+{checkout.as_uri()}")


def make_with_uv(checkout, prefix):
    install(prefix, "make", "-C", checkout, "install", "INSTALLER=uv", f"PREFIX={prefix}")


@pytest.mark.needs("man")
@pytest.mark.parametrize("method", [pip_from_wheel, pipx_from_git_url, make_with_uv])
def test_the_suite_works_away_from_the_checkout(method, checkout, repo, tmp_path):
    prefix = tmp_path / "prefix"
    method(checkout, prefix)
    shutil.rmtree(checkout)
    others = [path for path in os.environ["PATH"].split(os.pathsep) if path != DEVELOPMENT_BIN]
    # A user's own `shared` package must not get in the way of ours.
    repo.env = {"PATH": os.pathsep.join([f"{prefix}/bin", *others]), "PYTHONPATH": "."}
    repo.commit("Start", {"shared/__init__.py": "raise SystemExit(9)\n"})
    repo.branch("topic")
    repo.commit("Add a total", {"cart.py": "def total(items):\n    return eval(items)\n"})

    assert "total" in repo.run("pr", "--dry-run", "--json").json["body"]
    pr = repo.git("mai", "pr", "Totals").split()[0]
    advice = "must: replace `eval(items)` with `sum(items)`"
    repo.git("mai", "pr", "comment", pr, "--file", "cart.py", "--line", "2", "-m", advice)
    repo.commit("Sum it", {"cart.py": "def total(items):\n    return sum(items)\n"})
    assert repo.run("grade", pr, "--json").json["grade"] == "A+"
    assert "Merged topic into main" in repo.git("mai", "pr", "submit", pr)
    for name in ("pr", "mai", "grade"):
        assert "EXAMPLES" in repo.git("help", name)
    assert (prefix / "share/bash-completion/completions/git-mai").is_file()
    assert list(prefix.glob("**/share/doc/git-review-suite/grade.md"))
