"""What the changed parts touch, ranked by how much it says about the change."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from git_pr.diagram.parts import ChangeMap, Closeness, Interest, Kind, Part, Ref, State, Use
from git_pr.diagram.tables import conventions


class Contact(NamedTuple):
    part: Part  # the end that is not changed
    use: Use
    interest: Interest
    weight: int  # of the changed end


def find_contacts(
    change: ChangeMap, uses: Sequence[Use], own: Collection[Ref], key: Callable[[Ref], Ref]
) -> dict[Ref, list[Contact]]:
    """By the key of the unchanged end; the best come first, and only the best of each are kept."""
    contacts = []
    for use in uses:
        user, used = change.parts[use.user], change.parts[use.used]
        if use.is_removed or (key(use.user) in own) == (key(use.used) in own):
            continue
        if key(use.used) in own:
            contacts.append(Contact(user, use, _as_user(user, used, use), used.weight))
        else:
            contacts.append(Contact(used, use, _as_used(user, used, use), user.weight))
    found: dict[Ref, list[Contact]] = defaultdict(list)
    for contact in sorted(contacts, key=lambda one: (one.interest, one.weight), reverse=True):
        earlier = found.get(key(contact.part.ref))
        is_outshone = earlier and earlier[0].interest > Interest.BACKGROUND
        if contact.interest > (Interest.BACKGROUND if is_outshone else Interest.NONE):
            found[key(contact.part.ref)].append(contact)
    return dict(found)


def _as_user(user: Part, used: Part, use: Use) -> Interest:
    if user.state is State.HIGHLIGHT:
        return Interest.URGENT
    if used.kind is not Kind.FUNCTION and used.state is State.MODIFIED and not use.is_direct:
        return Interest.BACKGROUND  # most who name a class never meet the line that changed
    if user.routes and use.used.name:
        return Interest.URGENT
    return Interest.DIRECT if use.called else Interest.NEARBY


def _as_used(user: Part, used: Part, use: Use) -> Interest:
    is_edited = use.closeness is Closeness.CHANGED
    if not used.ref.path:
        if used.state not in (State.DATASTORE, State.EXTERNAL):
            return Interest.URGENT
        return Interest.DIRECT if is_edited else Interest.BACKGROUND
    if not use.closeness or conventions().plumbing.search(used.ref.path):
        return Interest.NONE
    if used.kind is not Kind.FUNCTION and used.ref.path == user.ref.path:
        return Interest.NONE  # the file's own logger, router or constant
    if not (is_edited and use.called):
        return Interest.BACKGROUND if is_edited or use.called else Interest.NONE
    return Interest.NEARBY if used.layer is user.layer else Interest.DIRECT
