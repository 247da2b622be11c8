"""What every block is written from."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from git_pr.behaviour.model import Behaviour
from git_pr.behaviour.rules import stems
from git_pr.branch.model import Branch
from git_pr.description.choosing import choose_further, choose_leading
from git_pr.description.quoting import Censor, censor_for
from git_pr.description.sentences import Sentences
from git_pr.description.wording import Wording
from git_pr.facts.definitions import Edit
from git_pr.facts.hunks import added_text, removed_text
from git_pr.facts.model import Facts
from git_pr.scoring import ScoredFactor
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff
from git_shared.scoring.rubric import Axis

_LONGEST_READ = 10_000  # characters of one file


class Context(Struct, frozen=True, dict=True):
    branch: Branch
    facts: Facts
    behaviours: list[Behaviour]
    factors: tuple[ScoredFactor, ...]  # all of them, whichever scores are shown
    words: Wording

    @cached_property
    def counted(self) -> list[FileDiff]:
        return [file for file in self.branch.files if file.role.is_counted]

    @cached_property
    def broken(self) -> list[str]:
        """The files in which changed lines do not parse."""
        return [
            file.path
            for file in self.counted
            if file.after and file.change.added_lines.intersection(file.after.broken_lines)
        ]

    @cached_property
    def not_read(self) -> list[str]:
        """Source that gained lines in which no cleanup factor could be looked for."""
        missed = {*self.branch.unread, *self.branch.cut_short, *self.broken}
        grown = (file for file in self.counted if file.change.added_lines)
        return [file.path for file in grown if file.role is Role.SOURCE and file.path in missed]

    @cached_property
    def censor(self) -> Censor:
        return censor_for(self.branch, self.factors)

    @cached_property
    def changed_words(self) -> set[str]:
        """The stems of those in the changed lines and their files' paths."""
        texts = (f"{one.path} {added_text(one)} {removed_text(one)}" for one in self.counted)
        return stems(" ".join({word for text in texts for word in text[:_LONGEST_READ].split()}))

    @cached_property
    def leading(self) -> list[Behaviour]:
        """Those that the overview tells."""
        return choose_leading(self.behaviours)

    @cached_property
    def further(self) -> list[Behaviour]:
        """Those that the details tell."""
        return choose_further(self.behaviours, self.leading)

    @cached_property
    def sentences(self) -> Sentences:
        return Sentences(self.words, self.censor)

    @cached_property
    def is_routine(self) -> bool:
        """Whether only its size was scored."""
        return all(one.axis is Axis.INFLUENCE and one.id != "call_sites" for one in self.factors)

    @cached_property
    def schema_files(self) -> list[str]:
        """Such as `schema.rb`, which says again what the migrations do."""
        evidence = (item for factor in self.factors for item in factor.evidence)
        return [item.path for item in evidence if item.kind == "schema_file"]

    def edits_in(self, file: FileDiff) -> list[Edit]:
        return self._edits_by_path.get(file.path, [])

    @cached_property
    def _edits_by_path(self) -> dict[str, list[Edit]]:
        edits: dict[str, list[Edit]] = {}
        for edit in self.facts.edits:
            edits.setdefault(edit.file.path, []).append(edit)
        return edits


def line_counts(files: Iterable[FileDiff]) -> str:
    """`+12 −3`, without a side that is zero."""
    changes = [file.change for file in files]
    added, removed = sum(c.additions for c in changes), sum(c.deletions for c in changes)
    sides = [f"+{added:,}"] * bool(added) + [f"−{removed:,}"] * bool(removed)
    return " ".join(sides) or "±0"
