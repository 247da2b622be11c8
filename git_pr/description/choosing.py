"""Which statements lead the description, and which are left to the details."""

from collections import Counter
from collections.abc import Sequence

from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import last_name
from git_pr.behaviour.ranking import QUOTATIONS, is_met
from git_pr.description.emphasis import emphasis
from git_pr.description.repeats import is_repeat, names_in
from git_shared.code.words import terms_of

_UNTOLD = ("changed", "files_changed")
_SUPPORT = ("tests", "documents", "translations", "uncounted")  # told only if all else is silent
_WHOLES = (*_UNTOLD, "removed", "renamed", "moved", "files_added", "files_removed", "calls_new")
_STEPS = ("uses", "uses_new", "calls", "checks", "sets", "logs", "logs_more")
_REWORKED = 15  # changed lines of a definition
_MINOR = 5  # times smaller than the most changed definition, another is not named beside it


def choose_leading(behaviours: Sequence[Behaviour]) -> list[Behaviour]:
    """The likeliest, as long as each adds something."""
    told = [one for one in behaviours if one.kind not in _UNTOLD and one.weight]
    limits, lines = emphasis().overview, _total(behaviours)
    bulks = [one for one in behaviours if one.lines >= lines * limits.bulk and not one.is_inner]
    owed = min(limits.most_owed, max(1, lines / limits.lines_a_sentence))
    chosen: list[Behaviour] = []
    for one in told:
        is_worthy = _is_worthy(one, chosen, bulks, owed)
        if is_worthy and _has_room(one, chosen) and not is_repeat(one, chosen):
            chosen.append(one)
    chosen = [kept for one in chosen if (kept := _without_named(one, chosen))]
    is_told = any(one.kind not in ("explained", "tested_saying") for one in chosen)
    return chosen if is_told else [*chosen, *_whereabouts(behaviours)] or told[:1]


def _own(statements: Sequence[Behaviour]) -> list[Behaviour]:
    return [one for one in statements if one.kind not in QUOTATIONS]


def _is_worthy(
    one: Behaviour, chosen: Sequence[Behaviour], bulks: Sequence[Behaviour], owed: float
) -> bool:
    """Less is asked of the statements `owed` to the change's size, and of the first on a bulk."""
    limits = emphasis().overview
    if one.kind in QUOTATIONS:
        return one.weight >= limits.least_quoted
    if one.kind in _SUPPORT:
        return False
    own = _own(chosen)
    untold = (main for main in bulks if not any(_is_about(other, main) for other in own))
    is_first = len(own) < (1 if one.is_inner else owed) or any(
        _is_about(one, main) for main in untold
    )
    return is_met(one) or one.weight >= (limits.least_first if is_first else limits.least)


def _has_room(one: Behaviour, chosen: Sequence[Behaviour]) -> bool:
    limits, own = emphasis().overview, _own(chosen)
    if sum(x.kind == one.kind for x in chosen) >= limits.of_one_kind.get(
        one.kind, limits.sentences
    ):
        return False
    if one.kind in QUOTATIONS:
        return len(chosen) - len(own) < limits.quotations
    about = sum(x.subjects == one.subjects for x in own if x.subjects)
    return len(own) < limits.sentences + is_met(one) and about < limits.of_one_subject


def _without_named(one: Behaviour, chosen: Sequence[Behaviour]) -> Behaviour | None:
    """A list of new names, without those that another sentence introduces."""
    if one.kind != "added":
        return one
    others = (x for x in chosen if x.introduces and (x.kind != "added" or not one.subjects))
    said = terms_of(" ".join(text for x in others if x is not one for text in names_in(x)))
    what = tuple(name for name in one.code if last_name(name) not in said)
    return one._replace(deeds=(one.deeds[0]._replace(what=what),)) if what else None


def _total(behaviours: Sequence[Behaviour]) -> float:
    return sum(one.lines for one in behaviours if one.kind in _WHOLES or one.introduces)


def _is_about(one: Behaviour, main: Behaviour) -> bool:
    if main.kind not in _UNTOLD:
        return one.deeds == main.deeds
    if main.subjects:
        return any(subject.name == main.subjects[0].name for subject in one.subjects)
    return any(place.path == main.place.path for place in (one.place, *one.repeats))


def _whereabouts(behaviours: Sequence[Behaviour]) -> list[Behaviour]:
    """For a change of which nothing can be said but where it is."""
    changed = sorted((x for x in behaviours if x.kind in _UNTOLD), key=lambda one: -one.lines)
    most = [one for one in changed if one.lines * _MINOR >= changed[0].lines]
    if not most:
        return []
    kind = "reworked" if most[-1].lines >= _REWORKED and most[0].subjects else "changed"
    what = tuple(dict.fromkeys(name for one in most for name in one.code))
    subjects = most[0].subjects if len(what) == 1 else ()
    return [most[0]._replace(deeds=(Deed(kind, what),), subjects=subjects)]


def choose_further(
    behaviours: Sequence[Behaviour], leading: Sequence[Behaviour]
) -> list[Behaviour]:
    limits = emphasis().details
    counts: Counter[str] = Counter()
    chosen: list[Behaviour] = []
    for one in (one for one in behaviours if one.weight >= limits["least_weight"]):
        is_new = one not in leading and not is_repeat(one, leading)
        if is_new and _is_detail(one) and counts[one.place.path] < limits["of_one_file"]:
            counts[one.place.path] += 1
            chosen.append(one)
    return chosen[: int(limits["sentences"])]


def _is_detail(one: Behaviour) -> bool:
    """It stands under its file, whose heading says that the file is new, changed or gone."""
    is_mere_step = one.kind in _STEPS and one.frame != "fact" and not (one.introduces or one.doubt)
    is_here = all(place.path == one.place.path for place in one.repeats)
    is_apart = one.is_inner or one.kind.startswith(("files_", "line_", *_UNTOLD, *QUOTATIONS))
    return is_here and not is_mere_step and not is_apart
