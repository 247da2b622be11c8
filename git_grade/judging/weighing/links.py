"""Weighing each edit as the answer to each finding."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from git_grade.judging.diff.edit import Edit
from git_grade.judging.diff.revision import Revision
from git_grade.judging.reading.ask import Snippet, Stance
from git_grade.judging.reading.paths import is_named
from git_grade.judging.reading.target import Target, is_expression
from git_grade.judging.rules import Closeness, Kind, Signal, limits, patterns, weights
from git_grade.judging.tokens import names_in, vocabulary
from git_grade.judging.weighing.closeness import closeness_to
from git_grade.judging.weighing.concerns import answers, is_in_reach
from git_shared.code.roles import Role

# Signals that show the edit to be about this finding, not merely near it.
_TELLING = frozenset(
    {
        Signal.SUGGESTION,
        Signal.RECOMMENDED,
        Signal.MENTIONED,
        Signal.QUOTE_GONE,
        Signal.NAME_GONE,
        Signal.CONCERN,
    }
)
_OBJECTIONS = frozenset({Signal.QUOTE_STANDS, Signal.UNANSWERED})


@dataclass(frozen=True, slots=True)
class Reason:
    signal: Signal
    subject: str = ""  # the code, word or concern that gave it
    share: float = 1  # of the signal's weight


@dataclass(frozen=True, eq=False)
class Link:
    target: Target
    edit: Edit
    closeness: Closeness
    can_fix: bool  # otherwise the edit is of a kind that does not answer this finding
    reasons: tuple[Reason, ...]

    @cached_property
    def points(self) -> float:
        """A signal counts once, except that words add up."""
        others = self.signals - _TELLING - {Signal.WORD}
        table = weights()
        return (
            table.closeness[self.closeness]
            + self.affinity
            + sum(map(table.signals.__getitem__, others))
        )

    @cached_property
    def affinity(self) -> float:
        """The points for what the edit says, wherever it is."""
        table = weights()
        from_words = min(_word_count(self.reasons), table.limits.words) * table.signals[Signal.WORD]
        return from_words + sum(table.signals[signal] for signal in self.signals & _TELLING)

    @cached_property
    def signals(self) -> frozenset[Signal]:
        return frozenset(reason.signal for reason in self.reasons)

    @property
    def is_fix(self) -> bool:
        return self.can_fix and self.points >= weights().points.fixed

    @property
    def is_telling(self) -> bool:
        return not _TELLING.isdisjoint(self.signals)

    def subjects(self, *signals: Signal) -> list[str]:
        return [reason.subject for reason in self.reasons if reason.signal in signals]


def link_all(targets: Sequence[Target], revision: Revision) -> Mapping[Target, list[Link]]:
    """For each finding, the edits that have anything to do with it, the best answer first."""
    links = {
        target: [link for edit in revision.edits if (link := _link(target, edit, revision))]
        for target in targets
    }
    claims: dict[Edit, list[Link]] = defaultdict(list)
    for found in links.values():
        if any(link.is_fix for link in found):
            for link in (each for each in found if each.can_fix):
                claims[link.edit].append(link)
    rivals = {
        edit: (max(found, key=_by_affinity), max(found, key=_by_place))
        for edit, found in claims.items()
    }
    return {
        target: _pooled([_contested(link, rivals.get(link.edit, ())) for link in found])
        for target, found in links.items()
    }


def _by_affinity(link: Link) -> tuple[float, float]:
    return link.affinity, link.points


def _by_place(link: Link) -> tuple[bool, Closeness, float]:
    return link.is_fix, link.closeness, link.points


def _rank(link: Link) -> tuple[bool, float, int]:
    return not link.can_fix, -link.points, -link.closeness


def _link(target: Target, edit: Edit, revision: Revision) -> Link | None:
    closeness = closeness_to(target, edit)
    is_aside = closeness <= Closeness.FILE and edit.kind is not Kind.UNUSED
    if is_aside and target.ask.words.isdisjoint(edit.words):
        return None
    if edit.kind is Kind.FILE:
        is_meant = closeness is Closeness.CITED
        return (
            Link(target, edit, closeness, True, (Reason(Signal.MENTIONED),)) if is_meant else None
        )
    if _is_suggestion_applied(target, edit, closeness):
        return Link(target, edit, closeness, True, (Reason(Signal.SUGGESTION),))
    reasons = [*_from_snippets(target, edit, closeness, revision)]
    reasons += _from_words(target, edit, reasons, revision)
    is_telling = any(reason.signal in _TELLING for reason in reasons)
    is_afar = closeness >= Closeness.FILE and _is_on_topic(reasons) and not edit.is_to_comment
    if closeness >= Closeness.SCOPE or is_afar or (reasons and edit.is_to_test):
        reasons += [
            Reason(Signal.CONCERN, concern.name)
            for concern in target.ask.concerns
            if (is_telling or is_in_reach(edit, concern, target)) and answers(edit, concern, target)
        ]
    if closeness >= Closeness.SCOPE:
        reasons += _from_cited_code(target, edit, closeness, revision)
    if not _overrules(reasons, closeness):
        reasons += _objections(target, edit)
    return Link(target, edit, closeness, _can_fix(target, edit), tuple(reasons))


def _word_count(reasons: Sequence[Reason]) -> float:
    return sum(reason.share for reason in reasons if reason.signal is Signal.WORD)


def _is_on_topic(reasons: Sequence[Reason]) -> bool:
    is_telling = any(reason.signal in _TELLING for reason in reasons)
    return is_telling or _word_count(reasons) >= limits().telling_words


def _overrules(reasons: Sequence[Reason], closeness: Closeness) -> bool:
    """Whether objections fall. Away from the cited lines, the neighbourhood's words are too few."""
    is_striking = any(reason.signal in _TELLING or reason.share > 1 for reason in reasons)
    return _is_on_topic(reasons) and (is_striking or closeness >= Closeness.WITHIN)


