"""The author's reasons, quoted from the commit messages."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from posixpath import dirname

from msgspec.structs import replace

from git_pr.behaviour.rules import stems
from git_pr.description.context import Context
from git_pr.description.lead_commit import (
    TIDYING,
    by_importance,
    is_apart,
    is_assortment,
    is_mostly_upkeep,
    lead_message,
)
from git_pr.description.markup import folded
from git_pr.description.passages import FENCE, GAP, Passage, as_markdown, passages_in
from git_pr.description.quoting import cut, quotation
from git_pr.description.squashes import speaks_of_the_same, squashed_prose
from git_pr.facts import rules
from git_pr.facts.history import PULL_NUMBER, Message, intent_of
from git_shared.code.words import words_of
from git_shared.redaction import HIDDEN

_LONGEST_BODY_READ = 20_000
_LONGEST_SUBJECT = 160
_ROOM = 2400  # characters, shared among the bodies that are quoted
_LASTING = 0.5  # of a commit's lines, for its details to be taken as true still
_MOSTLY = 0.8  # the same, for more than its opening
_NEARLY_ALL = 0.95
_OWN_WORK = 10  # lines, below which a commit is a touch-up
_A_PHRASE = 4  # words
_A_STATEMENT = 7  # words of a subject that says what it does, and not only where
_MOST_EXPLAINED = 4
_MOST_SHOWN = 8
_MOST_FOLDED = 100


def quote_reasons(context: Context, title: str) -> str:
    """Empty if the messages add nothing to the title."""
    messages = context.facts.messages
    if not is_assortment(context):
        lead = lead_message(context)
        messages = tuple(
            one
            for one in messages
            if one is lead
            or _may_correct(context, one, lead)
            or not (_is_history(context, one) or _is_chore(context, one, lead))
        )
    if len(messages) == 1:
        quoted = _quote_one(context, messages[0], title)
    else:
        quoted = _quote_many(context, messages)
    key = "main_commits" if is_assortment(context) else "from_commits"
    label = context.words.say(f"overview.{key}", count=len(messages))
    return f"{label}\n\n{quoted}" if quoted else ""


def _may_correct(context: Context, message: Message, lead: Message | None) -> bool:
    """It changed the lead's code, and speaks of the same things: it may have the last word."""
    messages = context.facts.messages
    if not (lead and lead.has_reason) or messages.index(message) < messages.index(lead):
        return False
    is_much = lead.lasting < _NEARLY_ALL or message.summary.lower().startswith(("revert", "undo"))
    is_work = message.changes_product and message.lasting >= _LASTING
    quoted = (one.text for one in _excerpt(context, lead, _ROOM)) if is_much and is_work else ()
    return speaks_of_the_same(message.summary, " ".join(quoted))


def _is_history(context: Context, message: Message) -> bool:
    """It tells how the branch was made, and not what came of it."""
    is_tidying = message.intent in TIDYING or intent_of(message.summary) == "support"
    is_mute = message.is_mending and (is_tidying or not (message.has_reason or _is_work(message)))
    gives_motive = message.has_reason and message is context.facts.messages[0]
    is_gone = message.lasting < _LASTING / 2 and not gives_motive
    return is_mute or is_gone or is_apart(context, message)


def _is_chore(context: Context, message: Message, lead: Message | None) -> bool:
    """Tests, documents and touch-ups, beside a commit that changes the product."""
    if not (lead and lead.changes_product) or is_mostly_upkeep(context):
        return False
    touched = context.branch.touched
    before = [one.commit for one in takewhile(lambda x: x is not message, context.facts.messages)]
    if "test" in message.summary.lower() and any("not yet" in one.body.lower() for one in before):
        return False  # or "not yet tested" would be the last word
    earlier = {path for commit in before for path in touched.get(commit.id, ())}
    is_touch_up = message.commit.id in touched and earlier >= touched[message.commit.id]
    is_declared = message.prefix and message.intent in ("feature", "fix")
    body = message.commit.body * message.has_reason
    is_said = not rules.messages().process.search(body.partition("\n")[0]) if body else is_declared
    is_mute = is_touch_up and not (is_said or _is_work(message))
    is_felt = message.changes_code or (message.intent == "removal" and _is_telling(message))
    return (is_mute and message.changes_code) or message.intent == "support" or not is_felt


def _is_work(message: Message) -> bool:
    """Of its own, as a fix or feature is. One that mends the branch must say and do more."""
    is_stated, is_much = message.intent in ("feature", "fix"), message.lines >= _OWN_WORK
    if message.is_mending:
        return is_stated and is_much and _is_telling(message)
    return (is_stated or is_much) and len(message.summary.split()) >= _A_PHRASE


def _is_telling(message: Message) -> bool:
    return len(message.summary.split()) >= _A_STATEMENT


def _quote_one(context: Context, message: Message, title: str) -> str:
    body = as_markdown(_excerpt(context, message, _ROOM))
    said = PULL_NUMBER.sub("", message.summary).rstrip(".。")
    is_in_title = said.replace("`", "") in title.replace("`", "")
    subject = "" if is_in_title else _subject(context, message)
    return _indent("\n\n".join(filter(None, (subject, body))), "> ")


