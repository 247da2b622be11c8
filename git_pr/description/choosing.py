"""Which statements lead the description, and which are left to the details."""

from collections import Counter
from collections.abc import Sequence

from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import last_name
from git_pr.behaviour.ranking import is_met, is_outcome
from git_pr.behaviour.subjects import file_subject
from git_pr.description.emphasis import emphasis
from git_pr.description.repeats import ASIDES, has_news, is_repeat, names_in
from git_shared.code.words import terms_of

_HEAVY = 14  # heavier statements do not crowd out more
_UNTOLD = ("changed", "files_changed")
_MOST_OF_KIND = {
    "explained": 1,
    "documented": 1,
    "entry": 2,
    "added": 2,
    "value_added": 2,
    "added_saying": 2,
    "text_replaced": 2,
}
_STEPS = ("uses", "uses_new", "calls", "checks", "sets", "logs", "logs_more")
_PREPARING = ("extracted", "renamed", "logs", "takes", "value_added")  # none says what is now done
_WHOLES = ("added", "removed")
_GAINS = ("now", "can", "also", "only")
_MOST_ALIKE = 3
_REWORKED = 15  # changed lines of a definition
_FEW_LINES = 6
_MINOR = 5  # times smaller than the most changed definition, another is not named beside it
_MOST_UNTOLD = 3
_SWEEP = 12  # changed definitions


def choose_leading(behaviours: Sequence[Behaviour]) -> list[Behaviour]:
    """A few that are worth reading, and something of each bulk of the change."""
    limits = emphasis().overview
    told = [one for one in behaviours if one.kind not in _UNTOLD and one.weight]
    top = min(_HEAVY, told[0].weight if told else 0)
    least = max(limits.least_weight, top * limits.least_share)
    chosen: list[Behaviour] = []
    for one in (one for one in told if one.weight >= least):
        room = limits.sentences + is_met(one) - len({_slot(other) for other in chosen})
        if (room > 0 or one.kind in ASIDES) and _is_news(one, chosen):
            chosen += [*_introduction(one, told, chosen), one]
    is_slight = all(one.lines <= _FEW_LINES for one in _changed(behaviours))
    is_slight &= all(one.kind in ASIDES for one in chosen)
    least = limits.least_slight if is_slight else limits.least_alone
    lesser = [x for x in told if x.weight >= least and x.kind not in ASIDES]
    is_sweep = len(_changed(behaviours)) > _SWEEP  # of which one small edit is no sample
    lesser = [x for x in lesser if x.frame != "does" and (not is_sweep or x.echoes or x.repeats)]
    for main in _bulk(behaviours):
        chosen += _account_of(main, told, lesser, chosen)
    untold = (x for x in _bulk(behaviours) if not _said_of(x, chosen))
    is_hidden = sum(one.lines for one in untold) > _total(behaviours) / 2
    details = (one for one in lesser if one.weight >= emphasis().details["least_weight"])
    if all(one.kind in ASIDES or _is_use(one) for one in chosen):
        fit = (one for one in details if one.echoes or _is_detail(one))
        chosen += [one for one in fit if _is_news(one, chosen, is_needed=True)][:1]
    if len(_changed(behaviours)) == 1 and _total(behaviours) <= 2 and not (chosen or lesser):
        chosen += [x for x in told if x.kind == "text_replaced"][:1]  # it is all of the change
    elif all(one.kind in ASIDES for one in chosen) and not is_hidden:
        chosen += lesser[:1]
    elif all(x.introduces or x.kind in ASIDES or x.kind.endswith(_WHOLES) for x in chosen):
        users = (
            x
            for x in lesser
            if x.frame in _GAINS and x.echoes and _is_news(x, chosen, is_needed=True)
        )
        chosen += list(users)[:1]  # what came and went does not say what is now done
    chosen += _new_bulk(behaviours, chosen)
    chosen += _work_of_new(behaviours, chosen)
    if [one.kind for one in chosen] == ["explained"]:  # comments are all that there is to go by
        chosen += [x for x in told if x.kind == "explained" and x.echoes and has_news(x, chosen)][
            :1
        ]
    if len(chosen) <= 2 and not any(is_met(x) or x.kind in ASIDES for x in chosen):
        said = (x for x in told if x.kind in ASIDES and x.weight >= limits.least_alone)
        said = (one for one in said if one.echoes or one.kind != "documented")
        chosen += [one for one in said if _is_news(one, chosen)][:1]
    chosen = [kept for one in chosen if (kept := _without_named(one, chosen))]
    chosen.sort(key=lambda one: one.kind in ASIDES)
    return _with_whereabouts(behaviours, chosen) or told[:1]


