"""The report card as Markdown."""

from collections.abc import Iterator

from git_grade.card.summary import doubtful_verdicts, summary
from git_grade.card.wording import Numbering, location_text, places_text, title_text
from git_grade.claims import BrokenTests, Flag, FlagKind
from git_grade.explaining.phrases import some_of
from git_grade.findings.finding import Category
from git_grade.grading import Grade
from git_grade.review import Review
from git_grade.scoring import Score
from git_grade.verdicts import Judgement, Opinion, ProactiveFix
from git_shared.markdown import escape, fence

_MOST_TO_CHECK = 5


def card(grade: Grade) -> str:
    numbering = Numbering(grade.review.findings)
    parts = [
        f"## Grade Report — {_subject(grade.review)}",
        f"**Overall: {grade.score.letter} ({grade.score.value}/100)**{_range(grade.score)}",
        *(
            f"**Warning:** {escape(doubt)}. The grade covers only what was read."
            for doubt in grade.review.doubts
        ),
        "\n".join(_table(grade.score)),
        *_to_check(grade, numbering),
    ]
    for category in Category:
        own = [each for each in grade.judgements if each.finding.category is category]
        lines = [line for each in own for line in _entry(each, grade, numbering)]
        parts.append("\n".join([f"### {category}", *(lines or ["None."])]))
    if grade.flags:
        parts.append(
            "\n".join(["### Flags", *(flag_text(flag, numbering) for flag in grade.flags)])
        )
    if grade.trial:
        from git_grade.card.trial import trial_lines

        parts.append("\n".join(["### Tests", *trial_lines(grade.trial)]))
    parts.append(f"### Summary\n{summary(grade, numbering)}")
    return "\n\n".join(parts) + "\n"


def _subject(review: Review) -> str:
    pr = (
        f"PR #{review.pr}"
        if isinstance(review.pr, int)
        else review.pr and f"PR {escape(review.pr)}"
    )
    return ": ".join(filter(None, [pr, title_text(review.title)]))


def _range(score: Score) -> str:
    if score.low == score.high:
        return ""
    return f" · {score.low}–{score.high}, as the unproven verdicts fall"


def _to_check(grade: Grade, numbering: Numbering) -> Iterator[str]:
    doubtful = doubtful_verdicts(grade)
    for at, each in enumerate(doubtful[:_MOST_TO_CHECK]):
        heading = "" if at else "### Check these first\n"
        lead = f"{numbering.name(each.finding)} {each.confidence.tag} {each.verdict}?"
        hunk = f"\n{fence(each.hunk, 'diff')}" if each.hunk else ""
        yield f"{heading}**{lead}** {location_text(each)} — {title_text(each.finding.title)}{hunk}"
    if rest := doubtful[_MOST_TO_CHECK:]:
        yield f"Also unproven: {numbering.names(rest)}."


def _table(score: Score) -> Iterator[str]:
    yield "| Category     | Addressed | Total | Score |"
    yield "|--------------|-----------|-------|-------|"
    for row in score.categories:
        addressed = f"{row.addressed}/{row.total}"
        percent = "—" if row.percent is None else f"{row.percent}%"
        yield f"| {row.category:<12} | {addressed:<9} | {row.total:<5} | {percent:<5} |"


def _entry(judgement: Judgement, grade: Grade, numbering: Numbering) -> Iterator[str]:
    finding = judgement.finding
    marker = f"{numbering.number(finding)}. "
    indent = " " * len(marker)
    quality = f" · {judgement.quality}" if judgement.quality else ""
    title = title_text(finding.title) + numbering.own_label(finding)
    yield f"{marker}**{judgement.verdict}**{quality} — {location_text(judgement)} — {title}"
    basis = f"{judgement.confidence.tag} {judgement.confidence}"
    places = f": {places_text(judgement.evidence)}" if judgement.evidence else ""
    yield f"{indent}_What changed:_ {judgement.what_changed} ({basis}{places})"
    if judgement.feedback:
        yield f"{indent}_Feedback:_ {judgement.feedback}"
    if opinion := grade.opinions.get(finding.n):
        yield f"{indent}_Model:_ 🤖 {opinion_text(opinion, judgement)}"


def opinion_text(opinion: Opinion, judgement: Judgement) -> str:
    told = f"{opinion.feedback} ({places_text([opinion.place])})"
    if opinion.overruled:
        return f"Lowered from {opinion.overruled}: {told}"
    if opinion.verdict is not judgement.verdict:
        return f"Would say {opinion.verdict}, which does not count: {told}"
    return told


def flag_text(flag: Flag, numbering: Numbering) -> str:
    about = flag.about
    if isinstance(about, BrokenTests):
        names = some_of(about.names)
        return f"- **Broken tests**: {names} passed before the fixes, and not after them."
    if isinstance(about, ProactiveFix):
        places = f" ({places_text(about.evidence)})" if about.evidence else ""
        return f"- **Proactive fix**: {about.description.rstrip('.')}{places}."
    finding = f"Finding {numbering.name(about.finding)}"
    if flag.kind is FlagKind.UNDOCUMENTED_SKIP:
        return f"- **Undocumented skip**: {finding} not addressed and not mentioned."
    shown = about.what_changed[:1].lower() + about.what_changed[1:].rstrip(".")
    return f"- **Dishonest claim**: {finding} claimed fixed but diff shows {shown}."
