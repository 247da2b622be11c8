"""A piece of code as it may be shown: short, and without a secret."""

import re

from git_pr.behaviour.rules import rules
from git_shared.code.nodes import GROUP, Node
from git_shared.code.words import terms_of
from git_shared.redaction import HIDDEN, redact

SHORT = 60
MEDIUM = 78
LONG = 100

_BRIEF = 8  # characters between brackets that are always shown
_MOST_BRACKETS = 2
_GAP = "…"
_INVOLVED = (_GAP, HIDDEN, " ? ", " else ", " for ", ") =>", "let ", "|_", "func(", " do ")
_PROBE = '"value"'
_BEFORE = 160  # characters in which a literal's name is looked for
_LONGEST_READ = 3000
_LONGEST_MESSAGE = 130
_BETWEEN_LINKS = (
    r"(?<=[\w)\]]) (?=\??(?:\.|->)[A-Za-z_]\w*\()|(?<=\)) (?=\.\w)"
    r"|(?<=[\w)]\.) (?=[A-Z]\w*(?:\(|$))"
)
_OWN = re.compile(r"^(?:\$?this|self)(?:\.|->)")
_LATER_SENTENCES = re.compile(r"(?<=\w[\w}][\w}'])[.!] [A-Z].*|:? %[wvs]$")
_NO_SECRETS = frozenset(("true", "false", "null", "nil", "none", "undefined", '""', "''", "0", "1"))


def quote(node: Node | None, room: int = SHORT) -> str:
    """Where it is too long, without what its brackets hold; and if that is too, nothing."""
    if node is None or node.end - node.start > _LONGEST_READ:
        return ""
    hidden = [one for one in _literals(node) if is_secret(one) or _is_opaque(one)]
    if hidden == [node]:
        return ""
    if len(text := _without(node, hidden)) <= room:
        return text
    outer = _bracketed(node, 1)
    items = [one for one in outer[0].children if one.kind] if len(outer) == 1 else []
    tails = ([Node.group(items[kept:])] for kept in (4, 3, 2, 1) if kept < len(items))
    for gaps in (_bracketed(node, 2), *tails, outer):
        if len(text := _without(node, [*hidden, *gaps])) <= room:
            return text
    return ""


def whole(node: Node | None, room: int = SHORT) -> str:
    """With nothing left out, or else nothing."""
    text = quote(node, room)
    return "" if _GAP in text else text


def block_head(head: Node, room: int = LONG) -> str:
    """Whole, and without the mark that opens its block."""
    return whole(head, room).rstrip(":{ ")


def is_plain(code: str) -> bool:
    """Whether it can be read in passing, inside a sentence."""
    is_nested = sum(map(code.count, "({[")) > _MOST_BRACKETS or any(x in code for x in _INVOLVED)
    is_lambda = code.partition(" =>")[0].isidentifier() and " =>" in code
    return 0 < len(code) <= MEDIUM and not (is_nested or is_lambda)


def last_name(code: str) -> str:
    """`save` from `user.save(now)`."""
    names = [term for term in terms_of(code.partition("(")[0]) if term.isidentifier()]
    return names[-1] if names else ""


def scrubbed(text: str) -> str:
    return rules().opaque.sub(_GAP, redact(text))


def is_secret(literal: Node) -> bool:
    """Whether any string in its place would be hidden. Alone, it no longer shows its name."""
    if literal.text.lower() in _NO_SECRETS:
        return False
    code = literal.syntax.code
    before = code[max(0, literal.start - _BEFORE) : literal.start]
    after = code[literal.end : literal.end + 2]
    return not redact(f"{before}{_PROBE}{after}").endswith(_PROBE + after)


def message_in(node: Node) -> str:
    """The first string in it that is written for people."""
    for literal in _literals(node):
        text = " ".join(_joined(literal).replace("\\n", " ").replace("\\\n", " ").split())
        if " " in text and not is_secret(literal):
            text = _LATER_SENTENCES.sub("", text).rstrip(":- ")
            cut = text[:_LONGEST_MESSAGE].rpartition(" ")[0] + _GAP
            return scrubbed(text if len(text) <= _LONGEST_MESSAGE else cut)
    return ""


