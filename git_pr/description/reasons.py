"""The author's reasons, quoted from the commit messages."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from git_pr.description.context import Context
from git_pr.description.issues import is_only_closing
from git_pr.description.lead_commit import by_importance, is_assortment
from git_pr.description.markup import folded
from git_pr.description.wording import join_lines
from git_pr.facts import rules
from git_pr.facts.history import Message
from git_shared.markdown import fence, prose
from git_shared.text import shorten

_LONGEST_BODY_READ = 20_000
_LONGEST_SUBJECT = 160
_ROOM = 1200  # characters, shared among the bodies that are quoted
_MOST_EXPLAINED = 4
_MOST_SHOWN = 8
_MOST_FOLDED = 100
_MOST_CODE_LINES = 12
_BULLET = re.compile(r"\s*(?:[-*+•] +|・|\d{1,2}[.)] +)(?=\S)")


@dataclass(frozen=True)
class _Passage:
    text: str
    kind: str = "paragraph"  # or "item", or "code"


def quote_reasons(context: Context, title: str) -> str:
    """Empty if the messages add nothing to the title."""
    messages = context.facts.messages
    if len(messages) == 1:
        quoted = _quote_one(context, messages[0], title)
    else:
        quoted = _quote_many(context, messages)
    key = "main_commits" if is_assortment(context) else "from_commits"
    label = context.words.say(f"overview.{key}", count=len(messages))
    return f"{label}\n\n{quoted}" if quoted else ""


def _quote_one(context: Context, message: Message, title: str) -> str:
    body = _markdown(_excerpt(context, message, _ROOM))
    subject = "" if title.endswith(message.summary) else _subject(context, message)
    return _indent("\n\n".join(filter(None, (subject, body))), "> ")


def _quote_many(context: Context, messages: Sequence[Message]) -> str:
    ranked = by_importance(messages)
    if is_assortment(context):  # the order in which its changes landed tells nothing
        messages = ranked
    shown = {m.commit.id for m in ranked[: _MOST_SHOWN + (len(ranked) == _MOST_SHOWN + 1)]}
    explained = [m.commit.id for m in ranked[:_MOST_SHOWN] if m.commit.body][:_MOST_EXPLAINED]
    room = _ROOM // (len(explained) or 1)
    lines = []
    for message in (message for message in messages if message.commit.id in shown):
        lines.append(_item(context, message))
        if message.commit.id in explained and (reason := _excerpt(context, message, room)):
            lines.append(_indent(_markdown(reason), "  > "))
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
    return prose(shorten(subject, _LONGEST_SUBJECT))


def _excerpt(context: Context, message: Message, room: int) -> list[_Passage]:
    """The body's first passages, whole if they can be."""
    kept: list[_Passage] = []
    for passage in _passages(context.censor(message.commit.body[:_LONGEST_BODY_READ])):
        if len(passage.text) > room:
            if not kept and passage.kind != "code":
                return [replace(passage, text=_cut(passage.text, room))]
            # What only leads in to the part that is cut goes too.
            while kept and (kept[-1].text.endswith(":") or kept[-1].kind == "code"):
                kept.pop()
            return [*kept[:-1], replace(kept[-1], text=f"{kept[-1].text} …")] if kept else []
        kept.append(passage)
        room -= len(passage.text)
    return kept


def _cut(text: str, room: int) -> str:
    """At the end of a sentence, or else of a word, so that `#123` never becomes `#12`."""
    sentences = re.match(r".+(?:[.!?](?= )|。)", text[:room])
    return f"{sentences[0] if sentences else text[:room].rsplit(' ', 1)[0]} …"


def _passages(body: str) -> Iterator[_Passage]:
    table = rules.messages()
    body = table.machine_part.compiled.split(body, maxsplit=1)[0]
    for index, part in enumerate(re.split(r"(?m)^ *```.*$", body)):
        if index % 2:
            yield from _code(part.strip("\n").split("\n"))
            continue
        for paragraph in re.split(r"\n\s*\n", part):
            lines = [
                line
                for line in paragraph.split("\n")
                if line.strip()
                and not table.boilerplate.search(line.strip())
                and not is_only_closing(line)
            ]
            is_code = all(x.startswith(("    ", "\t")) and not _BULLET.match(x) for x in lines)
            yield from _code(lines) if is_code else _unwrapped(lines)


def _code(lines: list[str]) -> Iterator[_Passage]:
    from textwrap import dedent

    shown = lines[:_MOST_CODE_LINES] + ["…"] * (len(lines) > _MOST_CODE_LINES)
    if text := dedent("\n".join(shown)).strip("\n"):
        yield _Passage(text, "code")


def _unwrapped(lines: list[str]) -> Iterator[_Passage]:
    """Commit bodies are wrapped by hand, and GitHub would show each line break."""
    groups: list[tuple[str, list[str]]] = []
    for line in lines:
        if bullet := _BULLET.match(line):
            groups.append(("item", [line[bullet.end() :].strip()]))
        elif groups:
            groups[-1][1].append(line.strip())
        else:
            groups.append(("paragraph", [line.strip()]))
    for kind, group in groups:
        text = join_lines(group)
        yield _Passage(re.sub(r"\[([^\[\]]+)\]\(https?://[^()\s]+\)", r"\1", text), kind)


def _markdown(passages: Sequence[_Passage]) -> str:
    text = ""
    for previous, passage in zip((None, *passages), passages, strict=False):
        is_same_list = previous is not None and previous.kind == passage.kind == "item"
        text += "\n" if is_same_list else "\n\n"
        if passage.kind == "code":
            text += fence(passage.text)
        else:
            text += "- " * (passage.kind == "item") + prose(passage.text)
    return text.strip()


def _indent(text: str, margin: str) -> str:
    return "\n".join((margin + line).rstrip() for line in text.split("\n")) if text else ""
