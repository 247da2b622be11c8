"""The command-line flags that a branch declares, and the settings that it begins to read."""

import re
from collections.abc import Iterator, Sequence

from git_pr.behaviour.comments import comment_above
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import whole
from git_pr.behaviour.rules import fact, rules
from git_pr.behaviour.surface import is_plain_setting
from git_shared.code.source import Call, Line, Source
from git_shared.code.words import terms_of, words_of
from git_shared.diff.model import FileDiff
from git_shared.diff.version import Version
from git_shared.place import Place

_NAME = re.compile(r"[a-z][\w.-]+")
_LONGEST_LINE = 500
_CHAIN = 8  # lines between two links of one chain of calls
# Of a line that is worth a closer look.
_SIGNS = ("lag", "fs.", "long", "argument", "ption", ".on", '"--', ", --", 'help:"')
_SETTING_SIGNS = ("conf", "setting", "property", "viper")
_DECLARING = ("add_argument", "option", "Option", "addOption", "add_option", "on")
_OF_USAGE = "from_usage"  # one string holds the flag and its help
_NO_DEFAULTS = ("", '""', "false", "False", "nil", "None", "0")


def of_flags(file: FileDiff) -> Iterator[Behaviour]:
    yield from _declared_on(file.new, file.added, file.old.text)
    for gone in _declared_on(file.old, file.removed, file.new.text):
        words = set(words_of(gone.code[0]))
        written = (one.code for x in file.diff.files if x.role is file.role for one in x.added)
        if gone.kind != "variables" and not any(words <= set(words_of(one)) for one in written):
            yield fact(
                Deed("flags_removed", gone.deeds[0].what),
                file.diff.place_of(file.old, gone.place.line),
            )


def _declared_on(version: Version, changed: Sequence[Line], other: str) -> Iterator[Behaviour]:
    """Those that the `other` side of the file does not have."""
    source = version.parsed
    lines = {line.number for line in changed if any(sign in line.code for sign in _SIGNS)}
    if not source or not lines:
        return
    for call in source.calls_on(lines):
        name, default = _declared(call)
        if name and not re.search(rf"(?:[\"']|--){re.escape(name)}[\"' =]", other):
            texts = (
                (one.pair[1] or one if one.pair else one).string or "" for one in call.arguments
            )
            words = next((text for text in texts if " " in text and text[0] != "-"), "")
            if call.name.endswith(_OF_USAGE):
                words = (call.arguments[0].string or "").partition("'")[2].rpartition("'")[0]
            words = words or _help_in_chain(source, call)
            yield _flag(name, default, words, Place(version.path, call.line))
    for number in sorted(lines):
        yield from _of_record(version, number, other)
        yield from _of_marked_field(version, number, other)
        yield from _of_tagged_field(version, number, other)
        yield from _of_annotation(version, number, other)
        compared = rules().compares_flag.search(source.code_lines[number - 1][:_LONGEST_LINE])
        name = compared[compared.lastindex or 0] if compared else ""
        if name and f"--{name}" not in other and f'"{name}",' not in other:
            yield _flag(name, "", "", Place(version.path, number))


def _help_in_chain(source: Source, call: Call) -> str:
    """As in `.long("quiet").help("…")`."""
    near = source.calls_on(range(call.line - _CHAIN, call.line + _CHAIN))
    helps = (one for one in near if one.name in ("help", "about") and one.arguments)
    own = (one for one in helps if one.read_node().start == call.read_node().start)
    return next((one.arguments[0].string or "" for one in own), "")


def of_settings(file: FileDiff) -> Iterator[Behaviour]:
    """Those that a call such as `getIntProperty("pool.size", 5)` reads."""
    lines = {x.number for x in file.added if any(sign in x.code.lower() for sign in _SETTING_SIGNS)}
    for call in file.after.calls_on(lines) if file.after and lines else ():
        is_declared = not file.new.function_at(call.line)
        holder = call.arguments[:1] if call.name == "getattr" and is_declared else []
        callee = f"{holder[0].text}.get" if holder else call.callee
        given = call.arguments[len(holder) :] if rules().reads_setting.search(callee) else []
        key = given[0].string or "" if given else ""
        is_key = not (key.isalnum() or (key[:1].isupper() and not holder)) and is_plain_setting(
            "", key.lower()
        )
        if is_key and all(key not in one.old.text for one in file.diff.files):
            default = whole(given[1]).strip("\"'") if given[1:] and given[1].is_literal else ""
            defaults = ((key, default),) * is_plain_setting(key, default)
            words = comment_above(file, call.line) if is_declared else ""
            deed = Deed(
                "settings" + "_saying" * bool(words), (key,), defaults=defaults, words=words
            )
            yield fact(deed, Place(file.path, call.line))


