"""The sequence diagram. It cannot take colours, so emoji mark what changed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from git_pr.description.wording import Wording
from git_pr.diagram.drawing import mermaid
from git_pr.diagram.drawing.flow import Flow, calls_changed, trace_flows
from git_pr.diagram.drawing.names import (
    fitted,
    left_out,
    listed,
    outside_name,
    route_names,
    short_paths,
)
from git_pr.diagram.parts import ChangeMap, Part, Ref, State, state_of
from git_pr.diagram.tables import Size, style


def draw_sequence(change: ChangeMap, size: Size, words: Wording) -> mermaid.Drawing:
    flows, hidden = trace_flows(change, size)
    ends = [ref for flow in flows for call in flow.calls for ref in (call.user, call.used)]
    cast = list(dict.fromkeys(ref.whole for ref in ends or map(Ref, change.files)))[
        : size.participants
    ]
    ids = {ref: f"p{number}" for number, ref in enumerate(cast, 1)}
    body = _messages(change, flows, ids, words) if flows else _notes(change, ids, words)
    states = {_state(change, ref) for ref in cast}
    states |= {change.part(ref).state for ref in ends if change.part(ref).is_changed}
    absent = len(change.files.keys() - {ref.path for ref in cast})
    caption = [
        _key(states, words),
        words.say("caption.calls" if flows else "caption.no_calls"),
        words.say("caption.more_edges", count=hidden) if hidden else "",
        words.say("caption.more_files", count=absent) if absent else "",
        left_out(change, words),
    ]
    lines = [
        "sequenceDiagram",
        f"  {mermaid.layout('sequence')}",
        *_participants(change, ids, words),
        *body,
    ]
    return mermaid.Drawing(lines, caption, bool(flows))


def _participants(change: ChangeMap, ids: Mapping[Ref, str], words: Wording) -> Iterator[str]:
    short = short_paths([ref.path for ref in ids if ref.path])
    for ref, name in ids.items():
        label = fitted(short[ref.path]) if ref.path else outside_name(change.part(ref), words)
        yield f"  participant {name} as {mermaid.text(f'{label} {_marker(_state(change, ref))}')}"


def _messages(
    change: ChangeMap, flows: Sequence[Flow], ids: Mapping[Ref, str], words: Wording
) -> Iterator[str]:
    for entry, calls in flows:
        part = change.part(entry)
        if title := listed(route_names(part, words), words) or fitted(part.ref.name):
            note = _marked(title, part, part.is_changed)
            yield f"  Note over {ids[entry.whole]}: {note}"
        for call in calls:
            start, end = ids[call.user.whole], ids[call.used.whole]
            message = _marked(
                fitted(call.called), change.part(call.used), calls_changed(change, call)
            )
            yield f"  {start}{'--x' if call.is_removed else '->>'}{end}: {message}"


def _notes(change: ChangeMap, ids: Mapping[Ref, str], words: Wording) -> Iterator[str]:
    """With no call to draw, what changed in each file."""
    for file, name in ids.items():
        names = listed((fitted(ref.name) for ref in change.changed if ref.whole == file), words)
        state = _state(change, file)
        text = f"{_marker(state)} {names or words.say(f'state.{state}')}"
        yield f"  Note over {name}: {mermaid.text(text)}"


def _marked(text: str, part: Part, is_changed: bool) -> str:
    return mermaid.text(f"{_marker(part.state)} {text}" if is_changed else text)


def _state(change: ChangeMap, participant: Ref) -> State:
    if not participant.path:
        state = change.part(participant).state
        return State.EXTERNAL if state is State.DATASTORE else state
    file = change.files.get(participant.path)
    return state_of(file.change.status) if file else State.UNCHANGED


def _marker(state: State) -> str:
    return style().markers.get(state, "")


def _key(states: Iterable[State], words: Wording) -> str:
    used = (state for state in style().markers if state in states)
    items = " / ".join(f"{_marker(state)} {words.say(f'state.{state}')}" for state in used)
    return words.say("caption.key", items=items)
