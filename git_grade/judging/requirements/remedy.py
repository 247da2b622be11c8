"""What the finding recommends is there, and does its work at the cited place."""

from collections.abc import Iterator

from git_grade.findings.ask import Snippet, Stance
from git_grade.findings.terms import is_error, is_name, names_in
from git_grade.judging.requirements.bearing import bearing_effects, is_dead
from git_grade.judging.requirements.check import Check, doubted, flawed, shown, still_open
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    ARITHMETIC,
    LOGIC,
    called,
    calls_of,
    is_before,
    is_inside,
    is_one_of,
    is_pure,
    names_of,
    own,
    own_nodes,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_grade.rules.weights import Signal
from git_shared.code.conditions import NULL, Test
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import stream, terms_of, words_of

_LONGEST_NAME = 4  # parts; longer code in prose is an example, which a fix seldom copies


def check(work: Work) -> Iterator[Check]:
    remedies = work.target.remedies
    absent = [
        each for each in remedies if not (_is_brought(each, work) or _is_mostly_brought(each, work))
    ]
    yield from (_absent(remedy, work) for remedy in absent)
    for remedy in (each for each in remedies if each not in absent):
        is_exact = _is_brought(remedy, work)
        scene = work.scene
        flaw = next(_flaws(remedy, work, scene), None) if scene else None
        yield flaw or shown(
            "recommended", remedy.text if is_exact else _taken(remedy, work), is_exact=is_exact
        )
    yield from _out_of_order(work, work.scene) if work.scene else ()
    # Advice may also ask for more of what is there already.
    for link in work.links:
        quotes = {quote.text for quote in work.target.quotes}
        yield from (
            shown("recommended", text)
            for text in link.subjects(Signal.RECOMMENDED)
            if text in quotes
        )


def _out_of_order(work: Work, scene: Scene) -> Iterator[Check]:
    """The advice says what the new work is to come before, or after."""
    kept = [one for one in scene.after if one not in scene.fresh]
    for word, terms in work.ask.order:
        marks = [
            one
            for one in kept
            if (
                stream(terms) in stream(terms_of(one.text))
                if terms
                else one.kind is StatementKind.LOOP
            )
        ]
        for new in (
            (one for one in scene.came if one.call or one.is_guard) if len(marks) == 1 else ()
        ):
            is_advised = any(map(work.ask.shows, _words_of(new) & work.gained.keys()))
            if word == "before" and is_before(marks[0], new) and not is_inside(marks[0], new):
                yield flawed("too_late", new.text, marks[0].text, new.line)
            elif word == "after" and is_advised and is_before(new, marks[0]):
                yield flawed("too_early", new.text, marks[0].text, new.line)


def passed_over(work: Work) -> str:
    """Code that the finding proposes, if the file did not have it and the fix takes none of it."""
    offers = [each for each in work.ask.snippets if _is_offer(each, work)]
    is_followed = any(work.growth(each.terms) > 0 or _is_taken(each, work) for each in offers)
    return offers[0].text if offers and not is_followed else ""


def _is_offer(snippet: Snippet, work: Work) -> bool:
    is_example = not snippet.is_fenced and len(names_in(snippet.terms)) > _LONGEST_NAME
    # A lone name with a capital may be a product's, or an error's.
    is_proper = snippet.is_single and snippet.text[0].isupper()
    is_last_word = snippet.is_closing and " " not in snippet.text and not is_proper
    is_known = any(version.find(snippet.terms) for version in work.target.versions)
    is_test = words_of(snippet.text)[:1] == ["test"]
    is_symptom = is_error(snippet.text) and not work.ask.steps
    is_offered = (snippet.stance is Stance.REMEDY or is_last_word) and not (is_test or is_symptom)
    return bool(is_offered and names_in(snippet.terms)) and not (is_example or is_known)


def _is_taken(offer: Snippet, work: Work) -> bool:
    """Its last new name came, by itself or as a part of another: `toHashSet` for `Set`."""
    new = [term for term in offer.terms if is_name(term) and term not in work.before]
    parts = words_of(new[-1]) if new else []
    came = (name.lower() if parts[1:] else words_of(name) for name in work.gained)
    return not new or any(all(part in name for part in parts) for name in came)


def _taken(remedy: Snippet, work: Work) -> str:
    return max(sorted(names_in(remedy.terms) & work.gained.keys()), key=len, default=remedy.text)


