"""The overview's own words: a few sentences on what the branch makes the code do."""

from git_pr.behaviour.model import Behaviour
from git_pr.description import quoting
from git_pr.description.areas import main_folders
from git_pr.description.context import Context, line_counts
from git_pr.description.markup import bullets, paragraphs
from git_pr.description.sentences import LISTED
from git_shared.code.roles import Role

_FILES_WORTH_LOCATING = 10
_NEAR = 3  # lines


def write_summary(context: Context) -> str:
    """An item for each subject, the weightiest first."""
    items: dict[object, list[Behaviour]] = {}
    for one in sorted(context.leading, key=lambda one: one.kind == "explained"):
        topic = one.kind if one.kind in LISTED else _topic(_introduction(context, one) or one)
        is_apart = one.kind == "explained" and not any(
            _is_beside(one, x) for x in items.get(topic, ())
        )
        items.setdefault(one if is_apart else topic, []).append(one)
    groups = sorted(items.values(), key=lambda each: min(map(context.leading.index, each)))
    texts = [context.sentences.paragraph(group) for group in groups]
    if not texts:
        return context.words.say("overview.nothing")
    return paragraphs(bullets(texts) if len(texts) > 1 else texts[0], _size(context))


def _topic(behaviour: Behaviour) -> object:
    """Two files may each define the same name."""
    return (behaviour.subjects, behaviour.place.path) if behaviour.subjects else behaviour


def _introduction(context: Context, inner: Behaviour) -> Behaviour | None:
    """Of the new class whose method the statement is about."""
    owner = inner.subjects[0].name.rpartition(".")[0] if inner.is_inner else ""
    new = (one for one in context.leading if one.introduces and one.subjects)
    return next((one for one in new if one.subjects[0].name == owner), None)


def _is_beside(comment: Behaviour, statement: Behaviour) -> bool:
    """Or else it would seem to explain what it does not."""
    is_of_whole = statement.frame == "fact" and statement.kind != "line_replaced"
    return is_of_whole or abs(statement.place.line - comment.place.line) <= _NEAR


def changes_as_json(context: Context) -> list[dict[str, object]]:
    return [
        {
            "path": one.place.path,
            "line": max(one.place.line, 1),
            "symbol": _symbol(context, one),
            "text": context.sentences.sentence(one),
        }
        for one in dict.fromkeys((*context.leading, *context.further))
    ]


def _symbol(context: Context, behaviour: Behaviour) -> str | None:
    file = next((one for one in context.branch.files if one.path == behaviour.place.path), None)
    named = [one.name for one in behaviour.subjects[:1] if one.noun != "file" and not one.inner]
    holder = file.after.enclosing(behaviour.place.line) if file and file.after else None
    if behaviour.kind == "removed":
        return behaviour.deeds[0].what[0]
    return next(iter(named), holder.qualified_name if holder else None)


def _size(context: Context) -> str:
    """Only for a change so large that the sentences are a sample of it."""
    words, files = context.words, context.counted
    if sum(file.role is not Role.LOCALE for file in files) < _FILES_WORTH_LOCATING:
        return ""
    extent = words.say("overview.size", count=len(files), lines=line_counts(files))
    files = [file for file in files if file.role is not Role.LOCALE]
    if folders := words.series(map(quoting.path, main_folders(files))):
        extent = words.say("overview.where", size=extent, folders=folders)
    is_all = len(context.counted) == len(context.branch.files)
    return words.say("overview.in_all" if is_all else "overview.in_counted", size=extent)
