"""Which findings an entry of the fixes comment speaks of."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from git_grade.findings.finding import Category, Finding, Location
from git_grade.parsing.locations import cited_in, has_lines, overlap, without_citations
from git_grade.parsing.phrases import is_unspaced, normal
from git_grade.parsing.reply_words import reply_words
from git_grade.parsing.vocabulary import report_words, severity_of
from git_shared.tables import Pattern

Match = tuple[int, bool]  # a finding's `n`, and whether it is surely the one meant

_LABEL = r"#?((?:[A-Za-z]{1,8}-?){0,2}?)(\d{1,4}(?:\.\d{1,3})?)(?![\w/]|\.\w)"
_LABELS = Pattern(rf"{_LABEL}(?:(?:-|–|\.\.| to )#?[A-Za-z]?(\d{{1,4}})\b)?")
_NOUN = Pattern(r"[^\w#`]*(?:([^\W\d]+(?:[ -][Ff]ix)?) (?=#?\d))?")
_REASON_FOLLOWS = re.compile(r"\s[—–-]+\s|[:：]\s")
_JOINER = Pattern(r"\s*(?:,\s*and|and|[,/&+])\s*")
_WORD = Pattern(r"[!-\u2e7f]+|[\u30a0-\uffff]+")  # hiragana is mostly grammar
_ENDING = re.compile(r"(?<=...)(?:ing|ied|ies|ed|s|y)$")
_LEAST_SHARED_WORDS = 2
_STEM_LENGTH = 5


class Matcher:
    def __init__(self, findings: Sequence[Finding]) -> None:
        self._findings = findings
        self._by_label: dict[str, list[Finding]] = {}
        for finding in findings:
            self._by_label.setdefault(_key(finding.label), []).append(finding)

    def find(self, subject: str, category: Category | None, ordinal: str) -> list[Match]:
        """By label, else by place, else by wording. A list's own numbering only breaks a tie."""
        noun = _NOUN.match(subject)
        parts = (
            severity_of(part) for part in [noun[1] or "" if noun else "", *subject.split("·")[:3]]
        )
        category = next(filter(None, parts), category)
        labels = _opening_labels(subject[noun.end() if noun else 0 :])
        named = [match for label in labels for match in self._labelled(label, subject, category)]
        name = _REASON_FOLLOWS.split(subject, maxsplit=1)[0]
        return (
            named
            or self._all_of(name, category)
            or self._described(subject, self._findings, ordinal)
            or [(n, False) for n, _ in self._described(name, self._findings, ordinal)]
        )

    def _all_of(self, name: str, category: Category | None) -> list[Match]:
        """ "All nitpicks" is never certain, so that an entry for one of them outweighs it."""
        words = reply_words()
        if not words.everything.opens(name):
            return []
        rest = words.everything.removed_from(name)
        named = severity_of(rest)
        if not named and not report_words().is_filler(rest):
            return []
        category = named or category
        return [(each.n, False) for each in self._findings if category in (None, each.category)]

    def _labelled(self, label: str, subject: str, category: Category | None) -> list[Match]:
        same = self._by_label.get(label, [])
        if label.isdecimal() and len(same) != 1:
            # The report restarts its numbers, or has none: count within the category, or overall.
            in_category = [each for each in same if each.category is category]
            overall = [
                each
                for each in self._findings
                if each.n == int(label) and category in (None, each.category)
            ]
            same = in_category or list(dict.fromkeys(overall + ([] if category else same)))
        if len(same) == 1:
            cited = cited_in(subject)
            is_contradicted = cited and same[0].locations and not _nearness(cited, same[0])
            return [(same[0].n, not is_contradicted)]
        return self._described(subject, same, "") or [(each.n, False) for each in same[:1]]

    def _described(self, subject: str, among: Sequence[Finding], ordinal: str) -> list[Match]:
        cited = cited_in(subject)
        said = stems(subject)
        ranked = sorted(
            (
                (
                    _nearness(cited, each),
                    len(said & self._stems[each.n]),
                    each.label == ordinal,
                    -each.n,
                )
                for each in among
            ),
            reverse=True,
        )
        if not ranked:
            return []
        (nearness, shared, _, n), others = ranked[0], ranked[1:2]
        is_only_one_there = nearness > 0 and all(other[0] < nearness for other in others)
        is_tied = any(other[:3] == ranked[0][:3] for other in others)
        if is_only_one_there and (nearness > 1 or shared or not has_lines(cited)):
            return [(-n, nearness > 1 or shared >= _LEAST_SHARED_WORDS)]
        if is_tied or shared < (1 if nearness else min(_LEAST_SHARED_WORDS, len(said) or 1)):
            return []
        is_clear = shared >= _LEAST_SHARED_WORDS and all(2 * other[1] <= shared for other in others)
        return [(-n, is_clear and (nearness > 1 or 2 * shared > len(said)))]

    @cached_property
    def _stems(self) -> dict[int, set[str]]:
        return {each.n: stems(f"{each.title} {each.text[:400]}") for each in self._findings}


def _opening_labels(text: str) -> Iterator[str]:
    """The labels in "#1, #3-5: ..." or "M1/M2 ...". "3 tests" has none."""
    position = 0
    while found := _LABELS.match(text, position):
        prefix, first, last = found.groups()
        joiner = _JOINER.match(text, found.end())
        if found[0].isdecimal() and not joiner and re.match(r" \w", text[found.end() :]):
            return
        numbers = range(int(first), int(last) + 1) if last and first.isdecimal() else [first]
        yield from (_key(f"{prefix}{number}") for number in numbers)
        if not joiner:
            return
        position = joiner.end()


def _key(label: str) -> str:
    return label.casefold().replace("-", "")


def _nearness(cited: Sequence[Location], finding: Finding) -> int:
    """3 for the same first line, 2 for lines in common, 1 for the same file."""
    best = 0
    for here in cited:
        for there in finding.locations:
            one, other = f"/{here.path}".casefold(), f"/{there.path}".casefold()
            if one.endswith(other) or other.endswith(one):
                pairs = [(a, b) for a in here.lines for b in there.lines]
                overlaps = any(overlap(a, b) for a, b in pairs)
                best = max(best, 1 + overlaps + any(a.start == b.start for a, b in pairs))
    return best


def stems(text: str) -> set[str]:
    """The starts of the words that carry meaning; in a script without spaces, pairs of letters."""
    empty_words = reply_words().empty_words
    found = set()
    for word in _WORD.findall(normal(without_citations(text))):
        if is_unspaced(word):
            found |= {word[at : at + 2] for at in range(len(word) - 1)}
        elif len(word) > 2 and word not in empty_words:
            found.add(_ENDING.sub("", word)[:_STEM_LENGTH])
    return found
