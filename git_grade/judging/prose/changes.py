"""Saying what an edit did, in the code's own words."""

from collections.abc import Set

from git_grade.judging.diff.edit import Edit
from git_grade.judging.prose.phrases import Quoter, is_quotable, place, say, where
from git_grade.judging.rules import Kind
from git_grade.judging.tokens import likeness, tokenize, vocabulary
from git_grade.verdicts import Place
from git_shared.markdown import code

_KIN = 0.3  # the share of tokens from which a new line reads as a version of an old one


def describe(edit: Edit, quote: Quoter, topic: Set[str] = frozenset()) -> str:
    """A clause about the lines of the edit that have most to do with the topic's words."""
    if edit.kind is Kind.FILE:
        return _about_file(edit)
    old_line, new_line = key_lines(edit, topic)
    at = where(edit.new, new_line or edit.new_at, None if new_line else edit.holder)
    if not is_quotable(edit.old) or not is_quotable(edit.new):
        return say("change.hidden", where=at)
    if edit.kind is Kind.LAYOUT:
        return say("change.layout", where=at)
    if edit.kind is Kind.RENAME:
        old, new = min(edit.renames, key=lambda pair: topic.isdisjoint(vocabulary(pair)))
        return say("change.renamed", old=code(old), new=code(new), where=at)
    old = edit.text_at(edit.old, old_line) if old_line else ""
    new = edit.text_at(edit.new, new_line) if new_line else ""
    if edit.kind in (Kind.MOVE, Kind.REORDER):
        first = quote(edit.old.code_at(edit.old_at))
        origin = place(Place(edit.old.path, edit.old_at))
        return say("change.moved", old=first, origin=origin, place=place(edit.place))
    if edit.before == edit.after:
        return say("change.nested", new=quote(new), where=at)
    action = "replaced" if old and new else "added" if new else "removed"
    old, new = quote.contrast(old, new) if old and new else (quote(old), quote(new))
    key = f"comment_{action}" if edit.is_to_comment else action
    return say(f"change.{key}", old=old, new=new, where=at)


def key_lines(edit: Edit, topic: Set[str]) -> tuple[int | None, int | None]:
    """The old line and the new one to quote. A line that only has neighbours is quoted alone."""
    old = {line: tokenize(edit.text_at(edit.old, line)) for line in edit.removed}
    new = {line: tokenize(edit.text_at(edit.new, line)) for line in edit.added}

    def interest(tokens: tuple[str, ...], changed: Set[str]) -> tuple[int, bool]:
        own = [token for token in tokens if token in changed]
        return len(topic & vocabulary(own)), bool(own)

    gone = max(old, key=lambda line: interest(old[line], edit.lost.keys()), default=None)
    come = max(new, key=lambda line: interest(new[line], edit.gained.keys()), default=None)
    if gone is None or come is None or len(old) == len(new) == 1:
        return gone, come
    if interest(new[come], edit.gained.keys()) >= interest(old[gone], edit.lost.keys()):
        kin = max(old, key=lambda line: likeness(old[line], new[come]))
        if likeness(old[kin], new[come]) >= _KIN:
            return (kin if old[kin] != new[come] else None), come
        return (gone if edit.lost.total() >= len(old[gone]) else None), come
    kin = max(new, key=lambda line: likeness(old[gone], new[line]))
    return gone, kin if likeness(old[gone], new[kin]) >= _KIN else come if edit.gained else None


def _about_file(edit: Edit) -> str:
    if edit.old.path != edit.new.path:
        return say("change.file_renamed", old=code(edit.old.path), new=code(edit.new.path))
    action = "changed" if edit.old.exists == edit.new.exists else "added"
    return say(f"change.file_{action if edit.new.exists else 'removed'}", path=code(edit.new.path))
