"""The Cleanup findings as a review, in the shape that `git grade --report` reads."""

from collections.abc import Iterator
from textwrap import indent

from git_pr.description import quoting
from git_pr.description.context import Context
from git_pr.description.factor_text import evidence_phrase, is_worded, named, places_of
from git_pr.description.markup import paragraphs
from git_pr.factors.detect import MOST_EVIDENCE
from git_pr.factors.factor import Evidence
from git_pr.scoring import ScoredFactor
from git_shared.confidence import Confidence
from git_shared.markdown import fence
from git_shared.scoring.rubric import Axis, Rubric

_MOST_PLACES = 10


def write_self_review(context: Context, rubric: Rubric) -> str:
    words, span = context.words, context.branch.span
    sections: dict[str, list[tuple[ScoredFactor, Evidence]]] = {
        category: [] for category in rubric.review_categories.values()
    }
    cleanup = [factor for factor in context.factors if factor.axis is Axis.CLEANUP]
    for factor in cleanup:
        for item in factor.evidence:
            sections[_category(factor, item, rubric)].append((factor, item))
    count = sum(map(len, sections.values()))
    unread = words.row(map(quoting.path, context.not_read), _MOST_PLACES)
    is_cut = any(len(factor.evidence) >= MOST_EVIDENCE for factor in cleanup)
    return (
        paragraphs(
            words.say("review.heading", branch=quoting.name(span.head_name)),
            words.say("review.commit", commit=span.head),
            words.say("review.intro" if count else "review.clean", count=count),
            words.say("review.not_read", paths=unread) if context.not_read else "",
            words.say("review.left_out") if is_cut else "",
            *_sections(context, sections),
        )
        + "\n"
    )


def _category(factor: ScoredFactor, item: Evidence, rubric: Rubric) -> str:
    must_fix, suggestions, *_ = dict.fromkeys(rubric.review_categories.values())
    category = rubric.review_categories[factor.id]
    is_unproven = category == must_fix and item.confidence is not Confidence.CONFIRMED
    return suggestions if is_unproven else category


def _sections(
    context: Context, sections: dict[str, list[tuple[ScoredFactor, Evidence]]]
) -> Iterator[str]:
    number = 0
    for category, findings in sections.items():
        if findings:
            yield context.words.say("review.section", category=category, count=len(findings))
        for factor, item in findings:
            number += 1
            marker = f"{number}. "
            yield marker + indent(_finding(context, factor, item), " " * len(marker)).lstrip()


def _finding(context: Context, factor: ScoredFactor, item: Evidence) -> str:
    words = context.words
    places = places_of(context, item, _MOST_PLACES)
    title = evidence_phrase(context, item)
    title = title if is_worded(context, item) else named(context, factor, title)
    remedy = words.say(
        words.first_known(f"remedy_by_kind.{item.kind}", f"remedy.{factor.id}"),
        subject=quoting.name(context.censor(item.subject)),
    )
    return paragraphs(
        f"{places} — {words.capitalised(title)} {item.confidence.tag}",
        _quoted_line(context, item),
        words.say("review.remedy", remedy=remedy),
    )


def _quoted_line(context: Context, item: Evidence) -> str:
    file = next((file for file in context.branch.files if file.path == item.path), None)
    if not file or not 0 < item.line <= len(file.new.lines):
        return ""
    line = file.new.lines[item.line - 1].strip()
    if not line or not context.censor.may_quote(item.path, item.line):
        return ""
    shown = quoting.code_line(context.censor(line))
    return fence(shown, file.after.language if file.after else "")
