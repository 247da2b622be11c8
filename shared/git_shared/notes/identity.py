"""Who is writing, as maitake decides it."""

import os
from typing import NamedTuple

from git_shared.files import argument_text
from git_shared.git.repository import Repository


class Identity(NamedTuple):
    name: str
    email: str

    @property
    def writer(self) -> tuple[str, str]:
        """To compare with `writer_of` a record."""
        return self.name, self.email.casefold()

    def has_address(self, email: str) -> bool:
        return email.casefold() == self.email.casefold()


def identity(repo: Repository) -> Identity:
    """Either part may be empty: a missing identity never stops a write."""
    email = _setting(repo, "email")
    return Identity(_setting(repo, "name") or email, email)


def _setting(repo: Repository, part: str) -> str:
    variables = (os.environ.get(f"{tool}_AUTHOR_{part.upper()}") for tool in ("MAI", "GIT"))
    value = next(filter(None, variables), None) or repo.config(f"user.{part}") or ""
    return argument_text(value, f"your {part}").strip()
