"""Reading the dependencies out of each kind of manifest."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from git_pr.facts import rules
from git_pr.facts.dependency import Dependency, Manifest
from git_pr.facts.hunks import clipped

_PLAIN_VERSION = re.compile(r"[\w\s.,*+^~<>=!|()\[\]-]{0,60}")
_STRUCTURED = (".json", ".toml", ".xml", "Pipfile")  # the others are searched line by line
_ELSEWHERE = ("path", "git", "url", "file", "workspace", "registry", "source", "index")
_GEM = re.compile(
    r"""\s*(?:gem|\w+\.add_(\w+_)?dependency)[ (]+["']([\w.-]+)["']((?:, *["'][^"']*["'])*)(.*)"""
)


@cache
def _kinds() -> tuple[tuple[re.Pattern[str], Callable[[str], Manifest]], ...]:
    table = rules.dependencies().manifests
    return tuple((re.compile(f"(?:^|/)(?:{end})$"), _READERS[kind]) for end, kind in table.items())


def is_manifest(path: str) -> bool:
    return any(pattern.search(path) for pattern, _ in _kinds())


def declared_in(path: str, text: str) -> dict[str, Dependency] | None:
    """By name. None if it does not parse, since nothing is then known of its dependencies."""
    read = next(read for pattern, read in _kinds() if pattern.search(path))
    if not path.endswith(_STRUCTURED):
        text = clipped(text.split("\n"))
    try:
        manifest = read(text) if text.strip() else Manifest(())
    except (ValueError, SyntaxError, RecursionError, AttributeError, TypeError):
        return None  # the last two: valid JSON or TOML, but not of a manifest's shape
    is_private = not all(map(is_public_registry, manifest.registries))
    found: dict[str, Dependency] = {}
    for item in manifest.dependencies:
        found.setdefault(item.name, replace(item, is_public=False) if is_private else item)
    return found


def is_public_registry(url: str) -> bool:
    try:
        host = urlsplit(url.strip()).hostname
    except ValueError:
        return False
    return host in rules.dependencies().public_hosts


def _declared(name: str, ecosystem: str, spec: object, *, is_development: bool) -> Dependency:
    """From a version string, or from a table such as `{version = "1", path = ".."}`."""
    is_elsewhere = isinstance(spec, dict) and any(key in spec for key in _ELSEWHERE)
    version = str(spec.get("version", "") if isinstance(spec, dict) else spec).strip()
    is_plain = bool(_PLAIN_VERSION.fullmatch(version)) and not version.startswith(".")
    return Dependency(
        name,
        ecosystem,
        version.removeprefix("==") if is_plain else "",
        is_public=is_plain and not is_elsewhere,
        is_development=is_development,
    )


def _listed(table: Any, ecosystem: str, *keys: str) -> Iterator[Dependency]:
    for key in keys:
        for name, spec in table.get(key, {}).items():
            yield _declared(name, ecosystem, spec, is_development="dev" in key.lower())


def _toml(text: str) -> Any:
    import tomllib

    return tomllib.loads(text)


def _npm(text: str) -> Manifest:
    keys = ("dependencies", "optionalDependencies", "peerDependencies", "devDependencies")
    return Manifest(tuple(_listed(json.loads(text), "npm", *keys)))


def _composer(text: str) -> Manifest:
    table = json.loads(text)
    listed = _listed(table, "composer", "require", "require-dev")
    registries = (str(table["repositories"]),) if table.get("repositories") else ()
    return Manifest(tuple(item for item in listed if "/" in item.name), registries)


def _pep_508(lines: Any, *, is_development: bool = False) -> Iterator[Dependency]:
    from packaging.requirements import InvalidRequirement, Requirement

    for line in (line for line in lines if isinstance(line, str)):
        try:
            required = Requirement(line)
        except InvalidRequirement:
            continue
        bounds = sorted(required.specifier, key=lambda one: (line.find(one.version), one.operator))
        spec = {"url": ""} if required.url else ",".join(map(str, bounds))
        yield _declared(required.name, "pypi", spec, is_development=is_development)


def _requirements(text: str) -> Manifest:
    indexes = re.findall(
        r"(?m)^[ \t]*(?:-i|-f|--(?:extra-)?index-url|--find-links)[ =]+(\S+)", text
    )
    lines = re.sub(r"(?m)(?:#|\\|[ \t]--).*", "", text).splitlines()  # less pip's own syntax
    return Manifest(tuple(_pep_508(filter(str.strip, lines))), tuple(indexes))


def _pyproject(text: str) -> Manifest:
    from packaging.utils import canonicalize_name

    table = _toml(text)
    project, tools = table.get("project", {}), table.get("tool", {})
    poetry, uv = tools.get("poetry", {}), tools.get("uv", {})
    found = [*_pep_508(project.get("dependencies", ()))]
    for extra, lines in project.get("optional-dependencies", {}).items():
        found += _pep_508(lines, is_development=extra.startswith(("dev", "test", "lint", "doc")))
    for lines in table.get("dependency-groups", {}).values():
        found += _pep_508(lines, is_development=True)
    found += _listed(poetry, "pypi", "dependencies", "dev-dependencies")
    for group in poetry.get("group", {}).values():
        listed = _listed(group, "pypi", "dependencies")
        found += (replace(item, is_development=True) for item in listed)
    elsewhere = {canonicalize_name(name) for name in uv.get("sources", {})}
    indexes = [*poetry.get("source", ()), *uv.get("index", ())]
    indexes += tools.get("pdm", {}).get("source", ())
    urls = [index["url"] for index in indexes if "url" in index]
    urls += (str(uv[key]) for key in ("index-url", "extra-index-url") if key in uv)
    return Manifest(
        tuple(
            replace(item, is_public=False) if canonicalize_name(item.name) in elsewhere else item
            for item in found
            if item.name != "python"
        ),
        tuple(urls),
    )


def _pipfile(text: str) -> Manifest:
    table = _toml(text)
    urls = tuple(source.get("url", "") for source in table.get("source", ()))
    return Manifest(tuple(_listed(table, "pypi", "packages", "dev-packages")), urls)


def _cargo(text: str) -> Manifest:
    table = _toml(text)
    parts = (table, table.get("workspace", {}), *table.get("target", {}).values())
    keys = ("dependencies", "build-dependencies", "dev-dependencies")
    patched = {name for patch in table.get("patch", {}).values() for name in patch}
    listed = (item for part in parts for item in _listed(part, "cargo", *keys))
    return Manifest(
        tuple(replace(item, is_public=False) if item.name in patched else item for item in listed)
    )


def _go(text: str) -> Manifest:
    hosts = rules.dependencies().public_go_hosts
    replaced = set(re.findall(r"(?m)^(?:replace)?[ \t]*(\S+)(?: v\S+)? =>", text))
    own = re.search(r"(?m)^module\s+([^/\s]+/[^/\s]+/)", text)
    required = re.sub(r"(?m)^(?:exclude|retract) \([^()]*\)", "", text)
    lines = re.findall(r"(?m)^(?:require)?[ \t]+(\S+) +(v\S+) *(//.*)?$", required)
    return Manifest(
        tuple(
            Dependency(
                name,
                "go",
                version,
                is_public=name.partition("/")[0] in hosts
                and name not in replaced
                and not (own and name.startswith(own[1])),
                is_indirect="indirect" in comment,
            )
            for name, version, comment in lines
        )
    )


def _bundler(text: str) -> Manifest:
    found = []
    blocks: list[str] = []
    for line in text.split("\n"):
        if match := _GEM.match(line):
            context = " ".join([*blocks, match[1] or "", match[4].partition("#")[0]])
            version = ", ".join(re.findall(r"""["']([^"']*)["']""", match[3]))
            is_development = bool(re.search(r"development|\btest\b", context))
            gem = _declared(match[2], "rubygems", version, is_development=is_development)
            is_elsewhere = re.search(r"\b(?:path|git|github|source)\b", context)
            found.append(replace(gem, is_public=False) if is_elsewhere else gem)
        elif re.search(r"^\s*(?:if|unless)\b|^[^#]*\bdo\b", line):
            blocks.append(line)
        elif blocks and re.match(r"\s*end\b", line):
            blocks.pop()
    sources = re.findall(r"""(?m)^source[ (]+["']([^"']+)["']\)?\s*$""", text)
    return Manifest(tuple(found), tuple(sources))


def _maven(text: str) -> Manifest:
    from xml.etree.ElementTree import fromstring

    root = fromstring(text.strip())
    properties = {
        f"${{{item.tag.rpartition('}')[2]}}}": item.text or ""
        for item in root.iterfind("{*}properties/*")
    }
    own_group = root.findtext("{*}groupId") or root.findtext("{*}parent/{*}groupId")
    found = []
    for path in ("{*}parent", ".//{*}dependency", ".//{*}plugin"):
        for item in root.iterfind(path):
            group, artifact, version, scope = (
                item.findtext(f"{{*}}{tag}", "").strip()
                for tag in ("groupId", "artifactId", "version", "scope")
            )
            declared = _declared(
                f"{group}:{artifact}".removeprefix(":"),
                "maven",
                properties.get(version, version),
                is_development=scope == "test" or path.endswith("plugin"),
            )
            is_own = group in (own_group, "${project.groupId}") or scope == "system"
            found.append(replace(declared, is_public=False) if is_own else declared)
    urls = root.iterfind(".//{*}repositories/{*}repository/{*}url")
    return Manifest(tuple(found), tuple(url.text or "" for url in urls))


def _gradle(text: str) -> Manifest:
    lines = re.findall(r"""(?m)^[ \t]*(\w+)[ (]+["']([\w.-]+:[\w.-]+)(?::([^"']*))?["']""", text)
    plugins = re.findall(r"""\b(id)[ (]+["']([\w.-]+)["']\)? version ["']([^"']*)["']""", text)
    urls = re.findall(r"""\bmaven\s*[({][^}]{0,200}?["'](\w+://[^"']+)["']""", text)
    return Manifest(
        tuple(
            _declared(name, "maven", version, is_development=scope.startswith(("test", "id")))
            for scope, name, version in (*lines, *plugins)
        ),
        tuple(urls),
    )


def _actions(text: str) -> Manifest:
    uses = re.findall(
        r"""(?m)^[ \t-]*uses: *["']?(\w[\w./-]*)@([\w.-]+)["']?(?: *# *(v?\d\S*))?""", text
    )
    return Manifest(
        tuple(
            Dependency(name, "actions", tag or ref[:12], is_public=False) for name, ref, tag in uses
        )
    )


_READERS = {
    "npm": _npm,
    "composer": _composer,
    "pyproject": _pyproject,
    "pipfile": _pipfile,
    "requirements": _requirements,
    "go": _go,
    "cargo": _cargo,
    "bundler": _bundler,
    "maven": _maven,
    "gradle": _gradle,
    "actions": _actions,
}
