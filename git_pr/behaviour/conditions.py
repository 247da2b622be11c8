"""When something happens, as briefly as is true."""

import re
from functools import reduce
from itertools import takewhile

from git_pr.behaviour.local_names import has_members, is_pointer, root_of
from git_pr.behaviour.model import When
from git_pr.behaviour.quotes import LONG, MEDIUM, callee_of, is_plain, quote, whole
from git_pr.behaviour.scene import Scene
from git_shared.code.conditions import NULL, Condition, Test, read_condition
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind, call_in

_VAGUE = ("ok", "!ok", "err == nil", "err != nil")  # without what came before, these say nothing
_NOT = {"!": "!", "not": "not "}
_TYPE = re.compile(r"(?<![\w$])(?:\w+(?:\.|::|\\))*[A-Z]\w*")
_BRIEF_NAME = 4
_MOST_CHOICES = 3
_LONGEST_PAIR = 110  # characters of two conditions that are told together
_EMPTY = ('""', "''")
_ERRORS = ("err", "error")
_ANY_CASE = ("default", "_", "else", "None", "Some", "Ok", "Err")
_KEYWORDS = ("case", "when", "catch", "except", "rescue")


def when_of(scene: Scene, block: Statement) -> When | None:
    """When the body of a branch, an else, a case or a handler runs."""
    if block.kind is StatementKind.CASE:
        label = case_label(block)
        earlier = (
            [one for one in block.parent.clauses if one.line < block.line] if block.parent else []
        )
        is_shared = earlier and not earlier[-1].body  # that one falls through to it
        return When("case", label) if label and not is_shared else None
    if block.kind is StatementKind.HANDLER:
        caught = caught_by(block)
        return When("caught", " | ".join(caught)) if caught else When("any_error", "")
    when = _when_entered(scene, block)
    around = [one for one in block.enclosers if one.entry]
    if (
        when
        and not when.also
        and len(around) == 1
        and not scene.did_before(around[0].entry[-1].node.text)
    ):
        outer = _when_entered(scene, around[0])
        if (
            outer
            and outer != when
            and not outer.also
            and len(outer.code + when.code) <= _LONGEST_PAIR
        ):
            return when._replace(outer=outer)
    return when


def _when_entered(scene: Scene, block: Statement) -> When | None:
    entry = [block.condition] if block.condition else block.entry
    return when_holds(scene, entry[0], block) if len(entry) == 1 else None


def when_around(scene: Scene, statement: Statement) -> When | None:
    """That of the innermost block around it that has one, inside any closure kept for later."""
    kinds = (StatementKind.CASE, StatementKind.HANDLER)
    closures = statement.node.syntax.language.closures
    around = takewhile(
        lambda one: not (one.value and one.value.kind in closures), statement.enclosers
    )
    block = next((one for one in around if one.entry or one.kind in kinds), None)
    return when_of(scene, block) if block else None


def when_holds(scene: Scene, condition: Condition, at: Statement) -> When | None:
    if len(condition.tests) == 1 and (single := when_tested(scene, condition.tests[0], at)):
        return single
    if condition.is_negated and not condition.needs_all and len(condition.tests) <= _MOST_CHOICES:
        choices = [when_tested(scene, test, at) for test in condition.tests]
        if all(one and is_plain(one.code) for one in choices):
            return reduce(lambda rest, one: one and one._replace(also=rest), reversed(choices))
    is_vague = condition.node.text.partition(" && ")[0] in _VAGUE
    code = "" if is_vague else quote(condition.node, LONG)
    if condition.is_negated and code.startswith("let "):
        return None  # a binding is neither true nor false
    return When("fails" if condition.is_negated else "holds", code) if code else None


def when_tested(scene: Scene, test: Test, at: Statement) -> When | None:
    if call := failed_call(test, at):
        return When("errs", callee_of(call))
    subject = test.subject
    if subject.parent and subject.parent.text in _VAGUE:
        return None
    if emptiness := _emptiness(test):
        return emptiness
    is_counted = bool(subject.callee and subject.callee.name == "len" and subject.arguments)
    is_emptiness = test.against == "0" if is_counted else test.against in _EMPTY
    if is_emptiness and test.relation in ("==", "!=", ">"):
        code = _standing_for(scene, subject.arguments[0] if is_counted else subject, at)
        return When("empty" if test.relation == "==" else "filled", code) if code else None
    if presence := _presence(scene, test, at):
        return presence
    if test.value is None:
        return _truth(scene, test, at)
    written = subject.parent
    marks = [one.text for one in written.children[1:2]] if written else []
    if marks in (["==="], ["!=="]) and quote(subject) and quote(test.value):
        return When("holds", f"{_operand(subject)} {test.relation}= {_operand(test.value)}")
    is_spelled = {"is": "==", "is not": "!="}.get("".join(marks)) == test.relation
    if written and (marks == [test.relation] or (is_spelled and test.against != NULL)):
        return When("holds", code) if (code := quote(written, LONG)) else None
    sides = _operand(subject), _operand(test.value)
    if test.against == NULL and sides[0]:
        return When("absent" if test.relation == "==" else "present", sides[0])
    is_plain = all(sides) and sides[1][0] not in "<>" and marks not in (["is"], ["is not"])
    return When("holds", f" {test.relation} ".join(sides)) if is_plain else None


