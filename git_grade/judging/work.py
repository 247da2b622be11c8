"""All that was done for one finding: its edits, their tokens, and their statements."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from git_grade.findings.ask import Ask
from git_grade.findings.target import Site, Target
from git_grade.findings.terms import is_name, names_in
from git_grade.judging.closeness import closeness_to_site
from git_grade.judging.edit import Exchange, FixEdit
from git_grade.judging.links import Link
from git_grade.judging.revision import Revision
from git_grade.judging.scene import Scene, scene_at
from git_grade.judging.syntax import OPERATORS, callees_of, own_nodes
from git_grade.rules.weights import Closeness, Signal, limits
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement
from git_shared.code.words import Terms, stream, terms_of
from git_shared.diff.edit import EditKind
from git_shared.diff.effects.side import Side

_RUNNING = (EditKind.CODE, EditKind.REORDER)


class Work(Struct, Exchange, frozen=True, eq=False, dict=True):
    target: Target
    links: Sequence[Link]  # the best first
    revision: Revision
    is_shared: bool  # one of its edits is another finding's fix too

    @property
    def ask(self) -> Ask:
        return self.target.ask

    @cached_property
    def edits(self) -> list[FixEdit]:
        return [link.edit for link in self.links]

    @property
    def brings_a_remedy(self) -> bool:
        return any(self.growth(each.terms) > 0 for each in self.target.remedies)

    @cached_property
    def is_focused(self) -> bool:
        """Whether all of it can be taken as an attempt at this finding, and held against it."""
        size = sum(edit.size for edit in self.edits if edit.is_to_test == self.target.is_on_test)
        return not self.is_shared and size <= limits().focused

    @cached_property
    def neighbours(self) -> list[FixEdit]:
        """All edits to the cited files and to those of the work. Other files hold other work."""
        files = dict.fromkeys((*self.target.versions, *(edit.old for edit in self.edits)))
        return [edit for file in files for edit in self.revision.edits_in(file)]

    @property
    def is_among_few(self) -> bool:
        """Among many edits, one that serves no finding is likely to be other work."""
        return len(self.neighbours) <= limits().few_edits

    @cached_property
    def before(self) -> Terms:
        return tuple(term for edit in self.edits for term in edit.before)

    @cached_property
    def after(self) -> Terms:
        return tuple(term for edit in self.edits for term in edit.after)

    def growth(self, terms: Terms) -> int:
        run = stream(terms)
        return stream(self.after).count(run) - stream(self.before).count(run)

    @cached_property
    def site(self) -> Site | None:
        """The cited lines, or of several such places the first that was worked on."""
        sites = [site for site in self.target.sites if site.lines]
        worked = (
            site
            for site in sites
            if any(edit.old is site.version and edit.old_at in site.scope for edit in self.edits)
        )
        return next(worked, next(iter(sites), None))

    @cached_property
    def is_in_place(self) -> bool:
        """Whether it changed the cited lines themselves."""
        return any(self.target.cites(edit.old, at) for edit in self.edits for at in edit.removed)

    @cached_property
    def keeps_cited_code(self) -> bool:
        """Whether every name, value and operator of the cited lines is still there."""
        site = self.site
        cited = site.version.terms_at(site.lines) if site else ()
        acting = (term for term in cited if is_name(term) or term[0].isdigit() or term in OPERATORS)
        return self.lost.keys().isdisjoint(acting)

    @cached_property
    def is_rebuilt(self) -> bool:
        return len(names_in(self.lost)) > limits().slight

    @cached_property
    def is_afar(self) -> bool:
        """Whether it is a small change to running code, all outside the cited function."""
        site = self.site
        is_local = site is not None and site.is_in_body and len(self.target.holders) <= 1
        is_away = site is not None and all(
            _runs(edit) and closeness_to_site(site, edit) < Closeness.SCOPE for edit in self.edits
        )
        return is_local and is_away and self.is_focused

    @cached_property
    def is_tidy_up(self) -> bool:
        """Whether the finding may be answered with no change to what the code does."""
        is_on_text = any(
            " " in each.text and each.text in self.edits[0].old_text for each in self.target.quotes
        )
        tidying = (
            "spelling",
            "layout",
            "moving",
            "reuse",
            "constant",
            "typing",
            "logging",
            "naming",
        )
        return is_on_text or "messag" in self.ask.words or self.ask.is_about(*tidying)

    @cached_property
    def scene(self) -> Scene | None:
        """The cited definition, if it is parsed and the work changed it."""
        site = self.site
        file = self.revision.file_of(site.version) if site else None
        if site is None or file is None or not any(map(_runs, self.edits)):
            return None
        first = site.version.source.outline.next_code(site.lines.start)
        found = self.scene_at(site, first, {first, *site.lines})
        return found if found and found.effects else None

    @cached_property
    def running(self) -> list[FixEdit]:
        """Its edits to the program itself."""
        return [edit for edit in self.edits if _runs(edit) and not edit.is_to_test]

    @cached_property
    def scenes(self) -> list[Scene]:
        """The cited definition, and the others of its file that the work changed."""
        site = self.site
        if site is None:
            return []
        lines = {
            edit.holder: edit.old_at
            for edit in self.running
            if edit.removed and edit.old is site.version and edit.holder != site.name
        }
        others = (self.scene_at(site, line, set()) for line in lines.values())
        return [each for each in (self.scene, *others) if each]

    def scene_of(self, edit: FixEdit) -> Scene | None:
        """Of the definition that the edit is in, wherever that is."""
        file = self.revision.file_of(edit.old)
        is_inside = edit.removed or edit.old.function_at(edit.old_at)
        line = edit.old_at if is_inside else edit.old_at - 1
        return scene_at(file, line, set(), set(edit.removed), set(edit.added)) if file else None

    def scene_at(self, site: Site, line: int, cited: set[int]) -> Scene | None:
        file = self.revision.file_of(site.version)
        edits = [edit for edit in self.edits if edit.old is site.version and not edit.is_to_comment]
        removed = {at for edit in edits for at in edit.removed}
        added = {at for edit in edits for at in edit.added}
        return scene_at(file, line, cited, removed, added) if file else None

    @cached_property
    def helpers(self) -> dict[str, Side]:
        """The new or changed functions that the work names more often than before."""
        changes = self.revision.diff.symbols_by_name
        return {
            name: Side(change.file.after, change.after)
            for name in names_in(self.gained)
            for change in changes.get(name, ())
            if change.after and change.after.is_callable and change.file.after
        }

    @cached_property
    def constants(self) -> dict[str, Node]:
        """The values that it newly gives a name, outside any function."""
        changes = self.revision.diff.symbols_by_name if self.is_among_few else {}
        return {
            name: value
            for name in names_in(self.gained)
            for change in changes.get(name, ())
            if change.after and not change.before and change.file.after
            if (value := Side(change.file.after, change.after).root.value)
            if name.isupper() or value.is_literal
        }

    def body_of(self, name: str) -> list[Statement]:
        return self.helpers[name].statements if name in self.helpers else []

    def terms_now(self, scene: Scene) -> set[str]:
        """Those of the definition and of its new helpers, the words in strings included."""
        leaves = (node for node in own_nodes(self.with_helpers(scene.after)) if node.is_leaf)
        return {term for leaf in leaves for term in terms_of(leaf.token)}

    def with_helpers(self, statements: Sequence[Statement]) -> Iterator[Statement]:
        """They, and those of the new functions that they call."""
        yield from statements
        for name in sorted(callees_of(statements)):
            yield from self.body_of(name)


def _runs(edit: FixEdit) -> bool:
    return edit.kind in _RUNNING and edit.is_to_code


def works_of(links: Mapping[Target, Sequence[Link]], revision: Revision) -> list[Work]:
    owners = Counter(link.edit for found in links.values() for link in found if link.is_fix)
    own = {
        target: [link for link in links_of_work(found) if link.is_fix or not owners[link.edit]]
        for target, found in links.items()
    }
    takers = Counter(link.edit for found in own.values() for link in found)

    def is_shared(found: Sequence[Link]) -> bool:
        fixes = [link for link in found if link.is_fix]
        return any(takers[link.edit] > 1 for link in fixes or found[:1])

    return [Work(target, found, revision, is_shared(found)) for target, found in own.items()]


def links_of_work(links: Sequence[Link]) -> list[Link]:
    """The fixes, and the edits around them that no other finding explains better."""
    has_fix = any(link.is_fix for link in links)
    least = Closeness.SCOPE if has_fix else Closeness.CONNECTED
    return [
        link
        for link in links
        if link.is_fix or (link.can_fix and link.closeness >= least and is_free(link))
    ]


def is_free(link: Link) -> bool:
    return link.signals.isdisjoint((Signal.RIVAL, Signal.ASTRAY))