def _account_of(
    main: Behaviour,
    told: Sequence[Behaviour],
    lesser: Sequence[Behaviour],
    chosen: Sequence[Behaviour],
) -> list[Behaviour]:
    """One sentence that can stand for it; or else what it begins and ceases to use."""
    said, found = _said_of(main, chosen), []
    if not said:
        fit = (one for one in _said_of(main, lesser) if _can_stand_for(one, main))
        found = [one for one in fit if _is_news(one, chosen, is_needed=True)][:1]
    if not main.subjects or not all(x.kind in ASIDES or _is_use(x) for x in (*chosen, *found)):
        return found
    for one in filter(_is_use, _said_of(main, told)):
        is_alike = any((x.frame == "stopped") == (one.frame == "stopped") for x in said + found)
        if not is_alike and not is_repeat(one, chosen):
            found.append(one)
    return found


def _said_of(main: Behaviour, statements: Sequence[Behaviour]) -> list[Behaviour]:
    return [one for one in statements if one.kind not in ASIDES and _is_about(one, main)]


def _is_use(one: Behaviour) -> bool:
    """It only names what is called, read or written."""
    is_bare = one.kind in ("calls", "uses", "sets") and not one.when
    return is_bare and one.frame in ("now", "can", "stopped")


def _new_bulk(behaviours: Sequence[Behaviour], chosen: Sequence[Behaviour]) -> list[Behaviour]:
    """New definitions that hold a good part of the change, and are not yet named."""
    limits = emphasis().overview
    least = max(_FEW_LINES / 2, _total(behaviours) * limits.bulk)
    said = terms_of(" ".join(text for one in chosen for text in names_in(one)))
    large = (x for x in behaviours if x.introduces and x.lines >= least and x not in chosen)
    large = (one for one in large if one.weight >= limits.least_alone)
    unnamed = (
        x
        for x in large
        if last_name(x.subjects[0].own_name if x.subjects else x.code[0]) not in said
    )
    room = limits.sentences - len(chosen) if not any(map(is_met, chosen)) else 0
    return list(unnamed)[: max(room, 0)]


def _work_of_new(behaviours: Sequence[Behaviour], chosen: Sequence[Behaviour]) -> list[Behaviour]:
    """Of the largest new function that has only been named, the calls that the author speaks of."""
    bare = (one for one in chosen if one.kind in ("added", "calls_new"))
    names = {last_name(name) for one in bare for name in one.deeds[0].what}
    least = _total(behaviours) * emphasis().overview.bulk
    works = (x for x in behaviours if x.frame == "does" and x.lines >= least and not x.when)
    named = [x for x in works if last_name(x.subjects[0].own_name) in names and x not in chosen]
    has_room = len(chosen) < emphasis().overview.sentences
    return sorted(named, key=lambda one: -one.lines)[: int(has_room)]


def _without_named(one: Behaviour, chosen: Sequence[Behaviour]) -> Behaviour | None:
    """A list of new names, without those that another sentence has."""
    is_followed = any(x.frame == "does" and x.subjects == one.subjects for x in chosen)
    if one.kind != "added" or is_followed:
        return one
    others = (x for x in chosen if x.introduces and (x.kind != "added" or not one.subjects))
    said = terms_of(" ".join(text for x in others if x is not one for text in names_in(x)))
    what = tuple(name for name in one.code if last_name(name) not in said)
    return one._replace(deeds=(one.deeds[0]._replace(what=what),)) if what else None


def _can_stand_for(one: Behaviour, main: Behaviour) -> bool:
    """One line of a long edit misleads, unless it is what the author speaks of."""
    return main.lines < _REWORKED or bool(one.echoes) or one.lines * _MINOR >= main.lines


def _slot(behaviour: Behaviour) -> object:
    return behaviour.kind if behaviour.kind in ASIDES else behaviour


def _is_news(one: Behaviour, chosen: Sequence[Behaviour], *, is_needed: bool = False) -> bool:
    limits = emphasis().overview
    alike = sum(other.kind == one.kind for other in chosen)
    if one in chosen or alike >= _MOST_OF_KIND.get(one.kind, _MOST_ALIKE):
        return False
    own = (x.subjects for x in chosen if x.introduces and x.place.path == one.place.path)
    if one.introduces and one.subjects and one.subjects in own:
        return False  # an overload
    if (is_met(one) and one.kind != "entry") or one.kind in ("shows", "removed") or not chosen:
        return True
    about = [
        x for x in chosen if one.subjects and x.subjects == one.subjects and x.kind not in ASIDES
    ]
    if one.kind not in ASIDES and len(about) >= limits.of_one_subject + (one.frame == "does"):
        return False
    if about and one.kind == "checks" and one.frame != "stopped":
        return False
    if one.when and any(
        x.when == one.when and x.place.path == one.place.path and _is_about(one, x) for x in chosen
    ):
        return False
    if one.frame != "fact" and not (one.introduces or is_outcome(one)) and not is_needed:
        is_spoken = bool(one.echoes.difference(*(other.echoes for other in chosen)))
        is_much = one.weight >= limits.least_further
        is_first = all(other.kind.startswith(_PREPARING) for other in chosen)
        if not (is_spoken or is_much or is_first):
            return False
    if one.deeds[0].words if one.introduces else is_outcome(one):
        return True
    if one.kind in (*ASIDES, "entry"):
        return has_news(one, chosen)
    is_use = (
        is_needed and bool(one.echoes) and not any(is_met(x) for x in chosen if x.kind != "entry")
    )
    return is_use or not is_repeat(one, chosen)


