"""What the finding recommends is there, and does its work at the cited place."""

from collections.abc import Iterator

from git_grade.findings.ask import Snippet
from git_grade.findings.terms import names_in
from git_grade.judging.requirements.check import Check, flawed, shown, still_open
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    called,
    calls_of,
    is_before,
    is_one_of,
    names_of,
    own,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_grade.rules.weights import Signal
from git_shared.code.statements import Statement, StatementKind

_UNITS = (0.001, 1, 60, 1000, 1024)  # by which one value may be written as another


def check(work: Work) -> Iterator[Check]:
    remedies = work.target.remedies
    absent = [
        each for each in remedies if not (_is_brought(each, work) or _is_mostly_brought(each, work))
    ]
    yield from (_absent(remedy, work) for remedy in absent)
    is_new_absent = work.is_focused and any(not _is_known(each, work) for each in absent)
    for remedy in (each for each in remedies if each not in absent):
        if is_new_absent and remedy.is_single and _is_known(remedy, work):
            continue  # only a thing that the recommended code was to be given
        is_exact = _is_brought(remedy, work)
        scene = work.scene
        flaw = next(_flaws(remedy, work, scene), None) if scene else None
        flaw = flaw or _hollow(remedy, work) or _astray(remedy, work)
        yield flaw or shown(
            "recommended", remedy.text if is_exact else _taken(remedy, work), is_exact=is_exact
        )
    # Advice may also ask for more of what is there already.
    for link in work.links:
        quotes = {quote.text for quote in work.target.quotes}
        yield from (
            shown("recommended", text)
            for text in link.subjects(Signal.RECOMMENDED)
            if text in quotes
        )


def _taken(remedy: Snippet, work: Work) -> str:
    return max(sorted(names_in(remedy.terms) & work.gained.keys()), key=len)


def _is_known(remedy: Snippet, work: Work) -> bool:
    return any(version.find(remedy.terms) for version in work.target.versions)


def _hollow(remedy: Snippet, work: Work) -> Check | None:
    """The function that was asked for is there, but only hands on what it is given."""
    body = work.body_of(remedy.terms[0]) if remedy.is_single else []
    value = body[0].value if len(body) == 1 else None
    if value and (
        (value.is_leaf and not value.is_literal) or value.text.startswith(("super", "base."))
    ):
        return flawed("hollow", remedy.text, body[0].text)
    return None


def _astray(remedy: Snippet, work: Work) -> Check | None:
    """In another function, it went into a call from which nothing reaches the cited code."""
    for edit in work.edits if work.is_afar else ():
        is_kept = edit.removed and edit.size == 1 and {"=", "return", ":="}.isdisjoint(edit.after)
        is_statement = (
            edit.new.function_at(edit.new_at) and not edit.new.parsed.rules.flow.returns_last_value
            if edit.new.parsed
            else False
        )
        if is_kept and is_statement and work.target.holders.isdisjoint(edit.after) and work.site:
            return flawed(
                "misplaced", remedy.text, work.site.version.code_at(work.site.lines.start)
            )
    return None


def _is_brought(remedy: Snippet, work: Work) -> bool:
    return work.growth(remedy.terms) > 0 or any(edit.brings(remedy.text) for edit in work.edits)


def _is_mostly_brought(remedy: Snippet, work: Work) -> bool:
    """Recommended code is seldom taken word for word, but its new names are."""
    site = work.site
    known = site.version.terms_at(site.version.within(site.scope)) if site else ()
    fresh = names_in(remedy.terms).difference(known)
    return 2 * len(fresh & work.gained.keys()) > len(fresh)


def _absent(remedy: Snippet, work: Work) -> Check:
    """A number that was asked for is not answered by another."""
    wanted = _number(remedy.terms[0]) if remedy.is_single else None
    given = {term: value for term in work.gained if (value := _number(term)) is not None}
    is_fixed = given and not work.ask.offers_choice and remedy.terms[0] not in work.after
    if wanted and is_fixed and all(value / wanted not in _UNITS for value in given.values()):
        return flawed("other_value", remedy.text, next(iter(given)))
    return still_open("recommended", remedy.text)


