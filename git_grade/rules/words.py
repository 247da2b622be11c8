"""The words of reviews."""

from git_shared.tables import Pattern, Rules, Table, Words


class ReviewWords(Rules):
    instruction: Pattern
    remedy: Pattern
    advice_label: Pattern
    bookkeeping: Pattern
    fault_before: Pattern
    fault_after: Pattern
    place_before: Pattern
    alternative: Pattern
    contrast: Pattern
    first: Pattern
    further: Pattern
    dead: Pattern
    everywhere: Pattern
    both: Pattern
    giving_up: Pattern
    document: Pattern
    sameness: Pattern
    backwards: Pattern
    around: Pattern
    through: Pattern
    carry_on: Pattern
    pass_on: Pattern
    cases: dict[str, Pattern]
    comment_hint: Pattern
    secret: Pattern
    stop_words: Words


words = Table(__file__, ReviewWords)
