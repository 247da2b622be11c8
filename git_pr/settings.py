"""A team's `.git-pr.yml`. It is read from the base, so a branch cannot lower its own score."""

from collections.abc import Mapping
from fractions import Fraction
from string import Formatter

from msgspec import Struct, field
from msgspec.structs import replace

from git_pr.branch.model import Span
from git_pr.description.wording import LANGUAGES
from git_shared.errors import Failure
from git_shared.git.objects import read_blobs
from git_shared.git.repository import Repository
from git_shared.scoring.rubric import Axis, Bands, Rubric, exact, standard_rubric
from git_shared.team_file import Mistake, entries, load, text_of

FILE_NAME = ".git-pr.yml"
_LONGEST_SUGGESTION = 500
_KEYS = ("lang", "shared_paths", "ignored_paths", "suggestions", "rubric")
_PLACEHOLDERS = {"code_review": ("score", "level", "reasons"), "review": ("score", "level")}


class Settings(Struct, frozen=True):
    language: str = LANGUAGES[0]
    shared_paths: tuple[str, ...] = ()
    ignored_paths: tuple[str, ...] = ()
    suggestions: Mapping[str, str] = field(default_factory=dict)
    rubric: Rubric = field(default_factory=standard_rubric)


def read_settings(repo: Repository, span: Span) -> Settings:
    name = f"{span.base}:{FILE_NAME}"
    data = read_blobs(repo, [name]).get(name)
    try:
        return Settings() if data is None else parse_settings(text_of(data))
    except Mistake as mistake:
        base = span.base_name
        raise Failure(f"{FILE_NAME}: {mistake}; correct the file on {base}") from mistake


def parse_settings(text: str) -> Settings:
    given = dict(entries(load(text), "", _KEYS))
    return Settings(
        language=_language(given.get("lang", LANGUAGES[0])),
        shared_paths=_paths(given.get("shared_paths", []), "shared_paths"),
        ignored_paths=_paths(given.get("ignored_paths", []), "ignored_paths"),
        suggestions={
            name: _suggestion(value, name)
            for name, value in entries(given.get("suggestions"), "suggestions", _PLACEHOLDERS)
        },
        rubric=_rubric(given.get("rubric")),
    )


def _language(value: object) -> str:
    if isinstance(value, str) and value.lower() in LANGUAGES:
        return value.lower()
    raise Mistake(f"lang: must be {' or '.join(LANGUAGES)}")


def _paths(value: object, key: str) -> tuple[str, ...]:
    paths: list[object] = value if isinstance(value, list) else [value]
    if not all(isinstance(path, str) and path.strip() for path in paths):
        raise Mistake(f"{key}: must be a list of path patterns")
    return tuple(str(path).strip() for path in paths)


def _suggestion(value: object, name: str) -> str:
    key, allowed = f"suggestions.{name}", _PLACEHOLDERS[name]
    if not isinstance(value, str) or len(value) > _LONGEST_SUGGESTION:
        raise Mistake(f"{key}: must be text of at most {_LONGEST_SUGGESTION} characters")
    try:
        fields = [parts[1:] for parts in Formatter().parse(value) if parts[1] is not None]
    except ValueError as error:
        raise Mistake(f"{key}: a brace is unmatched (write a plain one twice)") from error
    if any(used not in allowed or spec or conversion for used, spec, conversion in fields):
        raise Mistake(f"{key}: the placeholders are " + ", ".join(f"{{{x}}}" for x in allowed))
    return value


def _rubric(value: object) -> Rubric:
    rubric = standard_rubric()
    given = dict(entries(value, "rubric", ("points", "weights", "thresholds")))
    points = dict(rubric.points)
    for name, inner in entries(given.get("points"), "rubric.points", rubric.points):
        key = f"rubric.points.{name}"
        is_flat = isinstance(points[name], Fraction)
        points[name] = _number(inner, key, rubric.cap) if is_flat else _bands(inner, key, rubric)
    thresholds = dict(rubric.thresholds)
    for name, inner in entries(given.get("thresholds"), "rubric.thresholds", thresholds):
        thresholds[name] = _whole_number(inner, f"rubric.thresholds.{name}", rubric.cap)
    weights = _weights(given.get("weights"), rubric)
    return replace(rubric, points=points, thresholds=thresholds, weights=weights)


def _weights(value: object, rubric: Rubric) -> dict[Axis, Fraction]:
    weights = dict(rubric.weights)
    for name, inner in entries(value, "rubric.weights", weights):
        weights[Axis(name)] = _number(inner, f"rubric.weights.{name}", 1)
    if (total := sum(weights.values())) != 1:
        raise Mistake(f"rubric.weights: must add up to 1, not {float(total):g}")
    return weights


def _bands(value: object, key: str, rubric: Rubric) -> Bands:
    if not isinstance(value, dict) or not all(_is_count(lowest) for lowest in value):
        raise Mistake(f"{key}: must map each band's lowest count to its points, as {{1: 5, 4: 15}}")
    return {int(at): _number(points, f"{key}.{at}", rubric.cap) for at, points in value.items()}


def _is_count(key: object) -> bool:
    return 0 <= key < 10**9 if type(key) is int else str(key).isdecimal() and len(str(key)) < 10


def _number(value: object, key: str, highest: int) -> Fraction:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= highest:
        raise Mistake(f"{key}: must be a number from 0 to {highest}")
    return exact(value)


def _whole_number(value: object, key: str, highest: int) -> int:
    number = _number(value, key, highest)
    if number.denominator != 1:
        raise Mistake(f"{key}: must be a whole number")
    return int(number)
