"""The table of words for comments and replies, as typed values."""

from git_grade.parsing.phrases import Phrases
from git_shared.tables import AnyCasePattern, Rules, Table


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