def _number(term: str) -> float | None:
    try:
        return (
            int(term, 0) if term[:2].lower() in ("0x", "0o", "0b") else float(term.rstrip("LlFf"))
        )
    except ValueError:
        return None


def _flaws(remedy: Snippet, work: Work, scene: Scene) -> Iterator[Check]:
    terms = set(remedy.terms) & work.gained.keys()
    homes = [one for one in scene.fresh if terms & _words_of(one)]
    if not homes or not scene.cited:
        return
    idle = [one for one in homes if _is_only_named(one, remedy)]
    if idle == homes:
        yield flawed("not_called", remedy.text, line=idle[0].line)
    dropped = [one for one in homes if _drops_result(one, terms, scene)]
    if dropped == homes:
        yield flawed("result_dropped", remedy.text, line=dropped[0].line)
    if scene.is_cited_changed or any(_bears_on_cited(one, work, scene) for one in homes):
        return
    key = "too_late" if not scene.partner(homes[0]) else "misplaced"
    yield flawed(key, remedy.text, scene.cited[0].text, homes[0].line)


def _is_only_named(statement: Statement, remedy: Snippet) -> bool:
    """A function without its brackets, or an error that is made and dropped."""
    if statement.kind is not StatementKind.PLAIN or statement.assignment or statement.is_last_value:
        return False
    if statement.call:
        name = called(statement.call)
        return (
            name in remedy.terms
            and name.endswith(("Error", "Exception"))
            and "." not in statement.text.partition("(")[0]
        )
    return remedy.text.endswith("()") and "(" not in statement.text


def _words_of(statement: Statement) -> set[str]:
    nodes = own(statement)
    return names_of(nodes) | {node.token for node in nodes if node.is_leaf}


def _drops_result(statement: Statement, names: set[str], scene: Scene) -> bool:
    if calls_of(statement, calls().asserts) and not statement.assignment:
        return False
    is_advised = any(called(node) in names for node in calls_of(statement))
    for call in calls_of(statement) if is_advised else ():
        families = (calls().computes, calls().escapes, calls().denies)
        is_in_place = bool(call.callee and call.callee.name.endswith("!"))
        is_pure = not is_in_place and any(is_one_of(each, called(call)) for each in families)
        if statement.discards(call) and (is_pure or statement.assignment):
            return True
    written = written_by(statement)
    if statement.assignment and statement.assignment[0].text == "_":
        return True
    is_local = statement.assignment and statement.assignment[0].is_leaf and not statement.children
    if not is_local or not written or not written <= {*map(str, scene.matching.new.locals)}:
        return False
    is_in_loop = any(above.kind is StatementKind.LOOP for above in statement.ancestors())
    later = (one for one in scene.after if is_in_loop or is_before(statement, one))
    return not any(written & names_of(own(one)) for one in later if one is not statement)


def _bears_on_cited(statement: Statement, work: Work, scene: Scene) -> bool:
    """Whether it feeds, holds or takes from the cited statement, or is new and in time."""
    for cited in scene.standing:
        is_early = is_before(statement, cited)
        if statement in cited.ancestors() or cited in statement.ancestors():
            return True
        is_for_output = not scene.partner(statement) or work.ask.is_about(
            "injection", "guard", "failure", "errors"
        )
        if (is_for_output and written_by(cited) & read_by(statement)) or (
            is_early and written_by(statement) & scene.inputs
        ):
            return True
        is_check = any(calls_of(statement, family) for family in (calls().checks, calls().escapes))
        between = (
            one for one in scene.after if is_before(cited, one) and is_before(one, statement)
        )
        is_far = statement.parent is not cited.parent and any(
            scene.partner(one) and one.call for one in between
        )
        is_late = is_check or work.ask.wants_first or (is_far and not work.ask.wants_last)
        if not scene.partner(statement) and (is_early or not is_late):
            return True
    return not scene.standing or not names_of(own(statement)).isdisjoint(_named(work, scene))


def _named(work: Work, scene: Scene) -> set[str]:
    """What the finding names apart from the cited statement, which may be where the fix goes."""
    cited = set().union(*(names_of(own(one)) for one in scene.cited))
    remedies = {term for each in work.target.remedies for term in each.terms}
    return set(work.target.names) - cited - remedies
