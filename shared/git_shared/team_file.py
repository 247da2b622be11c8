"""A YAML file of a team's settings. A mistake in it is reported by its key."""

from collections.abc import Collection, Iterator
from typing import Any

from git_shared.text import decode, shorten

_LARGEST_FILE = 64 * 1024


class Mistake(Exception):
    """What is wrong in the file, beginning with the key or the line."""


def text_of(data: bytes) -> str:
    if (text := decode(data)) is None:
        raise Mistake("not text in a known encoding (save it as UTF-8)")
    return text


def load(text: str) -> object:
    import yaml

    if len(text) > _LARGEST_FILE:
        raise Mistake(f"over the limit of {_LARGEST_FILE // 1024} KB")
    try:
        # The C loader would crash, not raise, on very deep nesting.
        _refuse_repeats(yaml.compose(text, yaml.SafeLoader), set())
        return yaml.safe_load(text)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Mistake(f"line {line}: not valid YAML ({error.problem})") from error
    except Mistake:
        raise
    except Exception as error:  # a value that does not fit its tag can raise anything
        raise Mistake("not valid YAML (check its !!tags, dates and nesting)") from error


def _refuse_repeats(node: Any, seen: set[int]) -> None:
    """YAML would silently keep the last of two equal keys."""
    if node is None or node.id != "mapping" or id(node) in seen:
        return
    seen.add(id(node))
    names = set()
    for key, value in node.value:
        name = _normal(key.value) if key.id == "scalar" else ""
        if name in names:
            raise Mistake(f"{shorten(name, 80)}: given twice (line {key.start_mark.line + 1})")
        names.add(name)
        _refuse_repeats(value, seen)


def _normal(key: object) -> str:
    if isinstance(key, int) and key.bit_length() > 64:
        raise Mistake("a key is too large a number")  # even to be printed
    return str(key).lower().replace("-", "_")


def entries(value: object, key: str, known: Collection[str]) -> Iterator[tuple[str, object]]:
    """The entries of a mapping that may hold only known keys. One left empty counts as absent."""
    if value is None:
        return
    if not isinstance(value, dict):
        raise Mistake(f"{key or 'top level'}: must be a mapping with keys from {', '.join(known)}")
    for written, inner in value.items():
        name = _normal(written)
        if name not in known:
            path = shorten(f"{key}.{written}".removeprefix("."), 80)
            raise Mistake(f"{path}: unknown key ({_hint(name, known)})")
        if inner is not None:
            yield name, inner


def _hint(name: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(name, known, n=1)
    return f"did you mean {close[0]}?" if close else f"the keys are {', '.join(known)}"
