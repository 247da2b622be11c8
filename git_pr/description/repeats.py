"""Whether a statement only says again what others have said."""

from collections.abc import Sequence

from git_pr.behaviour.model import Behaviour
from git_pr.behaviour.quotes import last_name
from git_pr.behaviour.ranking import QUOTATIONS, is_met
from git_pr.behaviour.rules import stems
from git_shared.code.words import terms_of

_LEAST_NEWS = 0.34  # of a statement's words
_NEAR = 3  # lines


def is_repeat(one: Behaviour, chosen: Sequence[Behaviour]) -> bool:
    """Whether it spells out a flag, a route or a column, or names only what is already named."""
    if one.kind in QUOTATIONS:
        return not _has_news(one, [x for x in chosen if x.deeds[0].words or is_met(x)])
    others = [x for x in chosen if x.kind not in QUOTATIONS]
    if is_met(one):
        return False
    if any(_is_same_edit(one, other) for other in others):
        return True
    if one.introduces and one.deeds[0].words:
        return False
    if one.frame != "fact" and not one.introduces and one.kind not in ("calls", "uses"):
        others = [x for x in others if not x.introduces]  # what old code does with it is news
    is_echo = not _has_news(one._replace(when=None), [x for x in others if is_met(x)])
    names = {x for x in terms_of(" ".join(names_in(one))) if x[0].isalnum() or x[0] == "_"}
    said = terms_of(" ".join(text for other in others for text in names_in(other)))
    if one.kind in ("uses", "added", "removed"):
        names = set(map(last_name, one.code))
    return is_echo or bool(names and names.issubset(said))


def _is_same_edit(one: Behaviour, other: Behaviour) -> bool:
    """One line told in two ways, one branch told twice, or an overload."""
    if one.place.path != other.place.path:
        return False
    if "line_replaced" in (one.kind, other.kind):
        is_like = one.kind == other.kind and not _has_news(one, [other])
        places = (x for x in (other.place, *other.repeats) if x.path == one.place.path)
        return is_like or any(abs(x.line - one.place.line) <= _NEAR for x in places)
    is_alike = (one.when and one.when == other.when) or (one.introduces and other.introduces)
    return bool(is_alike and one.subjects and one.subjects == other.subjects)


def _has_news(one: Behaviour, others: Sequence[Behaviour]) -> bool:
    said = stems(" ".join(text for other in others for text in names_in(other)))
    own = stems(" ".join(names_in(one)))
    return not own or len(own - said) / len(own) > _LEAST_NEWS


def names_in(behaviour: Behaviour) -> list[str]:
    return [*behaviour.quoted, *(one.name for one in behaviour.subjects if behaviour.introduces)]
