"""Sharing the edits out among the findings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from git_grade.findings.target import Target
from git_grade.judging import signals
from git_grade.judging.edit import FixEdit
from git_grade.judging.index import EditIndex
from git_grade.judging.links import TELLING, Link, Reason, is_on_topic, overrules
from git_grade.judging.revision import Revision
from git_grade.rules.weights import Closeness, Signal, limits, weights
from git_shared.code.roles import Role
from git_shared.diff.edit import EditKind

_SHOWN = frozenset({Signal.SUGGESTION, Signal.RECOMMENDED, Signal.MENTIONED})
_OBJECTIONS = frozenset({Signal.QUOTE_STANDS, Signal.UNANSWERED})


def link_all(targets: Sequence[Target], revision: Revision) -> Mapping[Target, list[Link]]:
    """For each finding, the edits that have anything to do with it, the best answer first."""
    candidates = EditIndex(revision.edits).candidates
    links = {
        target: [
            link for edit in candidates(target) if (link := signals.link(target, edit, revision))
        ]
        for target in targets
    }
    claims: dict[FixEdit, list[Link]] = defaultdict(list)
    for found in links.values():
        if any(link.is_fix for link in found):
            for link in (
                each for each in found if each.can_fix and Signal.ASTRAY not in each.signals
            ):
                claims[link.edit].append(link)
    rivals = {
        edit: (max(found, key=_by_affinity), max(found, key=_by_place))
        for edit, found in claims.items()
    }
    return {
        target: _pooled([_contested(link, rivals.get(link.edit, ())) for link in found])
        for target, found in links.items()
    }


def loose_edits(links: Mapping[Target, Sequence[Link]], revision: Revision) -> set[FixEdit]:
    """The changes to what the program does that are part of no finding's fix."""
    taken = {
        link.edit
        for found in links.values()
        if any(link.is_fix for link in found)
        for link in found
        if link.is_fix or link.closeness >= Closeness.CONNECTED
    }
    cited = {version for target in links for version in target.versions}
    return {
        edit
        for edit in revision.edits
        if edit.kind in (EditKind.CODE, EditKind.REORDER) and not edit.is_to_test
        if edit not in taken and (edit.new.role is not Role.DOCS or edit.old in cited)
    }


def _by_affinity(link: Link) -> tuple[float, float]:
    return link.affinity, link.points


def _by_place(link: Link) -> tuple[bool, Closeness, float]:
    return link.is_fix, link.closeness, link.points


def _rank(link: Link) -> tuple[bool, float, int]:
    return not link.can_fix, -link.points, -link.closeness


def _contested(link: Link, rivals: Sequence[Link]) -> Link:
    """The link, weakened if another finding accounts for the edit better."""
    for rival in rivals:
        is_taken = _does_same_there(rival, link)
        if (
            is_taken
            or _is_nearer(rival, link)
            or _says_more(rival, link)
            or _shows_code(rival, link)
        ):
            reasons = [Reason(Signal.RIVAL, str(rival.target.finding.n))]
            reasons += [Reason(Signal.ASTRAY)] if is_taken else []
            kept = (each for each in link.reasons if each.signal is not Signal.GOVERNS)
            return replace(link, reasons=(*kept, *reasons))
    return link


def _does_same_there(rival: Link, link: Link) -> bool:
    """Both ask for the same change, and it was made at the rival's place, not at this one's."""
    is_away = link.closeness <= Closeness.CONNECTED and any(
        site.lines for site in link.target.sites
    )
    if not is_away or not rival.is_fix or rival.closeness < Closeness.BESIDE:
        return False
    own = set(link.subjects(*TELLING))
    return bool(own) and own <= set(rival.subjects(*TELLING))


def _is_nearer(rival: Link, link: Link) -> bool:
    """The edit is to the rival's own lines, and brings nothing that this finding asks for."""
    is_theirs = rival.is_fix and rival.closeness >= Closeness.WITHIN > link.closeness
    return is_theirs and not link.is_telling and all(each.share <= 1 for each in link.reasons)


def _shows_code(rival: Link, link: Link) -> bool:
    """A small edit has the code that the rival shows, and only the look of an answer to this."""
    is_theirs = rival.is_fix and not rival.signals.isdisjoint(_SHOWN)
    is_beside = link.closeness <= Closeness.BESIDE and link.edit.size <= limits().small_fix
    return is_theirs and is_beside and link.signals & TELLING == {Signal.CONCERN}


def _says_more(rival: Link, link: Link) -> bool:
    """The rival sees more in the edit, and nearly all that this finding does."""
    if rival.affinity < link.affinity + weights().points.lead or _has_own_line(link, rival):
        return False
    if link.closeness >= Closeness.WITHIN and rival.closeness < Closeness.SCOPE:
        return False
    theirs = {reason.subject for reason in rival.reasons} | rival.target.ask.words
    own = [reason for reason in link.reasons if reason.subject not in theirs]
    is_roomy = link.edit.size > limits().small_edit  # it may well serve two findings
    return not is_on_topic(link.reasons if is_roomy else own)


def _has_own_line(link: Link, rival: Link) -> bool:
    """Whether the edit changes neighbouring lines, one for each of the two findings."""
    edit = link.edit
    own, theirs = (
        {line for line in edit.removed if each.target.cites(edit.old, line)}
        for each in (link, rival)
    )
    return bool(own and theirs and edit.added) and own.isdisjoint(theirs)


def _pooled(links: Sequence[Link]) -> list[Link]:
    """Ranked. A fix in several small edits is one fix, so the best one gets the words of all."""
    ranked = sorted(links, key=_rank)
    near = [
        link
        for link in ranked
        if link.can_fix and link.closeness >= Closeness.SCOPE and Signal.RIVAL not in link.signals
    ]
    if len(near) < 2 or ranked[0].is_fix:
        return ranked
    known = set(near[0].subjects(Signal.WORD))
    words = {
        reason.subject: reason
        for link in near[1:]
        for reason in link.reasons
        if reason.signal is Signal.WORD and reason.subject not in known
    }
    reasons = [*near[0].reasons, *words.values()]
    if overrules(reasons, near[0].target, near[0].closeness):
        reasons = [reason for reason in reasons if reason.signal not in _OBJECTIONS]
    pooled = replace(near[0], reasons=tuple(reasons))
    return sorted((pooled if link is near[0] else link for link in ranked), key=_rank)
