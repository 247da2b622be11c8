"""The same `Source` for a file with no grammar, by the look of its text."""

import re
from collections.abc import Iterator
from functools import cached_property

from git_shared.code.languages import comment_pattern, is_code, is_read
from git_shared.code.source import Import, Line, Source, Symbol, SymbolKind
from git_shared.code.syntax import blanked
from git_shared.code.tokens import STRING, Token, TokenKind, lex
from git_shared.tables import Pattern, Rules, Table
from git_shared.text import split_lines

LONGEST_LINE = 2000  # characters in which patterns are looked for

_STRING = re.compile(STRING)
_INSIDE_BLOCK_COMMENT = ("/*", "* ", "*/", "<!--")


class _Rules(Rules):
    function: Pattern
    owner: Pattern
    statement_of_import: Pattern
    block: Pattern


plain_rules = Table(__file__, _Rules)


class PlainSource(Source):
    @cached_property
    def code_lines(self) -> tuple[str, ...]:
        return tuple(map(str.rstrip, split_lines(without_comments(self.path, self.text))))

    @cached_property
    def bare_lines(self) -> tuple[str, ...]:
        return tuple(map(_bare, self.code_lines))

    def line_at(self, number: int) -> Line:
        code = self.code_lines[number - 1]
        return Line(number, code, _bare(code))

    @cached_property
    def symbols(self) -> tuple[Symbol, ...]:
        numbers = range(1, len(self.code_lines) + 1) if is_code(self.path) else ()
        return tuple(filter(None, (function_opened_at(self, line) for line in numbers)))

    @cached_property
    def imports(self) -> tuple[Import, ...]:
        is_import = plain_rules().statement_of_import.match
        lines = enumerate(self.code_lines, 1) if is_code(self.path) else ()
        return tuple(Import("", (), number, number) for number, code in lines if is_import(code))

    def nesting_at(self, line: int) -> int:
        above = [self.code_lines[at - 1] for at in self.outline.above(line)]
        return sum(
            map(bool, map(plain_rules().block.match, above) if is_code(self.path) else above)
        )

    def _read_tokens(self, lines: range) -> Iterator[Token]:
        for line in lines:
            yield from plain_tokens(self.path, self.code_lines[line - 1], line)


def function_opened_at(source: Source, line: int) -> Symbol | None:
    """By the look of the line alone."""
    code, rules = source.code_lines[line - 1][:LONGEST_LINE], plain_rules()
    match = rules.function.search(code)
    if not match:
        return None
    above = source.code_lines[line - 2].strip() if line > 1 else ""
    owners = (rules.owner.search(source.code_lines[at - 1]) for at in source.outline.above(line))
    owner = next((found[1] for found in owners if found), "")
    return Symbol(
        name=next(filter(None, match.groups())).rpartition(":")[2],
        kind=SymbolKind.METHOD if owner else SymbolKind.FUNCTION,
        line=line,
        end_line=source.outline.block_from(line)[-1],
        owner=owner,
        decorators=(above,) if above.startswith(("@", "[", "#[")) else (),
        is_override="override" in code,
    )


def plain_tokens(path: str, code: str, line: int) -> list[Token]:
    """Where we have no grammar, any separator may count, unless it ends the line."""
    tokens = list(lex(code, line, is_strict=not is_read(path)))
    return tokens[:-1] if tokens and tokens[-1].kind is TokenKind.SEPARATOR else tokens


def without_comments(path: str, text: str) -> str:
    """The text with its comments blanked."""
    pattern = comment_pattern(path)
    spans, position = [], 0
    while pattern and (found := pattern.search(text, position)):
        start = found.start()
        first = max(text.rfind("\n", 0, start) + 1, position, start - LONGEST_LINE)
        strings = _STRING.finditer(text, first, start + LONGEST_LINE)
        around = next((string for string in strings if string.end() > start), None)
        if around and around.start() < start:
            position = around.end()
        else:
            spans.append(found.span())
            position = found.end()
    return blanked(text, spans)


def read_line(path: str, number: int, text: str) -> Line:
    """One line of a file that is not at hand, such as a search finds."""
    if text.lstrip().startswith(_INSIDE_BLOCK_COMMENT):
        return Line(number, "", "")
    code = without_comments(path, text).rstrip()
    return Line(number, code, _bare(code))


def _bare(code: str) -> str:
    return _STRING.sub(_emptied, code[:LONGEST_LINE]) + code[LONGEST_LINE:]


def _emptied(string: re.Match[str]) -> str:
    return string[0][0].ljust(len(string[0]) - 1) + string[0][0]
