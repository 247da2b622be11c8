"""How near an edit is to what a finding cites."""

from itertools import pairwise
from pathlib import PurePosixPath
from posixpath import dirname

from git_grade.findings.paths import is_named
from git_grade.findings.target import Site, Target
from git_grade.judging.edit import FixEdit
from git_grade.rules.syntax import patterns
from git_grade.rules.weights import Closeness, limits
from git_shared.code.roles import Role
from git_shared.code.words import words_of
from git_shared.diff.edit import EditKind


def closeness_to(target: Target, edit: FixEdit) -> Closeness:
    if edit.kind is EditKind.FILE:
        return Closeness.CITED if _is_about_file(target, edit) else Closeness.ELSEWHERE
    if edit.old not in target.versions:
        if _tests_cited_file(target, edit):
            return Closeness.SCOPE
        is_connected = not target.sites or _is_connected(target, edit)
        return Closeness.CONNECTED if is_connected else Closeness.ELSEWHERE
    nearest = max(closeness_to_site(site, edit) for site in target.sites)
    if edit.holder in target.names:
        # In a file cited without lines, a function's name is the citation.
        is_whole = any(site.version is edit.old and not site.lines for site in target.sites)
        is_cited = is_whole and edit.holder in edit.old.function_names
        return max(nearest, Closeness.WITHIN if is_cited else Closeness.SCOPE)
    if nearest > Closeness.FILE:
        return nearest
    return Closeness.CONNECTED if _is_connected(target, edit) else nearest


def closeness_to_site(site: Site, edit: FixEdit) -> Closeness:
    if edit.old is not site.version:
        return Closeness.ELSEWHERE
    if not site.lines:
        return Closeness.SCOPE
    is_inserted = not edit.removed and site.lines.start < edit.old_at < site.lines.stop
    if is_inserted or any(line in site.lines for line in edit.removed):
        is_narrow = len(site.lines) <= limits().narrow_citation
        return Closeness.CITED if is_narrow else Closeness.WITHIN
    ends = sorted((edit.old_at, edit.new_at))
    is_across = edit.kind is EditKind.REORDER and ends[0] <= site.lines.start <= ends[1]
    if is_across and edit.holder == site.name and not _is_in(site.scope, edit):
        return Closeness.BESIDE
    if not _is_in(site.scope, edit):
        # What follows a block's last line, or stands above a lone line, may still be meant for it.
        entered = edit.new.source.enclosing(edit.added[-1]) if edit.added else None
        is_loose = len(site.scope) == 1 or site.name in (edit.holder, entered and entered.name)
        is_near = is_loose and _gap(site.lines, edit) <= limits().beside
        return Closeness.BESIDE if is_near else Closeness.FILE
    return Closeness.BESIDE if _gap(site.lines, edit) <= limits().beside else Closeness.SCOPE


def _is_in(scope: range, edit: FixEdit) -> bool:
    if any(line in scope for line in edit.removed) or scope.start <= edit.old_at < scope.stop:
        return True
    return edit.is_to_comment and edit.old_at < scope.start and _gap(scope, edit) == 0


def _gap(lines: range, edit: FixEdit) -> int:
    """The lines of code between them."""
    if edit.old_at >= lines.stop:
        return edit.old.source.outline.lines_between(lines.stop, edit.old_at)
    end = edit.removed[-1] + 1 if edit.removed else edit.old_at
    return max(0, edit.old.source.outline.lines_between(end, lines.start))


def _is_about_file(target: Target, edit: FixEdit) -> bool:
    is_cited_whole = any(site.version is edit.old and not site.lines for site in target.sites)
    names = target.ask.paths | {location.path for location in target.finding.locations}
    if edit.old.path == edit.new.path:
        return is_cited_whole or (not target.sites and is_named(edit.new.path, names))
    is_asked_for = is_named(edit.new.path, names) and not is_named(edit.old.path, names)
    is_in_text = is_cited_whole and target.ask.is_about("moving", "naming")
    return is_asked_for or (is_in_text and not target.quotes)


def _tests_cited_file(target: Target, edit: FixEdit) -> bool:
    """Tests were asked for a file as a whole, and this one asserts in a file named after it."""
    if not (edit.is_to_test and target.ask.is_about("test")):
        return False
    stems = (PurePosixPath(site.version.path).stem for site in target.sites if not site.lines)
    own = set(words_of(edit.new.path))
    is_namesake = any(own.issuperset(words_of(stem)) for stem in stems)
    return is_namesake and edit.growth_of(patterns().assertion) > 0


def _is_connected(target: Target, edit: FixEdit) -> bool:
    """Whether it is to a callee, caller, test or migration of the code, or a file in the text."""
    if edit.holder in target.cited_names or not edit.nearby_names.isdisjoint(target.holders):
        return True
    if edit.owner in target.cited_names and edit.old not in target.versions and not edit.removed:
        return True
    if edit.holder in target.called_nearby or _sets_cited_member(target, edit):
        return True
    if edit.new.role is Role.MIGRATION and not target.cited_names.isdisjoint(edit.gained):
        return True
    paths = target.ask.paths
    return edit.old not in target.versions and is_named(edit.new.path, paths)


def _sets_cited_member(target: Target, edit: FixEdit) -> bool:
    """Whether it gives a value to a field that the cited lines use, as a constructor would."""
    folders = {dirname(version.path) for version in target.versions}
    if edit.kind is not EditKind.CODE or dirname(edit.old.path) not in folders:
        return False
    shared, is_here = target.cited_members.intersection(edit.gained), edit.old in target.versions
    pairs = list(pairwise(edit.after))
    is_used = any(mark in (".", "[") and name in shared for name, mark in pairs)
    is_in_old = is_here and edit.holder in edit.old.function_names
    if not edit.removed and (len(shared) > 1 or (is_used and is_in_old)):
        return edit.size <= limits().small_fix  # as when it undoes what they do
    members = target.cited_members if is_here else shared
    is_own = is_here or (edit.size <= limits().small_fix and not edit.is_to_test)
    marks = ("=", ":", "[") if is_here and "] =" in edit.new_text else ("=", ":")
    return is_own and any(mark in marks and name in members for name, mark in pairs)
