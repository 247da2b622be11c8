"""A verdict for each finding, and the fixes that nobody asked for."""

from collections.abc import Mapping, Sequence

from git_grade.explaining.judgement import judgement_of, proactive_fix_of
from git_grade.findings.finding import Finding
from git_grade.findings.target import Candidates, locate
from git_grade.fixes import Fixes
from git_grade.judging.assignment import link_all, loose_edits
from git_grade.judging.gather import gather
from git_grade.judging.harms.blame import find_regressions
from git_grade.judging.outcome import Outcome, decide
from git_grade.judging.proactive import find_extras
from git_grade.judging.revision import Revision
from git_grade.judging.work import works_of
from git_grade.rules.weights import Closeness
from git_grade.verdicts import Judgement, ProactiveFix
from git_shared.git.repository import Repository


def judge_findings(
    repo: Repository, findings: Sequence[Finding], fixes: Mapping[str, Fixes]
) -> tuple[tuple[Judgement, ...], tuple[ProactiveFix, ...]]:
    """One judgement for each finding, in order. `fixes` is keyed by the reviewed commit."""
    rounds = []
    for commit in dict.fromkeys(finding.reviewed for finding in findings):
        group = [finding for finding in findings if finding.reviewed == commit]
        revision, files = gather(repo, group, fixes[commit])
        rounds.append((revision, weigh(group, files, revision)))
    judged = {
        outcome.target.finding: judgement_of(outcome, revision)
        for revision, outcomes in rounds
        for outcome in outcomes
    }
    return tuple(judged[finding] for finding in findings), _proactive_fixes(rounds)


def weigh(
    findings: Sequence[Finding], files: Mapping[str, Candidates], revision: Revision
) -> list[Outcome]:
    targets = [locate(finding, files) for finding in findings]
    links = link_all(targets, revision)
    works = works_of(links, revision)
    loose = loose_edits(links, revision)
    regressions = find_regressions(works, links, revision)
    return [decide(one, links[one.target], regressions.get(one.target), loose) for one in works]


def _proactive_fixes(rounds: Sequence[tuple[Revision, list[Outcome]]]) -> tuple[ProactiveFix, ...]:
    if not rounds:
        return ()
    explained = {
        link.edit.place
        for _, outcomes in rounds
        for outcome in outcomes
        for link in outcome.links
        if link.is_fix or link.closeness >= Closeness.BESIDE
    }
    # What came before the last round of review is the pull request's own work.
    latest = min((revision for revision, _ in rounds), key=lambda revision: len(revision.edits))
    return tuple(map(proactive_fix_of, find_extras(latest, explained)))
