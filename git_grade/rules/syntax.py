"""What no syntax tree says: tools' notes, and the words of test frameworks."""

from git_shared.tables import Pattern, Rules, Table, Words


class Patterns(Rules):
    excuse: Pattern
    promise: Pattern
    suppression: Pattern
    assertion: Pattern
    skipped_test: Pattern
    message: Pattern


class Syntax(Rules):
    keywords: Words
    patterns: Patterns


syntax = Table(__file__, Syntax)


def patterns() -> Patterns:
    return syntax().patterns
