"""What stands between a pull request and its landing, as lines of `show` and as JSON."""

from collections.abc import Iterator
from typing import Any

from git_mai.naming import named
from git_mai.readiness import Readiness
from git_mai.views.rows import cell
from git_mai.views.terminal import Paint
from git_shared.notes.model import Check, PullRequest


def lines(pull: PullRequest, readiness: Readiness | None, paint: Paint) -> Iterator[str]:
    """Only those that have something to say."""
    if readiness is None:
        return
    if readiness.approvers:
        yield f"  approved by: {cell(named(readiness.approvers))}"
    if pull.open_threads:
        yield f"  threads: {len(pull.open_threads)} open"
    results = [_check(check, paint) for check in readiness.checks]
    if results := [*results, *(f"⏳ {cell(name)}" for name in readiness.awaited_checks)]:
        yield f"  checks: {', '.join(results)}"
    if readiness.conflicts:
        yield f"  conflicts: {paint('red', cell(named(readiness.conflicts)))}"
    if readiness.below:
        yield f"  stacked on: {cell(', '.join(readiness.below))}"
    yield f"  merge: {paint('green' if readiness.is_ready else 'yellow', summary(readiness))}"


def accepted_line(id: str, pull: PullRequest, readiness: Readiness | None) -> str:
    outlook = "ready to merge"
    if readiness and not readiness.is_ready:
        outlook = f"cannot land yet: {summary(readiness)}"
    return cell(f"PR {id} accepted. {pull.source} → {pull.target} {outlook}.")


def summary(readiness: Readiness) -> str:
    if not readiness.is_ready:
        return cell("; ".join([*readiness.to_mend, *readiness.to_await]))
    grade = readiness.min_grade
    return cell(f"ready, if git grade gives {grade} or better") if grade else "ready"


def as_json(pull: PullRequest, readiness: Readiness | None) -> dict[str, Any]:
    now = readiness or Readiness([], [], [], None, [], [], [], None)
    return {
        "approvedBy": now.approvers,
        "openThreads": len(pull.open_threads),
        "checks": list(map(check_json, now.checks)),
        "conflicts": now.conflicts,
        "stackedOn": now.below,
        "obstacles": [*now.to_mend, *now.to_await],
        "ready": bool(readiness and readiness.is_ready),
    }


def check_json(check: Check) -> dict[str, Any]:
    url = check.url or None
    return {"name": check.name, "passed": check.passed, "url": url, "commit": check.commit}


def _check(check: Check, paint: Paint) -> str:
    name = f"✅ {cell(check.name)}" if check.passed else paint("red", f"❌ {cell(check.name)}")
    return f"{name} ({cell(check.url)})" if check.url else name
