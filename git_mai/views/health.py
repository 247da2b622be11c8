"""What `doctor` prints."""

from git_mai.doctor import Problem, Report
from git_shared.text import one_line


def report_text(report: Report) -> str:
    counts = ", ".join(f"{count} {kind}" for kind, count in report.kinds.items()) or "none"
    lines = [f"Notes in {report.ref}: {report.notes}; records: {counts}", "Index rebuilt."]
    if report.unprotected:
        lines.append(
            f"git notes prune would delete {report.unprotected} of the notes, written by maitake; "
            "prevent that with: git mai doctor --protect"
        )
    lines += map(_problem, report.problems)
    if any(problem.note for problem in report.problems):
        lines.append(
            f"Such lines are kept as they are. See one: git notes --ref {report.ref} show NOTE"
        )
    elif not report.problems:
        lines.append("No problems found.")
    return "\n".join(map(one_line, lines))


def report_json(report: Report) -> dict[str, object]:
    return report._asdict() | {"problems": [problem._asdict() for problem in report.problems]}


def _problem(problem: Problem) -> str:
    place = f"note {problem.note}, line {problem.line}: " if problem.note else ""
    return place + problem.message
