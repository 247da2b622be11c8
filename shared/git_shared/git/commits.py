"""Reading commit messages."""

from msgspec import Struct

from git_shared.git.repository import Repository
from git_shared.text import from_git

_FIELDS = ("%H", "%P", "%an", "%ae", "%at", "%s", "%B")
_LONGEST_SUBJECT = 72


class Commit(Struct, frozen=True):
    id: str
    parents: tuple[str, ...]
    author: str
    email: str
    authored_at: int
    subject: str
    body: str

    @property
    def is_merge(self) -> bool:
        return len(self.parents) > 1


def commits_in(repo: Repository, *revisions: str, first_parent: bool = False) -> tuple[Commit, ...]:
    """The commits that the revisions select (`HEAD`, `^main`), oldest first."""
    output = repo.git(
        *("rev-list", "--topo-order", "--reverse", "--encoding=UTF-8"),
        *(["--first-parent"] if first_parent else []),
        *("--format=%x00" + "%x00".join(_FIELDS) + "%x00", "--end-of-options", *revisions, "--"),
    ).stdout
    fields = from_git(output).replace("\r\n", "\n").split("\0")
    step = len(_FIELDS) + 1  # rev-list puts a header line before each commit
    starts = range(1, len(fields), step)
    return tuple(_commit(*fields[at : at + len(_FIELDS)]) for at in starts)


def _commit(
    oid: str, parents: str, author: str, email: str, seconds: str, subject: str, message: str
) -> Commit:
    first, *lines = message.strip().split("\n")
    blank = next((at for at, line in enumerate(lines) if not line.strip()), len(lines))
    # Git joins the whole first paragraph, though its author only left out the blank line.
    is_run_on = blank and len(subject) > _LONGEST_SUBJECT and not lines[0].lstrip()[0].islower()
    subject, body = (first.strip(), lines) if is_run_on else (subject, lines[blank:])
    return Commit(
        oid,
        tuple(parents.split()),
        author,
        email,
        int(seconds or 0),
        subject,
        "\n".join(body).strip(),
    )