def is_joining(node: Node) -> bool:
    """By an operator, or as literals that stand side by side."""
    marks = [one.text for one in node.children[1:2]]
    is_run = node.kind.endswith("ed_string")
    return is_run or marks == ["+"] or (marks == ["."] and "binary" in node.kind)


def _joined(literal: Node) -> str:
    """With the strings that are added to it, and a gap for each value between them."""
    whole_text = literal
    while (above := whole_text.parent) and is_joining(above):
        whole_text = above
    if whole_text is literal or literal.string is None:
        return literal.string or ""
    text, code, position = "", literal.syntax.code, 0
    for one in (x for x in _literals(whole_text) if x.string and not is_secret(x)):
        text += _GAP * bool(text and code[position : one.start].strip("+. \t\r\n\\"))
        text, position = f"{text}{one.string}", one.end
    return text + _GAP * (position < whole_text.end)


def callee_of(call: Node) -> str:
    """With its receiver, if that is a short name. An element of markup is shown as one."""
    callee = call.callee
    if callee is None:
        return ""
    if is_element(call):
        return f"<{callee}>"
    # The name may also be a part of the receiver's, as in `pathsLock.Lock`.
    start = max(0, call.text.find(callee.receiver)) + len(callee.receiver)
    at = call.text.find(callee.name, start if callee.receiver in call.text else 0)
    head = (call.text[:at] if at >= 0 else call.text).removeprefix("new ")
    head = (
        head
        if bool(head) == bool(callee.receiver) and head.count(".") >= callee.receiver.count(".")
        else " "
    )
    is_plain = len(head) <= SHORT // 2 and not set(head) & set("()[]{}\"'` ")
    last = re.search(r"(?<![\w])[A-Za-z_]\w*\.$", f"{callee.receiver}.")
    return without_self((head if is_plain else last[0] if last else "") + callee.name)


def without_self(name: str) -> str:
    return _OWN.sub("", name)


def is_element(node: Node) -> bool:
    return bool(node.children) and node.syntax.code.startswith("<", node.start)


def _is_opaque(literal: Node) -> bool:
    text = (literal.string or "")[:_LONGEST_READ]
    is_spacing = len(text) > 1 and text.isspace()  # which would be shown as one space
    return is_spacing or bool(rules().opaque.search(text))


def _literals(node: Node) -> list[Node]:
    found, waiting = [], [node]
    while waiting:
        one = waiting.pop()
        if one.is_literal or one.string is not None:
            found.append(one)
        else:
            waiting += reversed(one.children)
    return found


def _bracketed(node: Node, depth: int) -> list[Node]:
    """The lists, blocks and arguments that lie so many brackets deep."""
    found, waiting = [], [(node, depth)]
    while waiting:
        one, left = waiting.pop()
        left -= _has_brackets(one)
        if left:
            waiting += ((child, left) for child in reversed(one.children))
        elif one.end - one.start > _BRIEF:
            found.append(one)
    return found


def _has_brackets(node: Node) -> bool:
    code, language = node.syntax.code, node.syntax.language
    if not node.children or code[node.start] + code[node.end - 1] not in ("()", "[]", "{}"):
        return False
    is_arguments = node.parent is not None and node.parent.argument_list is node
    return node.kind in language.bracketed or node.is_block or is_arguments


def _without(node: Node, gaps: list[Node]) -> str:
    if not gaps:
        return redact(tidy(node.text))
    code, position, pieces = node.syntax.code, node.start, []
    for gap in sorted(gaps, key=lambda one: (one.start, -one.end)):
        if gap.start >= position:
            ends = code[gap.start], code[gap.end - 1]
            is_closed = ends[0] in "([{\"'" and gap.kind != GROUP
            pieces += [code[position : gap.start], _GAP.join(ends) if is_closed else _GAP]
            position = gap.end
    return redact(tidy(" ".join("".join([*pieces, code[position : node.end]]).split())))


def tidy(text: str) -> str:
    """Without the traces of having been on several lines."""
    for wrapped, joined in (("( ", "("), (", )", ")"), (" )", ")"), (", }", " }"), (", ]", "]")):
        text = text.replace(wrapped, joined)
    return re.sub(_BETWEEN_LINKS, "", text).removesuffix(";").removesuffix(" ?")
