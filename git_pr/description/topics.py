"""The area that a change is about, for a title that cannot use the author's own sentence."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from git_pr.behaviour.rules import rules
from git_pr.facts.hunks import added_text, size
from git_shared.code.words import words_of
from git_shared.diff.model import FileDiff
from git_shared.tables import Rules, Table

_LONGEST_TOPIC = 3  # words
_LEAST_SHARE = 0.3  # of the changed lines


class _Rules(Rules):
    idle: str
    ja: dict[str, str]


_rules = Table(__file__, _Rules)


def topic_of(subject: str, files: Sequence[FileDiff], language: str) -> str:
    """The run of the subject's words that the names of the changed code bear out best."""
    weights: Counter[str] = Counter()
    for file in files:
        # A definition's name may be a mere helper's, so only its everyday words count.
        defined = map(_singular, words_of(" ".join(one.symbol.name for one in file.symbols)))
        own = {*map(_singular, words_of(file.path.rpartition(".")[0]))}
        weights.update(dict.fromkeys(own | (_rules().ja.keys() & defined), size(file) + 1))
    least = _LEAST_SHARE * sum(size(file) + 1 for file in files)
    idle = {*_rules().idle.split(), *rules().vague_names}

    def weight(word: str) -> int:
        is_idle = len(word) < 2 or word.isdigit() or not idle.isdisjoint((word, _singular(word)))
        return 0 if is_idle or weights[_singular(word)] < least else weights[_singular(word)]

    groups = groupby(words_of(subject), key=lambda word: weight(word) > 0)
    runs = [list(run)[-_LONGEST_TOPIC:] for is_named, run in groups if is_named]
    best = max(runs, key=lambda run: sum(map(weight, run)), default=[])
    best = best or _everyday_word(subject, files)
    written = re.search(r"[\W_]*".join(map(re.escape, best)), subject, re.IGNORECASE)
    return translated(written[0] if written else "", language)


def _everyday_word(subject: str, files: Sequence[FileDiff]) -> list[str]:
    """The subject's first that the new lines hold too."""
    known = [word for word in words_of(subject) if _singular(word) in _rules().ja]
    text = "\n".join(map(added_text, files)).lower() if known else ""
    return [word for word in known if _singular(word) in text][:1]


def translated(name: str, language: str) -> str:
    """In Japanese if each of its words is an everyday one, whose compounds read as they stand."""
    terms = [_rules().ja.get(word) or _rules().ja.get(_singular(word)) for word in words_of(name)]
    return "".join(filter(None, terms)) if language == "ja" and all(terms) else name


def _singular(word: str) -> str:
    return f"{word[:-3]}y" if word.endswith("ies") else word.removesuffix("s")
