"""An edit, by the terms and words with which a finding may speak of it."""

import re
from collections import Counter
from functools import cached_property

from msgspec.structs import astuple

from git_grade.findings.terms import names_in, vocabulary, words_in
from git_grade.rules.weights import limits
from git_shared.code.tokens import STRING, lex, texts_of
from git_shared.code.words import Terms, stream, terms_of
from git_shared.diff.edit import Edit, EditKind
from git_shared.tables import Pattern


class Exchange:
    """Terms that gave way to others."""

    __slots__ = ()

    @cached_property
    def before(self) -> Terms:
        raise NotImplementedError

    @cached_property
    def after(self) -> Terms:
        raise NotImplementedError

    @cached_property
    def gained(self) -> Counter[str]:
        return Counter(self.after) - Counter(self.before)

    @cached_property
    def lost(self) -> Counter[str]:
        return Counter(self.before) - Counter(self.after)


class FixEdit(Edit, Exchange, frozen=True, eq=False, dict=True):
    @classmethod
    def of(cls, edit: Edit) -> "FixEdit":
        return cls(*astuple(edit))

    @cached_property
    def before(self) -> Terms:
        return terms_of(self.old_text)

    @cached_property
    def after(self) -> Terms:
        return terms_of(self.new_text)

    @cached_property
    def words(self) -> frozenset[str]:
        """The words of what came or went."""
        came = vocabulary(term for term in self.after if term in self.gained)
        return came | vocabulary(term for term in self.before if term in self.lost)

    @cached_property
    def new_words(self) -> frozenset[str]:
        """Those that the file did not have, strings aside."""
        return vocabulary(terms_of(re.sub(STRING, " ", self.new_text))) - words_in(self.old)

    @cached_property
    def _streams(self) -> tuple[str, str]:
        terms = self.after
        if self.kind is not EditKind.RENAME:  # a quote survives the renaming of a name in it
            former = {new: old for old, new in self.renames}
            terms = tuple(former.get(term, term) for term in terms)
        return stream(self.before), stream(terms)

    def growth(self, terms: Terms) -> int:
        """How many more times the run occurs than it did."""
        before, after = self._streams
        run = stream(terms)
        return after.count(run) - before.count(run)

    def brings(self, code: str) -> bool:
        """Whether it has that code more often now, to the last bracket and quoted comma."""
        run, before, after = (
            stream(texts_of(lex(text))) for text in (code, self.old_text, self.new_text)
        )
        return bool(run) and after.count(run) > before.count(run)

    def growth_of(self, pattern: Pattern) -> int:
        """How many more lines match than did."""
        after, before = (
            sum(bool(pattern.search(line)) for line in text.split("\n"))
            for text in (self.new_text, self.old_text)
        )
        return after - before

    @cached_property
    def owner(self) -> str:
        """The type whose member it is in."""
        found = self.new.source.enclosing(self.added[-1]) if self.added else None
        return found.owner if found else ""

    @cached_property
    def nearby_names(self) -> set[str]:
        reach = limits().beside
        lines = range(self.new_at - reach, max(self.added, default=self.new_at) + reach + 1)
        return names_in([*self.new.terms_at(self.new.within(lines)), *self.before])