def _operand(node: Node) -> str:
    """With the brackets that it stands in, without which it may mean something else."""
    code, shown = node.syntax.code, quote(node)
    is_bracketed = code[node.start - 1 : node.start] + code[node.end : node.end + 1] == "()"
    return f"({shown})" if is_bracketed and " " in shown and not node.callee else shown


def _emptiness(test: Test) -> When | None:
    """As a member says it: `items.isEmpty()`, or `items.length > 0`."""
    holder, _, member = test.subject.text.removesuffix("()").rpartition(".")
    member = member.lower().replace("_", "").rstrip("?")
    is_asked = member in ("isempty", "empty") and test.value is None
    is_counted = member in ("length", "size", "count", "len") and test.against == "0"
    is_name = holder.replace(".", "_").strip("@").isidentifier()
    if not is_name or not (is_asked or (is_counted and test.relation in ("==", "!=", ">"))):
        return None
    return When("empty" if test.relation in ("true", "==") else "filled", holder)


def _truth(scene: Scene, test: Test, at: Statement) -> When | None:
    """Of a value that is compared with nothing."""
    subject, is_true = test.subject, test.relation == "true"
    code = _standing_for(scene, subject, at).removeprefix("await ")
    if not code or code in _VAGUE:
        return None
    if not is_true and code.startswith("let "):  # a binding is neither true nor false
        return When("unmatched", code)
    if not is_true and code.startswith("!") and " " not in code:
        return When("holds", code[1:])
    is_written = code == subject.text and (not subject.calls or "cmp(" in code)
    mark = subject.parent.children[0].text if subject.parent else ""
    if is_written and not is_true and mark in _NOT:
        return When("negated", f"{_NOT[mark]}{code}")
    if is_written and has_members(code, root_of(at)):
        return When("present" if is_true else "blank", code)
    return When("holds" if is_true else "fails", code)


def _presence(scene: Scene, test: Test, at: Statement) -> When | None:
    """A pointer that is tested bare, or a local variable that holds the result of a look-up."""
    subject = test.subject
    is_bare = test.value is None and is_pointer(subject.text, root_of(at))
    if not is_bare and not (test.against == NULL and test.relation in ("==", "!=")):
        return None
    is_null, call = test.relation in ("==", "false"), call_in(scene.meaning(subject, at))
    is_obscure = len(subject.text) <= _BRIEF_NAME or subject.text not in scene.old_terms
    shown = whole if len(subject.text) > _BRIEF_NAME else quote
    if subject.is_variable and is_obscure and call and (code := shown(call, MEDIUM)):
        return When("gives_nothing" if is_null else "gives", code)
    return When("is_null" if is_null else "not_null", subject.text) if is_bare else None


def failed_call(test: Test, at: Statement) -> Node | None:
    """The call whose error is tested, where errors are values."""
    if test.subject.text not in _ERRORS or (test.relation, test.against) != ("!=", NULL):
        return None
    siblings = at.parent.children if at.parent else [at]
    previous = siblings[siblings.index(at) - 1] if siblings[0] is not at else None
    target, value = previous.assignment or (None, None) if previous else (None, None)
    return call_in(value) if target and value and test.subject.text in target.names else None


def case_label(case: Statement) -> str:
    named = [one for one in case.head.children if one.kind and one.text not in _KEYWORDS]
    label = quote(Node.group(named)) if named else ""
    label = label.removeprefix("let" if label.startswith("let.") else "case ").rstrip(":")
    is_count = label.isdigit() and len(label) == 1  # which means nothing by itself
    return "" if is_count or label.partition("(")[0] in _ANY_CASE else label


def caught_by(handler: Statement) -> tuple[str, ...]:
    """The types of error that it names."""
    return tuple(dict.fromkeys(_TYPE.findall(handler.head.text.partition(" when ")[0])))


def _standing_for(scene: Scene, node: Node, at: Statement) -> str:
    value = scene.resolved(node, at)
    is_test = len(read_condition(value).tests) > 1 or read_condition(value).tests[0].value
    shown = quote(value, MEDIUM) if call_in(value) or is_test else ""
    return shown if shown and shown.count("…") <= 1 else quote(node, LONG)
