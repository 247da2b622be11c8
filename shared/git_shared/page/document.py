"""A command's template, filled in and set in the shared layout under a strict content policy."""

import base64
import hashlib
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from git_shared.git.repository import Repository
from git_shared.page import prose
from git_shared.page.mermaid import Mermaid, find_mermaid
from git_shared.text import printable

_KIT = Path(__file__).parent


def document(repo: Repository, template: Path, title: str, /, **values: object) -> str:
    """Whatever the template is given is escaped, unless it came from this kit as Markup."""
    templates = Environment(
        loader=FileSystemLoader([template.parent, _KIT]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"prose": prose.block, "phrase": prose.phrase, "heading": prose.heading}
    templates.filters["counted"] = _counted
    body = printable(templates.get_template(template.name).render(title=title, **values))
    mermaid = find_mermaid(repo) if prose.DIAGRAM in body else None
    style, script = ((_KIT / name).read_text("utf-8") for name in ("page.css", "page.js"))
    return templates.get_template("document.html").render(
        title=printable(title),
        policy=Markup(_policy(style, script, mermaid)),
        style=Markup(style),
        body=Markup(body),
        script=Markup(script),
        mermaid=mermaid,
    )


def _policy(style: str, script: str, mermaid: Mermaid | None) -> str:
    scripts = [_digest(script)]
    if mermaid and (mermaid.url or mermaid.code):
        scripts.append(mermaid.url or _digest(mermaid.code))
    styles = "'unsafe-inline'" if mermaid else _digest(style)  # Mermaid styles what it draws
    return (
        f"default-src 'none'; script-src {' '.join(scripts)}; style-src {styles}; "
        "base-uri 'none'; form-action 'none'"
    )


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
