"""From a span of commits to a description, in three steps: gather, judge and render."""

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from git_pr.branch.gather import gather_branch
from git_pr.branch.model import Branch, Span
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
from git_pr.description.title import title_from, write_title
from git_pr.description.wording import LANGUAGES, wording
from git_pr.factors.detect import detect_factors
from git_pr.factors.factor import Factor
from git_pr.facts.model import Facts
from git_pr.scoring import Scores, cleanup_burden, review_attention, score_factors
from git_pr.settings import Settings, read_settings
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.markdown import prose
from git_shared.tools.model.configured import configured_model

if TYPE_CHECKING:
    from git_shared.tools.model.ask import Model


class Options(Struct, frozen=True):
    language: str | None = None
    title: str | None = None
    score: bool = True
    cleanup: bool = True
    diagram: Literal["flowchart", "sequence"] | None = "flowchart"
    model: bool = True  # ask it, if one is configured


class Gathered(Struct, frozen=True):
    settings: Settings
    language: str
    facts: Facts


class Judged(Struct, frozen=True):
    context: Context
    settings: Settings
    scores: Scores


class Headline(Struct, frozen=True):
    title: str  # plain text
    summary: str  # Markdown that opens the overview, beside the quoted commit messages
    is_by_model: bool = False


class Composition(Struct, frozen=True):
    description: Description
    judged: Judged
    by_model: tuple[str, ...] = ()  # `title`, `overview`, and the ids of its factors

    @property
    def branch(self) -> Branch:
        return self.judged.context.branch

    @property
    def facts(self) -> Facts:
        return self.judged.context.facts

    @property
    def scores(self) -> Scores:
        return self.judged.scores


def compose(repo: Repository, span: Span, options: Options) -> Composition:
    gathered = gather(repo, span, options)
    judged = judge(gathered, options)
    model = configured_model(repo) if options.model else None
    advised = model and _with_advice(model, gathered, judged, options)
    return advised or Composition(render(judged, write_headline(judged), options), judged)


def _with_advice(
    model: "Model", gathered: Gathered, judged: Judged, options: Options
) -> Composition | None:
    from git_pr.model_review import ask_for_advice

    advice = ask_for_advice(model, judged.context)
    if advice is None:
        return None
    judged = judge(gathered, options, advice.guesses)
    context = judged.context
    credit = context.words.say(f"overview.by_model{'' if options.title else '_with_title'}")
    summary = paragraphs(prose(advice.overview), credit)
    headline = Headline(title_from(context, advice.title), summary, is_by_model=True)
    guessed = dict.fromkeys(factor.id for factor in advice.guesses)
    parts = (*([] if options.title else ["title"]), "overview", *guessed)
    return Composition(render(judged, headline, options), judged, parts)


def gather(repo: Repository, span: Span, options: Options) -> Gathered:
    settings = read_settings(repo, span)
    language = options.language or _configured_language(repo) or settings.language
    later = ["git_pr.diagram.draw"] if options.diagram else []
    branch = gather_branch(
        repo, span, ignored=settings.ignored_paths, meanwhile=map(import_module, later)
    )
    return Gathered(settings, language, Facts(branch))


def judge(gathered: Gathered, options: Options, guesses: Iterable[Factor] = ()) -> Judged:
    """`guesses` are factors from elsewhere. One that was also detected still counts once."""
    facts, settings = gathered.facts, gathered.settings
    detected = detect_factors(facts, shared_paths=settings.shared_paths)
    factors = score_factors((*detected, *guesses), settings.rubric)
    scores = Scores(
        review_attention(factors, settings.rubric) if options.score else None,
        cleanup_burden(factors, settings.rubric) if options.score and options.cleanup else None,
    )
    context = Context(facts.branch, facts, factors, wording(gathered.language))
    return Judged(context, settings, scores)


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


def self_review(composition: Composition) -> str:
    """The Cleanup findings as a Markdown review, whichever scores are shown."""
    from git_pr.description.self_review import write_self_review

    return write_self_review(composition.judged.context, composition.judged.settings.rubric)


def _configured_language(repo: Repository) -> str | None:
    value = repo.config("pr.lang")
    if value and value.lower() not in LANGUAGES:
        choices = " or ".join(LANGUAGES)
        raise Failure(f"pr.lang is '{value}'; set it to {choices} with git config")
    return value.lower() if value else None
