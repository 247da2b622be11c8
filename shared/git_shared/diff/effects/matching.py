"""Which statement of a definition became which."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from git_shared.code.statements import Statement, StatementKind, call_in
from git_shared.diff.effects.expressions import Comparer
from git_shared.diff.effects.side import Side
from git_shared.diff.runs import likeness, runs_of

Kind = StatementKind

# How alike two statements must be: alone in one place, near each other, or anywhere.
_IN_PLACE, _NEAR, _AFAR = 0.3, 0.5, 0.75
_SAME_SUBJECT = 0.7  # two that call the same, or assign to the same
_MOST_COMPARED = 2500  # pairs, at once


class Matching:
    """Siblings are matched first, from the top down; then what is left, wherever it stands."""

    def __init__(self, old: Side, new: Side) -> None:
        self.old, self.new, self.comparer = old, new, Comparer(old, new)
        self.partners: dict[Statement, Statement] = {}  # both ways
        self.reordered: list[Statement] = []  # old ones
        self._surplus = Counter(map(new.head_key, new.statements))
        self._surplus.subtract(map(old.head_key, old.statements))
        self._pair(old.root, new.root)
        self._across()

    def _pair(self, old: Statement, new: Statement) -> None:
        self.partners[old], self.partners[new] = new, old
        olds, news = self._free(self.old.children(old)), self._free(self.new.children(new))
        if not olds or not news:
            return
        runs = runs_of(list(map(self.old.whole_key, olds)), list(map(self.new.whole_key, news)))
        for run in (run for run in runs if run.is_equal):
            for pair in zip(olds[run.old], news[run.new], strict=True):
                self._pair(*pair)
        self.reordered += self._pair_twins(olds, news)
        for run in (run for run in runs if not run.is_equal):
            before, after = self._free(olds[run.old]), self._free(news[run.new])
            is_alone = len(before) == len(after) == 1
            self._pair_alike(before, after, _IN_PLACE if is_alone else _NEAR)
        self.reordered += self._pair_alike(self._free(olds), self._free(news), _AFAR)

    def _across(self) -> None:
        olds, news = self._free(self.old.statements), self._free(self.new.statements)
        self._pair_twins(olds, news)
        self._pair_alike(self._free(olds), self._free(news), _AFAR)

    def _free(self, statements: Sequence[Statement]) -> list[Statement]:
        return [one for one in statements if one not in self.partners]

    def _pair_twins(self, olds: Sequence[Statement], news: Sequence[Statement]) -> list[Statement]:
        twins = defaultdict(list)
        for new in self._free(news):
            twins[self.new.whole_key(new)].append(new)
        paired = []
        for old in olds:
            free = [] if old in self.partners else self._free(twins[self.old.whole_key(old)])
            if twin := next((one for one in free if self._may_pair(old, one)), None):
                self._pair(old, twin)
                paired.append(old)
        return paired

    def _pair_alike(
        self, olds: Sequence[Statement], news: Sequence[Statement], least: float
    ) -> list[Statement]:
        """The likeliest first, and of those the nearest in order."""
        reach = max(_MOST_COMPARED // max(len(olds), 1), 2) // 2
        scored = [
            (-score, abs(at - to), at, to)
            for at, old in enumerate(olds)
            for to in range(max(at - reach, 0), min(at + reach + 1, len(news)))
            if (score := self._score(old, news[to], least)) >= least
        ]
        paired = []
        for *_, at, to in sorted(scored):
            old, new = olds[at], news[to]
            if not {old, new} & self.partners.keys() and self._may_pair(old, new):
                self._pair(old, new)
                paired.append(old)
        return paired

    def _may_pair(self, old: Statement, new: Statement) -> bool:
        """Guards leave in the same few ways, so one that went is no kin to one that came."""
        if not old.parent or not new.parent or self.partners.get(old.parent) is new.parent:
            return True
        if self.old.is_settled(old):
            return True
        if old.kind in (Kind.OTHERWISE, Kind.TRY, Kind.FINALLY, Kind.HANDLER, Kind.CASE):
            return old.kind is Kind.TRY and self.old.whole_key(old) == self.new.whole_key(new)
        is_guarded = old.parent.is_guard or new.parent.is_guard
        is_homeless = old.parent not in self.partners and new.parent not in self.partners
        return not (is_guarded and is_homeless) or facts_at(old) == facts_at(new)

    def _score(self, old: Statement, new: Statement, least: float) -> float:
        old_key, new_key = self.old.head_key(old), self.new.head_key(new)
        if old_key == new_key:
            return 1 if least == _IN_PLACE else 1 + self._body_likeness(old, new)
        if self.old.is_settled(old) or self.new.is_settled(new):
            return 0
        is_exit = old.kind.is_exit and new.kind.is_exit
        if not is_exit and (self._surplus[old_key] >= 0 or self._surplus[new_key] <= 0):
            return 0  # one of them stands unchanged somewhere else
        if is_exit and least == _IN_PLACE:
            return least
        if old.kind is not new.kind:
            is_simple = {old.kind, new.kind} <= {Kind.PLAIN, Kind.RETURN}
            return _SAME_SUBJECT if is_simple and self._has_same_value(old, new) else 0
        alike = likeness(self.old.words(old), self.new.words(new))
        if old.kind is Kind.BRANCH:
            return self._branch_score(old, new, alike)
        if (alike or least == _IN_PLACE) and self._has_same_subject(old, new, least):
            alike = max(alike, _SAME_SUBJECT)
        return max(alike, self._body_likeness(old, new) * (least < _AFAR))

    def _branch_score(self, old: Statement, new: Statement, alike: float) -> float:
        body = self._body_likeness(old, new)
        if old.condition and new.condition and old.condition.facts == new.condition.opposite.facts:
            return body  # unless the body is the same, the branches only changed places
        if old.is_guard != new.is_guard and body < _NEAR:
            return 0
        return max(alike, min(body, _SAME_SUBJECT))

    def _body_likeness(self, old: Statement, new: Statement) -> float:
        if not (old.children and new.children):
            return 0
        return likeness(self.old.body_words(old), self.new.body_words(new))

    def _has_same_subject(self, old: Statement, new: Statement, least: float) -> bool:
        if old.assignment and new.assignment:
            if self.old.key(old.assignment[0]) == self.new.key(new.assignment[0]):
                return True
        elif _called(old) and _called(old) == _called(new):
            return True
        is_slight = least == _IN_PLACE and self.comparer.lone_difference(old.head, new.head)
        return bool(is_slight or self.comparer.wrap(old.head, new.head))

    def _has_same_value(self, old: Statement, new: Statement) -> bool:
        was, now = old.value or old.head, new.value or new.head
        if _called(old) and _called(old) == _called(new):
            return likeness(self.old.words(old), self.new.words(new)) >= _NEAR
        return bool(was.children) and self.old.key(was) == self.new.key(now)


def _called(statement: Statement) -> str:
    call = call_in(statement.value or statement.head)
    return str(call.callee) if call else ""


def facts_at(statement: Statement) -> frozenset[str]:
    """What is known to hold whenever it runs."""
    return frozenset().union(*(condition.facts for condition in statement.conditions))
