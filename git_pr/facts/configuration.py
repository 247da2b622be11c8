"""The settings and environment variables that a branch adds, changes or removes."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from io import StringIO

from git_pr.branch.model import Branch
from git_pr.facts import rules
from git_pr.facts.manifests import is_manifest
from git_shared.code.conventions import conventions_of
from git_shared.code.roles import Role
from git_shared.code.source import Source
from git_shared.code.words import terms_of
from git_shared.diff.model import FileDiff
from git_shared.diff.version import Version
from git_shared.git.changes import Status
from git_shared.redaction import is_secret_file

_MOST_LINES = 5000
_DEEPEST_NESTING = 64
_KEY = re.compile(r"[A-Za-z_][\w.-]{0,79}")
_BASE64_END = re.compile(r"(?=.*[a-z])(?=.*[A-Z0-9])[A-Za-z0-9]+==?\s*")


@dataclass(frozen=True, slots=True)
class KeyChange:
    status: Status
    key: str
    values: tuple[str, str] = field(default=("", ""), repr=False)  # raw, so they may be secrets


def key_changes(file: FileDiff) -> tuple[KeyChange, ...]:
    """The keys that differ in a file of settings or translations, if it can be read."""
    read = _reader(file)
    if read is None:
        return ()
    try:
        before, after = read("\n".join(file.old.lines)), read("\n".join(file.new.lines))
    except (ValueError, RecursionError):
        return ()
    keys = [key for key in {**after, **before} if before.get(key) != after.get(key)]
    tables = {key.rpartition(".")[0] for key in after}  # a value that became a table did not go
    keys = [key for key in keys if key in after or key not in tables]
    if is_manifest(file.path):
        listed = rules.dependencies().dependency_keys
        keys = [key for key in keys if not listed.search(key)]
    return tuple(_key_change(key, before, after) for key in keys if key)


def dotenv_settings(text: str) -> dict[str, str]:
    from dotenv.parser import parse_stream  # `dotenv_values` would log each line that it skips

    bindings = parse_stream(StringIO(text))
    return {one.key: one.value for one in bindings if one.key and one.value is not None}


def environment_changes(branch: Branch) -> tuple[KeyChange, ...]:
    """The variables that the changed code begins or ceases to read."""
    files = [file for file in branch.files if file.role in (Role.SOURCE, Role.CONFIG)]
    before = _variables(f.before for f in files if f.before)
    after = _variables(f.after for f in files if f.after)
    # Through a helper, a variable is read in a way that only its name gives away.
    return (
        *(
            KeyChange(Status.ADDED, one)
            for one in after
            if not _is_named(one, (f.old for f in files))
        ),
        *(
            KeyChange(Status.REMOVED, one)
            for one in before
            if not _is_named(one, (f.new for f in files))
        ),
    )


def _is_named(variable: str, versions: Iterable[Version]) -> bool:
    holding = (one.parsed for one in versions if one.parsed and variable in one.text)
    lines = (line for source in holding for line in source.code_lines if variable in line)
    return any(variable in terms_of(line) for line in lines)


def _variables(sources: Iterable[Source]) -> dict[str, None]:
    names = []
    for source in sources:
        if text := "\n".join(line for line in source.code_lines if "env" in line.lower()):
            own = conventions_of(source.path).environment_reads
            patterns = (*own, *rules.configuration().environment_reads)
            found = (match for pattern in patterns for match in pattern.finditer(text))
            names += [match[1] for match in sorted(found, key=lambda match: match.start())]
    return dict.fromkeys(names)


def _reader(file: FileDiff) -> Callable[[str], dict[str, str]] | None:
    is_long = max(len(file.old.lines), len(file.new.lines)) > _MOST_LINES
    if is_long or file.role not in (Role.CONFIG, Role.LOCALE):
        return None
    formats = rules.configuration().formats
    kinds = (kind for end, kind in formats.items() if re.search(f"(?:{end})$", file.path))
    kind = next(kinds, "")
    # In a structured file of credentials the keys can be the secrets.
    return (
        None if kind not in ("dotenv", "ini") and is_secret_file(file.path) else _READERS.get(kind)
    )


def _key_change(key: str, before: Mapping[str, str], after: Mapping[str, str]) -> KeyChange:
    status = Status.MODIFIED if key in before else Status.ADDED
    values = before.get(key, ""), after.get(key, "")
    return KeyChange(status if key in after else Status.REMOVED, key, values)


def _flatten(value: object, prefix: str = "") -> dict[str, str]:
    if not isinstance(value, dict):
        is_word = value is None or isinstance(value, bool)  # Python spells those its own way
        return {prefix.removesuffix("."): json.dumps(value) if is_word else str(value)}
    nested = (_flatten(inner, f"{prefix}{key}.") for key, inner in value.items())
    return {key: leaf for leaves in nested for key, leaf in leaves.items()}


def _json(text: str) -> dict[str, str]:
    return _flatten(json.loads(text or "{}"))


def _toml(text: str) -> dict[str, str]:
    import tomllib

    return _flatten(tomllib.loads(text))


def _yaml(text: str) -> dict[str, str]:
    """From the parser's events, so that no alias is expanded and no tag is obeyed."""
    import yaml

    found: dict[str, list[str]] = {}
    keys: list[str | None] = []  # of each open mapping; None while it waits for its next key
    list_depth = 0  # a list, with all that it holds, is one value
    try:
        for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            opens = isinstance(event, yaml.CollectionStartEvent)
            closes = isinstance(event, yaml.CollectionEndEvent)
            word = str(getattr(event, "value", None) or getattr(event, "anchor", None) or "")
            if len(keys) + list_depth > _DEEPEST_NESTING:
                raise ValueError("nested too deeply")
            if list_depth or isinstance(event, yaml.SequenceStartEvent):
                list_depth += opens - closes
            elif opens:
                keys.append(None)
                continue
            elif closes:
                keys.pop()
            elif keys and keys[-1] is None:
                keys[-1] = word
                continue
            if word:
                found.setdefault(".".join(filter(None, keys)), []).append(word)
            if keys and not list_depth:
                keys[-1] = None
    except yaml.YAMLError as error:
        raise ValueError("not YAML") from error
    return {key: "\n".join(words) for key, words in found.items()}


def _dotenv(text: str) -> dict[str, str]:
    return _assigned(dotenv_settings(text).items())


def _ini(text: str) -> dict[str, str]:
    from configparser import Error, RawConfigParser

    parser = RawConfigParser(strict=False, allow_no_value=True, default_section="")
    parser.optionxform = str  # type: ignore[assignment, method-assign]
    try:
        # The blank section holds the keys above the first one.
        parser.read_file(StringIO(f"[ ]\n{text}", newline=None))
    except (Error, AttributeError) as error:  # the second: lines indented under a bare key
        raise ValueError("not INI") from error
    return {
        f"{section}.{key}".removeprefix(" ."): value
        for section in parser.sections()
        for key, value in _assigned(parser.items(section)).items()
    }


def _assigned(pairs: Iterable[tuple[str, str | None]]) -> dict[str, str]:
    """The last line of a key or certificate can look like an assignment of its own."""
    return {
        key: value
        for key, value in pairs
        if value is not None and _KEY.fullmatch(key) and not _BASE64_END.fullmatch(f"{key}={value}")
    }


_READERS = {"json": _json, "toml": _toml, "yaml": _yaml, "dotenv": _dotenv, "ini": _ini}
