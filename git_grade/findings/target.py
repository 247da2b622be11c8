"""A finding, tied to the code that it was written about."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from git_grade.findings.ask import Ask, Snippet, Stance
from git_grade.findings.finding import Finding, Location
from git_grade.findings.paths import choose
from git_grade.findings.reading import read_ask
from git_grade.findings.terms import names_in, vocabulary, words_in
from git_grade.rules.concerns import concerns
from git_grade.rules.weights import limits
from git_shared.code.words import stream, terms_of
from git_shared.diff.edit import EditKind
from git_shared.diff.follow import shifted
from git_shared.diff.version import Version
from git_shared.git.changes import FileChange, Hunk


class Candidates(Struct, frozen=True):
    """The files that one cited path may mean, as they were before the fixes."""

    versions: tuple[Version, ...]
    drift: Mapping[str, FileChange]  # from the reviewed commit to that state, by path


class Site(Struct, frozen=True, dict=True):
    """One cited place. Without lines it is the whole file."""

    version: Version
    lines: range = range(0)
    is_cited: bool = True  # otherwise it was found by the code that the finding quotes

    @cached_property
    def scope(self) -> range:
        if not self.lines:
            return range(1, len(self.version.lines) + 2)
        first, last = (scope_at(self.version, line) for line in (self.lines[0], self.lines[-1]))
        return range(min(first.start, self.lines.start), max(last.stop, self.lines.stop))

    @cached_property
    def name(self) -> str:
        """Of the definition that holds it."""
        found = self.version.source.enclosing(self.lines.start) if self.lines else None
        return found.name if found else ""

    @property
    def is_in_body(self) -> bool:
        """Of a function, or of a block or a closure at the top of the file."""
        source, line = self.version.source, self.lines.start
        is_nested = not source.enclosing(line) and any(source.outline.above(line))
        return bool(self.version.function_at(line)) or (is_nested and bool(self.version.parsed))

    @cached_property
    def stream(self) -> str:
        """Its code and comments, with the rest of a statement that it opens."""
        if not self.lines:
            return ""
        comments = " ".join(map(self.version.comment_at, self.lines))
        block = self.version.source.outline.block_from(self.lines[-1])
        is_open = self.version.code_at(self.lines[-1]).rstrip().endswith(("(", "[", ",", "="))
        lines = range(self.lines.start, block.stop if is_open else self.lines.stop)
        return stream([*self.version.terms_at(lines), *terms_of(comments)])

    def holds(self, snippet: Snippet) -> bool:
        return stream(snippet.terms) in self.stream


class Target(Struct, frozen=True, eq=False, dict=True):
    finding: Finding
    ask: Ask
    path: str | None  # the first cited file, in the reviewed commit
    sites: tuple[Site, ...]
    is_certain: bool  # every cited file and line was found, and could be no other

    @cached_property
    def versions(self) -> tuple[Version, ...]:
        return tuple(dict.fromkeys(site.version for site in self.sites))

    @cached_property
    def quotes(self) -> tuple[Snippet, ...]:
        """The snippets that stand at a site."""
        sites = self.sites
        return tuple(each for each in self.ask.snippets if any(site.holds(each) for site in sites))

    @cached_property
    def quoted_words(self) -> frozenset[str]:
        return vocabulary(token for quote in self.quotes for token in quote.terms)

    @cached_property
    def faults(self) -> tuple[Snippet, ...]:
        """The quotes that show the fault itself, rather than name its neighbourhood."""
        return tuple(
            quote for quote in self.quotes if quote.stance is Stance.FAULT or is_expression(quote)
        )

    @cached_property
    def remedies(self) -> tuple[Snippet, ...]:
        """The recommended code that is not there yet."""
        recommended = (each for each in self.ask.snippets if each.stance is Stance.REMEDY)
        return tuple(snippet for snippet in recommended if snippet not in self.quotes)

    @cached_property
    def has_expectations(self) -> bool:
        """Whether the finding says enough to know a fix by sight."""
        return bool(self.remedies) or any(not each.is_optional for each in self.ask.concerns)

    @cached_property
    def names(self) -> frozenset[str]:
        """Those that the text shows on their own."""
        return frozenset(each.terms[0] for each in self.ask.snippets if each.is_single)

    @cached_property
    def holders(self) -> frozenset[str]:
        """The names of the definitions that hold the sites."""
        return frozenset(site.name for site in self.sites if site.name)

    @cached_property
    def cited_names(self) -> frozenset[str]:
        narrow = (site for site in self.sites if len(site.lines) <= limits().narrow_citation)
        return frozenset().union(*(names_in(site.version.terms_at(site.lines)) for site in narrow))

    @cached_property
    def cited_members(self) -> frozenset[str]:
        """Of those, the fields: all but what the cited function itself brings in."""
        local: set[str] = set()
        for site in (site for site in self.sites if site.lines):
            function = site.version.function_at(site.lines.start)
            local |= {each.name for each in function.parameters} if function else set()
            local |= {each.name.lstrip("$") for each in site.version.source.bindings(site.scope)}
        return self.cited_names - local

    @cached_property
    def called_nearby(self) -> frozenset[str]:
        """The names that lead up to the cited lines, whose definitions may feed them."""
        above = (
            (site, range(site.scope.start, site.lines.start)) for site in self.sites if site.lines
        )
        return (
            frozenset().union(*(names_in(site.version.terms_at(lines)) for site, lines in above))
            - self.holders
        )

    @cached_property
    def is_on_comment(self) -> bool:
        """Whether it cites nothing but comments, and asks for no code."""
        lines = [(site.version, line) for site in self.sites for line in site.lines]
        return (
            any(version.comment_at(line) for version, line in lines)
            and not any(version.terms[line - 1] for version, line in lines)
            and not self.wants_code
        )

    @cached_property
    def wants_code(self) -> bool:
        return any(concern.needs_code for concern in self.ask.concerns)

    @cached_property
    def is_only_about_comments(self) -> bool:
        return [concern.name for concern in self.ask.concerns] == ["comment"]

    @cached_property
    def is_on_test(self) -> bool:
        return any(site.version.is_test_at(site.lines.start) for site in self.sites)

    def cites(self, version: Version, line: int) -> bool:
        return any(site.version is version and line in site.lines for site in self.sites)

    @cached_property
    def kinds(self) -> frozenset[EditKind]:
        """The kinds of edit that can answer it."""
        kinds = {EditKind.CODE, EditKind.REORDER, *self.ask.kinds}
        if self.is_on_comment or any(map(self._is_in_comment, self.faults)):
            kinds.add(EditKind.COMMENT)
        if any(site.version.is_import_at(line) for site in self.sites for line in site.lines):
            kinds.add(EditKind.IMPORT)
        return frozenset(kinds)

    def _is_in_comment(self, quote: Snippet) -> bool:
        is_in_code = any(version.find(quote.terms) for version in self.versions)
        return not is_in_code and not quote.is_fenced and not self.remedies


def is_expression(snippet: Snippet) -> bool:
    """More than one name, as `a.b`, `a::b`, `name!` and `kebab-case` are."""
    if re.fullmatch(r"[\w.:-]+", snippet.text):
        return False
    terms = snippet.terms
    pairs = zip(terms, ("", *terms), strict=False)
    names = sum(term[-1].isalnum() and previous != "." for term, previous in pairs)
    return names > 1 or (len(terms) > 2 and terms[-1] == "]")


def locate(finding: Finding, files: Mapping[str, Candidates]) -> Target:
    """`files` is keyed by the cited path."""
    ask = read_ask(finding.text)
    sites: list[Site] = []
    path, is_certain = None, bool(finding.locations)
    for location in finding.locations:
        candidates = files[location.path]
        if not candidates.versions:
            is_certain = False
            continue
        version, is_only = choose(candidates.versions, location, ask)
        drift = candidates.drift.get(version.path)
        path = path or (drift.old_path if drift else version.path)
        cited = list(_cited_sites(version, location, drift.hunks if drift else ()))
        is_certain &= is_only and len(cited) == len(location.lines)
        sites += cited or [Site(version)]
    ask = _with_comment_hint(_with_old_code_known(ask, sites), sites)
    return Target(finding, ask, path, (*sites, *_quoted_sites(sites, ask)), is_certain)


def _with_old_code_known(ask: Ask, sites: Sequence[Site]) -> Ask:
    """Fenced lines that are already in the cited function are quoted, not recommended."""
    snippets = (
        replace(snippet, stance=Stance.NEUTRAL)
        if snippet.is_fenced and any(_is_in_scope(snippet, site) for site in sites)
        else snippet
        for snippet in ask.snippets
    )
    return replace(ask, snippets=tuple(snippets))


def _is_in_scope(snippet: Snippet, site: Site) -> bool:
    return any(line in site.scope for line in site.version.find(snippet.terms))


def _with_comment_hint(ask: Ask, sites: Sequence[Site]) -> Ask:
    """A hint at a comment counts, unless code is asked for or the program deals in comments."""
    wants_code = any(concern.needs_code for step in ask.steps for concern in step.concerns)
    if not ask.hints_at_comment or ask.is_about("comment") or wants_code:
        return ask
    if any("comment" in words_in(site.version) for site in sites):
        return ask
    comment = next(concern for concern in concerns() if concern.name == "comment")
    return replace(ask, concerns=(comment, *ask.concerns))


def _cited_sites(version: Version, location: Location, drift: Sequence[Hunk]) -> Iterator[Site]:
    for lines in filter(None, location.lines):
        moved = range(shifted(lines[0], drift), shifted(lines[-1], drift) + 1)
        if found := version.within(moved):
            yield Site(version, found)


def _quoted_sites(sites: Sequence[Site], ask: Ask) -> Iterator[Site]:
    """Reviewers miscount lines, or give none: code that they quote shows what they meant."""
    code = [
        snippet
        for snippet in ask.snippets
        if snippet.stance is Stance.FAULT
        or (snippet.stance is Stance.NEUTRAL and is_expression(snippet))
        # A bare number may be what was observed, and does not outweigh a cited line.
        if not (snippet.text.isdecimal() and any(site.lines for site in sites))
    ]
    if any(site.holds(snippet) for site in sites for snippet in code):
        return
    for version in dict.fromkeys(site.version for site in sites):
        for snippet in code:
            lines = version.find(snippet.terms)
            if len(lines) < limits().common_name:
                yield from (Site(version, range(at, at + 1), is_cited=False) for at in lines)


def scope_at(version: Version, line: int) -> range:
    """The function around the line; in a long one or outside any, its largest short block."""
    outline = version.source.outline
    line = outline.next_code(line)
    function = version.function_at(line)
    if function and len(function.lines) <= limits().scope:
        return function.lines
    scope = range(line, line + 1)
    for opener in chain([line], outline.above(line)):
        block = outline.block_from(opener)
        if len(block) > limits().scope:
            break
        scope = range(block.start, max(block.stop, scope.stop))
    if function:  # what leads up to the block belongs to it
        start = max(line - limits().lead_up, function.lines.start)
        return range(min(start, scope.start), scope.stop)
    return scope
