"""How much each use says about the change."""

from posixpath import splitext

from git_pr.diagram.parts import ChangeMap, Closeness, Interest, Kind, News, Part, State, Use
from git_pr.diagram.tables import conventions


def interest_of(change: ChangeMap, use: Use) -> Interest:
    user, used = change.parts[use.user], change.parts[use.used]
    is_own = use.user in change.changed
    if use.is_import:
        return Interest.BACKGROUND if is_own and use.used in change.changed else Interest.NONE
    is_twin = splitext(use.user.path)[0] == splitext(use.used.path)[0]
    if is_twin and use.used.name and not (use.user.name or use.called or user.routes):
        return Interest.NONE  # the file, or its header, only declares or exports it
    if use.used not in change.changed:
        return _of_unchanged(user, used, use) if is_own else Interest.NONE
    # Most who name a class never meet the line that changed.
    is_met = used.kind is Kind.FUNCTION or used.state is not State.MODIFIED or not used.ref.name
    if not is_own and used.state is State.ADDED and not use.closeness:
        return Interest.NONE  # a line that was there before means something else by the name
    if not is_own:
        return _of_caller(user, use) if is_met or use.is_direct else Interest.BACKGROUND
    if use.is_removed and user.state is State.REMOVED:
        return Interest.NEARBY
    is_inner = use.user.path == use.used.path
    if used.kind is Kind.FUNCTION or not used.ref.name:
        is_detail = is_inner and (user.state is State.ADDED or not use.news)
        return (
            Interest.DIRECT if is_detail or not (use.called or use.closeness) else Interest.URGENT
        )
    if is_inner and not use.is_direct:
        return Interest.BACKGROUND  # the file's own constant, logger or router
    if use.news:
        return Interest.DIRECT
    return Interest.NEARBY if is_met or use.closeness is Closeness.CHANGED else Interest.BACKGROUND


def _of_caller(user: Part, use: Use) -> Interest:
    is_table = user.ref.name and user.kind is not Kind.FUNCTION and not use.closeness
    if is_table and any(route.line != use.line for route in user.routes):
        return Interest.NONE  # a table of routes, whose one box would lead each to every handler
    if user.state is State.HIGHLIGHT or (user.routes and use.used.name):
        return Interest.URGENT
    if use.closeness:
        return Interest.DIRECT if use.called else Interest.NEARBY
    return Interest.BACKGROUND  # any function has callers


def _of_unchanged(user: Part, used: Part, use: Use) -> Interest:
    is_edited = use.closeness is Closeness.CHANGED
    if user.state is State.REMOVED:
        return Interest.NONE
    if not used.ref.path:
        if used.kind is Kind.FUNCTION:
            return Interest.DIRECT if use.news else Interest.NONE
        if used.state not in (State.DATASTORE, State.EXTERNAL):
            return Interest.URGENT  # a table that is migrated
        is_setup = user.kind is not Kind.FUNCTION and user.ref.name and user.state is State.ADDED
        return Interest.DIRECT if is_edited and not is_setup else Interest.BACKGROUND
    is_news = use.news is not News.NONE and user.state is not State.ADDED
    if not (use.closeness and use.called):
        return Interest.BACKGROUND if is_edited and not used.ref.name else Interest.NONE
    if conventions().plumbing.search(used.ref.path):
        return Interest.BACKGROUND if is_news else Interest.NONE
    if is_news:
        return Interest.DIRECT
    if not is_edited and user.state is not State.ADDED:
        return Interest.NONE
    return Interest.NEARBY if is_edited and used.layer is not user.layer else Interest.BACKGROUND
