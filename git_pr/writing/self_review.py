"""The Cleanup findings as a review, in the shape that `git grade --report` reads."""

from collections.abc import Iterator
from textwrap import indent

from git_pr.factors.factor import Evidence
from git_pr.rubric import Axis, Rubric
from git_pr.scoring import ScoredFactor
from git_pr.writing import quoting
from git_pr.writing.factor_text import evidence_phrase
from git_pr.writing.markup import paragraphs
from git_pr.writing.material import Material
from git_shared.confidence import Confidence
from git_shared.markdown import fence
from git_shared.text import shorten

_MOST_FINDINGS_OF_A_FACTOR = 50
_LONGEST_QUOTED_LINE = 200


def write_self_review(material: Material, rubric: Rubric) -> str:
    words, span = material.words, material.branch.span
    sections: dict[str, list[tuple[ScoredFactor, Evidence]]] = {
        category: [] for category in rubric.review_categories.values()
    }
    cleanup = [factor for factor in material.factors if factor.axis is Axis.CLEANUP]
    for factor in cleanup:
        for item in factor.evidence[:_MOST_FINDINGS_OF_A_FACTOR]:
            sections[_category(factor, item, rubric)].append((factor, item))
    count = sum(map(len, sections.values()))
    left_out = sum(len(factor.evidence) for factor in cleanup) - count
    return (
        paragraphs(
            words.say("review.heading", branch=quoting.name(span.head_name)),
            words.say("review.commit", commit=span.head),
            words.say("review.intro" if count else "review.clean", count=count),
            words.say("review.left_out", count=left_out) if left_out else "",
            *_sections(material, sections),
        )
        + "\n"
    )


def _category(factor: ScoredFactor, item: Evidence, rubric: Rubric) -> str:
    must_fix, suggestions, *_ = dict.fromkeys(rubric.review_categories.values())
    category = rubric.review_categories[factor.id]
    is_unproven = category == must_fix and item.confidence is not Confidence.CONFIRMED
    return suggestions if is_unproven else category


def _sections(
    material: Material, sections: dict[str, list[tuple[ScoredFactor, Evidence]]]
) -> Iterator[str]:
    number = 0
    for category, findings in sections.items():
        if findings:
            yield material.words.say("review.section", category=category, count=len(findings))
        for factor, item in findings:
            number += 1
            marker = f"{number}. "
            yield marker + indent(_finding(material, factor, item), " " * len(marker)).lstrip()


def _finding(material: Material, factor: ScoredFactor, item: Evidence) -> str:
    words = material.words
    name = words.say(f"factor.{factor.id}")
    phrase = evidence_phrase(material, item)
    title = phrase if words.first_known(f"evidence.{item.kind}") else f"{name} {phrase}".strip()
    remedy = words.say(
        words.first_known(f"remedy_by_kind.{item.kind}", f"remedy.{factor.id}"),
        subject=quoting.name(material.censor(item.subject)),
    )
    return paragraphs(
        f"{quoting.path(item.path, item.line)} — {words.capitalised(title)} {item.confidence.tag}",
        _quoted_line(material, item),
        words.say("review.remedy", remedy=remedy),
    )


def _quoted_line(material: Material, item: Evidence) -> str:
    file = next((file for file in material.branch.files if file.path == item.path), None)
    if not file or not 0 < item.line <= len(file.new_lines):
        return ""
    line = file.new_lines[item.line - 1].strip()
    if not line or not material.censor.may_quote(item.path, item.line):
        return ""
    shown = shorten(material.censor(line), _LONGEST_QUOTED_LINE)
    return fence(shown, file.after.language if file.after else "")
