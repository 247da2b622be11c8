"""Saying what still stands, and what was done instead of a fix."""

from git_grade.explaining.changes import key_lines, topic_of
from git_grade.explaining.phrases import Quoter, holder_of, is_quotable, listed, say
from git_grade.findings.target import Site, Target
from git_grade.judging.links import Link
from git_grade.judging.outcome import Outcome
from git_grade.judging.revision import Revision
from git_grade.rules.weights import Closeness, Signal
from git_shared.diff.edit import EditKind
from git_shared.markdown import code


def describe_miss(outcome: Outcome, revision: Revision, quote: Quoter) -> str:
    target = outcome.target
    if not target.sites:
        if not revision.edits:
            return say("standing.no_edits")
        cited = target.finding.locations
        if cited:
            return say("standing.not_found", path=code(cited[0].path))
        return say("standing.nowhere")
    site = main_site(target)
    if not site.lines:
        is_edited = revision.file_of(site.version) is not None
        standing = say(f"standing.file{'_edited' * is_edited}", path=code(site.version.path))
    else:
        standing = _standing(site, target, revision, quote)
    attempt = nearest_attempt(outcome)
    if attempt and (site.lines or not attempt.can_fix):
        return standing + _instead(attempt, quote)
    file = revision.file_of(site.version)
    if file and file.new.exists and file.old.path != file.new.path:
        return standing + say("instead.file")
    return standing + _lacking(target, quote)


def what_to_do(target: Target, quote: Quoter) -> str:
    """In the finding's own words, where it has an instruction."""
    if target.ask.suggestion is not None:
        return say("to_do.suggestion")
    if target.ask.steps and not quote.hides_values:
        return say("to_do.steps", steps=listed([quote(step.text) for step in target.ask.steps[:2]]))
    return say("to_do.all")


def main_site(target: Target) -> Site:
    """The first that shows the fault, or else the first with lines."""
    return max(
        target.sites, key=lambda site: (any(map(site.holds, target.faults)), bool(site.lines))
    )


def nearest_attempt(outcome: Outcome) -> Link | None:
    """The edit that a reader would most likely take for the fix."""
    has_lines = any(site.lines for site in outcome.target.sites)
    attempts = [
        link
        for link in outcome.links
        if link.closeness >= Closeness.BESIDE
        or (link.is_telling and not link.can_fix)
        or (has_lines and link.closeness is Closeness.SCOPE and link.edit.kind is EditKind.EXCUSE)
    ]
    return max(attempts, key=lambda link: (link.can_fix, link.points), default=None)


def _standing(site: Site, target: Target, revision: Revision, quote: Quoter) -> str:
    old = site.version
    line = next((each for each in site.lines if old.terms[each - 1]), site.lines.start)
    faults = [(fault, at) for fault in target.faults for at in old.find(fault.terms)]
    fault, line = next((found for found in faults if found[1] in site.lines), (None, line))
    new, new_line = revision.diff.follow(old, line)
    at = holder_of(new, new_line)
    edits = (edit for edit in revision.edits_in(old) if edit.kind is EditKind.CODE)
    edited = [edit for edit in edits if any(each in site.lines for each in edit.removed)]
    is_shown = is_quotable(old) and bool(new.lines)
    is_there = fault and new.find(fault.terms) and all(e.growth(fault.terms) >= 0 for e in edited)
    if fault and is_there and is_shown and not quote.hides_values:
        return say("standing.quote", code=quote(fault.text), where=at)
    if edited or not new.lines:
        return say("standing.edited", where=at)
    text = old.code_at(line).strip() or old.comment_at(line)
    if len(site.lines) == 1 and is_shown and len(text) > 2 and not quote.hides_values:
        return say("standing.line", code=quote(text), where=at)
    return say("standing.lines", where=at)


def _instead(link: Link, quote: Quoter) -> str:
    edit = link.edit
    if link.can_fix:
        rivals = link.subjects(Signal.RIVAL)
        return say("instead.rival", n=rivals[0]) if rivals else say("instead.unrelated")
    if edit.kind is EditKind.RENAME:
        old, new = edit.renames[0]
        return say("instead.rename", old=code(old), new=code(new))
    if edit.kind in link.target.kinds:
        return say("instead.aside")
    line = key_lines(edit, topic_of(link))[1] if edit.kind is EditKind.EXCUSE else edit.new_at
    text = edit.text_at(edit.new, line) if line in edit.added and line else ""
    return say(f"instead.{edit.kind}", new=quote.of(edit.new, text))


def _lacking(target: Target, quote: Quoter) -> str:
    absent = [
        snippet
        for snippet in target.remedies
        if not any(version.find(snippet.terms) for version in target.versions)
    ]
    if absent and not quote.hides_values:
        return say("instead.lacks_code", code=quote(absent[0].text))
    return ""
