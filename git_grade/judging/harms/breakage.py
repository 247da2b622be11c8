"""Whether a file that parsed before the fixes still does."""

import re
from contextlib import suppress

from git_shared.code.conventions import function_for
from git_shared.code.languages import is_code
from git_shared.code.tokens import STRING
from git_shared.confidence import Confidence
from git_shared.diff.model import FileDiff
from git_shared.diff.version import Version
from git_shared.tables import parse_yaml

_DATA = ("json", "toml", "yml", "yaml")
_LOOSE_BRACKETS = ("sh", "bash", "zsh", "pl", "pm")  # in `case` patterns and regular expressions


def breakage(file: FileDiff) -> tuple[int, Confidence] | None:
    """The line at which it stopped parsing, or 0 if that is unknown, and how sure that is."""
    old, new = file.old, file.new
    if not old.lines or not new.lines or old.extension != new.extension:
        return None
    own_parser = function_for(new.path, "syntax_error")
    if own_parser and not own_parser(new.text):
        return None
    line = _rejected_line(new)
    if line is not None and _rejected_line(old) is None:
        return line, Confidence.CONFIRMED
    is_unbalanced = not _is_balanced(new) and _is_balanced(old)
    if new.parsed and new.parsed.broken_lines and old.parsed and not old.parsed.broken_lines:
        # A grammar can be older than the language, so its word alone is no proof.
        confidence = Confidence.CONFIRMED if is_unbalanced else Confidence.INFERRED
        return new.parsed.broken_lines[0], confidence
    return (0, Confidence.INFERRED) if is_unbalanced else None


def _rejected_line(version: Version) -> int | None:
    """Where a real parser gives up, for the formats that we have one for."""
    if own_parser := function_for(version.path, "syntax_error"):
        line, is_sure = own_parser(version.text) or (0, False)
        return line if is_sure else None
    if version.extension not in _DATA:
        return None
    import json
    import tomllib

    import yaml

    parse = {"json": json.loads, "toml": tomllib.loads}.get(version.extension, _scan_yaml)
    try:
        parse("\n".join(version.source.code_lines) if version.extension == "json" else version.text)
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        lines = re.findall(r"line (\d+)", str(error))
        return int(lines[-1]) if lines else 0
    return None


def _scan_yaml(text: str) -> None:
    """Syntax only: tags and several documents are the application's business."""
    import yaml

    with suppress(yaml.constructor.ConstructorError, yaml.composer.ComposerError):
        parse_yaml(text)


def _is_balanced(version: Version) -> bool:
    if not is_code(version.path) or version.extension in _LOOSE_BRACKETS:
        return True
    if version.parsed:
        text = "\n".join(version.parsed.bare_lines)
    else:
        text = re.sub(f"{STRING}|`[^`]*`", "", "\n".join(version.source.code_lines))
    return all(
        text.count(opening) == text.count(closing) for opening, closing in ("()", "[]", "{}")
    )
