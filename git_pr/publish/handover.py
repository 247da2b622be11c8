"""The last steps before publishing: the editor, the user's files, and a copy if it fails."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from git_pr.body.limits import LONGEST_BODY, LONGEST_TITLE, length
from git_pr.pipeline import self_review
from git_pr.request import Draft, Request
from git_shared.console import tell
from git_shared.errors import Failure
from git_shared.files import write_text
from git_shared.git.editor import edit_file
from git_shared.git.repository import Repository
from git_shared.text import one_line


def settle(repo: Repository, request: Request, draft: Draft) -> Draft:
    """The draft as the user wants it published, with the files that they asked for written."""
    if not request.edit:
        write_files(request, draft)
        return draft
    draft = _edited(repo, draft)
    with kept_on_failure(repo, draft):
        write_files(request, draft)
    return draft


def write_files(request: Request, draft: Draft) -> None:
    if request.output:
        write_text(request.output, draft.body)
    if request.findings:
        write_text(request.findings, self_review(draft.composition))
        tell(f"wrote {request.findings}; grade your fixes with git grade --report")


@contextmanager
def kept_on_failure(repo: Repository, draft: Draft) -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise Failure(f"{failure}; the body is kept in {_keep(repo, draft)}") from failure
    except KeyboardInterrupt:
        tell(f"the body is kept in {_keep(repo, draft)}")
        raise


def _keep(repo: Repository, draft: Draft) -> Path:
    # Named for its text, so that a second failure never overwrites what the first one saved.
    digest = hashlib.sha256(f"{draft.title}\n{draft.body}".encode(errors="replace")).hexdigest()
    folder = repo.git_dir / "git-pr" / digest[:8]
    folder.mkdir(parents=True, exist_ok=True)
    write_text(folder / "title.txt", f"{draft.title}\n")
    write_text(folder / "body.md", draft.body)
    return folder / "body.md"


def _edited(repo: Repository, draft: Draft) -> Draft:
    """The first line is the title. There are no comment lines: `#` starts a heading."""
    from tempfile import mkstemp

    descriptor, name = mkstemp(prefix="PR_EDITMSG-", suffix=".md", dir=repo.git_dir)
    os.close(descriptor)
    path = Path(name)
    shown = f"{draft.title}\n\n{draft.body}".replace("\r\n", "\n")
    write_text(path, shown)
    text = edit_file(repo, path)
    if not text.strip():
        path.unlink()
        raise Failure("the text is empty, so nothing was published")
    first_line, _, rest = text.partition("\n")
    title, body = one_line(first_line), rest.lstrip("\n")
    if problem := _problem_with(title, body):
        raise Failure(f"{problem}; the text is in {path}")
    path.unlink()
    if body.strip() == draft.body.replace("\r\n", "\n").strip():
        body = draft.body  # with its own line ends
    return replace(draft, title=title, body=body)


def _problem_with(title: str, body: str) -> str | None:
    if not title or title.startswith("<!--"):
        return "the first line must be the title"
    if length(title) > LONGEST_TITLE:
        return f"the title is over the limit of {LONGEST_TITLE} characters"
    if length(body) > LONGEST_BODY:
        return f"the body is over the limit of {LONGEST_BODY:,} characters"
    return None
