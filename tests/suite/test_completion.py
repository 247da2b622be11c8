"""The real shells, with git's own completion and the files that `make install` copies."""

import shlex
import subprocess

import pytest

from tests.support.tools import PROJECT

BASH = """
source /usr/share/bash-completion/bash_completion
_completion_loader git
COMP_LINE=$1 COMP_POINT=${#1}
read -ra COMP_WORDS <<< "$1"
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
__git_wrap__git_main
printf '%s\\n' "${COMPREPLY[@]}"
"""

# zsh completes only at a terminal: type the line and a tab there, then have it echoed.
ZSH = """
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath+=(~/.local/share/zsh/site-functions); autoload compinit; compinit -u -D'
zpty -w shell 'answer() { print "<${@[-1]}>" }; bindkey -e; print ${:-READ}Y'
zpty -r shell output '*READY*'
zpty -w shell "$1"$'\\t\\001'"answer "
zpty -r shell output '*<*>*'
print -r -- ${${output##*<}%%>*}
"""

FISH = "complete -C $argv[1] | cut -f1"

SHELLS = [
    pytest.param(
        ["bash", "-c", BASH, "bash"], id="bash", marks=pytest.mark.needs("bash-completion")
    ),
    pytest.param(["zsh", "-c", ZSH, "zsh"], id="zsh", marks=pytest.mark.needs("zsh")),
    pytest.param(["fish", "-c", FISH], id="fish", marks=pytest.mark.needs("fish")),
]


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("git pr --dry", "--dry-run"),
        ("git pr --lang e", "en"),
        ("git pr --base rel", "release"),
        ("git mai pr sub", "submit"),
        ("git mai stat", "status"),
        ("git mai pr submit . --sq", "--squash"),
        ("git grade --off", "--offline"),
        ("git mai pr show . --we", "--web"),
    ],
)
def test_tab_completes(repo, shell, typed, completed):
    repo.commit("first")
    repo.git("branch", "release")
    subprocess.run(["make", "-s", "-C", PROJECT, "install-share"], check=True)
    done = subprocess.run([*shell, typed], cwd=repo.path, capture_output=True, timeout=120)
    assert shlex.split(done.stdout.decode()) == [completed], done.stderr
