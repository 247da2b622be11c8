"""Requirements files, pyproject.toml and Pipfile."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from git_shared.code.manifest import Dependency, Manifest, declared, listed_in


def _pep_508(lines: Any, *, is_development: bool = False) -> Iterator[Dependency]:
    for line in (line for line in lines if isinstance(line, str)):
        try:
            required = Requirement(line)
        except InvalidRequirement:
            continue
        bounds = sorted(required.specifier, key=lambda one: (line.find(one.version), one.operator))
        spec = {"url": ""} if required.url else ",".join(map(str, bounds))
        yield declared(required.name, "pypi", spec, is_development=is_development)


def requirements(text: str) -> Manifest:
    indexes = re.findall(
        r"(?m)^[ \t]*(?:-i|-f|--(?:extra-)?index-url|--find-links)[ =]+(\S+)", text
    )
    lines = re.sub(r"(?m)(?:#|\\|[ \t]--).*", "", text).splitlines()  # less pip's own syntax
    return Manifest(tuple(_pep_508(filter(str.strip, lines))), tuple(indexes))


def pyproject(text: str) -> Manifest:
    table = tomllib.loads(text)
    project, tools = table.get("project", {}), table.get("tool", {})
    poetry, uv = tools.get("poetry", {}), tools.get("uv", {})
    found = [*_pep_508(project.get("dependencies", ()))]
    for extra, lines in project.get("optional-dependencies", {}).items():
        found += _pep_508(lines, is_development=extra.startswith(("dev", "test", "lint", "doc")))
    for lines in table.get("dependency-groups", {}).values():
        found += _pep_508(lines, is_development=True)
    found += listed_in(poetry, "pypi", "dependencies", "dev-dependencies")
    for group in poetry.get("group", {}).values():
        listed = listed_in(group, "pypi", "dependencies")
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


def pipfile(text: str) -> Manifest:
    table = tomllib.loads(text)
    urls = tuple(source.get("url", "") for source in table.get("source", ()))
    return Manifest(tuple(listed_in(table, "pypi", "packages", "dev-packages")), urls)
