"""The title: the author's own subject if it is in the right language, else one made of facts."""

import re
from collections.abc import Sequence
from dataclasses import replace
from posixpath import basename

from git_pr.project.history import Message, without_prefix
from git_pr.writing.areas import main_folders
from git_pr.writing.emphasis import emphasis
from git_pr.writing.highlights import Point
from git_pr.writing.material import Material
from git_pr.writing.wording import Wording
from git_shared.code.words import words_of
from git_shared.text import one_line, shorten

_ROOM_FOR_NAMES = 50
_LONGEST_TITLE = 200
_LAST_LATIN_LETTER = "\u024f"
_FIRST_KANA = "ぁ"


def write_title(material: Material, points: Sequence[Point]) -> str:
    words, lead = material.words, _lead_message(material)
    prefix = lead.prefix if lead else ""
    if lead and (lead.is_revert or _language_of(lead.summary) == words.language):
        text = lead.summary
    else:
        is_assortment = not lead and _is_assortment(material)
        text = _by_extent(material) if is_assortment else _by_facts(material, points, lead)
        text = text if prefix else words.capitalised(text)
    return shorten(one_line(material.censor(prefix + text)), _LONGEST_TITLE)


def title_from(material: Material, proposed: str) -> str:
    """A model's words behind the author's own prefix."""
    lead = _lead_message(material)
    title = (lead.prefix if lead else "") + without_prefix(proposed)
    return shorten(one_line(material.censor(title)), _LONGEST_TITLE)


def _lead_message(material: Material) -> Message | None:
    """The commit that speaks for the branch, if one does."""
    messages, lead_commit = material.project.messages, emphasis().lead_commit
    topic = set(words_of(material.branch.span.head_name.rpartition("/")[2]))

    def weight(message: Message) -> float:
        echo = len(topic.intersection(words_of(message.summary[:200]))) / (len(topic) or 1)
        factor = lead_commit.first if message is messages[0] else 1
        factor *= lead_commit.intents.get(message.intent, 1)
        return float((1 + message.lines) * factor * (1 + lead_commit.named_by_branch * echo))

    lead = max(messages, key=weight, default=None)
    if lead is None or len(messages) <= lead_commit.many:
        return lead
    return lead if lead.lines > lead_commit.least_share * sum(m.lines for m in messages) else None


def _language_of(text: str) -> str:
    """`ja`, `en`, or nothing. Any language in the Latin alphabet passes for English."""
    foreign = "".join(letter for letter in text if letter.isalpha() and letter > _LAST_LATIN_LETTER)
    if not foreign:
        return "en"
    fits_japanese = b"?" not in foreign.encode("cp932", "replace")  # most Chinese does not
    return "ja" if fits_japanese and max(foreign) >= _FIRST_KANA else ""


def _is_assortment(material: Material) -> bool:
    """Such as a release, of which no one change should pass for the whole."""
    commits, least = material.branch.commits, emphasis().assortment
    merges = sum(commit.is_merge for commit in commits)
    return bool(merges >= least["merges"] or len(commits) >= least["commits"])


def _by_extent(material: Material) -> str:
    folders = material.words.series(main_folders(material.counted))
    key = "title.wide" if folders else "title.spread"
    return material.words.say(key, names=folders, count=len(material.counted))


def _by_facts(material: Material, points: Sequence[Point], lead: Message | None) -> str:
    words = material.words
    if not points:
        return words.say("title.nothing")
    intent = lead.intent if lead else "other"
    boosts = dict.fromkeys(emphasis().intents.get(intent, ()), emphasis().intended)
    point = max(points, key=lambda point: point.weight * boosts.get(point.kind, 1))
    if point.kind in emphasis().retold.get(intent, ()):
        point = replace(point, kind=intent)
    least = emphasis().least_share_in_title * point.things[0].weight
    major = [thing for thing in point.things if thing.weight >= least]
    return _phrase(words, replace(point, things=tuple(major)))


def _phrase(words: Wording, point: Point) -> str:
    """Like the overview's, but with two brief names at most and no count of the rest."""
    if len(point.things) == 1 and point.things[0].becomes:
        return point.phrase(words, _brief)
    brief = basename if point.kind == "files_moved" else _brief
    names = list(dict.fromkeys(brief(thing.name) for thing in point.things))
    shown = names[:2] if len("".join(names[:2])) <= _ROOM_FOR_NAMES else names[:1]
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
