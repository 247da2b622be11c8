"""What a fix leaves undone: some of the places, or some of the steps."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from git_grade.findings.ask import Snippet, Stance, Step
from git_grade.findings.target import Site, Target
from git_grade.findings.terms import likeness, names_in
from git_grade.judging.closeness import closeness_to_site
from git_grade.judging.concerns import answers
from git_grade.judging.links import Link
from git_grade.judging.revision import Revision
from git_grade.rules.weights import Closeness, Signal, weights
from git_grade.rules.words import words
from git_shared.code.words import stream
from git_shared.diff.edit import EditKind
from git_shared.place import Place


class Remainder(Struct, frozen=True):
    places: tuple[Place, ...] = ()  # where the fault is still to be fixed
    steps: tuple[str, ...] = ()  # in the finding's words
    done: int = 0  # places or steps
    is_evident: bool = True  # otherwise an open place may have been cited for comparison


def find_remainder(
    target: Target, links: Sequence[Link], revision: Revision, *, is_rerouted: bool
) -> Remainder | None:
    """`links` are all the finding's own. A fix by another route needs none of its code."""
    # An edit for another finding may have taken a cited place away with it.
    useful = [
        link
        for link in links
        if link.can_fix and (link.is_fix or link.affinity or Signal.REWRITTEN in link.signals)
    ]
    return (
        _standing_quotes(target, useful, revision)
        or _open_sites(target, useful, revision)
        or _open_steps(target, links, revision, is_rerouted=is_rerouted)
    )


def _spared(target: Target) -> int:
    """How many places may stay as they are: of duplicated code, one copy does."""
    return 1 if target.ask.is_about("reuse") else 0


def _standing_quotes(target: Target, links: Sequence[Link], revision: Revision) -> Remainder | None:
    """The quoted fault went from some cited lines and stands on others."""
    gone = {text for link in links for text in link.subjects(Signal.QUOTE_GONE)}
    edited = {(link.edit.old, line) for link in links for line in link.edit.removed}
    for fault in (each for each in target.faults if each.text in gone and not each.is_fenced):
        cited = [
            (version, line)
            for version in target.versions
            for line in version.find(fault.terms)
            if target.cites(version, line)
        ]
        left = [found for found in cited if found not in edited]
        if len(left) > _spared(target):
            places = tuple(revision.diff.place_of(*found) for found in left)
            return Remainder(places, done=len(cited) - len(left))
    return None


def _open_sites(target: Target, links: Sequence[Link], revision: Revision) -> Remainder | None:
    sites = [site for site in dict.fromkeys(target.sites) if site.is_cited]
    done = [site for site in sites if _is_done(site, sites, links)]
    left = [site for site in sites if site not in done]
    if not done or len(left) <= _spared(target):
        return None
    alike = [site for site in left if any(_is_alike(site, other) for other in done)]
    if not alike and target.ask.is_comparison:
        return None
    places = tuple(
        revision.diff.place_of(site.version, site.lines.start or 1) for site in alike or left
    )
    return Remainder(places, done=len(done), is_evident=bool(alike))


def _is_done(site: Site, sites: Sequence[Site], links: Sequence[Link]) -> bool:
    """An edit counts for the sites that it is nearest to; one that guards, for all below it."""
    for link in links:
        closeness = closeness_to_site(site, link.edit)
        is_nearest = all(closeness_to_site(other, link.edit) <= closeness for other in sites)
        is_ahead = not link.edit.removed and link.edit.old_at <= site.lines.start
        if closeness >= Closeness.BESIDE and is_nearest:
            return True
        if closeness >= Closeness.SCOPE and link.is_telling and (is_nearest or is_ahead):
            return True
    return False


def _is_alike(site: Site, other: Site) -> bool:
    one, two = (each.version.terms_at(each.lines) for each in (site, other))
    return likeness(one, two) >= weights().shares.alike


def _open_steps(
    target: Target, links: Sequence[Link], revision: Revision, *, is_rerouted: bool
) -> Remainder | None:
    steps = [
        step
        for step in target.ask.steps
        if not is_rerouted or any(not each.is_optional for each in step.concerns)
    ]
    outcomes = [found for step in steps for found in _outcomes(step, links, revision)]
    left = [text for text, is_done in outcomes if not is_done]
    if not left or len(left) == len(outcomes):
        return None
    return Remainder(steps=tuple(dict.fromkeys(left)), done=len(outcomes) - len(left))


def _outcomes(step: Step, links: Sequence[Link], revision: Revision) -> Iterator[tuple[str, bool]]:
    """Whether the step was taken, if the code can tell; for a list, whether each item was."""
    target = links[0].target
    remedies = {each.terms for each in target.remedies}
    wanted = [each for each in step.snippets if each.terms in remedies]
    items = [(each.text, _has_arrived(each, links)) for each in wanted]
    if step.is_list and any(is_there for _, is_there in items):
        yield from items
        return
    concerns = [concern for concern in step.concerns if not concern.is_optional]
    if words().pass_on.search(step.text.lower()) and not wanted:
        return  # the tree shows that, and the look of a line does not
    faults = [each for each in step.snippets if each.stance is Stance.FAULT]
    if concerns or faults or wanted:
        edits = [link.edit for link in links if link.can_fix]
        yield (
            step.text,
            any(is_there for _, is_there in items)
            or (not concerns and any(Signal.QUOTE_GONE in link.signals for link in links))
            or any(answers(edit, concern, target) for edit in edits for concern in concerns)
            or (
                not faults
                and any(each.removes and edit.lost for edit in edits for each in concerns)
            )
            or any(edit.growth(each.terms) < 0 for edit in revision.edits for each in faults),
        )


def _has_arrived(snippet: Snippet, links: Sequence[Link]) -> bool:
    """Itself, or most of it; or it was in the edited file all along."""
    names = names_in(snippet.terms)
    for link in (link for link in links if link.can_fix or link.edit.kind is EditKind.IMPORT):
        if len(names.intersection(link.edit.gained)) > weights().shares.moved * len(names):
            return True
    return any(link.is_fix and link.edit.new.find(snippet.terms) for link in links)


def find_groundwork(target: Target, links: Sequence[Link]) -> Link | None:
    """A copy of the cited code or value, made to be shared but not used yet."""
    if not target.ask.is_about("reuse", "constant", "moving"):
        return None
    cited = [set(site.version.terms_at(site.lines)) for site in target.sites]
    least = weights().shares.moved
    for link in (link for link in links if link.edit.kind is EditKind.UNUSED):
        added = link.edit.after
        is_copy = any(len(terms.intersection(added)) > least * len(terms) for terms in cited)
        values = (quote for quote in target.quotes if not quote.text.isidentifier())
        if is_copy or any(stream(value.terms) in stream(added) for value in values):
            return link
    return None
