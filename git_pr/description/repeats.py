"""Whether a statement only says again what others have said."""

from collections.abc import Sequence

from git_pr.behaviour.model import Behaviour
from git_pr.behaviour.quotes import last_name
from git_pr.behaviour.ranking import is_met
from git_pr.behaviour.rules import stems
from git_shared.code.words import terms_of

_LEAST_NEWS = 0.34  # of a statement's words
ASIDES = ("explained", "documented", "tested_saying", "shows")  # these follow what they speak of


def is_repeat(one: Behaviour, chosen: Sequence[Behaviour]) -> bool:
    """Whether it only spells out a flag, a route or a column, or names what is already named."""
    others = [x for x in chosen if x.kind not in (*ASIDES, "entry", "described")]
    others = [x for x in others if x.kind != one.kind or one.kind == "added"]
    if one.frame != "fact" and not one.introduces and one.kind not in ("calls", "uses"):
        others = [x for x in others if not x.introduces]  # what old code does with it is news
    is_echo = not has_news(one._replace(when=None), [x for x in others if is_met(x)])
    names = {
        term for term in terms_of(" ".join(names_in(one))) if term[0].isalnum() or term[0] == "_"
    }
    said = terms_of(" ".join(text for other in others for text in names_in(other)))
    if one.kind in ("uses", "added", "removed"):
        names = set(map(last_name, one.code))
    return is_echo or bool(names and names.issubset(said))


def has_news(one: Behaviour, others: Sequence[Behaviour]) -> bool:
    said = stems(" ".join(text for other in others for text in names_in(other)))
    own = stems(" ".join(names_in(one)))
    return not own or len(own - said) / len(own) > _LEAST_NEWS


def names_in(behaviour: Behaviour) -> list[str]:
    return [*behaviour.quoted, *(one.name for one in behaviour.subjects if behaviour.introduces)]
