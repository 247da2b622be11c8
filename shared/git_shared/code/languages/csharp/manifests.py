"""NuGet's references, in a project file or a shared one."""

from xml.etree.ElementTree import fromstring

from git_shared.code.manifest import Manifest, declared


def nuget(text: str) -> Manifest:
    root = fromstring(text.strip())
    properties = {
        f"$({item.tag.rpartition('}')[2]})": item.text or ""
        for item in root.iterfind("{*}PropertyGroup/*")
    }
    found = []
    for tag in ("PackageReference", "PackageVersion"):
        for item in root.iterfind(f".//{{*}}{tag}"):
            version = item.get("Version") or item.findtext("{*}Version", "")
            assets = item.get("PrivateAssets") or item.findtext("{*}PrivateAssets", "")
            if name := item.get("Include") or item.get("Update"):
                version = properties.get(version, version)
                found.append(
                    declared(name, "nuget", version, is_development=assets.lower() == "all")
                )
    return Manifest(tuple(found))
