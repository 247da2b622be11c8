"""What git grade recognises in the text of any language."""

from git_shared.tables import Pattern, Rules, Table, Words


class Patterns(Rules, rename={"import_": "import"}):
    function: Pattern
    variable: Pattern
    import_: Pattern
    block: Pattern
    excuse: Pattern
    suppression: Pattern
    assertion: Pattern
    skipped_test: Pattern
    condition: Pattern
    exit: Pattern
    check_call: Pattern
    message: Pattern
    never: Pattern


class _Comments(Rules):
    files: Words
    pattern: str


class Syntax(Rules):
    comments: list[_Comments]
    keywords: Words
    patterns: Patterns
    hazards: dict[str, Pattern]

    def comments_in(self, extension: str) -> str | None:
        return next((one.pattern for one in self.comments if extension in one.files), None)


syntax = Table(__file__, Syntax)


def patterns() -> Patterns:
    return syntax().patterns
