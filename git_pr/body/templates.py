"""Finding a repository's pull request templates, in every place that GitHub looks."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from msgspec import Struct

from git_pr.description.issues import KEYWORD, REFERENCE
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.objects import read_blobs
from git_shared.git.repository import Repository
from git_shared.text import decode, printable

_FOLDERS = (".github", "", "docs")  # the first that has a template wins
_NAME = r"pull[_-]request[_-]template"
_EXTENSION = r"\.(?:md|markdown|txt)"
_SINGLE = re.compile(rf"(?:(\.github|docs)/)?{_NAME}(?:{_EXTENSION})?", re.IGNORECASE)
_SEVERAL = re.compile(rf"(?:(\.github|docs)/)?{_NAME}/[^/]+{_EXTENSION}", re.IGNORECASE)
_WORTH_OPENING = re.compile(rf"\.github|docs|(?:(?:\.github|docs)/)?{_NAME}", re.IGNORECASE)
_KEY = r"\w[\w-]*:"
_FRONT_MATTER = re.compile(
    rf"\A\s*---[ \t]*\n{_KEY}.*\n(?:(?:{_KEY}|[ \t#-]).*\n|\n)*?---[ \t]*(?:\n|\Z)"
)
# Comments and code, in which GitHub reads no keyword.
INERT = r"<!--(?s:.*?)(?:-->|\Z)|^ *(?:```|~~~)(?s:.*?)(?:^ *(?:```|~~~)|\Z)|`[^`\n]+`"
_EXAMPLE_CLOSER = rf"(?im){INERT}|\b(?P<verb>(?:{KEYWORD}):?[ \t]*)(?!#0+\b)(?P<issue>{REFERENCE})"


class Template(Struct, frozen=True):
    path: str
    source: str

    @property
    def text(self) -> str:
        """What a pull request starts from. An example such as `Closes #123` closes nothing."""
        text = printable(re.sub(r"\r\n?", "\n", self.source.removeprefix("\ufeff")))
        text = _FRONT_MATTER.sub("", text).lstrip("\n")
        return re.sub(
            _EXAMPLE_CLOSER, lambda m: f"{m['verb']}`{m['issue']}`" if m["verb"] else m[0], text
        )

    @property
    def is_default(self) -> bool:
        """One that is only links to the others is a menu of GitHub's page, and no body."""
        is_menu = "template=" in self.source and not re.search(r"(?m)^#|\[ \]", self.source)
        return bool(_SINGLE.fullmatch(self.path)) and not is_menu

    def answers_to(self, name: str) -> bool:
        path = PurePosixPath(self.path.casefold())
        return name.casefold() in (str(path), path.name, path.stem)


def templates_in(repo: Repository, commit: str) -> list[Template]:
    """Those of the commit, the one that GitHub would use first."""
    ranked = sorted(
        (_FOLDERS.index((match[1] or "").lower()), path, blob)
        for path, blob in _files_near_the_top(repo, commit).items()
        if (match := _SINGLE.fullmatch(path) or _SEVERAL.fullmatch(path))
    )
    blobs = read_blobs(repo, (blob for _, _, blob in ranked))
    texts = {path: decode(blobs[blob]) for _, path, blob in ranked if blob in blobs}
    for path in (path for path, text in texts.items() if text is None):
        warn(f"the template {path} is not text in a known encoding; save it as UTF-8")
    return [Template(path, text) for path, text in texts.items() if text is not None]


def choose_template(templates: Sequence[Template], name: str | None) -> Template | None:
    choices = ", ".join(PurePosixPath(template.path).name for template in templates)
    if name is not None:
        if named := [template for template in templates if template.answers_to(name)]:
            return named[0]
        remedy = f"choose one of: {choices}" if templates else "the default branch has none"
        raise Failure(f"no pull request template is named '{name}'; {remedy}")
    if defaults := [template for template in templates if template.is_default]:
        return defaults[0]
    if len(templates) > 1:
        warn(f"no template was used; choose one with --template: {choices}")
    return templates[0] if len(templates) == 1 else None


def _files_near_the_top(repo: Repository, commit: str) -> dict[str, str]:
    """Blob ids by path. Only folders that can hold a template are listed, in any letter case."""
    files = {}
    folders = ["."]
    while folders:
        listing = repo.git("ls-tree", "-z", "--full-tree", commit, "--", *folders).text
        folders = []
        for entry in listing.split("\0")[:-1]:
            header, _, path = entry.partition("\t")
            mode, kind, object_id = header.split()
            if kind == "tree" and _WORTH_OPENING.fullmatch(path):
                folders.append(f"{path}/")
            elif mode.startswith("100"):
                files[path] = object_id
    return files
