"""The report card as a page: each finding beside the hunk that decided it."""

import re
from pathlib import Path

from git_grade.card import markdown, wording
from git_grade.card.summary import doubtful_verdicts, summary
from git_grade.grading import Grade
from git_grade.verdicts import Judgement
from git_shared.git.repository import Repository
from git_shared.page.diff import GAP, Row, Shown, highlighted
from git_shared.page.document import document
from git_shared.redaction import is_secret_file, redact
from git_shared.text import one_line

_HEADER = re.compile(r"@@ -(\d+) \+(\d+) @@ (.*)")
_CUT = re.compile(r"… (\d+) more")


def page_of(repo: Repository, grade: Grade) -> str:
    numbering = wording.Numbering(grade.review.findings)
    doubtful = doubtful_verdicts(grade)
    first = {each.finding.n for each in doubtful}
    groups = {"Check these first": doubtful}
    for row in grade.score.categories:
        own = (each for each in grade.judgements if each.finding.category is row.category)
        groups[row.category] = [each for each in own if each.finding.n not in first]
    guarded = {each.path for each in grade.judgements if each.is_about_secret}
    tests = ""
    if grade.trial:
        from git_grade.card.trial import trial_lines

        tests = "\n".join(trial_lines(grade.trial))

    def as_written(judgement: Judgement) -> str:
        """Nothing where it could quote a secret that looks like none."""
        path = judgement.path
        return (
            "" if path in guarded or is_secret_file(path or "") else redact(judgement.finding.text)
        )

    return document(
        repo,
        Path(__file__).with_suffix(".html"),
        one_line(redact(grade.review.title)) or "Grade report",
        grade=grade,
        groups={name: own for name, own in groups.items() if own},
        summary=summary(grade, numbering),
        flags="\n".join(markdown.flag_text(flag, numbering) for flag in grade.flags),
        tests=tests,
        numbering=numbering,
        wording=wording,
        opinion_text=markdown.opinion_text,
        as_written=as_written,
        hunk_of=_hunk,
        redact=redact,
    )


def _hunk(judgement: Judgement) -> tuple[str, list[Shown]]:
    """The path and the numbered rows of what `git_grade.hunks` wrote."""
    first, *lines = judgement.hunk.split("\n")
    if not (header := _HEADER.fullmatch(first)):
        return "", []
    old, new, rows = int(header[1]), int(header[2]), []
    for line in lines:
        sign, text = line[:1], line[1:]
        in_old, in_new = sign != "+", sign != "-"
        cut = _CUT.fullmatch(text) if sign != " " else None
        row = Row(sign, text, old if in_old else None, new if in_new else None)
        rows.append(Row(GAP, f"{text} {'added' if in_new else 'removed'}") if cut else row)
        count = int(cut[1]) if cut else 1
        old, new = old + in_old * count, new + in_new * count
    return header[3], highlighted(header[3], rows)
