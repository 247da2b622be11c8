"""One run of changed lines."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from git_grade.judging.tokens import STRING, Tokens, names_in, stream, tokenize, vocabulary
from git_grade.judging.version import Version
from git_grade.rules.kind import Kind
from git_grade.rules.weights import limits
from git_shared.code.languages import is_code
from git_shared.place import Place
from git_shared.tables import Pattern

Lines = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Edit:
    """Code and comments are compared apart, so an edit is to one or the other."""

    kind: Kind
    old: Version
    new: Version  # another file, where the code was moved as well
    removed: Lines
    added: Lines
    old_at: int  # the first removed line, or the line that follows an insertion
    new_at: int
    is_to_comment: bool = False
    renames: tuple[tuple[str, str], ...] = ()  # old names and new, which are no change of substance

    @cached_property
    def old_text(self) -> str:
        return "\n".join(self.text_at(self.old, line) for line in self.removed)

    @cached_property
    def new_text(self) -> str:
        return "\n".join(self.text_at(self.new, line) for line in self.added)

    def text_at(self, version: Version, line: int) -> str:
        return version.comment_at(line) if self.is_to_comment else version.code_at(line)

    @cached_property
    def before(self) -> Tokens:
        return tokenize(self.old_text)

    @cached_property
    def after(self) -> Tokens:
        return tokenize(self.new_text)

    @cached_property
    def gained(self) -> Counter[str]:
        return Counter(self.after) - Counter(self.before)

    @cached_property
    def lost(self) -> Counter[str]:
        return Counter(self.before) - Counter(self.after)

    @cached_property
    def words(self) -> frozenset[str]:
        """The words of what came or went."""
        came = vocabulary(token for token in self.after if token in self.gained)
        return came | vocabulary(token for token in self.before if token in self.lost)

    @cached_property
    def new_words(self) -> frozenset[str]:
        """Those that the file did not have, strings aside."""
        return vocabulary(tokenize(re.sub(STRING, " ", self.new_text))) - self.old.words

    @cached_property
    def _streams(self) -> tuple[str, str]:
        tokens = self.after
        if self.kind is not Kind.RENAME:  # a quote survives the renaming of a name in it
            former = {new: old for old, new in self.renames}
            tokens = tuple(former.get(token, token) for token in tokens)
        return stream(self.before), stream(tokens)

    def growth(self, tokens: Tokens) -> int:
        """How many more times the run occurs than it did."""
        before, after = self._streams
        run = stream(tokens)
        return after.count(run) - before.count(run)

    def growth_of(self, pattern: Pattern) -> int:
        """How many more lines match than did."""
        after, before = (
            sum(bool(pattern.search(line)) for line in text.split("\n"))
            for text in (self.new_text, self.old_text)
        )
        return after - before

    @cached_property
    def holder(self) -> str:
        """The name of the definition that it is in."""
        if self.removed:
            found = self.old.definition_at(self.old_at)
        else:
            found = self.new.definition_at(self.new_at)
        return found.name if found else ""

    @cached_property
    def nearby_names(self) -> set[str]:
        reach = limits().beside
        lines = range(self.new_at - reach, max(self.added, default=self.new_at) + reach + 1)
        return names_in([*self.new.tokens_at(self.new.within(lines)), *self.before])

    @property
    def size(self) -> int:
        return max(len(self.removed), len(self.added))

    @cached_property
    def is_to_code(self) -> bool:
        """To a program, as opposed to a comment, a document or a setting."""
        return not self.is_to_comment and is_code(self.new.path)

    @cached_property
    def is_to_test(self) -> bool:
        return self.new.is_test_at(self.new_at) or self.old.is_test_at(self.old_at)

    @property
    def place(self) -> Place:
        return Place(self.new.path, max(1, min(self.new_at, len(self.new.lines))))
