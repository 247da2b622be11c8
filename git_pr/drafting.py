"""From a span of commits to a title and a body, wherever they are going."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from git_pr.body import markers
from git_pr.body.blanks import with_issues, without_blanks
from git_pr.body.layout import Canvas
from git_pr.body.limits import (
    LONGEST_BODY,
    LONGEST_TITLE,
    fit_body,
    fit_title,
    harmless_title,
    length,
)
from git_pr.body.outline import Outline, outline_of
from git_pr.body.templates import INERT, Template, choose_template, templates_in
from git_pr.branch.model import Span
from git_pr.description.blocks import Block, BlockName
from git_pr.description.issues import closed_by, closing_claims, closing_lines
from git_pr.description.wording import LANGUAGES
from git_pr.pipeline import compose
from git_pr.remotes.ends import has_uncommitted_changes
from git_pr.request import Draft, Request
from git_pr.stages import Composition
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.tools.background import Background


def checked_summary(text: str, origin: str) -> str:
    """The author's Markdown as it will be published."""
    summary = re.sub(r"\A\s*\n", "", re.sub(r"\r\n?", "\n", text)).rstrip()
    if not summary:
        raise Failure(f"the summary in {origin} is empty; write one, or leave the option out")
    if length(summary) > LONGEST_BODY:
        raise Failure(f"the summary is over GitHub's {LONGEST_BODY:,} characters; shorten it")
    outline = outline_of(summary)
    if outline.end < len(outline.lines):
        raise Failure(
            f"line {outline.end + 1} of the summary opens a code fence or HTML that would "
            "swallow the description; close it"
        )
    return summary


def analyse(repo: Repository, request: Request, span: Span, body: str = "") -> Composition:
    """Describe the span. An existing `body` keeps its language unless the user names one."""
    options = request.options
    if options.language is None and repo.config("pr.lang") is None:
        written = (block.attributes.get("lang") for block in outline_of(body).blocks)
        options = replace(options, language=next(filter(LANGUAGES.__contains__, written), None))
    is_dirty = Background(
        lambda: (
            request.head in (None, "HEAD", repo.current_branch()) and has_uncommitted_changes(repo)
        )
    )
    composition = compose(repo, span, options)
    if is_dirty.result():
        warn("uncommitted changes are not part of the pull request; commit them to include them")
    return composition


def find_template(
    repo: Repository,
    request: Request,
    commits: Iterable[str | None],
    inherited: Sequence[Template] = (),
) -> str:
    """The text of a template from the first of the commits that has any, else an inherited one."""
    found = (templates_in(repo, commit) for commit in dict.fromkeys(commits) if commit)
    template = choose_template(next(filter(None, found), inherited), request.template)
    if template and len(template.source) > LONGEST_BODY:
        limit = f"GitHub's limit of {LONGEST_BODY:,} characters"
        raise Failure(f"the template {template.path} is over {limit}; shorten it")
    return template.text if template else ""


def first_draft(
    request: Request, composition: Composition, template: str, references: Block | None = None
) -> Draft:
    filled = [block.name for block in composition.description.blocks]
    template = with_issues(outline_of(template), closing_claims(composition.branch.commits))
    outline = outline_of(without_blanks(outline_of(template), filled))
    canvas = Canvas(outline, composition.description.language, summary=request.summary)
    title = _chosen_title(request) or fit_title(harmless_title(composition.description.title))
    return Draft(composition, title, _body(canvas, composition, references))


def next_draft(
    request: Request, current: Draft, template: str, references: Block | None = None
) -> Draft:
    """The `current` text with its blocks refreshed from its composition."""
    outline = outline_of(current.body)
    canvas = Canvas(
        outline,
        current.composition.description.language,
        fill_sections=_follows(outline, template),
        force=request.force,
        summary=request.summary or _summary_in(outline),
    )
    kept = (block for block in outline.blocks if not canvas.owns(block))
    if request.summary and any(block.name == BlockName.OVERVIEW for block in kept):
        raise Failure("someone edited the overview; add --force to replace it with your summary")
    body = _body(canvas, current.composition, references)
    _warn_of_what_stays(canvas)
    _warn_of_lost_ticks(current.body, body)
    return replace(current, title=_chosen_title(request) or current.title, body=body)


def _chosen_title(request: Request) -> str | None:
    title = request.options.title
    if title is None:
        return None
    if length(title) > LONGEST_TITLE:
        warn(f"the title was cut to GitHub's limit of {LONGEST_TITLE} characters")
    return fit_title(title)


def _body(canvas: Canvas, composition: Composition, references: Block | None) -> str:
    blocks = [*composition.description.blocks, *([references] if references else [])]
    blocks = _without_repeated_issues(canvas, composition, blocks)
    fitted = fit_body(canvas, blocks)
    if fitted.shed:
        shed = ", ".join(fitted.shed)
        warn(f"shortened to fit GitHub's limit of {LONGEST_BODY:,} characters: {shed}")
    return fitted.body


def _summary_in(outline: Outline) -> str:
    return next((one.summary for one in outline.blocks if one.name == BlockName.OVERVIEW), "")


def _without_repeated_issues(
    canvas: Canvas, composition: Composition, blocks: list[Block]
) -> list[Block]:
    """What people's own text closes already needs no new block."""
    issues = next((block for block in blocks if block.name is BlockName.ISSUES), None)
    if not issues or any(one.name == issues.name for one in canvas.outline.blocks):
        return blocks
    text = "".join((canvas.summary, "\n", *canvas.outline.lines))
    closed = closed_by(re.sub(INERT, " ", text, flags=re.MULTILINE))
    claims = closing_claims(composition.branch.commits)
    rest = closing_lines(claim for claim in claims if claim.issue.lower() not in closed)
    others = [block for block in blocks if block is not issues]
    return [*others, replace(issues, renditions=(rest,))] if rest else others


def _follows(outline: Outline, template: str) -> bool:
    """Whether the body's headings are the template's, to be filled, or a person's own."""
    titles = {section.title for section in outline_of(template).sections}
    return any(section.title in titles for section in outline.sections)


def _warn_of_what_stays(canvas: Canvas) -> None:
    kept = [block for block in canvas.outline.blocks if not canvas.owns(block)]
    newer = [block for block in kept if block.version > markers.VERSION]
    edited = [b for b in kept if b.version == markers.VERSION and b.name in tuple(BlockName)]
    if edited:
        names = ", ".join(block.name for block in edited)
        warn(f"kept as someone edited it: {names}; add --force to replace it")
    if newer:
        names = ", ".join(block.name for block in newer)
        warn(f"kept as a newer git pr wrote it: {names}; upgrade git-review-suite to refresh it")
    if canvas.outline.has_stray_markers:
        warn("a git-pr marker is damaged, so the text beside it was kept; delete what is stale")


def _warn_of_lost_ticks(old: str, new: str) -> None:
    if lost := markers.count_ticks(old) - markers.count_ticks(new):
        warn(f"{lost} ticked step(s) changed or no longer apply; check the testing steps again")
