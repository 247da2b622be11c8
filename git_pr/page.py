"""A description for a person to look at: rendered on a terminal, or as a page."""

from pathlib import Path

from git_pr.request import Draft
from git_shared.git.repository import Repository
from git_shared.terminal import has_colour, prose_width, show_paged


def show_rendered(repo: Repository, draft: Draft) -> None:
    from git_shared.markdown import prose
    from git_shared.terminal_markdown import rendered

    text = rendered(
        f"# {prose(draft.title)}\n\n{draft.body}",
        prose_width(),
        has_colour=has_colour(repo, "color.pr"),
        diagram_note="To see the diagram, add --web.",
    )
    show_paged(repo, text)


def page_of(repo: Repository, draft: Draft) -> str:
    from git_shared.page.document import document

    branch = draft.composition.branch
    return document(
        repo,
        Path(__file__).with_suffix(".html"),
        draft.title,
        body=draft.body,
        span=branch.span,
        commits=len(branch.commits),
        changes=[file.change for file in branch.files],
    )