def _can_fix(target: Target, edit: Edit) -> bool:
    """A test or a changelog that speaks of a fix is not the fix."""
    if edit.kind not in target.kinds:
        return False
    if edit.is_to_test:
        return target.is_on_test or target.ask.is_about("test")
    if target.ask.is_for_test and not target.is_on_test:
        return False
    if edit.new.role is Role.DOCS and edit.old not in target.versions:
        is_cited = is_named(edit.new.path, target.ask.paths)
        return is_cited or target.ask.is_about("comment", "spelling")
    return True


def _is_suggestion_applied(target: Target, edit: Edit, closeness: Closeness) -> bool:
    if not target.ask.suggestion or closeness < Closeness.BESIDE or edit.kind is Kind.UNUSED:
        return False
    wanted = f"\n{target.ask.suggestion}\n"
    before, after = f"\n{edit.old.text}\n", f"\n{edit.new.text}\n"
    return after.count(wanted) > before.count(wanted)


def _from_snippets(
    target: Target, edit: Edit, closeness: Closeness, revision: Revision
) -> Iterator[Reason]:
    for snippet in target.ask.snippets:
        growth = edit.growth(snippet.tokens)
        if growth > 0 and (signal := _arrival(snippet, target, edit, closeness)):
            yield Reason(signal, snippet.text)
        elif growth < 0 and _is_meant(snippet, target, edit, closeness):
            if _is_really_gone(snippet, target, edit, revision):
                is_fault = snippet.stance is Stance.FAULT or is_expression(snippet)
                yield Reason(Signal.QUOTE_GONE if is_fault else Signal.NAME_GONE, snippet.text)
        elif snippet not in target.quotes and snippet.stance is not Stance.FAULT:
            # Recommended code is seldom taken word for word, but its new names are.
            fresh = {name for name in names_in(snippet.tokens) if name not in edit.old.counts}
            taken = sorted(fresh & edit.gained.keys())
            if 2 * len(taken) > len(fresh):
                yield from (Reason(Signal.MENTIONED, name) for name in taken)


def _arrival(snippet: Snippet, target: Target, edit: Edit, closeness: Closeness) -> Signal | None:
    """What it says that the edit brings code which the finding shows."""
    is_new_here = not edit.old.find(snippet.tokens)
    if snippet in target.quotes:  # it counts only in another file that the finding names for it
        is_wanted = is_new_here and is_named(edit.new.path, target.ask.paths)
        return Signal.RECOMMENDED if is_wanted and snippet.stance is Stance.REMEDY else None
    if snippet.stance is Stance.REMEDY:
        is_telling = _is_distinct(snippet, edit) or closeness >= Closeness.WITHIN
        return Signal.RECOMMENDED if is_telling else None
    is_telling = is_new_here or closeness >= Closeness.WITHIN
    return Signal.MENTIONED if snippet.stance is Stance.NEUTRAL and is_telling else None


def _is_distinct(snippet: Snippet, edit: Edit) -> bool:
    return not snippet.is_single or edit.old.counts[snippet.tokens[0]] <= limits().common_name


def _is_meant(snippet: Snippet, target: Target, edit: Edit, closeness: Closeness) -> bool:
    """Whether the occurrence that went is the one that the finding quotes."""
    if snippet in target.quotes:
        return closeness >= Closeness.BESIDE
    is_in_reach = closeness >= Closeness.FILE and snippet.stance is not Stance.REMEDY
    return is_in_reach and _is_distinct(snippet, edit)


