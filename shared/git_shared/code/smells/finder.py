"""All of a file's smells."""

from git_shared.code.facts import Smell, Source
from git_shared.code.smells.loops import loop_smells
from git_shared.code.smells.magic import magic_values
from git_shared.code.smells.unused import commented_code, unused_imports, unused_variables
from git_shared.code.syntax import Syntax, line_of


def find_smells(syntax: Syntax, source: Source) -> tuple[Smell, ...]:
    by_rule = (
        Smell(kind, line_of(node), "")
        for kind, rule in syntax.language.smells.items()
        for node in syntax.find(rule)
    )
    smells = {
        *by_rule,
        *loop_smells(syntax, source),
        *magic_values(syntax, source),
        *unused_imports(syntax, source),
        *unused_variables(syntax, source),
        *commented_code(syntax, source),
    }
    kept = (smell for smell in smells if smell.line not in source.test_lines)
    return tuple(sorted(kept, key=lambda smell: (smell.line, smell.kind, smell.subject)))
