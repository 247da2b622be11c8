"""What comments and replies say: praise, a promise for later, or a reason for a skip."""

from git_grade.parsing.phrases import Phrases, is_unspaced, normal
from git_shared.tables import AnyCasePattern, Pattern, Rules, Table

_TRACKED = Pattern(
    r"(?<!finding )(?<!same as )(?<! of )#\d+|\b(?!UTF|SHA|ISO)[A-Z]{2,10}-\d+\b|https?://\S+/\d+|\bmai-\w+"
)
_LETTERS_IN_AN_UNSPACED_WORD = 3


class ReplyWords(Rules):
    fixes_headings: Phrases
    fixed: Phrases
    skipped: Phrases
    disposition_filler: Phrases
    disposition_columns: Phrases
    reason_columns: Phrases
    everything: Phrases
    changed: Phrases
    promises: AnyCasePattern
    elsewhere: Phrases
    declining: Phrases
    excuses: Phrases
    causes: Phrases
    empty_words: Phrases
    praise: Phrases
    opening_praise: Phrases
    praise_openers: Phrases
    requests: Phrases
    polite_requests: Phrases
    explaining: Phrases
    pointers: Phrases
    least_words_in_a_reason: int
    least_words_beside_a_cause: int
    least_words_beside_an_excuse: int


reply_words = Table(__file__, ReplyWords)


def is_put_off(promise: str) -> bool:
    """Whether the work is promised for somewhere other than this pull request."""
    return bool(_TRACKED.search(promise) or reply_words().elsewhere.found_in(promise))


def is_justified(reason: str, title: str) -> bool:
    """Whether it names a cause or a ticket. Repeating the finding's title adds nothing."""
    if _TRACKED.search(reason):
        return True
    words = reply_words()
    said = words.empty_words.removed_from((words.excuses | words.skipped).removed_from(reason))
    new = set(said.split()) - set(normal(title).split())
    weight = sum(
        len(word) // _LETTERS_IN_AN_UNSPACED_WORD if is_unspaced(word) else 1 for word in new
    )
    is_excused = bool(words.excuses.found_in(reason))
    if words.causes.found_in(reason):
        return weight >= words.least_words_beside_a_cause + is_excused
    least = words.least_words_beside_an_excuse if is_excused else words.least_words_in_a_reason
    return weight >= least
