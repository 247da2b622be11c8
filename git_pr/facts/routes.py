"""The routes that a branch adds, removes, or serves with changed code."""

import re
from collections.abc import Collection

from msgspec import Struct

from git_pr.branch.model import Branch
from git_shared.code.roles import Role
from git_shared.code.source import Route
from git_shared.diff.model import FileDiff
from git_shared.git.changes import Status

_Address = tuple[str, str]

_PARAMETER = re.compile(r"[:*]\w+|[{<\[][^/]*[}>\]]")


class RouteChange(Struct, frozen=True):
    status: Status
    route: Route
    path: str


def route_name(route: Route) -> str:
    return f"{route.method} {route.path}".strip()


def route_changes(branch: Branch) -> tuple[RouteChange, ...]:
    files = [file for file in branch.files if file.role is not Role.TEST and _is_comparable(file)]
    before = {_address(r): (r, f) for f in files if f.before for r in f.before.routes}
    after = {_address(r): (r, f) for f in files if f.after for r in f.after.routes}
    found = []
    for address, (route, file) in (before | after).items():
        if address not in after:
            found += [] if _is_served(address, after) else [(Status.REMOVED, route, file)]
        elif not _is_served(address, before):
            found.append((Status.ADDED, route, file))
        elif (
            address not in before
            or before[address][0].path != route.path
            or _is_edited(route, file)
        ):
            found.append((Status.MODIFIED, route, file))
    found = [(status, route, file) for status, route, file in found if _is_sure(status, file)]
    came, went = (
        [(_address(route), file) for status, route, file in found if status is wanted]
        for wanted in (Status.ADDED, Status.REMOVED)
    )
    moved = {one for new in came for old in went if _may_be_one(*new, *old) for one in (new, old)}
    found = [one for one in found if (_address(one[1]), one[2]) not in moved]
    found.sort(key=lambda change: change[0] is not Status.ADDED)
    return tuple(RouteChange(status, route, file.path) for status, route, file in found)


def _is_comparable(file: FileDiff) -> bool:
    """Against a side that was not parsed, every route would look added or removed."""
    return bool((file.before or not file.old.exists) and (file.after or not file.new.exists))


def _is_sure(status: Status, file: FileDiff) -> bool:
    """The other side may serve the route under a path that could not be read."""
    other = {Status.ADDED: file.before, Status.REMOVED: file.after}.get(status)
    return not (other and other.has_unknown_routes)


def _may_be_one(new: _Address, home: FileDiff, old: _Address, old_home: FileDiff) -> bool:
    """In another file, a part of the path may be left to where its router is mounted."""
    short, long = sorted((new[1], old[1]), key=len)
    return (
        home is not old_home
        and new[0] == old[0]
        and bool(short.strip("/*"))
        and long.endswith(short)
    )


def _address(route: Route) -> _Address:
    """What a client sees, which is not the names of the parameters."""
    return route.method, _PARAMETER.sub("*", route.path)


def _is_served(address: _Address, others: Collection[_Address]) -> bool:
    """A route with no method takes any."""
    method, path = address
    if method:
        return address in others or ("", path) in others
    return any(other == path for _, other in others)


def _is_edited(route: Route, file: FileDiff) -> bool:
    changed = (change.after for change in file.symbols if change.after and change.after.is_callable)
    return any(symbol.name == route.handler for symbol in changed)
