"""What git grade recognises in the text of any language."""

from git_shared.tables import Pattern, Rules, Table, Words


class Patterns(Rules):
    variable: Pattern
    excuse: Pattern
    suppression: Pattern
    assertion: Pattern
    skipped_test: Pattern
    condition: Pattern
    exit: Pattern
    check_call: Pattern
    message: Pattern
    never: Pattern


class Syntax(Rules):
    keywords: Words
    patterns: Patterns
    hazards: dict[str, Pattern]


syntax = Table(__file__, Syntax)


def patterns() -> Patterns:
    return syntax().patterns
