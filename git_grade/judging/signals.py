"""Weighing one edit as the answer to one finding."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt

from git_grade.findings.paths import is_named
from git_grade.findings.target import Target
from git_grade.findings.terms import vocabulary
from git_grade.judging.closeness import closeness_to
from git_grade.judging.concerns import answers, is_in_reach
from git_grade.judging.edit import FixEdit
from git_grade.judging.links import TELLING, Link, Reason, is_on_topic, overrules
from git_grade.judging.revision import Revision
from git_grade.judging.snippets import is_parroted, is_scratched, snippet_reasons
from git_grade.rules.weights import Closeness, Signal, limits, weights
from git_grade.rules.words import words
from git_shared.code.roles import Role
from git_shared.diff.edit import EditKind

_GONE = (Signal.QUOTE_GONE, Signal.NAME_GONE)


def link(target: Target, edit: FixEdit, revision: Revision) -> Link | None:
    """None if they have nothing to do with each other."""
    closeness = closeness_to(target, edit)
    if closeness <= Closeness.FILE and not _has_topic(target, edit, closeness, revision):
        return None
    if edit.kind is EditKind.FILE:
        is_meant = closeness is Closeness.CITED
        return (
            Link(target, edit, closeness, True, (Reason(Signal.MENTIONED),)) if is_meant else None
        )
    if _is_suggestion_applied(target, edit, closeness):
        return Link(target, edit, closeness, True, (Reason(Signal.SUGGESTION),))
    reasons = list(snippet_reasons(target, edit, closeness, revision))
    reasons += _from_words(target, edit, reasons, revision)
    reasons += _from_concerns(target, edit, closeness, reasons)
    if _is_only_scratched(target, edit, reasons):
        reasons = [reason for reason in reasons if reason.signal not in _GONE]
    if closeness >= Closeness.SCOPE:
        reasons += _from_cited_code(target, edit, closeness, revision)
    if not overrules(reasons, target, closeness):
        reasons += _objections(target, edit, closeness)
    if closeness is Closeness.FILE and _is_in_other_function(target, edit):
        reasons.append(Reason(Signal.ASTRAY))
    return Link(target, edit, closeness, _can_fix(target, edit, closeness), tuple(reasons))


def _has_topic(target: Target, edit: FixEdit, closeness: Closeness, revision: Revision) -> bool:
    """Whether a distant edit shares a rare word, or a piece of code, with the finding."""
    if edit.kind is EditKind.UNUSED:  # it may be a copy of the cited code
        return True
    shared = target.ask.words & edit.words
    if not shared or (edit.kind is EditKind.COMMENT and EditKind.COMMENT not in target.kinds):
        return False
    if edit.is_to_test or not shared <= revision.common_words:
        return True
    return closeness is Closeness.FILE and any(
        edit.growth(each.terms) for each in target.ask.snippets
    )


def _from_concerns(
    target: Target, edit: FixEdit, closeness: Closeness, reasons: Sequence[Reason]
) -> list[Reason]:
    """Any `if` looks like a guard, so far from the cited code other signals must come first."""
    is_afar = (
        closeness >= Closeness.FILE
        and is_on_topic(reasons)
        and not edit.is_to_comment
        and edit.size <= limits().small_edit
    )
    if closeness < Closeness.SCOPE and not is_afar and not (reasons and edit.is_to_test):
        return []
    is_tied = reasons or edit.is_to_comment or not target.cited_names.isdisjoint(edit.after)
    if closeness is Closeness.SCOPE and not is_tied and target.cited_names:
        return []
    is_telling = any(reason.signal in TELLING for reason in reasons)
    return [
        Reason(Signal.CONCERN, concern.name)
        for concern in target.ask.concerns
        if (is_telling or is_in_reach(edit, concern, target, closeness))
        and answers(edit, concern, target)
    ]


def _is_only_scratched(target: Target, edit: FixEdit, reasons: Sequence[Reason]) -> bool:
    telling = (reason for reason in reasons if reason.signal in TELLING)
    return all(
        reason.signal in _GONE and is_scratched(reason.subject, target, edit) for reason in telling
    )


def _is_in_other_function(target: Target, edit: FixEdit) -> bool:
    """One function's fault is not mended in another that has nothing to do with it."""
    is_local = all(site.version.function_at(site.lines.start) for site in target.sites)
    return is_local and edit.holder in edit.old.function_names - target.holders


