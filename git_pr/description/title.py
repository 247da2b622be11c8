"""The title: the author's own subject if it is in the right language, else one made of facts."""

import re
from posixpath import basename, splitext

from msgspec.structs import replace

from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.rules import rules
from git_pr.description.areas import main_folders
from git_pr.description.context import Context
from git_pr.description.lead_commit import TIDYING, by_importance, lead_message, second_message
from git_pr.description.topics import topic_of, translated
from git_pr.facts.history import PULL_NUMBER, Message, intent_of, without_prefix
from git_pr.facts.hunks import size
from git_shared.code.file_tree import folders_above
from git_shared.code.roles import Role
from git_shared.code.words import words_of
from git_shared.diff.model import FileDiff
from git_shared.text import one_line, shorten

_ALIKE = {"variables_saying": "variables", "flag_saying": "flag", "route_saying": "routes_added"}
_DECLARING = {"feature": ("feat", "new:"), "fix": ("fix", "bug", "hotfix")}
_VERBS = {"improvement": ("improv", "enhanc"), "speed": ("optimi", "speed")}
_MANY_FILES = 20
_ROOM_FOR_NAMES = 50
_LONGEST_QUOTE = 120
_LONGEST_TITLE = 200
_LAST_LATIN_LETTER = "\u024f"
_FIRST_KANA = "ぁ"


def write_title(context: Context) -> str:
    words, lead = context.words, lead_message(context)
    if lead and (second := second_message(context, lead)):
        both = f"{lead.summary.rstrip('.:。')}; {second.commit.subject.removeprefix(lead.prefix)}"
        larger = max(lead, second, key=lambda one: one.lines)
        lead = replace(lead, summary=both) if len(lead.prefix + both) <= _LONGEST_QUOTE else larger
    prefix = lead.prefix if lead else ""
    if lead and (lead.is_revert or _language_of(lead.summary) == words.language):
        text = _main_sentence(lead.summary)
    else:
        text = _of_assortment(context, lead) or _by_facts(context, lead)
        text = text if prefix else words.capitalised(text)
    return _finished(context, prefix + text)


def title_from(context: Context, proposed: str) -> str:
    """A model's words behind the author's own prefix."""
    lead = lead_message(context)
    return _finished(context, (lead.prefix if lead else "") + without_prefix(proposed))


def _finished(context: Context, title: str) -> str:
    return shorten(one_line(context.censor(title)), _LONGEST_TITLE)


def _main_sentence(subject: str) -> str:
    """Of a subject that runs on, which the overview then quotes."""
    if len(subject) <= _LONGEST_QUOTE:
        return subject
    sentences = re.split(r"(?<=[a-z]{2})(?<!\bvs)(?<!\betc)\. (?=[A-Za-z])| [*-] ", subject)
    is_prepared = intent_of(sentences[0]) in TIDYING
    work = (one for one in sentences if is_prepared and intent_of(one) in ("feature", "fix"))
    return next(work, sentences[0])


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
    said = PULL_NUMBER.sub("", context.censor(_main_sentence(message.summary))).rstrip(".。")
    # Cut between words, so that `#123` never becomes `#12`.
    return said if len(said) <= _LONGEST_QUOTE else f"{said[:_LONGEST_QUOTE].rsplit(' ', 1)[0]}…"


def _of_assortment(context: Context, lead: Message | None) -> str:
    if lead or not context.facts.messages:
        return ""
    first, *others = by_importance(context.facts.messages)
    subject = _quote(context, first)
    return subject and context.words.say("title.assortment", subject=subject, count=len(others))


def _by_facts(context: Context, lead: Message | None) -> str:
    """A lead that names what a user would notice, and then the author's own words."""
    words = context.words
    if not context.branch.files:
        return words.say("title.nothing")
    subject = _quote(context, lead) if lead else ""
    intent = intent_of(lead.prefix + _main_sentence(lead.summary)) if lead else "other"
    facts = _noticed(context, intent, subject) or _of_area(context, intent, lead)
    said = {*words_of(facts), *words.say("title.idle_words").split()}
    if said.issuperset(words_of(subject)):
        return facts
    return words.say("title.with_subject", facts=facts, subject=subject)


