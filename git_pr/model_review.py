"""What the optional model adds to a description: a title, an overview and guesses at design."""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from git_pr.description.context import Context
from git_pr.description.factor_text import MODEL_GUESS
from git_pr.factors.factor import Evidence, Factor
from git_pr.facts.hunks import size
from git_shared.code.roles import Role
from git_shared.confidence import Confidence
from git_shared.diff.model import FileDiff
from git_shared.tables import Rules, Table
from git_shared.text import one_line, shorten
from git_shared.tools.model import schema
from git_shared.tools.model.ask import Model, Question
from git_shared.tools.model.effects import effect_lines
from git_shared.tools.model.excerpt import Excerpt, excerpt_of
from git_shared.tools.model.grounding import check_prose
from git_shared.tools.model.schema import Nonsense

_JAPANESE = re.compile("[\u3041-\u30ff\u4e00-\u9fff]")


class _Prompt(Rules):
    task: str
    languages: dict[str, str]
    factors: dict[str, str]
    share_for_commits: float
    share_for_file_list: float
    share_for_effects: float
    least_room_for_a_file: int


_prompt = Table(__file__, _Prompt)


class Advice(Struct, frozen=True):
    title: str
    overview: str
    guesses: tuple[Factor, ...]  # they can only add points, whatever a diff tells the model


def ask_for_advice(model: Model, context: Context) -> Advice | None:
    table = _prompt()
    commits = (f"{commit.subject}\n{commit.body}".strip() for commit in context.branch.commits)
    files = (f"{file.change.status} {one_line(file.path)}" for file in context.branch.files)
    parts = (
        ("Commit messages:", "\n\n".join(commits), table.share_for_commits),
        ("Changed files:", "\n".join(files), table.share_for_file_list),
        (
            "What changed in the code:",
            _effects(context, model.room, table),
            table.share_for_effects,
        ),
    )
    sections = [
        f"{heading}\n{shorten(context.censor(text), int(share * model.room))}"
        for heading, text, share in parts
        if text
    ]
    left = model.room - sum(len(section) + 2 for section in sections)
    excerpts = _excerpts(context, left, table.least_room_for_a_file)
    sections += (context.censor(excerpt.text) for excerpt in excerpts)
    question = Question(
        _task(table, context), "\n\n".join(sections), _shape([*table.factors], excerpts)
    )
    return model.ask(question, lambda answer: _checked(answer, context, question, excerpts))


def _task(table: _Prompt, context: Context) -> str:
    factors = "; ".join(f"{name} ({meaning})" for name, meaning in table.factors.items())
    language = table.languages[context.words.language]
    return table.task.format(language=language, factors=factors)


def _shape(factors: Sequence[str], excerpts: Sequence[Excerpt]) -> schema.Schema:
    fault = schema.record(
        factor=schema.one_of(factors),
        path=schema.one_of([excerpt.path for excerpt in excerpts] or [""]),
        line=schema.INTEGER,
        reason=schema.text(200),
    )
    return schema.record(
        title=schema.text(150), overview=schema.text(1000), design=schema.list_of(fault, 3)
    )


def _effects(context: Context, room: int, table: _Prompt) -> str:
    """Each file has its turn, so that one large change cannot crowd the others out."""
    left = int(room * table.share_for_effects)
    files = _most_telling(context)
    code = [file for file in files if file.role is Role.SOURCE] or files
    waiting = deque((file.path, effect_lines(file)) for file in code)
    told: dict[str, list[str]] = {}
    while waiting:
        path, lines = waiting.popleft()
        if (line := next(lines, None)) is None:
            continue
        left -= len(line) + 3 + (0 if path in told else len(path) + 1)
        if left < 0:
            break
        told.setdefault(path, []).append(line)
        waiting.append((path, lines))
    return "\n".join("\n- ".join([one_line(path), *lines]) for path, lines in told.items())


def _most_telling(context: Context) -> list[FileDiff]:
    """The largest changes to source first."""
    readable = [file for file in context.counted if file.old.lines or file.new.lines]
    return sorted(readable, key=lambda file: (file.role is not Role.SOURCE, -size(file)))


def _excerpts(context: Context, room: int, least: int) -> list[Excerpt]:
    files = _most_telling(context)[: room // least]
    return [
        excerpt_of(f.path, f.old.lines, f.new.lines, f.change.hunks, room=room // len(files) - 2)
        for f in files
    ]


def _checked(
    answer: Mapping[str, Any], context: Context, question: Question, excerpts: Sequence[Excerpt]
) -> Advice:
    title, overview, design = answer["title"], answer["overview"], answer["design"]
    for text in (title, overview, *(fault["reason"] for fault in design)):
        check_prose(text, question.material, excerpts)
    if context.words.language == "ja" and not all(map(_JAPANESE.search, (title, overview))):
        raise Nonsense("it did not answer in Japanese")
    added = {(excerpt.path, line) for excerpt in excerpts for line in excerpt.added_lines}
    for fault in design:
        if (fault["path"], fault["line"]) not in added:
            raise Nonsense(f"it cited {fault['path']}:{fault['line']}, which is not an added line")
    detected = {factor.id for factor in context.factors}
    guesses = tuple(_guess(fault) for fault in design if fault["factor"] not in detected)
    return Advice(one_line(context.censor(title)), context.censor(overview), guesses)


def _guess(fault: Mapping[str, Any]) -> Factor:
    evidence = Evidence(
        fault["path"], fault["line"], Confidence.SPECULATIVE, MODEL_GUESS, fault["reason"]
    )
    return Factor(fault["factor"], (evidence,))
