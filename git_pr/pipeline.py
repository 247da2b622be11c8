"""From a span of commits to a description, in three steps: gather, judge and render.

The later steps are imported while git is waited for, since that takes a tenth of a run.
"""

from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from git_pr.branch.gather import gather_branch
from git_pr.branch.model import Span
from git_pr.description.markup import paragraphs
from git_pr.description.wording import LANGUAGES, wording
from git_pr.factors.factor import Factor
from git_pr.scoring import Scores, cleanup_burden, review_attention, score_factors
from git_pr.settings import read_settings
from git_pr.stages import Composition, Gathered, Headline, Judged, Options
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.markdown import prose
from git_shared.tools.model.configured import configured_model

if TYPE_CHECKING:
    from git_shared.tools.model.ask import Model


_LATER = ("git_pr.facts.model", "git_pr.factors.detect", "git_pr.rendering", "git_pr.diagram.draw")
_LIBRARIES = ("charset_normalizer", "ast_grep_py", "yaml")


def later_imports() -> Iterator[object]:
    """Steps for `Background.result`."""
    return map(import_module, (*_LIBRARIES, *_LATER))


def compose(repo: Repository, span: Span, options: Options) -> Composition:
    gathered = gather(repo, span, options)
    judged = judge(gathered, options)
    model = configured_model(repo) if options.model else None
    advised = model and _with_advice(model, gathered, judged, options)
    from git_pr.rendering import render, write_headline

    return advised or Composition(render(judged, write_headline(judged), options), judged)


def _with_advice(
    model: "Model", gathered: Gathered, judged: Judged, options: Options
) -> Composition | None:
    from git_pr.description.title import title_from
    from git_pr.model_review import ask_for_advice
    from git_pr.rendering import render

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
    branch = gather_branch(repo, span, ignored=settings.ignored_paths, meanwhile=later_imports())
    from git_pr.facts.model import Facts

    return Gathered(settings, language, Facts(branch))


def judge(gathered: Gathered, options: Options, guesses: Iterable[Factor] = ()) -> Judged:
    """`guesses` are factors from elsewhere. One that was also detected still counts once."""
    from git_pr.behaviour.find import find_behaviours
    from git_pr.description.context import Context
    from git_pr.factors.detect import detect_factors

    facts, settings = gathered.facts, gathered.settings
    # First, since these do not wait for the search of the tree.
    behaviours, _ = find_behaviours(facts), facts.test_files
    detected = detect_factors(facts, shared_paths=settings.shared_paths)
    factors = score_factors((*detected, *guesses), settings.rubric)
    scores = Scores(
        review_attention(factors, settings.rubric) if options.score else None,
        cleanup_burden(factors, settings.rubric) if options.score and options.cleanup else None,
    )
    context = Context(facts.branch, facts, behaviours, factors, wording(gathered.language))
    return Judged(context, settings, scores)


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
