"""TypeScript and JavaScript: relative paths, tsconfig aliases and workspace packages."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain
from posixpath import dirname, join, splitext
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from git_shared.code.file_tree import Tree, folders_above, within

_CONFIGS = ("tsconfig.json", "tsconfig.app.json", "tsconfig.base.json", "jsconfig.json")
MANIFESTS = ("package.json", *_CONFIGS)

_EXTENSIONS = (".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".d.ts", ".vue")
_COMPILED = (".js", ".jsx", ".mjs", ".cjs")
_SOURCE_ALIASES = ("@/", "~/")  # what bundlers are told to read as the package's own source
_COMMENT_OR_STRING = re.compile(r'("(?>(?:\\.|[^"\\\n])*)"?)|//[^\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL)
_TRAILING_COMMA = re.compile(r",(?=\s*[}\]])")


class _Config(Struct, frozen=True):
    base_url: str | None = None
    aliases: dict[str, Any] = field(default_factory=dict)
    aliases_from: str = ""  # the directory of the file that declares them


def resolve(tree: Tree, path: str, module: str, name: str) -> str | None:
    return tree.index(_finder)(dirname(path), module.partition("?")[0])


def _finder(tree: Tree) -> Callable[[str, str], str | None]:
    @cache
    def find(directory: str, module: str) -> str | None:
        above = [directory, *folders_above(directory)]
        if module.startswith("."):
            places: Iterable[str] = [within(directory, module)]
        else:
            places = chain(_aliased(tree, above, module), _in_workspace(tree, module))
        return tree.first(file for place in places for file in _spellings(place))

    return find


def _spellings(place: str) -> Iterator[str]:
    yield place
    stem, extension = splitext(place)
    for start in (stem if extension in _COMPILED else place, join(place, "index")):
        yield from (start + extension for extension in _EXTENSIONS)


def _aliased(tree: Tree, above: list[str], module: str) -> Iterator[str]:
    configs = tree.index(_configs)
    for config in next((configs[directory] for directory in above if directory in configs), []):
        base = config.aliases_from if config.base_url is None else config.base_url
        yield from (within(base, target) for target in _expand(config.aliases, module))
        if config.base_url is not None:
            yield within(config.base_url, module)
    packages = tree.index(_packages)
    home = next((directory for directory in above if directory in packages), "")
    imports = _mapping(packages.get(home, {}).get("imports"))
    yield from (within(home, target) for target in _expand(imports, module))
    if f"{module}/".startswith("$lib/"):  # SvelteKit declares it in a generated file
        yield join(home, "src", module[1:])
    if module.startswith(_SOURCE_ALIASES):
        yield from (join(home, root, module[2:]) for root in ("src", ""))


def _in_workspace(tree: Tree, module: str) -> Iterator[str]:
    parts = module.split("/")
    size = 2 if module.startswith("@") else 1
    name, inner = "/".join(parts[:size]), "/".join(parts[size:])
    for directory, package in tree.index(_packages).items():
        if package.get("name") != name:
            continue
        exports = package.get("exports")
        targets = list(_expand(_mapping(exports), f"./{inner}" if inner else "."))
        if not inner and not targets:
            targets = [*_strings(exports), *_strings(package.get("main"))]
        # An entry point usually names build output, which is not committed.
        yield from (within(directory, target) for target in (*targets, f"src/{inner}", inner))


def _expand(patterns: dict[str, Any], module: str) -> Iterator[str]:
    """The targets of the patterns that match, the most specific first."""
    for pattern in sorted(patterns, key=lambda pattern: -len(pattern.partition("*")[0])):
        start, star, end = pattern.partition("*")
        if module == pattern or (star and module.startswith(start) and module.endswith(end)):
            middle = module.removeprefix(start).removesuffix(end)
            yield from (target.replace("*", middle) for target in _strings(patterns[pattern]))


def _configs(tree: Tree) -> dict[str, list[_Config]]:
    configs: dict[str, list[_Config]] = {}
    for name in _CONFIGS:
        for directory, _ in tree.manifests_named(name):
            configs.setdefault(directory, []).append(_config(tree, join(directory, name)))
    return configs


def _config(tree: Tree, path: str, extending: tuple[str, ...] = ()) -> _Config:
    settings = _parse(tree.manifests[path])
    directory = dirname(path)
    config = _Config()
    for extended in _strings(settings.get("extends")):
        parent = within(directory, extended.removesuffix(".json") + ".json")
        if parent in tree.manifests and parent not in extending:
            config = _config(tree, parent, (*extending, path))
    options = _mapping(settings.get("compilerOptions"))
    if isinstance(base_url := options.get("baseUrl"), str):
        config = replace(config, base_url=within(directory, base_url))
    if aliases := _mapping(options.get("paths")):
        config = replace(config, aliases=aliases, aliases_from=directory)
    return config


def _packages(tree: Tree) -> dict[str, dict[str, Any]]:
    return {directory: _parse(text) for directory, text in tree.manifests_named("package.json")}


def _parse(text: str) -> dict[str, Any]:
    """JSON with comments and trailing commas. A broken file says nothing."""
    try:
        return _mapping(json.loads(_TRAILING_COMMA.sub("", _COMMENT_OR_STRING.sub(r"\1", text))))
    except (ValueError, RecursionError):
        return {}


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _strings(value: object) -> Iterator[str]:
    """Every string in a value, through lists and export conditions."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
