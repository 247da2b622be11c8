"""The command that runs the tests. Only the user names it, never the repository."""

from msgspec import Struct

from git_shared.errors import Failure
from git_shared.git.repository import Repository

_DEFAULT_SECONDS = 600


class SuiteCommand(Struct, frozen=True):
    text: str  # for `sh -c`
    seconds: int  # for each run


def suite_command(repo: Repository, text: str, seconds: int | None) -> SuiteCommand:
    """What the command line leaves out comes from git config."""
    text = text.strip() or (repo.config("grade.testCommand") or "").strip()
    if not text:
        raise Failure("--test needs a command; give one, or set it: git config grade.testCommand")
    if seconds is None:
        setting = repo.config("grade.testTimeout") or str(_DEFAULT_SECONDS)
        if not setting.isdecimal() or not 0 < len(setting.lstrip("0")) < 10:
            raise Failure(f"grade.testTimeout is '{setting}'; set it to a number of seconds")
        seconds = int(setting)
    return SuiteCommand(text, seconds)
