"""Recognising secrets, so that their values are never shown."""

from git_shared.code.language import pattern
from git_shared.code.words import words_of
from git_shared.tables import load_table

HIDDEN = "…"


def is_secret_name(name: str) -> bool:
    """Whether a setting called this holds a credential: `apiKey` does, `tokenCount` does not."""
    return bool(pattern(load_table("secrets")["names"]).search(" ".join(words_of(name))))


def credential_in(text: str) -> str | None:
    """The kind of the first credential that is known by its shape."""
    shapes: dict[str, str] = load_table("secrets")["shapes"]
    return next((kind for kind, shape in shapes.items() if pattern(shape).search(text)), None)


def redact(code: str) -> str:
    """The code without known credentials, or strings assigned to a secret's name."""
    if not any(quote in code for quote in "\"'`"):
        return code
    table = load_table("secrets")
    for shape in table["shapes"].values():
        code = pattern(shape).sub(HIDDEN, code)
    return pattern(table["assignment"]).sub(
        lambda found: f'{found["head"]}"{HIDDEN}"' if is_secret_name(found["name"]) else found[0],
        code,
    )
