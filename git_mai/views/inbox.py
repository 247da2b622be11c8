"""What `status` prints."""

from collections.abc import Sequence
from typing import Any

from git_mai.inbox import Item, Turn
from git_mai.naming import counted
from git_mai.views import as_json, readiness
from git_mai.views.rows import cell, verdict_text
from git_mai.views.terminal import Paint
from git_shared.text import shorten

_HEADINGS = {Turn.YOURS: "Your turn", Turn.READY: "Ready to merge", Turn.WAITING: "Waiting"}
_TITLE_LENGTH = 72


def inbox_text(items: Sequence[Item], paint: Paint) -> str:
    sections = [
        "\n".join([paint("bold", heading), *rows])
        for turn, heading in _HEADINGS.items()
        if (rows := [_rows(item, paint) for item in items if item.turn is turn])
    ]
    return "\n\n".join(sections) or "No open PR is yours, or waits for your review."


def inbox_json(items: Sequence[Item]) -> dict[str, list[dict[str, Any]]]:
    return {
        turn.value: [
            as_json.stored(item.pull)
            | as_json.position(item.pull, item.state)
            | readiness.as_json(item.pull, item.readiness)
            | {"reasons": item.reasons}
            for item in items
            if item.turn is turn
        ]
        for turn in Turn
    }


def _rows(item: Item, paint: Paint) -> str:
    pull, ready = item.pull, item.readiness
    title = cell(shorten(pull.title, _TITLE_LENGTH))
    branches = paint("dim", f"({cell(pull.source)} → {cell(pull.target)}, {cell(pull.author)})")
    verdict = pull.summary.verdict
    facts = [verdict_text(verdict.at(item.state.head), paint)] if verdict else []
    facts += [f"{counted(len(pull.open_threads), 'open thread')}"] * bool(pull.open_threads)
    facts += [f"{'✅' if check.passed else '❌'} {cell(check.name)}" for check in ready.checks]
    why = cell("; ".join(item.reasons)) or readiness.summary(ready)
    if ready.conflicts and not any(reason.startswith("conflicts") for reason in item.reasons):
        facts.append(paint("red", "conflicts"))
    details = " · ".join([paint("cyan", why), *facts])
    return f"  {paint('yellow', cell(pull.id))}  {title}  {branches}\n      {details}"
