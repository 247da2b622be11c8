"""Grouping changed files into a handful of areas."""

from collections import defaultdict
from collections.abc import Sequence
from posixpath import commonpath, dirname

from msgspec import Struct

from git_pr.facts.hunks import size
from git_shared.code.file_tree import folders_above
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff

_MOST_FOLDERS = 8
_SUPPORT_WEIGHT = 0.25  # of a line of tests, settings or documents, against one of code
_MAIN_SHARE = 0.7  # of the changed lines, which the main folders hold between them
_CODE_ROLES = (Role.SOURCE, Role.ASSET)
_OTHER_ROLES = (Role.MIGRATION, Role.CONFIG, Role.TEST, Role.DOCS, Role.LOCALE)


class Area(Struct, frozen=True):
    role: Role  # SOURCE for a folder of code; the other roles make one area each
    folder: str  # which all its files share
    files: tuple[FileDiff, ...]

    @property
    def lines(self) -> int:
        return sum(map(size, self.files))


def group_files(files: Sequence[FileDiff]) -> list[Area]:
    """Folders of code, the largest first, and then what supports the code."""
    areas = _by_folder([file for file in files if file.role in _CODE_ROLES])
    for role in _OTHER_ROLES:
        if members := [file for file in files if file.role is role]:
            areas.append(_area(role, members))
    return areas


def main_folders(files: Sequence[FileDiff]) -> list[str]:
    """One or two folders that hold most of the change, or none if it is spread wider."""
    weights: defaultdict[str, float] = defaultdict(float)
    for file in files:
        weight = size(file) * (1 if file.role in _CODE_ROLES else _SUPPORT_WEIGHT) + 1
        for folder in folders_above(file.path):
            weights[folder] += weight

    def heaviest_in(parent: str) -> list[str]:
        children = (folder for folder in weights if folder and dirname(folder) == parent)
        return sorted(children, key=lambda folder: -weights[folder])[:2]

    def narrowed(folder: str) -> str:
        least = _MAIN_SHARE * weights[folder]
        while (inner := heaviest_in(folder)) and weights[inner[0]] >= least:
            folder = inner[0]
        return folder

    main = narrowed("")
    pair = heaviest_in(main)
    if "/" not in main and sum(weights[folder] for folder in pair) >= _MAIN_SHARE * weights[""]:
        return [f"{narrowed(folder)}/" for folder in pair]
    return [f"{main}/"] if main else []


def _by_folder(files: Sequence[FileDiff]) -> list[Area]:
    groups: dict[str, list[FileDiff]] = {}
    for file in files:
        groups.setdefault(dirname(file.path), []).append(file)
    total = sum(size(file) + 1 for file in files)
    # Lift the light folders into their parents, deepest first, with a rising idea of light.
    light = total / (4 * _MOST_FOLDERS)
    while len(groups) > _MOST_FOLDERS:
        for depth in range(max(folder.count("/") for folder in groups), -1, -1):
            for folder in [each for each in groups if each and each.count("/") == depth]:
                is_light = sum(size(file) + 1 for file in groups[folder]) < light
                if is_light and len(groups) > _MOST_FOLDERS:
                    groups.setdefault(dirname(folder), []).extend(groups.pop(folder))
        light *= 1.5
    areas = (_area(Role.SOURCE, members) for members in groups.values())
    return sorted(areas, key=lambda area: (-area.lines, area.folder))


def _area(role: Role, files: Sequence[FileDiff]) -> Area:
    folder = commonpath([dirname(file.path) for file in files])
    return Area(role, folder, tuple(sorted(files, key=lambda file: file.path)))
