"""Changes that belong in different pull requests."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from git_pr.factors.factor import Evidence
from git_pr.facts.history import without_prefix
from git_pr.facts.manifests import is_manifest
from git_pr.facts.model import Facts
from git_pr.facts.scope import first_line, is_edited, sources
from git_shared.code.words import words_of
from git_shared.confidence import Confidence
from git_shared.redaction import redact
from git_shared.tables import AnyCasePattern, Pattern, Rules, Table, Words

_STEM = 5  # letters by which two words are one
_MOST_COMMITS = 100  # that are sorted into strands


class _Rules(Rules):
    conventional: Pattern
    purposes: Words
    housekeeping: Words
    tidying: AnyCasePattern
    least_scopes: int
    listing: Pattern
    accompanying: AnyCasePattern
    admission: AnyCasePattern
    common_words: Words
    least_reformatted_files: int
    least_reformatted_lines: int
    about_upkeep: AnyCasePattern


_rules = Table(__file__, _Rules)


class _Strand(Struct):
    """Commits that share a file, a changed name or a word of their subjects."""

    subject: str
    ties: set[str]
    has_code: bool


def mixed_changes(facts: Facts) -> Iterator[Evidence]:
    subjects = [commit.subject for commit in facts.branch.commits if not commit.is_merge]
    yield from _mixed_types(subjects)
    if not all(map(_rules().about_upkeep.search, subjects)):
        yield from _reformatting(facts)
    if sources(facts.branch) and sum(file.role.is_counted for file in facts.branch.files) > 1:
        yield from _announced(facts)
        yield from _strands(facts)


def _mixed_types(subjects: Sequence[str]) -> Iterator[Evidence]:
    rules = _rules()
    headers = filter(None, map(rules.conventional.match, subjects))
    typed = [(header[1].lower(), header[2]) for header in headers]
    types = {kind for kind, _ in typed}
    if any(map(rules.tidying.match, subjects)):
        types.add("style")
    scopes = {scope for kind, scope in typed if scope and kind in rules.purposes}
    if types & rules.purposes and types & rules.housekeeping:
        mixture = ", ".join(sorted(types & (rules.purposes | rules.housekeeping)))
        yield Evidence("", 0, Confidence.INFERRED, "mixed_commits", mixture)
    elif len(scopes) >= rules.least_scopes:
        yield Evidence("", 0, Confidence.SPECULATIVE, "mixed_commits", ", ".join(sorted(scopes)))


def _reformatting(facts: Facts) -> Iterator[Evidence]:
    rules, files = _rules(), sources(facts.branch)
    reformatted = [file for file in files if file.is_only_laid_out]
    is_large = (
        len(reformatted) >= rules.least_reformatted_files
        or sum(file.change.additions for file in reformatted) >= rules.least_reformatted_lines
    )
    if is_large and any(map(is_edited, files)):
        for file in reformatted:
            line, count = first_line(file), len(reformatted)
            yield Evidence(file.path, line, Confidence.INFERRED, "reformatting", count=count)


def _announced(facts: Facts) -> Iterator[Evidence]:
    rules = _rules()
    for commit in (commit for commit in facts.branch.commits if not commit.is_merge):
        items = rules.listing.compiled.split(without_prefix(commit.subject))
        own = [item for item in items if " " in item and not rules.accompanying.search(item)]
        is_list = len(own) > 1 and _stems(own[0]).isdisjoint(_stems(own[-1]))
        if is_list or rules.admission.search(f"{commit.subject}\n{commit.body}"):
            yield Evidence("", 0, Confidence.INFERRED, "several_changes", redact(commit.subject))


def _strands(facts: Facts) -> Iterator[Evidence]:
    code = {file.path for file in sources(facts.branch) if not is_manifest(file.path)}
    messages = facts.messages
    if not facts.branch.touched or not 1 < len(messages) <= _MOST_COMMITS:
        return
    links = _links(facts, code)
    strands: list[_Strand] = []
    for message in messages:
        paths = facts.branch.touched.get(message.commit.id, set())
        ties = {*paths, *_stems(message.commit.subject)}
        ties.update(other for path in paths for other in links.get(path, ()))
        has_code = message.intent != "support" and not code.isdisjoint(paths)
        strand = _Strand(message.commit.subject, ties, has_code)
        for other in [one for one in strands if one.ties & ties]:
            strands.remove(other)
            strand = _Strand(
                other.subject, other.ties | strand.ties, other.has_code or strand.has_code
            )
        strands.append(strand)
    apart = [strand for strand in strands if strand.has_code]
    for strand in apart if len(apart) > 1 else ():
        yield Evidence("", 0, Confidence.INFERRED, "separate_work", redact(strand.subject))


def _links(facts: Facts, code: set[str]) -> dict[str, set[str]]:
    """For each changed file, those that name a definition which changed in it."""
    mentions = facts.branch.mentions
    return {
        file.path: code
        & {at.path for one in file.symbols for at in mentions.get(one.symbol.name, ())}
        for file in sources(facts.branch)
    }


def _stems(text: str) -> set[str]:
    words = (word for word in words_of(text) if len(word) > 2 and not word.isdigit())
    return {word.removesuffix("s")[:_STEM] for word in words if word not in _rules().common_words}
