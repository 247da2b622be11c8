"""Every factor that a branch shows."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from git_pr.factors import algorithms, concurrency, history, influence, mixture
from git_pr.factors.cleanup import dead_code, design, duplicates, helpers, naming, smells
from git_pr.factors.factor import Evidence, Factor
from git_pr.factors.risk import database, interfaces, production, secrets, subjects
from git_pr.facts.model import Facts

MOST_EVIDENCE = 50
# These wait for the search of the tree, so the others run first. The first has most to do before.
_WAITING = (
    *("duplicate_block", "external_api", "api_signature", "call_sites", "mixed_changes"),
    *("reinvented_helper", "dead_code", "naming_drift", "over_abstraction"),
)


def detect_factors(
    facts: Facts, *, shared_paths: Sequence[str] | None = None
) -> tuple[Factor, ...]:
    """In the rubric's order. `shared_paths` holds gitignore globs in place of the usual folders."""
    detectors: dict[str, Callable[[Facts], Iterable[Evidence]]] = {
        "db_migration": database.migrations,
        "auth": partial(subjects.touching, "auth"),
        "api_signature": interfaces.broken_interfaces,
        "secrets": secrets.secrets,
        "external_api": interfaces.integrations,
        "deletion": database.deletions,
        "payment": partial(subjects.touching, "payment"),
        "prod_config": production.production_settings,
        "files_changed": influence.files_changed,
        "lines_changed": influence.lines_changed,
        "shared_module": partial(influence.shared_modules, globs=shared_paths),
        "call_sites": influence.call_sites,
        "concurrency": concurrency.concurrency,
        "algorithm": algorithms.algorithms,
        "mixed_changes": mixture.mixed_changes,
        "noisy_commits": history.noisy_commits,
        "reinvented_helper": helpers.reinvented_helpers,
        "duplicate_block": duplicates.duplicate_blocks,
        "inefficient": partial(smells.new_smells, "inefficient"),
        "dead_code": dead_code.dead_code,
        "magic_value": smells.magic_values,
        "naming_drift": naming.naming_drift,
        "over_abstraction": design.over_abstraction,
        "tight_coupling": design.tight_coupling,
    }
    order = [*(name for name in detectors if name not in _WAITING), *_WAITING]
    found = {name: _surest(detectors[name](facts)) for name in order}
    return tuple(Factor(name, found[name]) for name in detectors if found[name])


def _surest(evidence: Iterable[Evidence]) -> tuple[Evidence, ...]:
    ranked = sorted(dict.fromkeys(evidence), key=lambda one: one.confidence.doubt)
    return tuple(ranked[:MOST_EVIDENCE])
