"""Saying what an edit did, in the code's own words."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from git_grade.explaining.phrases import Quoter, holder_of, is_quotable, place, say
from git_grade.findings.terms import likeness, names_in, vocabulary
from git_grade.judging.edit import FixEdit
from git_grade.judging.links import Link
from git_grade.rules.weights import Signal
from git_shared.code.words import Terms, stream, terms_of
from git_shared.diff.edit import EditKind
from git_shared.diff.version import Version
from git_shared.markdown import code
from git_shared.place import Place

_KIN = 0.3  # the share of names from which a new line reads as a version of an old one


class Topic(Struct, frozen=True):
    """What makes a line of an edit worth quoting."""

    code: tuple[str, ...] = ()  # streams of tokens
    words: frozenset[str] = frozenset()
    lines: frozenset[int] = frozenset()  # old ones


_ANYTHING = Topic()


def topic_of(link: Link) -> Topic:
    telling = link.subjects(
        Signal.RECOMMENDED, Signal.MENTIONED, Signal.QUOTE_GONE, Signal.NAME_GONE
    )
    snippets = (each for each in link.target.ask.snippets if each.text in telling)
    cited = (line for line in link.edit.removed if link.target.cites(link.edit.old, line))
    streams = tuple(stream(snippet.terms) for snippet in snippets)
    return Topic(streams, link.target.ask.words, frozenset(cited))


def describe(edit: FixEdit, quote: Quoter, topic: Topic = _ANYTHING) -> str:
    """A clause about the lines of the edit that have most to do with the topic."""
    if edit.kind is EditKind.FILE:
        return _about_file(edit)
    old_line, new_line = key_lines(edit, topic)
    at = scene_of(edit, topic)
    is_exposed = quote.hides_values and not edit.is_to_code  # prose has no quotes to hide by
    if is_exposed or not is_quotable(edit.old) or not is_quotable(edit.new):
        return say("change.hidden", where=at)
    if edit.kind is EditKind.LAYOUT:
        return say("change.layout", where=at)
    if edit.kind is EditKind.RENAME:
        old, new = min(edit.renames, key=lambda pair: topic.words.isdisjoint(vocabulary(pair)))
        return say("change.renamed", old=code(old), new=code(new), where=at)
    old = _statement(edit, edit.old, old_line) if old_line else ""
    new = _statement(edit, edit.new, new_line) if new_line else ""
    if edit.kind in (EditKind.MOVE, EditKind.REORDER):
        first = quote(edit.old.code_at(edit.old_at))
        return say("change.moved", old=first, origin=place(Place(edit.old.path, edit.old_at)))
    is_rewritten = old and new and old.split() != new.split()  # in its brackets or quoted marks
    if edit.before == edit.after and not is_rewritten:
        return say("change.nested", new=quote(new), where=at)
    action = "replaced" if old and new else "added" if new else "removed"
    if action == "removed" and edit.gained and not edit.is_to_comment:
        action = "rewritten"
    old, new = quote.contrast(old, new) if old and new else (quote(old), quote(new))
    key = f"comment_{action}" if edit.is_to_comment else action
    return say(f"change.{key}", old=old, new=new, where=at)


def _statement(edit: FixEdit, version: Version, line: int) -> str:
    """The line, with its arguments if it only opens a call."""
    text = edit.text_at(version, line).rstrip()
    if edit.is_to_comment or not text.endswith(("(", "[")):
        return text
    inside = " ".join(
        version.code_at(at).strip() for at in version.source.outline.block_from(line)[1:]
    )
    return text + inside


def scene_of(edit: FixEdit, topic: Topic) -> str:
    """The name of what holds the line that is quoted."""
    old_line, new_line = key_lines(edit, topic)
    if old_line and not new_line:
        found = edit.old.source.enclosing(old_line)
        if found and found.lines.start not in edit.removed:
            return code(found.name)
    return holder_of(edit.new, new_line or 0)


@lru_cache(maxsize=16)  # the sentence, the feedback and the evidence all ask
def key_lines(edit: FixEdit, topic: Topic) -> tuple[int | None, int | None]:
    """The line to quote, old or new, with its counterpart if it has one."""
    old = {line: terms_of(edit.text_at(edit.old, line)) for line in edit.removed}
    new = {line: terms_of(edit.text_at(edit.new, line)) for line in edit.added}
    if len(old) == len(new) == 1:
        return edit.removed[0], edit.added[0]
    went = {line: _interest(old[line], edit.lost, topic) for line in old}
    came = {line: _interest(new[line], edit.gained, topic) for line in new}
    gone = max(old, key=lambda line: (went[line][0], line in topic.lines, went[line]), default=None)
    come = max(new, key=came.__getitem__, default=None)
    if (
        gone
        and gone in topic.lines
        and come
        and not came[come][0]
        and (kin := _kin(old[gone], new))
    ):
        return gone, kin
    if come and (not gone or came[come] >= went[gone]):
        return _kin(new[come], old), come
    return gone, _kin(old[gone], new) if gone else None


def _interest(terms: Terms, changed: Counter[str], topic: Topic) -> tuple[bool, int, bool]:
    own = [token for token in terms if token in changed]
    has_code = bool(own) and any(run in stream(terms) for run in topic.code)
    return has_code, len(topic.words & vocabulary(own)), bool(own)


def _kin(terms: Terms, others: Mapping[int, Terms]) -> int | None:
    """The other side's line that reads as a version of this one."""
    shares = {
        line: likeness(names_in(terms), names_in(found))
        for line, found in others.items()
        if found != terms
    }
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best and shares[best] >= _KIN else None


def _about_file(edit: FixEdit) -> str:
    if edit.old.path != edit.new.path:
        return say("change.file_renamed", old=code(edit.old.path), new=code(edit.new.path))
    action = "changed" if edit.old.exists == edit.new.exists else "added"
    return say(f"change.file_{action if edit.new.exists else 'removed'}", path=code(edit.new.path))
