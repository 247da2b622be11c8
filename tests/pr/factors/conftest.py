import pytest

from git_pr.factors.detect import detect_factors
from git_pr.facts.model import Facts
from tests.support.branches import branch_of


@pytest.fixture
def evidence(repo):
    """The evidence for one factor in a branch that turns `before` into `after`."""

    def find(factor, before, after, *, message="Change it", **options):
        factors = detect_factors(Facts(branch_of(repo, before, after, message=message)), **options)
        return next((one.evidence for one in factors if one.id == factor), ())

    return find


@pytest.fixture
def verdict(evidence):
    """The surest evidence as its tag, kind and subject; None if there is none."""

    def find(*args, **options):
        found = evidence(*args, **options)
        return (
            f"{found[0].confidence.tag} {found[0].kind} {found[0].subject}".strip()
            if found
            else None
        )

    return find
