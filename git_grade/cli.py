"""git grade: parse the command line, and present the report card."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from git_grade.sources.request import NoFindings, Request, ReviewOrigin
from git_grade.testing.command import suite_command
from git_shared import entry
from git_shared.console import show, show_json, tell, warn
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.page.options import Wanted, page_options, page_wanted

if TYPE_CHECKING:
    from git_grade.grading import Grade

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("pr", required=False)
@click.option(
    "--from",
    "source",
    type=click.Choice([source.value for source in ReviewOrigin]),
    help="Where the review is: pr-swarm's files, GitHub's reviews, or git mai.",
)
@click.option(
    "--report", type=_FILE, help="Grade this review (Markdown, SARIF or JSON); needs --since."
)
@click.option("--since", metavar="REV", help="The commit that was reviewed.")
@click.option("--head", metavar="REV", help="The commit to grade. Default: the PR's head, or HEAD.")
@click.option("--base", metavar="REV", help="The base branch, whose changes are not fixes.")
@click.option("--fixes", type=_FILE, help="Read the fixes comment from this file.")
@click.option("--offline", "is_offline", is_flag=True, help="Ask nothing of GitHub.")
@click.option("--no-model", is_flag=True, help="Do not ask the configured model.")
@click.option("-o", "--output", type=_FILE, help="Write the report card to this file.")
@click.option("--json", "is_json", is_flag=True, help="Print the grade as JSON.")
@page_options
@click.option(
    "--fail-under",
    metavar="SCORE",
    type=click.IntRange(0, 100),
    help="Exit 1 if the score is lower.",
)
@click.option("--allow-empty", is_flag=True, help="Exit 0 if the review has no findings.")
@click.option(
    "--proven",
    "is_proven",
    is_flag=True,
    help="With --fail-under, count unproven verdicts as misses.",
)
@click.option(
    "--test",
    metavar="[COMMAND]",
    is_flag=False,
    flag_value="",
    help="Run the branch's tests in temporary copies. Default: git config grade.testCommand.",
)
@click.option(
    "--test-timeout",
    metavar="SECONDS",
    type=click.IntRange(min=1),
    help="Stop a run of the tests after this long. Default: 600.",
)
@entry.version_option
def command(
    source: str | None,
    output: Path | None,
    no_model: bool,
    is_json: bool,
    web: bool,
    html: Path | None,
    fail_under: int | None,
    allow_empty: bool,
    is_proven: bool,
    test: str | None,
    test_timeout: int | None,
    **options: Any,
) -> None:
    """Check the commits made since a review against its findings, and grade them.

    PR is a number on GitHub or a git mai id; by default, the current branch's.
    See 'git help grade' for the manual.
    """
    request = Request(source=ReviewOrigin(source) if source else None, **options)
    _check_usage(request)
    if is_proven and fail_under is None:
        raise click.UsageError("--proven needs --fail-under SCORE")
    if test_timeout and test is None:
        raise click.UsageError("--test-timeout needs --test")
    repo = Repository.discover()
    suite = None if test is None else suite_command(repo, test, test_timeout)

    from git_grade.grading import grade
    from git_grade.sources.choose import find_review
    from git_shared.tools.model.configured import configured_model

    try:
        review = find_review(repo, request)
    except NoFindings as nothing:
        if not allow_empty:
            raise
        tell(str(nothing))
        if is_json:
            show_json({"pr": None, "grade": None, "score": None, "findings": [], "flags": []})
        return
    for doubt in review.doubts:
        warn(f"CHECK THE REPORT: {doubt}")
    result = grade(repo, review, None if no_model else configured_model(repo), suite)
    if result.trial and not result.trial.head.tallies:
        warn("the tests showed nothing, so the verdicts rest on the diff alone; the card says why")
    _present(repo, result, output or review.card_path, page_wanted(web, html), is_json=is_json)
    if fail_under is not None and result.score.value < fail_under:
        raise Failure(
            f"the score {result.score.value} is under {fail_under}; see the open findings"
        )
    if fail_under is not None and is_proven and result.score.low < fail_under:
        raise Failure(
            f"the proven score {result.score.low} is under {fail_under};"
            " check the unproven verdicts, or prove them with --test"
        )


def _check_usage(request: Request) -> None:
    if request.report and not request.since:
        raise click.UsageError("--report needs --since REV, the commit that was reviewed")
    if request.report and (request.pr or request.source):
        raise click.UsageError("--report names the review, so it takes neither a PR nor --from")
    if request.is_offline and request.source is ReviewOrigin.GITHUB:
        raise click.UsageError("--from github cannot work --offline")


def _present(
    repo: Repository, result: "Grade", path: Path | None, page: Wanted | None, *, is_json: bool
) -> None:
    from git_grade.card.as_json import as_json
    from git_grade.card.markdown import card
    from git_shared.files import write_text

    markdown = card(result)
    if path:
        write_text(path, markdown)
    if page:
        from git_grade.card.page import page_of
        from git_shared.page.delivery import deliver

        name = f"grade-{result.review.pr or 'report'}"
        deliver(repo, page_of(repo, result), page, name, is_json=is_json)
    if is_json:
        show_json(as_json(result))
    elif page:
        return
    elif sys.stdout.isatty():
        from git_grade.card.terminal import for_terminal
        from git_shared.terminal import has_colour, prose_width

        show(for_terminal(markdown, prose_width(), has_colour=has_colour(repo, "color.grade")))
    else:
        show(markdown)


def main() -> None:
    entry.run(command, "grade", holds_trees=True)
