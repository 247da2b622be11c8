"""Pairing a definition that left one place with the one that arrived in another."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from git_shared.code.languages import family_of
from git_shared.code.words import words_of
from git_shared.diff.runs import likeness
from git_shared.diff.symbols import SymbolChange, Verb

_NAME = re.compile(r"\w+")
_LIKENESS = 0.6  # of one that keeps its name or its callers
_RENAMED_LIKENESS = 0.85
_CLEAR_LEAD = 0.15  # in likeness, over any other that it could be
_LEAST_TOKENS = 20  # shorter definitions are alike by chance, unless they are the same
_MOST_COMPARED = 20  # removed definitions for each added one


def pair_twins(changes: Sequence[SymbolChange]) -> None:
    """Marks each that left one place and arrived in another, or under another name."""
    by_name, by_home, by_size = defaultdict(list), defaultdict(list), defaultdict(list)
    for gone in (change for change in changes if change.verb is Verb.REMOVED):
        by_name[gone.symbol.name].append(gone)
        by_home[gone.file, gone.symbol.owner].append(gone)
        by_size[gone.symbol.owner, len(gone.symbol.lines)].append(gone)
    come = [change for change in changes if change.verb is Verb.ADDED]
    for verb in (Verb.MOVED, Verb.RENAMED):
        pairs = []
        for new in (change for change in come if not change.twin):
            near = by_home[new.file, new.symbol.owner]
            near = near or by_size[new.symbol.owner, len(new.symbol.lines)]
            olds = by_name[new.symbol.name] if verb is Verb.MOVED else near
            free = [old for old in olds if not old.twin][:_MOST_COMPARED]
            pairs += [(_kinship(old, new, verb), old, new) for old in free]
        for kinship, old, new in sorted(
            pairs, key=lambda pair: (not _is_akin(*pair[1:]), -pair[0])
        ):
            if kinship and not (old.twin or new.twin):
                old.verb, old.twin, new.verb, new.twin = verb, new, verb, old
    renamed = [(one.origin, one) for one in come if one.verb is Verb.RENAMED]
    for old, new in [pair for pair in renamed if _is_contested(*pair)]:
        old.verb, old.twin, new.verb, new.twin = Verb.REMOVED, None, Verb.ADDED, None


def extends_owner(one: SymbolChange, other: SymbolChange) -> bool:
    """Whether one is a member and the other an extension of its class, which are called alike."""
    member, extension = (one, other) if one.symbol.owner else (other, one)
    source = (extension.file.new if extension.after else extension.file.old).source
    head = source.bare_lines[extension.symbol.line - 1].partition("(")[0]
    return bool(member.symbol.owner) and head.endswith(f" {member.symbol.qualified_name}")


def _is_akin(old: SymbolChange, new: SymbolChange) -> bool:
    """Whether one name has all the words of the other, which tells like bodies apart."""
    was, now = (set(words_of(one.symbol.name)) for one in (old, new))
    return was <= now or now <= was


def _likeness(old: SymbolChange, new: SymbolChange) -> float:
    return likeness(Counter(old._old_body), Counter(new._new_body))


def _is_contested(old: SymbolChange, new: SymbolChange) -> bool:
    """Whether two became one, one became two, or a name passed from one body to another."""
    own = _likeness(old, new)
    least = 1 if own == 1 else own - _CLEAR_LEAD
    sources = [(one, old, (one, new)) for one in _neighbours(old) if one.before]
    heirs = [(one, new, (old, one)) for one in _neighbours(new) if one.after]
    for rival, chosen, pair in sources[:_MOST_COMPARED] + heirs[:_MOST_COMPARED]:
        if rival.before and rival.after:
            fits = own < 1 and _likeness(*pair) > max(own, _likeness(rival, rival))
        else:
            fits = rival.symbol.parameter_types == chosen.symbol.parameter_types
            fits = fits and _is_akin(*pair) >= _is_akin(old, new) and _likeness(*pair) >= least
        if fits:
            return True
    return False


def _neighbours(change: SymbolChange) -> list[SymbolChange]:
    """The other changed definitions of its kind and class that have no twin."""
    home = change.symbol.kind, change.symbol.owner
    changes = change.file._unpaired_symbols
    return [one for one in changes if not one.twin and (one.symbol.kind, one.symbol.owner) == home]


def _kinship(old: SymbolChange, new: SymbolChange, verb: Verb) -> float:
    """Zero unless they are one definition."""
    is_kin = (
        old.symbol.is_callable == new.symbol.is_callable
        and old.file.role is new.file.role
        and family_of(old.file.path) == family_of(new.file.path)
    )
    is_reshaped = verb is Verb.RENAMED and len(old.symbol.parameters) != len(new.symbol.parameters)
    if not is_kin or (is_reshaped and not _is_akin(old, new)):
        return 0
    if verb is Verb.MOVED and extends_owner(old, new):
        return 1
    is_recased = old.symbol.name.lower().lstrip("_") == new.symbol.name.lower().lstrip("_")
    is_far = old.file is not new.file and not is_recased  # only its callers can tell
    is_in_place = verb is Verb.RENAMED and old.file is new.file and _is_in_place(old, new)
    if verb is Verb.RENAMED and len(new.symbol.lines) == 1:  # these are often alike by chance
        return is_in_place and old._old_body == new._new_body and _takes_over(old, new)
    if old._old_body == new._new_body:
        return not is_far or _takes_over(old, new)
    if is_in_place and (_keeps_lines(new) or _is_akin(old, new)) and _takes_over(old, new):
        return _LIKENESS
    was, now = ({member.name for member in one.symbol.members} for one in (old, new))
    if verb is Verb.MOVED and len(was & now) > max(1, len(was | now) * _LIKENESS):
        return len(was & now) / len(was | now)
    if verb is Verb.MOVED and _changes_form(old, new):
        return _LIKENESS
    if min(len(old._old_body), len(new._new_body)) < _LEAST_TOKENS:
        return 0
    alike = _likeness(old, new)
    if is_far:
        return alike * (alike >= _RENAMED_LIKENESS and _takes_over(old, new))
    if verb is Verb.RENAMED and _LIKENESS <= alike < _RENAMED_LIKENESS:
        if not new.symbol.is_callable:  # a class takes its file's new name
            return alike * (is_recased or f"/{new.symbol.name}." in f"/{new.file.path}")
        return alike * (is_recased or _takes_over(old, new))
    return alike * (alike >= _LIKENESS)


def _changes_form(old: SymbolChange, new: SymbolChange) -> bool:
    """Whether a function became a method with the same parameters, or the reverse."""
    was, now = ([each.name for each in one.symbol.parameters] for one in (old, new))
    return bool(was) and was == now and bool(old.symbol.owner) != bool(new.symbol.owner)


def _is_in_place(old: SymbolChange, new: SymbolChange) -> bool:
    """Whether one hunk takes out the head of the one, and puts in that of the other."""
    hunks = new.file.change.hunks
    return any(old.symbol.line in one.old and new.symbol.line in one.new for one in hunks)


def _keeps_lines(new: SymbolChange) -> bool:
    """Whether a statement in it is as it was."""
    change, code = new.file.change, new.file.new.source.code_lines
    kept = (
        code[at - 1]
        for at in new.symbol.lines
        if at > new.symbol.line and at not in change.added_lines
    )
    return any(len(_NAME.findall(line)) > 2 for line in kept)


def _takes_over(old: SymbolChange, new: SymbolChange) -> bool:
    """Whether every caller that stays now names the new one."""
    callers = [
        new.symbol.name in file.new.terms_at(one.after.lines)
        for file in new.file.diff.files
        if old.symbol.name in file.old.text
        for one in file._unpaired_symbols
        if one.before and one.after and one.after.is_callable
        if old.symbol.name in file.old.terms_at(one.before.lines)
    ]
    return bool(callers) and all(callers)
