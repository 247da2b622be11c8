"""Gemfile and gemspec."""

import re

from msgspec.structs import replace

from git_shared.code.manifest import Manifest, declared

_GEM = re.compile(
    r"""\s*(?:gem|\w+\.add_(\w+_)?dependency)[ (]+["']([\w.-]+)["']((?:, *["'][^"']*["'])*)(.*)"""
)


def bundler(text: str) -> Manifest:
    found = []
    blocks: list[str] = []
    for line in text.split("\n"):
        if match := _GEM.match(line):
            context = " ".join([*blocks, match[1] or "", match[4].partition("#")[0]])
            version = ", ".join(re.findall(r"""["']([^"']*)["']""", match[3]))
            is_development = bool(re.search(r"development|\btest\b", context))
            gem = declared(match[2], "rubygems", version, is_development=is_development)
            is_elsewhere = re.search(r"\b(?:path|git|github|source)\b", context)
            found.append(replace(gem, is_public=False) if is_elsewhere else gem)
        elif re.search(r"^\s*(?:if|unless)\b|^[^#]*\bdo\b", line):
            blocks.append(line)
        elif blocks and re.match(r"\s*end\b", line):
            blocks.pop()
    sources = re.findall(r"""(?m)^source[ (]+["']([^"']+)["']\)?\s*$""", text)
    return Manifest(tuple(found), tuple(sources))
