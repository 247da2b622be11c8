"""The title: the author's own subject if it is in the right language, else one made of facts."""

import re
from collections.abc import Sequence
from dataclasses import replace
from posixpath import basename

from git_pr.description.context import Context
from git_pr.description.emphasis import emphasis
from git_pr.description.highlights import Point
from git_pr.description.lead_commit import by_importance, is_assortment, lead_message
from git_pr.description.wording import Wording
from git_pr.facts.history import Message, without_prefix
from git_shared.code.words import words_of
from git_shared.text import one_line, shorten

_ROOM_FOR_NAMES = 50
_LONGEST_QUOTE = 72
_LEAST_NEW_WORDS = 2  # "Update ci.yml" adds nothing to the facts
_LONGEST_TITLE = 200
_LAST_LATIN_LETTER = "\u024f"
_FIRST_KANA = "ぁ"
_PULL_NUMBER = re.compile(r" *\([#!]\d+\)$")


def write_title(context: Context, points: Sequence[Point]) -> str:
    words, lead = context.words, lead_message(context)
    prefix = lead.prefix if lead else ""
    if lead and (lead.is_revert or _language_of(lead.summary) == words.language):
        text = lead.summary
    else:
        text = _of_assortment(context) or _by_facts(context, points, lead)
        text = text if prefix else words.capitalised(text)
    return _finished(context, prefix + text)


def title_from(context: Context, proposed: str) -> str:
    """A model's words behind the author's own prefix."""
    lead = lead_message(context)
    return _finished(context, (lead.prefix if lead else "") + without_prefix(proposed))


def _finished(context: Context, title: str) -> str:
    return shorten(one_line(context.censor(title)), _LONGEST_TITLE)


def _language_of(text: str) -> str:
    """`ja`, `en`, or nothing. Any language in the Latin alphabet passes for English."""
    foreign = "".join(letter for letter in text if letter.isalpha() and letter > _LAST_LATIN_LETTER)
    if not foreign:
        return "en"
    fits_japanese = b"?" not in foreign.encode("cp932", "replace")  # most Chinese does not
    return "ja" if fits_japanese and max(foreign) >= _FIRST_KANA else ""


def _quote(context: Context, message: Message) -> str:
    """The author's words, if this language's readers can be expected to read them."""
    if _language_of(message.summary) not in ("en", context.words.language):
        return ""
    said = _PULL_NUMBER.sub("", context.censor(message.summary)).rstrip(".。")
    # Cut between words, so that `#123` never becomes `#12`.
    return said if len(said) <= _LONGEST_QUOTE else f"{said[:_LONGEST_QUOTE].rsplit(' ', 1)[0]}…"


def _of_assortment(context: Context) -> str:
    if not is_assortment(context):
        return ""
    first, *others = by_importance(context.facts.messages)
    subject = _quote(context, first)
    return subject and context.words.say("title.assortment", subject=subject, count=len(others))


def _by_facts(context: Context, points: Sequence[Point], lead: Message | None) -> str:
    words = context.words
    if not points:
        return words.say("title.nothing")
    intent = lead.intent if lead else "other"
    boosts = dict.fromkeys(emphasis().intents.get(intent, ()), emphasis().intended)
    point = max(points, key=lambda point: point.weight * boosts.get(point.kind, 1))
    if point.kind in emphasis().retold.get(intent, ()):
        point = replace(point, kind=intent)
    least = emphasis().least_share_in_title * point.changes[0].weight
    major = [change for change in point.changes if change.weight >= least]
    subject = _quote(context, lead) if lead and point.kind in emphasis().unspecific else ""
    point = replace(point, changes=tuple(major))
    facts = _phrase(words, point, most=2)
    if len({*words_of(subject)} - {*words_of(facts)}) < _LEAST_NEW_WORDS:
        return facts
    return words.say("title.with_subject", facts=_phrase(words, point, most=1), subject=subject)


def _phrase(words: Wording, point: Point, most: int) -> str:
    """Like the overview's, but with few and brief names, and no count of the rest."""
    if len(point.changes) == 1 and point.changes[0].becomes:
        return point.phrase(words, _brief)
    brief = basename if point.kind == "files_moved" else _brief
    names = list(dict.fromkeys(brief(change.name) for change in point.changes))
    shown = names[:most] if len("".join(names[:most])) <= _ROOM_FOR_NAMES else names[:1]
    listed = (
        words.series(shown) if shown == names else words.say("title.etc", items=words.row(shown))
    )
    if point.file and (point.is_of_keys or all(map(_is_vague, shown))):
        listed = point.within(words, listed, point.file)
    return words.say(f"did.{point.kind}", names=listed, count=len(names))


def _is_vague(name: str) -> bool:
    return name.islower() and len(words_of(name)) == 1


def _brief(name: str) -> str:
    """A method without its class or an artifact without its group, if the rest is telling."""
    member = re.fullmatch(r"(?:[A-Z]\w*\.|[\w.-]+:)([\w-]+[?!]?)", name)
    return member[1] if member and len(words_of(member[1])) > 2 else name
