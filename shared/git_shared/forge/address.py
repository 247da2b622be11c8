"""Reading a repository's host, owner and name out of a URL."""

import re

from msgspec import Struct

from git_shared.git.repository import Repository

_URL = re.compile(
    r"(?:(?:https?|ssh|git|git\+ssh)://(?:[^/]*@)?(?P<host>[^/:]+)(?::\d*)?/"
    r"|(?:[^/@]*@)?(?P<scp_host>[^/:]+):/?)"
    r"(?P<owner>[\w.-]+)/(?P<name>[\w.-]+?)(?:\.git)?/?"
)


class Address(Struct, frozen=True):
    host: str
    owner: str
    name: str

    @property
    def path(self) -> str:
        return f"{self.owner}/{self.name}"

    def is_same_repository(self, other: "Address") -> bool:
        """Hosts are not compared: a remote's is often an alias from the user's ssh config."""
        return self.path.casefold() == other.path.casefold()

    def __str__(self) -> str:
        return f"{self.host}/{self.path}"


def parse_address(url: str) -> Address | None:
    match = _URL.fullmatch(url)
    return match and Address(match["host"] or match["scp_host"], match["owner"], match["name"])


def address_of(repo: Repository, remote: str) -> Address | None:
    """Where the remote, given by its name or its URL, is fetched from."""
    return parse_address(repo.git("ls-remote", "--get-url", "--end-of-options", remote).text)
