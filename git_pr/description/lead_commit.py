"""Which of the author's messages speak for the branch."""

import re
from collections.abc import Sequence
from itertools import chain
from math import sqrt

from git_pr.behaviour.rules import stems
from git_pr.description.context import Context
from git_pr.description.emphasis import emphasis
from git_pr.facts.history import PULL_NUMBER, Message
from git_shared.code.words import words_of

_A_SENTENCE = 80  # characters
_HALF = 0.5
_NEARLY = 0.75
_BRANCH_NAME = r"\d{3,}(?:-\w+){2,} "  # `812-second-try`, which opens a note to oneself
TIDYING = ("refactor", "move")


def lead_message(context: Context) -> Message | None:
    """The one that speaks for the whole branch, if one does."""
    messages, lead_commit = context.facts.messages, emphasis().lead_commit
    topic = set(words_of(context.branch.span.head_name.rpartition("/")[2]))

    standing = (one for one in messages if one.lasting or not one.undone)
    borne_out = [one for one in standing if not is_apart(context, one)]
    own = [x for x in borne_out if not _is_rework(x)]
    small = (
        max((one.lines for one in own if one.changes_product), default=0) * lead_commit.least_share
    )
    kept = (x for x in own if x.lasting > _HALF or x.lines > small)  # or else it was a false start
    most = max((one.lines for one in own), default=0)
    work = (x for x in kept if (x.changes_code or x.lines == most) and x.intent != "support")
    coding = (one for one in work if one.lines > small or one.intent == "feature")
    declared = (x for x in own if x.prefix.startswith("feat") and x.lines > small)
    opening = next(chain(declared, () if is_mostly_upkeep(context) else coding, own), None)

    def weight(message: Message) -> float:
        echo = len(topic.intersection(words_of(message.summary[:200]))) / (len(topic) or 1)
        is_landed = PULL_NUMBER.search(message.summary)  # and so stands alone
        first = lead_commit.first if message is opening and not is_landed else 1
        is_explained = message.has_reason and len(message.commit.body) >= _A_SENTENCE
        times = (
            1 + lead_commit.named_by_branch * echo if message in borne_out else lead_commit.apart
        )
        times *= lead_commit.mending if message.is_mending and message is not opening else 1
        return _weight(message) * max(first, lead_commit.explained if is_explained else 1) * times

    least = lead_commit.least_share * sum(one.lines for one in messages)
    voices = [x for x in messages if not _is_rework(x)] or messages
    able = (one for one in voices if len(messages) <= lead_commit.many or one.lines > least)
    return max(able, key=weight, default=None)


def _is_rework(message: Message) -> bool:
    """Of what the branch itself added, so that the final diff shows nothing of it."""
    return message.is_mending and message.intent in TIDYING


def second_message(context: Context, lead: Message) -> Message | None:
    """The later of two pieces of work, if it is a feature or as large: the first may prepare it."""
    messages = context.facts.messages
    work = (x for x in messages if x.changes_product and not x.is_mending)
    pieces = [x for x in work if x.lasting > _HALF and not is_apart(context, x)]
    if pieces[:-1] != [lead] or lead.intent == "feature":
        return None
    second = pieces[-1]
    is_tidying = second.intent in TIDYING and lead.intent not in TIDYING
    share = emphasis().lead_commit.least_share if second.intent == "feature" else _NEARLY
    return None if is_tidying or second.lines < lead.lines * share else second


def is_apart(context: Context, message: Message) -> bool:
    """Whether the final diff does not bear its subject out."""
    if any(name in message.summary for name in message.undone):
        return True
    is_note = "wip" in words_of(message.prefix) or re.match(_BRANCH_NAME, message.summary)
    if is_note and not message.has_reason:
        return True
    is_bare = message.intent == "other" and not (
        message.prefix or message.has_reason or message.is_revert
    )
    is_among_few = 1 < len(context.facts.messages) <= emphasis().lead_commit.many
    is_vague = is_bare and is_among_few and message.summary.isascii()
    return is_vague and not stems(message.summary) & context.changed_words


def is_mostly_upkeep(context: Context) -> bool:
    """Of settings, builds and the like: a commit that also touches code is then not the point."""
    messages = [one for one in context.facts.messages if one.intent != "support"]
    coding = sum(one.changes_code for one in messages)
    return len(messages) - coding > 2 * max(coding, 1)


def is_assortment(context: Context) -> bool:
    """Such as a release, of which no one change should pass for the whole."""
    commits, least = context.branch.commits, emphasis().assortment
    merges = sum(one.commit.is_merge for one in context.facts.messages)  # of pull requests
    is_long = merges >= least["merges"] or len(commits) >= least["commits"]
    return is_long and bool(context.facts.messages) and lead_message(context) is None


def by_importance(messages: Sequence[Message]) -> list[Message]:
    """Changes to the product come before those to its tests, documents and tools."""
    return sorted(messages, key=lambda m: (not m.changes_product or _is_rework(m), -_weight(m)))


def _weight(message: Message) -> float:
    return sqrt(1 + message.lines) * emphasis().lead_commit.intents.get(message.intent, 1)
