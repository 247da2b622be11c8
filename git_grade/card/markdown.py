"""The report card as Markdown."""

from collections.abc import Iterator

from git_grade.card.summary import summary
from git_grade.card.wording import Numbering, location_text, places_text, title_text
from git_grade.claims import Flag, FlagKind
from git_grade.findings.finding import Category
from git_grade.grading import Grade
from git_grade.opinion import Opinion
from git_grade.review import Review
from git_grade.scoring import Score
from git_grade.verdicts import Judgement, ProactiveFix
from git_shared.markdown import escape


def card(grade: Grade) -> str:
    numbering = Numbering(grade.review.findings)
    parts = [
        f"## Grade Report — {_subject(grade.review)}",
        f"**Overall: {grade.score.letter} ({grade.score.value}/100)**",
        *(
            f"**Warning:** {escape(doubt)}. The grade covers only what was read."
            for doubt in grade.review.doubts
        ),
        "\n".join(_table(grade.score)),
    ]
    for category in Category:
        own = [each for each in grade.judgements if each.finding.category is category]
        lines = [line for each in own for line in _entry(each, grade, numbering)]
        parts.append("\n".join([f"### {category}", *(lines or ["None."])]))
    if grade.flags:
        parts.append("\n".join(["### Flags", *(_flag(flag, numbering) for flag in grade.flags)]))
    parts.append(f"### Summary\n{summary(grade, numbering)}")
    return "\n\n".join(parts) + "\n"


def _subject(review: Review) -> str:
    pr = (
        f"PR #{review.pr}"
        if isinstance(review.pr, int)
        else review.pr and f"PR {escape(review.pr)}"
    )
    return ": ".join(filter(None, [pr, title_text(review.title)]))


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
        yield f"{indent}_Model:_ 🤖 {_opinion(opinion, judgement)}"


def _opinion(opinion: Opinion, judgement: Judgement) -> str:
    told = f"{opinion.feedback} ({places_text([opinion.place])})"
    if opinion.overruled:
        return f"Lowered from {opinion.overruled}: {told}"
    if opinion.verdict is not judgement.verdict:
        return f"Would say {opinion.verdict}, which does not count: {told}"
    return told


def _flag(flag: Flag, numbering: Numbering) -> str:
    about = flag.about
    if isinstance(about, ProactiveFix):
        places = f" ({places_text(about.evidence)})" if about.evidence else ""
        return f"- **Proactive fix**: {about.description.rstrip('.')}{places}."
    finding = f"Finding {numbering.name(about.finding)}"
    if flag.kind is FlagKind.UNDOCUMENTED_SKIP:
        return f"- **Undocumented skip**: {finding} not addressed and not mentioned."
    shown = about.what_changed[:1].lower() + about.what_changed[1:].rstrip(".")
    return f"- **Dishonest claim**: {finding} claimed fixed but diff shows {shown}."
