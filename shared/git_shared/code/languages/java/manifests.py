"""Maven's pom.xml and Gradle's build files."""

import re
from xml.etree.ElementTree import fromstring

from msgspec.structs import replace

from git_shared.code.manifest import Manifest, declared


def maven(text: str) -> Manifest:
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
            dependency = declared(
                f"{group}:{artifact}".removeprefix(":"),
                "maven",
                properties.get(version, version),
                is_development=scope == "test" or path.endswith("plugin"),
            )
            is_own = group in (own_group, "${project.groupId}") or scope == "system"
            found.append(replace(dependency, is_public=False) if is_own else dependency)
    urls = root.iterfind(".//{*}repositories/{*}repository/{*}url")
    return Manifest(tuple(found), tuple(url.text or "" for url in urls))


def gradle(text: str) -> Manifest:
    lines = re.findall(r"""(?m)^[ \t]*(\w+)[ (]+["']([\w.-]+:[\w.-]+)(?::([^"']*))?["']""", text)
    plugins = re.findall(r"""\b(id)[ (]+["']([\w.-]+)["']\)? version ["']([^"']*)["']""", text)
    urls = re.findall(r"""\bmaven\s*[({][^}]{0,200}?["'](\w+://[^"']+)["']""", text)
    return Manifest(
        tuple(
            declared(name, "maven", version, is_development=scope.startswith(("test", "id")))
            for scope, name, version in (*lines, *plugins)
        ),
        tuple(urls),
    )