def _introduction(
    one: Behaviour, told: Sequence[Behaviour], chosen: Sequence[Behaviour]
) -> list[Behaviour]:
    """What a new definition does follows the sentence that says it is new."""
    if one.frame != "does" or any(x.introduces and x.subjects == one.subjects for x in chosen):
        return []
    found = [x for x in told if x.introduces and x.subjects == one.subjects]
    bare = one._replace(
        frame="fact", deeds=(Deed("added", (one.subjects[0].own_name,)),), when=None
    )
    return found[:1] or [bare]


def _total(behaviours: Sequence[Behaviour]) -> float:
    wholes = (*_UNTOLD, "removed", "moved", "files_added", "files_removed", "calls_new")
    return sum(one.lines for one in behaviours if one.kind in wholes or one.introduces)


def _bulk(behaviours: Sequence[Behaviour]) -> list[Behaviour]:
    """The changed definitions and files that each hold a good part of the change."""
    least = _total(behaviours) * emphasis().overview.bulk
    large = [one for one in _changed(behaviours)[:_MOST_UNTOLD] if one.lines >= least]
    return [*large, *_spread_over_a_file(behaviours)]


def _spread_over_a_file(behaviours: Sequence[Behaviour]) -> list[Behaviour]:
    """As one, the definitions of a file that hold much of the change only together."""
    by_path: dict[str, list[Behaviour]] = {}
    for one in _changed(behaviours):
        by_path.setdefault(one.place.path, []).append(one)
    most = max(by_path.values(), key=lambda each: sum(one.lines for one in each), default=[])
    lines = sum(one.lines for one in most)
    if len(most) < _MOST_UNTOLD or lines < max(_REWORKED, _total(behaviours) / _MOST_UNTOLD):
        return []
    deed = Deed("changed", (file_subject(most[0].place.path).name,))
    return [most[0]._replace(deeds=(deed,), subjects=(), lines=lines)]


def _changed(behaviours: Sequence[Behaviour]) -> list[Behaviour]:
    return sorted((one for one in behaviours if one.kind in _UNTOLD), key=lambda one: -one.lines)


def _is_about(one: Behaviour, main: Behaviour) -> bool:
    if main.subjects:
        return any(subject.name == main.subjects[0].name for subject in one.subjects)
    return any(place.path == main.place.path for place in (one.place, *one.repeats))


def _with_whereabouts(behaviours: Sequence[Behaviour], chosen: list[Behaviour]) -> list[Behaviour]:
    """Where nothing is said of most of the change, it is at least named."""
    said = [one for one in chosen if one.kind not in ASIDES]
    for main in _bulk(behaviours):
        about = _said_of(main, said)
        if about and main.subjects and not any(_can_stand_for(one, main) for one in about):
            chosen.insert(
                chosen.index(about[0]), main._replace(deeds=(Deed("reworked", main.deeds[0].what),))
            )
    rest = [x for x in _changed(behaviours) if not any(_is_about(one, x) for one in said)]
    rest = [one for one in rest if one.lines * _MINOR >= rest[0].lines]
    kind = "reworked" if rest and rest[-1].lines >= _REWORKED and rest[0].subjects else "changed"
    if said:
        kind = "mainly"
        rest = [x for x in rest[:2] if x.lines >= (_FEW_LINES / 2 if x.subjects else _REWORKED)]
        is_most = sum(one.lines for one in rest) > max(_FEW_LINES, _total(behaviours) / 2)
        files = [
            x for x in _spread_over_a_file(behaviours) if not any(_is_about(y, x) for y in said)
        ]
        rest = [] if any(map(is_met, said)) else rest if is_most else files
    if not rest:
        return chosen
    what = tuple(dict.fromkeys(name for one in rest for name in one.code))
    subjects = rest[0].subjects if len(what) == 1 else ()
    where = rest[0]._replace(deeds=(Deed(kind, what),), subjects=subjects)
    return [*chosen, where] if said else [where, *chosen]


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
    is_apart = one.frame == "does" or one.kind.startswith(("files_", *_UNTOLD, *ASIDES))
    return is_here and not is_mere_step and not is_apart
