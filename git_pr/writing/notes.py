"""The reviewer notes: a reading order, and what the analysis could not see."""

from collections.abc import Iterator, Sequence

from git_pr.analysis.branch import ChangedFile
from git_pr.project.definitions import Verb
from git_pr.rubric import Axis
from git_pr.settings import FILE_NAME
from git_pr.writing import quoting
from git_pr.writing.highlights import is_layout_only
from git_pr.writing.markup import bullets, paragraphs
from git_pr.writing.material import Material, size
from git_shared.code.roles import Role
from git_shared.git.changes import Status

_MOST_STOPS = 6
_MOST_NAMES = 5


def write_notes(material: Material, checks: Sequence[str]) -> tuple[str, ...]:
    """The renditions, fullest first. `checks` belong here when no score section carries them."""
    words = material.words
    order = _reading_order(material)
    numbered = "\n".join(f"{number}. {stop}" for number, stop in enumerate(order, start=1))
    reading = paragraphs(words.say("notes.order"), numbered) if len(order) > 1 else ""
    to_check = paragraphs(words.say("notes.checks"), bullets(checks)) if checks else ""
    limits = list(_limits(material))
    remarks = bullets(limits) if len(limits) > 1 else "".join(limits)
    remarks = paragraphs(words.say("notes.limits") * (len(limits) > 1), remarks)
    return paragraphs(reading, to_check, remarks), paragraphs(to_check, remarks)


def _reading_order(material: Material) -> list[str]:
    """The schema, the risky code, the largest of the rest, and then the tests."""
    words = material.words
    risks = _risks_by_path(material)
    code = [
        file
        for file in material.counted
        if file.path in risks
        or (
            (file.role in (Role.SOURCE, Role.MIGRATION) and file.change.hunks)
            and not is_layout_only(file)
        )
    ]
    first_of_its_risk = {paths[0] for paths in _paths_by_risk(risks).values()}
    code.sort(
        key=lambda file: (
            file.path not in first_of_its_risk,
            file.role is not Role.MIGRATION,
            file.change.status is Status.REMOVED,
            -size(file),
        )
    )
    stops = [_stop(material, file, risks.get(file.path, [])) for file in code[:_MOST_STOPS]]
    if len(stops) < 2:
        return []
    if rest := len(code) - len(stops):
        stops.append(words.say("notes.rest", count=rest))
    if tests := material.project.coverage.changed_tests:
        stops.append(words.say("notes.tests", paths=words.row(map(quoting.path, tests), 2)))
    return stops


def _risks_by_path(material: Material) -> dict[str, list[str]]:
    risks: dict[str, list[str]] = {}
    for factor in material.factors:
        if factor.axis is Axis.RISK and factor.id != "deletion":
            for path in dict.fromkeys(item.path for item in factor.evidence):
                risks.setdefault(path, []).append(factor.id)
    return risks


def _paths_by_risk(risks: dict[str, list[str]]) -> dict[str, list[str]]:
    paths: dict[str, list[str]] = {}
    for path, names in risks.items():
        for name in names:
            paths.setdefault(name, []).append(path)
    return paths


def _stop(material: Material, file: ChangedFile, risks: Sequence[str]) -> str:
    words = material.words
    reasons = [words.say(f"factor.{name}") for name in risks]
    if edits := material.edits_in(file):
        verb = max(edits, key=lambda edit: edit.lines).verb
        alike = sorted((edit for edit in edits if edit.verb is verb), key=lambda edit: -edit.lines)
        names = words.series((quoting.name(edit.name) for edit in alike), 2)
        if not (verb is Verb.SIGNATURE and "api_signature" in risks):
            reasons.append(words.say(f"did.{verb}", names=names, count=len(alike)))
    path = quoting.path(file.path)
    return f"{path} — {words.say('list.semicolon').join(reasons)}" if reasons else path


def _limits(material: Material) -> Iterator[str]:
    words, branch = material.words, material.branch
    broken = [
        file.path
        for file in material.counted
        if file.after and file.change.added_lines.intersection(file.after.broken_lines)
    ]
    for key, paths in (
        ("unread", branch.unread),
        ("cut_short", branch.cut_short),
        ("broken", broken),
    ):
        if paths:
            shown = words.row(map(quoting.path, paths), _MOST_NAMES)
            yield words.say(f"notes.{key}", paths=shown, count=len(paths))
    if not branch.is_tree_searched:
        yield words.say("notes.unsearched")
    if any(file.path == FILE_NAME for file in branch.files):
        yield words.say("notes.settings", path=quoting.path(FILE_NAME))