def _is_brought(remedy: Snippet, work: Work) -> bool:
    """In a formula, the brackets count too."""
    is_formula = sum(term in ARITHMETIC or term in LOGIC for term in remedy.terms) > 1
    is_there = work.growth(remedy.terms) > 0 and not is_formula
    return is_there or any(edit.brings(remedy.text) for edit in work.edits)


def _is_mostly_brought(remedy: Snippet, work: Work) -> bool:
    """Recommended code is seldom taken word for word, but its new names are."""
    site = work.site
    known = site.version.terms_at(site.version.within(site.scope)) if site else ()
    fresh = names_in(remedy.terms).difference(known)
    if not fresh and set(remedy.terms) <= set(work.after) and ARITHMETIC.isdisjoint(remedy.terms):
        fresh = {term for term in remedy.terms if term[0].isdigit()}.difference(work.before)
    return 2 * len(fresh & work.gained.keys()) > len(fresh)


def _absent(remedy: Snippet, work: Work) -> Check:
    # A formula was tried, with its own names and no others, and came out otherwise.
    is_formula = not ARITHMETIC.isdisjoint(remedy.terms) and len(remedy.terms) > 2
    is_tried = names_in(work.gained) <= names_in(remedy.terms) <= set(work.after)
    if is_formula and is_tried and work.is_in_place and not remedy.is_fenced:
        return flawed("suggestion_differs", remedy.text, work.edits[0].new_text.strip())
    return still_open("recommended", remedy.text)


def _flaws(remedy: Snippet, work: Work, scene: Scene) -> Iterator[Check]:
    terms = set(remedy.terms) & work.gained.keys()
    homes = [one for one in scene.fresh if terms & _words_of(one)]
    if not homes or not scene.cited:
        return
    dropped = [one for one in homes if _drops_result(one, terms, work, scene)]
    if dropped == homes:
        yield flawed("result_dropped", remedy.text, line=dropped[0].line)
    for label, value in filter(None, (node.pair for node in own_nodes(homes))):
        is_null = label.text in terms and Test(label, "==", value).against == NULL
        if value and is_null and not (work.ask.says(value.text) or "absent" in work.ask.cases):
            yield doubted("given_null", label.text, line=label.line)
    if scene.is_cited_changed or any(_is_in_place(one, work, scene) for one in homes):
        return
    key = "too_late" if not scene.partner(homes[0]) else "misplaced"
    yield flawed(key, remedy.text, scene.cited[0].text, homes[0].line)


def _words_of(statement: Statement) -> set[str]:
    nodes = own(statement)
    return names_of(nodes) | {node.token for node in nodes if node.is_leaf}


def _drops_result(statement: Statement, names: set[str], work: Work, scene: Scene) -> bool:
    if calls_of(statement, calls().asserts) and not statement.assignment:
        return False
    is_advised = any(called(node) in names for node in calls_of(statement))
    for call in calls_of(statement) if is_advised else ():
        is_named_so = any(
            is_one_of(each, called(call)) for each in (calls().escapes, calls().denies)
        )
        is_taker = any(one.call and one.call.text in call.text for one in scene.cited)
        is_said = work.ask.wants_result and not (is_taker or calls_of(statement, calls().checks))
        is_in_place = bool(call.callee and call.callee.name.endswith("!"))
        is_for_result = is_pure(call) or ((is_named_so or is_said) and not is_in_place)
        if statement.discards(call) and (is_for_result or statement.assignment):
            return True
    return is_dead(statement, scene)


def _is_in_place(home: Statement, work: Work, scene: Scene) -> bool:
    """A new statement has to be in time, and an old one in the flow of the cited code."""
    if old := scene.partner(home):
        counts = [len(one.condition.tests) for one in (old, home) if one.condition]
        is_stricter = home.is_guard and counts[:1] < counts[1:]
        is_named = (work.target.names - work.target.cited_names - work.gained.keys()) & names_of(
            own(home)
        )
        is_next = any(next(one.following(), None) is home for one in scene.standing)
        return (
            bool(is_named)
            or (is_stricter and all(is_before(home, one) for one in scene.standing))
            or (is_next and home.kind.is_exit)
            or any(each.after is home for each in bearing_effects(scene))
        )
    is_check = any(calls_of(home, family) for family in (calls().checks, calls().escapes))
    for cited in scene.standing if is_check or work.ask.wants_first else ():
        if is_before(cited, home) and written_by(cited).isdisjoint(read_by(home)):
            return is_inside(home, cited)
    return True