def _can_fix(target: Target, edit: FixEdit, closeness: Closeness) -> bool:
    """A test or a changelog that speaks of a fix is not the fix."""
    # The finding names it as a place and not as the cure, so a framework may call it by name.
    is_hook = edit.kind is EditKind.UNUSED and edit.holder in target.names
    is_hook &= not any(edit.holder in each.terms for each in target.remedies)
    if not (edit.kind in target.kinds or is_hook) or is_parroted(target, edit):
        return False
    if edit.is_to_test:
        return target.is_on_test or target.ask.is_about("test")
    if target.is_only_about_comments and edit.is_to_code and closeness < Closeness.BESIDE:
        return False
    if target.ask.is_for_test and not target.is_on_test:
        return False
    if edit.new.role is Role.DOCS and edit.old not in target.versions:
        is_cited = is_named(edit.new.path, target.ask.paths)
        # A new note about the work answers only a request for a document.
        is_due = edit.old.exists or bool(words().document.search(target.ask.advice))
        return is_cited or (is_due and target.ask.is_about("comment", "spelling"))
    return True


def _is_suggestion_applied(target: Target, edit: FixEdit, closeness: Closeness) -> bool:
    if not target.ask.suggestion or closeness < Closeness.BESIDE or edit.kind is EditKind.UNUSED:
        return False
    wanted = f"\n{target.ask.suggestion}\n"
    before, after = f"\n{edit.old.text}\n", f"\n{edit.new.text}\n"
    return after.count(wanted) > before.count(wanted)


def _from_words(
    target: Target, edit: FixEdit, counted: Sequence[Reason], revision: Revision
) -> list[Reason]:
    if target.is_only_about_comments and edit.is_to_code:
        return []
    spent = vocabulary(reason.subject for reason in counted if reason.subject)
    shared = sorted((target.ask.words & edit.words) - spent)
    # A long finding and a long edit share words by chance.
    scale = min(1, sqrt(limits().word_pairs / max(len(target.ask.words) * len(edit.words), 1)))
    return [
        Reason(Signal.WORD, word, scale * _share_of(word, target, edit, revision))
        for word in shared
    ]


def _share_of(word: str, target: Target, edit: FixEdit, revision: Revision) -> float:
    """A word tells more if it is new to the file, and less if it is everywhere or just quoted."""
    shares = weights().shares
    if word in target.quoted_words or word in revision.common_words:
        return shares.common_word
    is_new = edit.is_to_code and edit.old in target.versions and word in edit.new_words
    return shares.new_word if is_new else 1


def _from_cited_code(
    target: Target, edit: FixEdit, closeness: Closeness, revision: Revision
) -> Iterator[Reason]:
    if edit.is_to_comment:
        return
    sites = (site for site in target.sites if site.version is edit.old)
    touched = [site for site in sites if any(line in site.lines for line in edit.removed)]
    if not touched:
        if closeness >= Closeness.BESIDE and _governs(edit, target):
            yield Reason(Signal.GOVERNS)
        return
    lost = edit.lost - revision.inserted_in(edit.old)
    cited = Counter(edit.old.terms_at(touched[0].lines))
    if (cited & lost).total() >= weights().shares.rewritten * cited.total():
        yield Reason(Signal.REWRITTEN)


def _governs(edit: FixEdit, target: Target) -> bool:
    """Whether a new line tests or sets a name that the cited code uses."""
    for line in edit.added if edit.is_to_code else ():
        terms = edit.new.terms[line - 1]
        is_test = not {"if", "unless", "elif", "elsif", "guard"}.isdisjoint(terms)
        marks = (at for at, term in enumerate(terms) if term in ("=", ":="))
        if (
            target.cited_names
            & edit.gained.keys()
            & set(terms if is_test else terms[: next(marks, 0)])
        ):
            return True
    return False


def _objections(target: Target, edit: FixEdit, closeness: Closeness) -> Iterator[Reason]:
    """What speaks against an edit that shows nothing of what the finding describes."""
    is_stricter = target.is_on_test and not edit.lost  # an assertion grows around its old text
    # A quotation of several lines shows the scene, and most of it is meant to stay.
    is_scene = all(fault.is_fenced for fault in target.faults)
    is_reworked = is_scene and closeness is Closeness.CITED and edit.removed and edit.size > 1
    if target.faults and not is_stricter and not is_reworked:
        yield Reason(Signal.QUOTE_STANDS, target.faults[0].text)
    elif target.has_expectations:
        yield Reason(Signal.UNANSWERED)
