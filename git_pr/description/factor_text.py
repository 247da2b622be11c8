"""The words for a factor: its name, its evidence and the check that it calls for."""

from collections.abc import Iterable, Iterator

from git_pr.description import quoting
from git_pr.description.context import Context
from git_pr.description.emphasis import emphasis
from git_pr.factors.detect import MOST_EVIDENCE
from git_pr.factors.factor import Evidence
from git_pr.scoring import ScoredFactor
from git_shared.git.changes import Status
from git_shared.markdown import prose

MODEL_GUESS = "model"  # a kind of evidence whose subject is the model's own sentence

_SIZES = ("files_changed", "lines_changed")
_MOST_RELATED = 2
_MOST_PLACES = 3
_MOST_CHECKS = 3  # of one factor


def factor_name(context: Context, factor: ScoredFactor) -> str:
    """A few words, for a badge or a list."""
    first = factor.evidence[0]
    is_alike = all(item.kind == first.kind for item in factor.evidence)
    keys = [f"factor_by_kind.{first.kind}"] * is_alike + [f"factor.{factor.id}"]
    return context.words.say(context.words.first_known(*keys), count=first.count)


def factor_with_subject(context: Context, factor: ScoredFactor) -> str:
    """The name, with the code's own word for it where there is one."""
    name = factor_name(context, factor)
    as_sure = (item for item in factor.evidence if item.confidence is factor.confidence)
    words, subjects = context.words, _subjects(context, as_sure)
    remark = words.series(subjects, 1)
    if subjects and len(factor.evidence) >= MOST_EVIDENCE:  # then their amount is not known
        remark = words.say("list.others", items=subjects[0])
    return words.say("list.remark", item=name, remark=remark) if subjects else name


def factor_evidence(context: Context, factor: ScoredFactor, limit: int) -> str:
    """What was seen and where. The size factors need none."""
    if factor.id in _SIZES or not limit:
        return ""
    told: dict[str, Evidence] = {}
    for item in factor.evidence:
        phrase = evidence_phrase(context, item) if item.subject else ""
        told.setdefault(phrase or item.path, item)
    shown = [_evidence(context, item, factor) for item in told.values()]
    words = context.words
    if len(shown) <= limit:
        return words.row(shown)
    if len(factor.evidence) >= MOST_EVIDENCE:
        return words.say("list.others", items=words.row(shown[:limit]))
    return words.say("list.more", items=words.row(shown[:limit]), count=len(shown) - limit)


def places_of(context: Context, item: Evidence, limit: int) -> str:
    """Its own place, and the other places of the same fault."""
    others = item.related if item.kind in emphasis().kinds_of_many_places else ()
    places = [quoting.path(item.path, item.line * _has_line(item))] * bool(item.path)
    places += (quoting.path(at.path, at.line) for at in others)
    return context.words.say("list.comma").join(places[:limit] + ["…"] * (len(places) > limit))


def is_worded(context: Context, item: Evidence) -> bool:
    """Whether its phrase says what is wrong, rather than only naming the subject."""
    return bool(context.words.first_known(f"evidence.{item.kind}"))


def named(context: Context, factor: ScoredFactor, evidence: str) -> str:
    name = factor_name(context, factor)
    return f"{name}: {evidence}" if evidence else name


def evidence_phrase(context: Context, item: Evidence) -> str:
    """What was seen, without its place. Of an unknown kind only the subject can be told."""
    words = context.words
    quote = prose if item.kind == MODEL_GUESS else quoting.name
    subject = quote(context.censor(item.subject)) if item.subject else ""
    if not is_worded(context, item):
        return subject
    related = words.series((quoting.path(at.path, at.line) for at in item.related), _MOST_RELATED)
    return words.say(
        f"evidence.{item.kind}", subject=subject, count=max(item.count, 1), related=related
    )


def factor_checks(context: Context) -> list[str]:
    """At least one for each risk, however low the total."""
    return [check for factor in context.factors for check in _checks(context, factor)]


def _checks(context: Context, factor: ScoredFactor) -> Iterator[str]:
    """Each names where to start; the scores' table has the rest of the evidence."""
    words = context.words
    deleted = {file.path for file in context.branch.files if file.change.status is Status.REMOVED}
    by_check: dict[str, list[Evidence]] = {}
    for item in factor.evidence:
        kind = "symbol_removed" if item.kind == "symbol_renamed" else item.kind
        if key := words.first_known(f"check_by_kind.{kind}", f"check.{factor.id}"):
            by_check.setdefault(key, []).append(item)
    for key, items in list(by_check.items())[:_MOST_CHECKS]:
        is_said = factor.id == "api_signature" and deleted >= {item.path for item in items}
        if is_said and any(other.id == "deletion" for other in context.factors):
            continue
        items = items[:1] if factor.id == "call_sites" else items
        places = {one.path: one.line * _has_line(one) for one in reversed(items)}
        first = list(dict.fromkeys(item.path for item in items if item.path))[:2]
        paths = words.series(quoting.short_path(path, places[path]) for path in first)
        subjects = words.series(_subjects(context, items)[:_MOST_PLACES])
        yield words.say(key, paths=paths, subjects=subjects or paths, count=items[0].count)


def _evidence(context: Context, item: Evidence, factor: ScoredFactor) -> str:
    phrase, places = evidence_phrase(context, item), places_of(context, item, _MOST_PLACES)
    told = phrase or places
    if phrase and places:
        told = context.words.say("list.remark", item=phrase, remark=places)
    return told if item.confidence is factor.confidence else f"{item.confidence.tag} {told}"


def _has_line(item: Evidence) -> bool:
    return item.kind not in emphasis().kinds_without_line


def _subjects(context: Context, evidence: Iterable[Evidence]) -> list[str]:
    subjects = dict.fromkeys(item.subject for item in evidence if item.kind != MODEL_GUESS)
    return [quoting.name(context.censor(subject)) for subject in subjects if subject]
