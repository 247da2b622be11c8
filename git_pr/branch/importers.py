"""Which files import a changed one, as far as a search of their text can tell."""

import re
from collections.abc import Iterable

from git_shared.code.conventions import conventions_of
from git_shared.code.words import words_of
from git_shared.tools.search import Hit

_SEPARATORS = ("/", ".", "\\", "::")
_NAME_OR_PAIR = re.compile(r"(?<![\w-])(?=(([\w-]+)(?:(?:[/.\\]|::)[\w-]+)?))")
_IMPORT_UP_TO_NAME = r"""(?:["'][.@~][^"'\n]*/|^ *(?:from|import|use|#include) (?:.*[ .:/"<])?)"""


def module_names(path: str) -> list[str]:
    """The path as an import spells it: without its suffix, and an index by its folder."""
    language = conventions_of(path)
    *folders, name = path.split("/")
    is_folder = language.package_is_folder or (language.barrels and language.barrels.search(path))
    return folders if is_folder else [*folders, name.partition(".")[0]]


def import_spellings(paths: Iterable[str]) -> dict[str, list[str]]:
    """`shop/cart`, `shop.cart` and the like, with the paths that each may mean."""
    spellings: dict[str, list[str]] = {}
    for path in paths:
        ending = module_names(path)[-2:]
        own = [separator.join(ending) for separator in _SEPARATORS if len(ending) == 2]
        if len(words_of(name := _class_name(path))) > 1:  # `User` is all over a tree
            own.append(name)
        for spelling in own:
            spellings.setdefault(spelling, []).append(path)
    return spellings


def find_importers(spellings: dict[str, list[str]], hits: Iterable[Hit]) -> dict[str, set[str]]:
    """By the imported path."""
    importers: dict[str, set[str]] = {}
    for hit in (hit for hit in hits if any(map(hit.text.__contains__, spellings))):
        written = {one for pair in _NAME_OR_PAIR.findall(hit.text) for one in pair}
        for path in (
            path for spelling in spellings.keys() & written for path in spellings[spelling]
        ):
            importers.setdefault(path, set()).add(hit.path)
    return importers


def imports(text: str, path: str) -> bool:
    """Whether the text has the file's name in an import, or that of its class."""
    name = _class_name(path) or "".join(module_names(path)[-1:])
    if not name or name not in text:
        return False
    before = r"\b" if name[0].isupper() else _IMPORT_UP_TO_NAME
    return bool(re.search(rf"{before}{re.escape(name)}(?![\w-]|/(?!index\b))", text, re.MULTILINE))


def _class_name(path: str) -> str:
    name = "".join(module_names(path)[-1:])
    if conventions_of(path).classes_are_autoloaded:
        return name.title().replace("_", "")
    return name if name[:1].isupper() else ""
