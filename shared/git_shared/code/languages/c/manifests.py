"""vcpkg's and Conan's manifests, and the packages that CMake looks for."""

import json
import re

from msgspec.structs import replace

from git_shared.code.manifest import Manifest, declared


def vcpkg(text: str) -> Manifest:
    table = json.loads(text)
    listed = (
        {"name": one} if isinstance(one, str) else one for one in table.get("dependencies", ())
    )
    found = (
        declared(str(one.get("name")), "vcpkg", one.get("version>=", ""), is_development=False)
        for one in listed
        if one.get("name")
    )
    registries = table.get("vcpkg-configuration", {}).get("registries", ())
    return Manifest(tuple(found), tuple(map(str, registries)))


def conan(text: str) -> Manifest:
    listed = re.findall(
        r"""(?m)(?:^|requires(?: = |\()["'])([\w.+-]+)/([\d\[][^\s"'@#]*|cci\.\d+)(@?)""", text
    )
    return Manifest(
        tuple(
            replace(declared(name, "conan", version, is_development=False), is_public=not channel)
            for name, version, channel in listed
        )
    )


def cmake(text: str) -> Manifest:
    """It names no registry, so nothing says that a package is public."""
    listed = re.findall(r"(?mi)^[ \t]*find_package\(\s*([\w+-]+)(?: (\d[\w.]*))?", text)
    listed += re.findall(
        r"(?mi)^[ \t]*FetchContent_Declare\(\s*([\w+-]+)(?:[^)]*?GIT_TAG\s+([\w.-]+))?", text
    )
    found = (declared(name, "cmake", version, is_development=False) for name, version in listed)
    return Manifest(tuple(replace(item, is_public=False) for item in found))