def _is_really_gone(snippet: Snippet, target: Target, edit: Edit, revision: Revision) -> bool:
    """Not when the same code turns up somewhere else, unless that is what was asked."""
    if target.ask.is_about("moving", "reuse", "constant"):
        return True
    peers = (each for each in revision.edits if each.kind is edit.kind and not each.removed)
    arrivals = (each.growth(snippet.tokens) for each in peers if each.is_to_test == edit.is_to_test)
    return edit.growth(snippet.tokens) + sum(arrivals) < 0


def _from_words(
    target: Target, edit: Edit, counted: Sequence[Reason], revision: Revision
) -> list[Reason]:
    if target.is_only_about_comments and edit.is_to_code:
        return []
    spent = vocabulary(reason.subject for reason in counted if reason.subject)
    shared = sorted((target.ask.words & edit.words) - spent)
    return [Reason(Signal.WORD, word, _share_of(word, target, edit, revision)) for word in shared]


def _share_of(word: str, target: Target, edit: Edit, revision: Revision) -> float:
    """A word tells more if it is new to the file, and less if it is everywhere or just quoted."""
    shares = weights().shares
    if word in target.quoted_words or revision.word_spread.get(word, 0) > limits().common_word:
        return shares.common_word
    is_new = edit.is_to_code and edit.old in target.versions and word not in edit.old.words
    return shares.new_word if is_new else 1


def _from_cited_code(
    target: Target, edit: Edit, closeness: Closeness, revision: Revision
) -> Iterator[Reason]:
    if edit.is_to_comment:
        return
    sites = (site for site in target.sites if site.version is edit.old)
    touched = [site for site in sites if any(line in site.lines for line in edit.removed)]
    if not touched:
        if closeness >= Closeness.BESIDE and _governs(edit, target):
            yield Reason(Signal.GOVERNS)
        return
    additions = (each for each in revision.edits_in(edit.old) if not each.removed)
    lost = edit.lost - sum((each.gained for each in additions), Counter())
    cited = Counter(edit.old.tokens_at(touched[0].lines))
    if (cited & lost).total() >= weights().shares.rewritten * cited.total():
        yield Reason(Signal.REWRITTEN)


def _governs(edit: Edit, target: Target) -> bool:
    """Whether a new line tests or sets a name that the cited code uses."""
    for line in edit.added if edit.is_to_code else ():
        code = edit.new.code_at(line)
        assigned = patterns().variable.match(code)
        tested = edit.new.tokens[line - 1] if patterns().condition.search(code) else ()
        if target.cited_names & edit.gained.keys() & {*tested, assigned and assigned[1]}:
            return True
    return False


def _objections(target: Target, edit: Edit) -> Iterator[Reason]:
    """What speaks against an edit that shows nothing of what the finding describes."""
    is_stricter = target.is_on_test and not edit.lost  # an assertion grows around its old text
    if target.faults and not is_stricter:
        yield Reason(Signal.QUOTE_STANDS, target.faults[0].text)
    elif target.remedies or any(not concern.is_optional for concern in target.ask.concerns):
        yield Reason(Signal.UNANSWERED)


def _contested(link: Link, rivals: Sequence[Link]) -> Link:
    """The link, weakened if another finding accounts for the edit better."""
    for rival in rivals:
        if _is_nearer(rival, link) or _says_more(rival, link):
            reason = Reason(Signal.RIVAL, str(rival.target.finding.n))
            return replace(link, reasons=(*link.reasons, reason))
    return link


def _is_nearer(rival: Link, link: Link) -> bool:
    """The edit is to the rival's own lines, and brings nothing that this finding asks for."""
    is_theirs = rival.is_fix and rival.closeness >= Closeness.WITHIN > link.closeness
    return is_theirs and not link.is_telling and all(each.share <= 1 for each in link.reasons)


def _says_more(rival: Link, link: Link) -> bool:
    """The rival sees more in the edit, and nearly all that this finding does."""
    if rival.affinity < link.affinity + weights().points.lead or _has_own_line(link, rival):
        return False
    theirs = {reason.subject for reason in rival.reasons} | rival.target.ask.words
    own = [reason for reason in link.reasons if reason.subject not in theirs]
    is_roomy = link.edit.size > limits().small_edit  # it may well serve two findings
    return not _is_on_topic(link.reasons if is_roomy else own)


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
    words = (reason for link in near for reason in link.reasons if reason.signal is Signal.WORD)
    reasons = list(dict.fromkeys([*near[0].reasons, *words]))
    if _overrules(reasons, near[0].closeness):
        reasons = [reason for reason in reasons if reason.signal not in _OBJECTIONS]
    pooled = replace(near[0], reasons=tuple(reasons))
    return sorted((pooled if link is near[0] else link for link in ranked), key=_rank)
