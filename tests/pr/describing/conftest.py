import pytest

from git_pr.branch.model import Span
from git_pr.pipeline import compose
from git_pr.rendering import write_headline
from git_pr.stages import Options
from git_shared.git.repository import Repository


class Described:
    """A composition, with each block's fullest text as an attribute. A missing block is empty."""

    def __init__(self, composition):
        self.composition = composition
        self.title = composition.description.title
        self.blocks = {block.name: block for block in composition.description.blocks}
        self.body = "\n\n".join(block.renditions[0] for block in self.blocks.values())

    @property
    def summary(self):
        return write_headline(self.composition.judged).summary

    def __getattr__(self, name):
        return self.blocks[name].renditions[0] if name in self.blocks else ""


@pytest.fixture
def describe(repo):
    """Describes what the checked-out branch adds to `main`."""

    def described(language="en", **options):
        base, head = (repo.git("rev-parse", name) for name in ("main", "HEAD"))
        span = Span("main", repo.git("branch", "--show-current"), base, base, head)
        chosen = Options(language=language, diagram=None, **options)
        return Described(compose(Repository.discover(repo.path), span, chosen))

    return described


@pytest.fixture
def change(repo, describe):
    """Describes one commit that turns the files `before` into the files `after`."""

    def described(before, after, message="Change something", **options):
        repo.commit("Start", before)
        repo.branch("topic")
        repo.commit(message, after)
        return describe(**options)

    return described