def _flag(name: str, default: str, words: str, place: Place) -> Behaviour:
    flag, words = f"--{name}", words if " " in words else ""
    is_variable = default.isidentifier() and default[0].islower() and not default.islower()
    defaults = ((flag, default),) * (default not in _NO_DEFAULTS and not is_variable)
    return fact(
        Deed("flag_saying" if words else "flag", (flag,), defaults=defaults, words=words), place
    )


def _declared(call: Call) -> tuple[str, str]:
    is_bare = bool(rules().declares_flag.search(call.callee))
    is_declaring = is_bare or call.name in _DECLARING or call.name.endswith(_OF_USAGE)
    arguments = call.arguments if is_declaring else []
    for at, argument in enumerate(arguments):
        text = argument.string or ""
        name = _NAME.fullmatch(text) if is_bare else _NAME.match(text.partition("--")[2])
        if name and (is_bare or text.startswith("-")):
            named = (one.pair for one in arguments if one.pair)
            given = [value for key, value in named if key.text == "default"]
            is_positional = is_bare and len(arguments) > at + 2  # the help comes last
            return name[0], whole(given[0] if given else arguments[-2] if is_positional else None)
    return "", ""


def _of_record(version: Version, number: int, other: str) -> Iterator[Behaviour]:
    """Such as `BoolFlag{Name: "quiet", Usage: "…"}`."""
    nodes = (
        version.source.nodes_on(range(number, number + 1))
        if "Flag{" in version.code_at(number)
        else ()
    )
    for node in (
        x for x in nodes if x.line == number and x.children and x.children[0].text.endswith("Flag")
    ):
        fields = {
            key.text: value
            for key, value in filter(None, (x.pair for x in node.children[-1].children))
        }
        name, usage, value = map(fields.get, ("Name", "Usage", "Value"))
        found = _NAME.match(name.string or "") if name else None
        if found and f'"{found[0]}' not in other:
            words = usage.string or "" if usage else ""
            yield _flag(
                found[0],
                whole(value) if value and value.is_literal else "",
                words,
                Place(version.path, number),
            )


def _of_marked_field(version: Version, number: int, other: str) -> Iterator[Behaviour]:
    lines = version.source.code_lines
    start = next((at for at in range(number, max(0, number - 4), -1) if "(" in lines[at - 1]), 0)
    mark, _, rest = " ".join(lines[start - 1 : number + 8]).partition(")]") if start else ("",) * 3
    found, field = rules().marks_flag.search(mark), re.search(r"(\w+): ", rest)
    if found and field and field[0] not in other:
        default = re.search(r'default_value(?:_t)? *= *"?([\w.]{1,12})"?(?:,|\s*$)', mark)
        name, place = found["name"] or field[1].replace("_", "-"), Place(version.path, number)
        yield _flag(name, default[1] if default else "", _help_above(version, start), place)
        if variable := re.search(r'\benv *= *"(\w+)"', mark):
            yield fact(Deed("variables", (variable[1],)), place)


def _of_tagged_field(version: Version, number: int, other: str) -> Iterator[Behaviour]:
    """Such as Go's ``Quiet bool `long:"quiet"` `` or, named by its field, `` `help:"…"` ``."""
    head, _, tag = version.code_at(number)[:_LONGEST_LINE].partition("`")
    tags, field = dict(re.findall(r'(\w+):"([^"]*)"', tag)), head.split()[:1]
    is_flag = tags.keys() & {"long", "help"} and tags.keys().isdisjoint(("arg", "cmd", "embed"))
    if is_flag and field and field[0] not in terms_of(other):
        name = tags.get("long") or tags.get("name") or "-".join(words_of(field[0]))
        default = tags.get("default", "")
        words = tags.get("help") or tags.get("description", "")
        place = Place(version.path, number)
        yield _flag(name, default * is_plain_setting(name, default), words, place)


def _of_annotation(version: Version, number: int, other: str) -> Iterator[Behaviour]:
    """Such as `[Option("--quiet")]` or `@Option(names = "--quiet")`."""
    if not version.code_at(number).lstrip().startswith(("[", "@")):
        return
    lines = version.source.code_lines[number - 1 : number + 4]
    mark = re.split(r"(?m)\)\]?$", "\n".join(x.strip()[:_LONGEST_LINE] for x in lines))[0]
    found = rules().annotates_flag.match(mark)
    if found and not re.search(rf'(?:"|--){found[1]}\b', other):
        words = re.search(r'(?i)(?:description|helptext) *= *\[?"([^"]+)', mark)
        yield _flag(found[1], "", words[1] if words else "", Place(version.path, number))


def _help_above(version: Version, line: int) -> str:
    while line > 1 and version.comment_at(line - 1) + version.lines[line - 2].strip():
        line -= 1
        is_doc, is_above_doc = (
            version.lines[at].lstrip().startswith("///") for at in (line - 1, line)
        )
        if version.code_at(line).strip() or (is_above_doc and not is_doc):
            return version.comment_at(line + 1)
    return version.comment_at(line)
