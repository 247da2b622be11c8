"""From a judged branch to the named blocks of its description."""

from git_pr.description.blocks import Block, BlockName, Description
from git_pr.description.checklist import write_checklist
from git_pr.description.checks import reviewer_checks
from git_pr.description.context import Context
from git_pr.description.details import write_details
from git_pr.description.issues import closing_claims, closing_lines
from git_pr.description.markup import folded, paragraphs
from git_pr.description.notes import write_notes
from git_pr.description.overview import write_summary
from git_pr.description.reasons import quote_reasons
from git_pr.description.score_sections import write_badges, write_scores
from git_pr.description.title import write_title
from git_pr.stages import Headline, Judged, Options


def write_headline(judged: Judged) -> Headline:
    return Headline(write_title(judged.context), write_summary(judged.context))


def render(judged: Judged, headline: Headline, options: Options) -> Description:
    context, scores = judged.context, judged.scores
    title = options.title or headline.title
    overview = [quote_reasons(context, title), headline.summary]
    if headline.is_by_model:
        overview.reverse()
    elif all(overview):
        overview.insert(1, context.words.say("overview.from_diff"))
    # The scores of a routine change are folded, and its checks must not be.
    is_hidden = context.is_routine or not scores.attention
    checks = reviewer_checks(context) if is_hidden else []
    contents = {
        BlockName.BADGES: (write_badges(context, scores),),
        BlockName.OVERVIEW: (paragraphs(*overview), headline.summary),
        BlockName.DETAILS: write_details(context),
        BlockName.DIAGRAM: _diagram(context, options),
        BlockName.TESTING: write_checklist(context),
        BlockName.NOTES: write_notes(context, checks),
        BlockName.ISSUES: (closing_lines(closing_claims(context.branch.commits)),),
        BlockName.SCORES: write_scores(context, scores, judged.settings),
    }
    if context.is_routine:
        summary = context.words.say("fold.scores")
        contents[BlockName.SCORES] = tuple(
            folded(summary, one) for one in contents[BlockName.SCORES]
        )
    blocks = (
        Block(name, context.words.say(f"heading.{name}"), tuple(dict.fromkeys(filter(None, texts))))
        for name, texts in contents.items()
        if any(texts)
    )
    return Description(title, context.words.language, tuple(blocks))


def _diagram(context: Context, options: Options) -> tuple[str, ...]:
    if not options.diagram:
        return ()
    from git_pr.diagram.draw import draw_diagram

    return draw_diagram(
        context.facts,
        kind=options.diagram,
        language=context.words.language,
        is_folded=context.is_routine,
    )
