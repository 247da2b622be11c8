"""The optional model's opinion of each finding.

It may lower a verdict that the rules were unsure of. It never raises one: the model reads text
that the graded author wrote, and no prompt is proof against that.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from git_grade.fixes import Fixes
from git_grade.verdicts import Judgement, Opinion, Quality, Verdict
from git_shared.code.classifier import Classifier
from git_shared.confidence import Confidence
from git_shared.diff.read import Reader
from git_shared.git.objects import read_texts
from git_shared.git.repository import Repository
from git_shared.markdown import prose
from git_shared.place import Place
from git_shared.redaction import is_secret_file, redact
from git_shared.tables import Rules, Table
from git_shared.text import shorten, split_lines
from git_shared.tools.model import schema
from git_shared.tools.model.ask import Model, Question
from git_shared.tools.model.effects import effect_lines
from git_shared.tools.model.excerpt import Excerpt, excerpt_of
from git_shared.tools.model.grounding import check_prose
from git_shared.tools.model.schema import Nonsense

_WORST_FIRST = (Verdict.MISS, Verdict.PARTIAL, Verdict.PASS)


class _Prompt(Rules):
    task: str
    findings_per_question: int
    most_findings: int
    room_for_a_finding: int
    room_for_its_code: int
    room_for_its_effects: int
    most_files_per_finding: int


_prompt = Table(__file__, _Prompt)


class _Case(Struct, frozen=True):
    n: int
    text: str
    excerpts: tuple[Excerpt, ...]


def second_opinions(
    model: Model, repo: Repository, judgements: Sequence[Judgement], fixes: Mapping[str, Fixes]
) -> dict[int, Opinion]:
    """By the finding's `n`. There are none if any answer is unusable."""
    table = _prompt()
    asked = sorted(filter(_is_worth_asking, judgements), key=lambda each: -each.confidence.doubt)
    cases = [
        case
        for each in asked[: table.most_findings]
        if (case := _case(repo, each, fixes[each.finding.reviewed], table)).excerpts
    ]
    opinions: dict[int, Opinion] = {}
    for batch in _batches(cases, table.findings_per_question, model.room):
        question = Question(table.task, "\n\n".join(case.text for case in batch), _shape(batch))
        answered = model.ask(question, partial(_checked, batch))
        if answered is None:
            return {}
        opinions |= answered
    by_n = {each.finding.n: each for each in asked}
    return {n: _weighed(by_n[n], opinion) for n, opinion in opinions.items()}


def _batches(cases: Sequence[_Case], most: int, room: int) -> list[list[_Case]]:
    batches: list[list[_Case]] = []
    for case in cases:
        joined = [*batches[-1], case] if batches else []
        if 0 < len(joined) <= most and sum(len(each.text) + 2 for each in joined) <= room:
            batches[-1] = joined
        else:
            batches.append([case])
    return batches


def _is_worth_asking(judgement: Judgement) -> bool:
    """An uncertain verdict wants a second opinion, and any fix can have feedback."""
    cited = [location.path for location in judgement.finding.locations]
    if judgement.verdict not in _WORST_FIRST or any(map(is_secret_file, cited)):
        return False
    return judgement.verdict is not Verdict.MISS or judgement.confidence is not Confidence.CONFIRMED


def _case(repo: Repository, judgement: Judgement, fixes: Fixes, table: _Prompt) -> _Case:
    changes = {change.path: change for change in fixes.changes}
    named = [place.path for place in judgement.evidence] + [judgement.path or ""]
    paths = list(dict.fromkeys(filter(None, named))) or list(changes)
    paths = paths[: table.most_files_per_finding]
    old_paths = {path: changes[path].old_path if path in changes else path for path in paths}
    old, new = (
        read_texts(repo, fixes.before, old_paths.values()),
        read_texts(repo, fixes.after, paths),
    )
    excerpts = tuple(
        excerpt_of(
            path,
            split_lines(old.get(old_paths[path], "")),
            split_lines(new.get(path, "")),
            changes[path].hunks if path in changes else (),
            room=table.room_for_its_code // len(paths),
            focus=[place.line for place in judgement.evidence if place.path == path],
        )
        for path in paths
    )
    citable = tuple(excerpt for excerpt in excerpts if excerpt.lines)
    finding = judgement.finding
    text = shorten(redact(finding.text), table.room_for_a_finding)
    code = "".join(excerpt.text for excerpt in citable)
    shown = {excerpt.path: excerpt.lines for excerpt in citable}
    reader = Reader(repo, Classifier.at(repo, fixes.before, set(shown)))
    diff = reader.diff([changes[path] for path in shown if path in changes])
    effects = "".join(
        f"- {one}\n" for file in diff.files for one in effect_lines(file, shown[file.path])
    )
    if effects:
        code += f"What changed there:\n{shorten(effects, table.room_for_its_effects)}"
    return _Case(finding.n, f"Finding {finding.n}: {text}\n{code}", citable)


def _shape(batch: Sequence[_Case]) -> schema.Schema:
    """Listing the choices lets a server that enforces the schema rule out a wrong one."""
    opinion = schema.record(
        finding=schema.number_among(case.n for case in batch),
        verdict=schema.one_of(_WORST_FIRST),
        path=schema.one_of(excerpt.path for case in batch for excerpt in case.excerpts),
        line=schema.INTEGER,
        feedback=schema.text(400),
    )
    return schema.record(opinions=schema.list_of(opinion, len(batch)))


def _checked(batch: Sequence[_Case], answer: Mapping[str, Any]) -> dict[int, Opinion]:
    cases = {case.n: case for case in batch}
    opinions = {}
    for said in answer["opinions"]:
        case, place = cases[said["finding"]], Place(said["path"], said["line"])
        if not any(e.path == place.path and place.line in e.lines for e in case.excerpts):
            raise Nonsense(f"it cited {place.path}:{place.line}, which it was not shown")
        check_prose(said["feedback"], case.text, case.excerpts)
        feedback = prose(redact(said["feedback"]))
        opinions[case.n] = Opinion(Verdict(said["verdict"]), place, feedback)
    if not opinions:
        raise Nonsense("it gave no opinion")
    return opinions


def _weighed(judgement: Judgement, opinion: Opinion) -> Opinion:
    is_harsher = _WORST_FIRST.index(opinion.verdict) < _WORST_FIRST.index(judgement.verdict)
    if is_harsher and judgement.confidence is not Confidence.CONFIRMED:
        return replace(opinion, overruled=judgement.verdict)
    return opinion


def with_opinion(judgement: Judgement, opinion: Opinion | None) -> Judgement:
    """A verdict that the model overruled is only a guess, so it can accuse no one."""
    if not opinion or not opinion.overruled:
        return judgement
    return replace(
        judgement,
        verdict=opinion.verdict,
        confidence=Confidence.SPECULATIVE,
        feedback="",
        quality=None if opinion.verdict is Verdict.MISS else Quality.ADEQUATE,
    )