def _quote_many(context: Context, messages: Sequence[Message]) -> str:
    ranked = by_importance(messages)
    if is_assortment(context):  # the order in which its changes landed tells nothing
        messages = ranked
    shown = {m.commit.id for m in ranked[: _MOST_SHOWN + (len(ranked) == _MOST_SHOWN + 1)]}
    lead = lead_message(context)
    # What a commit says of mending the branch's own lines is untrue of the final diff.
    is_redone = all(one.lasting < _LASTING / 2 for one in messages if not one.is_mending)
    own = (x for x in ranked[:_MOST_SHOWN] if x is lead or is_redone or not x.is_mending)
    explained = [one.commit.id for one in own if one.commit.body][:_MOST_EXPLAINED]
    # What a short body leaves of its share goes to the longer ones.
    rooms, left = {}, _ROOM
    lengths = sorted((len(m.commit.body), m.commit.id) for m in ranked if m.commit.id in explained)
    for at, (length, commit) in enumerate(lengths):
        rooms[commit] = left // (len(lengths) - at)
        left -= min(length, rooms[commit])
    lines = []
    for message in (message for message in messages if message.commit.id in shown):
        lines.append(_item(context, message))
        room = rooms.get(message.commit.id)
        if room and (reason := _excerpt(context, message, room)):
            lines.append(_indent(as_markdown(reason), "  > "))
    if rest := [message for message in messages if message.commit.id not in shown]:
        items = [_item(context, message) for message in rest[:_MOST_FOLDED]]
        items += ["- …"] * (len(rest) > _MOST_FOLDED)
        summary = context.words.say("overview.more_commits", count=len(rest))
        lines += ["", folded(summary, "\n".join(items))]
    return "\n".join(lines)


def _item(context: Context, message: Message) -> str:
    """A merged pull request is known by its number, which its subject has."""
    commit = message.commit
    return f"- {_subject(context, message)}" + f" ({commit.id[:7]})" * (not commit.is_merge)


def _subject(context: Context, message: Message) -> str:
    subject = context.censor(message.commit.subject[:_LONGEST_BODY_READ])
    return quotation(subject, _LONGEST_SUBJECT)


def _excerpt(context: Context, message: Message, room: int) -> list[Passage]:
    """The body's first passages, whole if they can be."""
    kept: list[Passage] = []
    for passage in _said(context, message, room):
        if len(passage.text) > room:
            if kept in ([], [GAP]) and passage.mark != FENCE:
                return [*kept, replace(passage, text=cut(passage.text, room))]
            kept = _with_gap(kept)
            break
        kept.append(passage)
        room -= len(passage.text)
    return [] if kept == [GAP] else kept


def _said(context: Context, message: Message, room: int) -> list[Passage]:
    """A passage goes only if the final diff contradicts it."""
    body = message.commit.body[:_LONGEST_BODY_READ]
    hidden = context.censor(body)
    every = passages_in(squashed_prose(context.branch, message, hidden), room)
    subject = set(words_of(message.commit.subject))
    passages = _before_repeat(list(every))
    if len(passages) == 1 and body.isascii() and subject.issuperset(words_of(passages[0].text)):
        return []
    # With their values hidden, a before and an after would read the same.
    secrets = Counter(word for word in hidden.split() if HIDDEN in word)
    blurred = [word for word, count in secrets.items() if count > 1]
    untrue = (*blurred, *message.undone, *_absent_files(context, hidden))
    kept: list[Passage] = []
    for passage in passages:
        if passage == GAP or any(word in passage.text for word in untrue):
            kept = _with_gap(kept)
        elif kept and kept[-1].mark == passage.mark == FENCE:
            kept[-1] = replace(passage, text=f"{kept[-1].text}\n\n{passage.text}")
        else:
            kept.append(passage)
    kept = _motive(context, message, kept) if message.lasting < _MOSTLY else kept
    return _with_gap(kept) if kept and kept[-1].text.endswith(":") else kept


def _motive(context: Context, message: Message, passages: list[Passage]) -> list[Passage]:
    """Of a commit that later ones reworked: its opening, up to the first thing that they name."""
    messages = context.facts.messages
    later = (one for one in messages[messages.index(message) + 1 :] if one.is_mending)
    subjects = " ".join(x.summary for x in later if x.has_reason or x.lines >= _OWN_WORK)
    if not (passages and subjects):
        return passages
    revised = stems(subjects) - stems(message.summary)
    first, *others = re.split(r"(?<=\.) (?=[A-Z])", passages[0].text)
    text = " ".join((first, *takewhile(lambda one: not stems(one) & revised, others)))
    opening = [replace(passages[0], text=text)]
    return passages if opening == passages else _with_gap(opening)


def _absent_files(context: Context, body: str) -> set[str]:
    """Paths in a folder of the change that neither the base nor the head has."""
    changed = {path for file in context.branch.files for path in (file.path, file.change.old_path)}
    folders = set(map(dirname, changed))
    named = re.findall(r"(?<![\w/.-])(?:[\w-]+/)+[\w.-]+\.[a-z]+\b", body) if "/" in body else []
    return {x for x in named if dirname(x) in folders and x not in context.branch.tree} - changed


def _with_gap(kept: list[Passage]) -> list[Passage]:
    """What only leads in to the part that is left out goes too."""
    while kept and (kept[-1] == GAP or kept[-1].text.endswith(":")):
        kept = kept[:-1]
    return [*kept, GAP]


def _before_repeat(passages: list[Passage]) -> list[Passage]:
    """A message may hold its own text twice, the second time under a subject."""
    again = (at for at, one in enumerate(passages) if at and one == passages[0])
    kept = passages[: next(again, len(passages))]
    return kept[:-1] if kept[1:] and kept != passages and not kept[-1].mark else kept


def _indent(text: str, margin: str) -> str:
    return "\n".join((margin + line).rstrip() for line in text.split("\n")) if text else ""