def _noticed(context: Context, intent: str, subject: str) -> str:
    """A flag, a route, a table or a setting, if that is what the branch is about."""
    words, said = context.words, set(words_of(subject))
    for rank, one in enumerate(x for x in context.leading if x.kind not in ("entry", "described")):
        key, deed = words.first_known(f"title.did.{_ALIKE.get(one.kind, one.kind)}"), one.deeds[0]
        if one.frame == "new_route":
            key, deed = "title.did.routes_added", Deed("", (one.subjects[0].name,))
        elif not key or one.frame != "fact":
            continue
        is_named = not said.isdisjoint(words_of(" ".join((*deed.what, deed.to))))
        is_foremost = rank == 0 and (intent != "fix" or not subject)
        is_alone = not any(_is_of_code(other) for other in context.leading)
        if (is_named and intent != "fix") or is_alone or (is_foremost and not _is_of_upkeep(one)):
            first = deed.what[0] if len(deed.what[0]) <= _ROOM_FOR_NAMES else ""
            names = words.say("title.etc", items=first) if len(deed.what) > 1 else first
            return first and words.say(key, what=names, to=deed.to)
    return ""


def _is_of_code(behaviour: Behaviour) -> bool:
    return behaviour.frame != "fact" or behaviour.kind in (
        "added",
        "added_saying",
        "changed",
        "rewritten",
    )


def _is_of_upkeep(behaviour: Behaviour) -> bool:
    return behaviour.kind.startswith(("depend", "key", "file", "variables"))


def _of_area(context: Context, intent: str, lead: Message | None) -> str:
    """What both the author and the paths speak of; or else the folder that holds the change."""
    words, files = context.words, context.counted or context.branch.files
    code = [file for file in files if file.role in (Role.SOURCE, Role.ASSET, Role.MIGRATION)]
    if not code:
        role = max(files, key=size).role
        return words.say(words.first_known(f"title.role.{role}", "title.role.other"))
    said = PULL_NUMBER.sub("", lead.summary) if lead else context.branch.span.head_name
    area = topic_of(said, code, words.language) or _folder(context, code)
    area = area or (basename(code[0].path) if len(code) == 1 and not lead else "")
    if not _is_declared(intent, lead):
        intent = "other"
    verb = "".join(said.lower().split()[:1])
    intent = next((name for name, stems in _VERBS.items() if verb.startswith(stems)), intent)
    group = "in_area" if area else "anywhere"
    keys = (f"title.{group}.{intent}", f"title.{group}.other")
    return words.say(words.first_known(*keys), area=area)


def _folder(context: Context, code: list[FileDiff]) -> str:
    """By the last of its names that says something."""
    folder = folders[0] if len(folders := main_folders(code)) == 1 else ""
    inner = (
        one for one in folders_above(f"{folder}_") if not _is_whole_program(context, one, code)
    )
    steps = (basename(one).strip("()_.") for one in inner if "[" not in basename(one))
    names = (step for step in steps if step and step.lower() not in rules().vague_names)
    return translated(next(names, ""), context.words.language)


def _is_declared(intent: str, lead: Message | None) -> bool:
    """The author's "add" may be of a check, and "prevent" may be of anything."""
    said, marks = f"{lead.prefix} {lead.summary}" if lead else "", _DECLARING.get(intent)
    words = [*words_of(said), said.lower()]
    is_marked = marks is None or any(word.startswith(marks) for word in words)
    return is_marked or _language_of(said) != "en"


def _is_whole_program(context: Context, folder: str, code: list[FileDiff]) -> bool:
    suffix = splitext(max(code, key=size).path)[1]
    alike = [path for path in context.branch.tree if path.endswith(suffix)]
    inside = sum(path.startswith(f"{folder}/") for path in alike)
    return inside > max(_MANY_FILES, len(alike) // 3)
