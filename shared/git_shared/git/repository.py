"""Finding the repository, and asking git about its refs and settings."""

import os
from functools import cached_property
from pathlib import Path

from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.tools import process
from git_shared.tools.process import Completed, Environment, ToolFailed

_TRUE = ("true", "yes", "on", "1")
_FALSE = ("false", "no", "off", "0", "")
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1"}  # a partial clone would ask for a commit that it lacks
_OUR_SECTIONS = ("pr", "mai", "grade", "review")


def _is_typo(written: str, meant: str) -> bool:
    from difflib import SequenceMatcher

    return sorted(written) == sorted(meant) or SequenceMatcher(None, written, meant).ratio() > 0.85


class Repository:
    """A repository as the git binary sees it. Commands run at the top of its work tree."""

    def __init__(
        self, git_dir: Path, common_dir: Path, work_tree: Path | None, object_format: str
    ) -> None:
        self.git_dir = git_dir
        self.common_dir = common_dir  # shared by linked work trees
        self.work_tree = work_tree  # None in a bare repository
        self.object_format = object_format

    @classmethod
    def discover(cls, start: Path | None = None) -> "Repository":
        """The repository that git would use in `start`, by default the working directory."""
        places = ["--absolute-git-dir", "--git-common-dir", "--show-object-format"]
        command = ["git", "rev-parse", "--path-format=absolute", *places, "--show-toplevel"]
        # Without a work tree git fails at the last question, having answered the others.
        found = process.run(command, cwd=start, env={"LC_ALL": "C"}, check=False)
        answers = found.text.split("\n")
        if len(answers) < len(places):
            if "not a git repository" in found.complaint:
                raise Failure("not a git repository; run this inside one, or start one: git init")
            raise Failure(found.complaint)
        if answers[0].startswith("--"):
            raise Failure("git 2.31 or newer is needed; upgrade git")
        git_dir, common_dir, object_format, *top = answers
        return cls(Path(git_dir), Path(common_dir), Path(top[0]) if top else None, object_format)

    @property
    def root(self) -> Path:
        return self.work_tree or self.git_dir

    @property
    def environment(self) -> Environment:
        """What a child started in `root` needs: the user's own values may be relative paths."""
        if "GIT_DIR" not in os.environ and "GIT_WORK_TREE" not in os.environ:
            return {}
        work_tree = str(self.work_tree) if self.work_tree else None
        return {"GIT_DIR": str(self.git_dir), "GIT_WORK_TREE": work_tree}

    def git(
        self,
        *args: str,
        stdin: bytes = b"",
        env: Environment | None = None,
        cwd: Path | None = None,
        check: bool = True,
    ) -> Completed:
        completed = process.run(
            ["git", *args],
            cwd=cwd or self.root,
            stdin=stdin,
            env={**self.environment, **(env or {})},
            check=False,
        )
        if check and completed.status:
            verb = next(arg for arg in args if not arg.startswith("-") and "=" not in arg)
            raise ToolFailed(f"git {verb}", completed)
        return completed

    def config(self, key: str) -> str | None:
        values = self.config_values(key)
        return values[-1] if values else None

    def config_values(self, key: str) -> list[str]:
        """Every value of the key, as git's config stood when it was first asked for."""
        section, _, rest = key.partition(".")
        subsection, dot, name = rest.rpartition(".")
        listed = f"{section.lower()}.{subsection}{dot}{name.lower()}"
        if listed not in self._settings and section.lower() in _OUR_SECTIONS:
            self._warn_of_lookalikes(key)
            self._settings[listed] = []  # so that it is said once
        return self._settings.get(listed, [])

    def _warn_of_lookalikes(self, key: str) -> None:
        section, _, name = key.lower().partition(".")
        for other, values in self._settings.items():
            its_section, _, its_name = other.partition(".")
            if values and its_section == section and _is_typo(its_name, name):
                warn(f"the git setting {other} has no effect; did you mean {key}?")

    def config_flag(self, key: str, *, default: bool = False) -> bool:
        value = self.config(key)
        if value is None:
            return default
        if value.lower() not in _TRUE + _FALSE:
            raise Failure(f"{key} is '{value}'; set it to true or false with git config")
        return value.lower() in _TRUE

    @cached_property
    def _settings(self) -> dict[str, list[str]]:
        settings: dict[str, list[str]] = {}
        for entry in self.git("config", "--list", "-z").text.split("\0")[:-1]:
            key, has_value, value = entry.partition("\n")
            settings.setdefault(key, []).append(value if has_value else "true")
        return settings

    @cached_property
    def remotes(self) -> tuple[str, ...]:
        return tuple(self.git("remote").text.splitlines())

    def find_commit(self, revision: str) -> str | None:
        """The commit's id, or None if the revision names none."""
        if "\0" in revision or revision.startswith("^"):
            return None
        name = f"{revision}^{{commit}}"
        found = self.git("rev-parse", "--verify", "-q", "--end-of-options", name, check=False)
        return None if found.status else found.text

    def commit(self, revision: str) -> str:
        """The commit's id."""
        if found := self.find_commit(revision):
            return found
        if revision == "HEAD":
            raise Failure("this branch has no commits yet; commit something first")
        raise Failure(f"unknown revision '{revision}'; check the name, or fetch it first")

    def current_branch(self) -> str | None:
        """The checked-out branch, or None on a detached HEAD."""
        found = self.git("symbolic-ref", "-q", "HEAD", check=False)
        return None if found.status else found.text.removeprefix("refs/heads/")

    def merge_base(self, one: str, other: str) -> str | None:
        found = self.git("merge-base", "--end-of-options", one, other, env=_OFFLINE, check=False)
        return None if found.status else found.text

    def is_ancestor(self, ancestor: str, descendant: str) -> bool:
        question = ("merge-base", "--is-ancestor", "--end-of-options", ancestor, descendant)
        return self.git(*question, env=_OFFLINE, check=False).status == 0

    def is_shallow(self) -> bool:
        return (self.common_dir / "shallow").exists()
