import importlib
import os
import re
import subprocess

import click
import pytest

from git_shared import __version__
from tests.support.tools import PROJECT

each_command = pytest.mark.parametrize("name", ["pr", "mai", "grade"])


def words_of(command):
    """Every flag and subcommand that a user can type."""
    for parameter in command.params:
        if isinstance(parameter, click.Option) and not parameter.hidden:
            yield from parameter.opts + parameter.secondary_opts
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield name
            yield from words_of(command.get_command(context, name))


@each_command
def test_every_flag_is_in_the_manual(name):
    roff = (PROJECT / "man" / f"git-{name}.1").read_text()
    page = re.sub(r"\\f[BIRP]|\\[&%]", "", roff).replace("\\-", "-")
    words = set(words_of(importlib.import_module(f"git_{name}.cli").command))
    assert "--json" in words
    assert sorted(words - set(re.findall(r"[\w-]+", page))) == []


@each_command
@pytest.mark.needs("man")
def test_the_manual_renders_cleanly_with_examples(name):
    done = subprocess.run(
        ["man", "--warnings", "-l", PROJECT / "man" / f"git-{name}.1"],
        env={**os.environ, "MANWIDTH": "80"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stderr == ""
    assert {"SYNOPSIS", "EXIT STATUS", "EXAMPLES"} <= set(done.stdout.splitlines())


@each_command
def test_help_and_version_work_outside_a_repository(repo, name):
    assert repo.git(name, "-h", cwd="..").startswith(f"Usage: git {name} ")
    assert repo.git(name, "--version", cwd="..") == f"git {name} (git-review-suite) {__version__}"
