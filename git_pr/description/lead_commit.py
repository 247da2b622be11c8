"""Which of the author's messages speak for the branch."""

from collections.abc import Sequence

from git_pr.behaviour.rules import stems
from git_pr.description.context import Context
from git_pr.description.emphasis import emphasis
from git_pr.facts.history import Message
from git_shared.code.words import words_of

_A_SENTENCE = 80  # characters


def lead_message(context: Context) -> Message | None:
    """The one that speaks for the whole branch, if one does."""
    messages, lead_commit = context.facts.messages, emphasis().lead_commit
    topic = set(words_of(context.branch.span.head_name.rpartition("/")[2]))

    def is_apart(message: Message) -> bool:
        is_bare = message.intent == "other" and not (message.prefix or message.commit.body)
        is_vague = is_bare and 1 < len(messages) <= lead_commit.many and message.summary.isascii()
        return bool(
            message.undone or (is_vague and not stems(message.summary) & context.changed_words)
        )

    def weight(message: Message) -> float:
        echo = len(topic.intersection(words_of(message.summary[:200]))) / (len(topic) or 1)
        first = lead_commit.first if message is messages[0] else 1
        explained = lead_commit.explained if len(message.commit.body) >= _A_SENTENCE else 1
        times = lead_commit.apart if is_apart(message) else 1 + lead_commit.named_by_branch * echo
        return _weight(message) * max(first, explained) * times

    lead = max(messages, key=weight, default=None)
    if lead is None or len(messages) <= lead_commit.many:
        return lead
    return lead if lead.lines > lead_commit.least_share * sum(m.lines for m in messages) else None


def is_assortment(context: Context) -> bool:
    """Such as a release, of which no one change should pass for the whole."""
    commits, least = context.branch.commits, emphasis().assortment
    merges = sum(one.commit.is_merge for one in context.facts.messages)  # of pull requests
    is_long = merges >= least["merges"] or len(commits) >= least["commits"]
    return is_long and bool(context.facts.messages) and lead_message(context) is None


def by_importance(messages: Sequence[Message]) -> list[Message]:
    """Changes to the product come before those to its tests, documents and tools."""
    return sorted(
        messages, key=lambda m: (m.intent == "support" or not m.changes_code, -_weight(m))
    )


def _weight(message: Message) -> float:
    return (1 + message.lines) * emphasis().lead_commit.intents.get(message.intent, 1)
