"""Submitting a pull request: the checks, the merge and the closing record."""

from pathlib import Path

from git_shared.git.repository import Repository
from git_shared.notes.locks import private_folder


def submit_marker(repo: Repository) -> Path:
    """The file that exists while a submit runs. Every command looks for it."""
    return private_folder(repo) / "submit.json"
