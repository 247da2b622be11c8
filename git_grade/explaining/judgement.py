"""An outcome as the report card shows it."""

from git_grade.explaining.changes import Topic, describe, key_lines, scene_of, topic_of
from git_grade.explaining.feedback import feedback_on, what_is_wanting
from git_grade.explaining.misses import describe_miss, nearest_attempt, what_to_do
from git_grade.explaining.phrases import Quoter, holder_of, place, say, sentence
from git_grade.judging.harms.harm import Regression
from git_grade.judging.links import Link
from git_grade.judging.outcome import Outcome
from git_grade.judging.proactive import Extra
from git_grade.judging.requirements.check import State
from git_grade.judging.revision import Revision
from git_grade.judging.traits import quality_of, traits_of
from git_grade.rules.weights import limits
from git_grade.verdicts import Judgement, ProactiveFix, Verdict
from git_shared.markdown import code
from git_shared.place import Place


def judgement_of(outcome: Outcome, revision: Revision) -> Judgement:
    target = outcome.target
    quote = Quoter(target.ask.is_about_secret)
    feedback, quality = "", None
    if outcome.regression:
        evidence = [outcome.regression.place, outcome.regression.edit.place]
        what, feedback = _about_regression(outcome.regression, quote)
    elif outcome.verdict is Verdict.MISS:
        evidence = _evidence_of_miss(outcome, revision)
        what = describe_miss(outcome, revision, quote)
        feedback = (
            what_is_wanting(outcome, quote)
            if outcome.first(State.FLAWED)
            else what_to_do(target, quote)
        )
    else:
        fixes = outcome.fixes
        evidence = [_key_place(fixes[0]), *(link.edit.place for link in fixes[1:])]
        what = describe(fixes[0].edit, quote, topic_of(fixes[0]))
        if others := len(fixes) - 1:
            what += say("change.more" if others > 1 else "change.more_one", count=others)
        evidence[1:1] = outcome.remainder.places if outcome.remainder else ()
        traits = traits_of(outcome, revision)
        feedback, quality = feedback_on(outcome, traits, quote), quality_of(outcome, traits)
    return Judgement(
        target.finding,
        outcome.verdict,
        outcome.confidence,
        target.path,
        tuple(dict.fromkeys(evidence))[: limits().evidence],
        sentence(what),
        feedback,
        quality,
        is_unfinished=outcome.verdict is Verdict.PARTIAL
        and bool(outcome.remainder or outcome.first(State.FLAWED)),
        is_about_secret=target.ask.is_about_secret,
    )


def proactive_fix_of(extra: Extra) -> ProactiveFix:
    edit, quote = extra.edit, Quoter()
    line = extra.line or edit.place.line
    description = say(
        f"proactive.{extra.merit}",
        change=describe(edit, quote),
        hazard=extra.subject,
        new=quote.of(edit.new, edit.new.code_at(line)),
        where=holder_of(edit.new, line),
        place=place(extra.test or edit.place),
    )
    evidence = (Place(edit.new.path, line), *filter(None, [extra.test]))
    return ProactiveFix(sentence(description), evidence)


def _key_place(link: Link) -> Place:
    line = key_lines(link.edit, topic_of(link))[1]
    return Place(link.edit.new.path, line) if line else link.edit.place


def _evidence_of_miss(outcome: Outcome, revision: Revision) -> list[Place]:
    sites = outcome.target.sites
    standing = [revision.diff.place_of(site.version, site.lines.start or 1) for site in sites]
    attempt = nearest_attempt(outcome)
    return [*standing, attempt.edit.place] if attempt else standing


def _about_regression(regression: Regression, quote: Quoter) -> tuple[str, str]:
    edit = regression.edit
    values = {
        "path": code(regression.place.path),
        "place": code(f"{regression.place.path}:{regression.place.line}"),
        "where": holder_of(edit.old, regression.line)
        if regression.line
        else scene_of(edit, Topic()),
        "name": quote.of(edit.new, regression.subject),
        "hazard": regression.subject,
        "old": quote.of(
            edit.old,
            regression.code or (edit.old.code_at(regression.line) if regression.line else ""),
        ),
        "change": describe(edit, quote),
    }
    key = f"regression.{regression.harm}"
    return say(f"{key}.what", **values), say(f"{key}.feedback", **values)
