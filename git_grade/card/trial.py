"""The card's account of the test runs."""

from collections.abc import Iterator

from git_grade.testing.copies import outcome_text
from git_grade.testing.proof import case_name, remarks_on
from git_grade.testing.results import Result
from git_grade.testing.trial import Trial
from git_shared.markdown import code, escape
from git_shared.redaction import redact


def trial_lines(trial: Trial) -> Iterator[str]:
    yield f"{code(redact(trial.command))} ran in temporary copies:"
    for where, run in trial.runs:
        yield f"- {escape(where[0].upper() + where[1:])}: {outcome_text(run)}."
    if remarks := " ".join(remarks_on(trial)):
        yield f"\n{remarks}"


def trial_json(trial: Trial) -> dict[str, object]:
    runs = [
        {"where": where, "status": run.status, **{each: run.count(each) for each in Result}}
        for where, run in trial.runs
    ]
    return {
        "command": redact(trial.command),
        "runs": runs,
        "failing": [case_name(case) for case in trial.head.named(Result.FAILED)],
        "remarks": list(remarks_on(trial)),
    }
