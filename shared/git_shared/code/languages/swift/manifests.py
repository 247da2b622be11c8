"""SwiftPM's Package.swift and CocoaPods' Podfile. An address does not say whether it is public."""

import re

from msgspec.structs import replace

from git_shared.code.manifest import Manifest, declared

_PACKAGE = re.compile(
    r'^(?![ \t]*//).*?\.package\(\s*(?:name: "[^"]*",\s*)?(?:url|path|id): "([^"]+)"'
    r'(?:,\s*[^")]*"([^"]*)")?',
    re.MULTILINE,
)
_POD = re.compile(r"""^[ \t]*pod ["']([\w/.+-]+)["'](?:, ["']([^"']*)["'])?(.*)""", re.MULTILINE)


def package(text: str) -> Manifest:
    found = (
        declared(_last_part(address), "swift", version, is_development=False)
        for address, version in _PACKAGE.findall(text)
    )
    return Manifest(tuple(replace(item, is_public=False) for item in found))


def pods(text: str) -> Manifest:
    found = (
        replace(declared(name, "cocoapods", version, is_development=False), is_public=not rest)
        for name, version, rest in _POD.findall(text)
    )
    return Manifest(tuple(found), tuple(re.findall(r"""(?m)^source ["']([^"']+)""", text)))


def _last_part(address: str) -> str:
    return address.rstrip("/").rpartition("/")[2].removesuffix(".git")
