"""What an effect carries, and the refactorings that must have none."""

import pytest

from git_shared.diff.symbols import Verb
from tests.support.diffs import diff_of

SHARE = """
    def share(total, people):
        each = total / people
        log(each)
        return each
    """


def only_effect(old, new, path="a.py"):
    [effect] = diff_of({path: old}, {path: new}).files[0].effects
    return effect


def test_a_guard_tells_its_names_its_polarity_its_exit_and_what_it_precedes():
    guard = "if not (people > 0 and None is not total):\n            raise ValueError\n        "
    statement = only_effect(SHARE, SHARE.replace("log(", f"{guard}log(")).after
    assert list(map(str, statement.condition.tests)) == ["people <= 0", "total == null"]
    assert not statement.condition.needs_all
    assert (statement.exit.kind, statement.exit.value.text) == ("throw", "ValueError")
    assert [one.text for one in statement.following()] == ["log(each)", "return each"]


@pytest.mark.parametrize(
    ("written", "facts"),
    [
        ("a > 0 || b > 0", {"a > 0 or b > 0"}),
        ("!f(x)", {"f(x) false"}),
        ("a != nil && !b.all(1).isEmpty", {"a != null", "b.all(1).isEmpty false"}),
        ("a + 1 > b && (c || d)", {"a + 1 > b", "c || d true"}),
        ("a > 0 && b > 0 || c", {"a > 0 && b > 0 true or c true"}),
        ("!xs.contains(where: { $0 || k })", {"xs.contains(where: { $0 || k }) false"}),
    ],
)
def test_a_swift_condition_is_grouped_as_swift_does(written, facts):
    old = "func f() {\n  go()\n}\n"
    new = old.replace("go()", f"if {written} {{ return }}\n  go()")
    assert only_effect(old, new, "a.swift").after.condition.facts == facts


def test_a_call_tells_whether_its_result_is_used():
    old = "package a\nfunc F() error {\n\tread()\n\treturn nil\n}\n"
    for line, is_discarded in (("in.Err()", True), ("_ = in.Err()", True), ("e = in.Err()", False)):
        statement = only_effect(old, old.replace("read()", f"read()\n\t{line}"), "a.go").after
        [call] = statement.node.calls
        assert (str(call.callee), statement.discards(call)) == ("in.Err", is_discarded)


def test_a_value_tells_its_call_and_its_label():
    old = "function f() {\n  put(file, { size: 1 });\n}\n"
    effect = only_effect(old, old.replace("1", "2"), "a.ts")
    assert (effect.call.callee.name, effect.label.text, effect.place.line) == ("put", "size", 2)


def test_a_handler_tells_whether_it_swallows_and_what_it_covers():
    for body, swallows in (("pass", True), ("raise Bad from None", False)):
        tried = f"try:\n            log(each)\n        except OSError:\n            {body}"
        handler = only_effect(SHARE, SHARE.replace("log(each)", tried)).after
        assert handler.swallows == swallows
        assert [one.text for one in handler.parent.body] == ["log(each)"]


def test_statements_that_became_conditional_together_are_one_effect():
    old = "def f():\n    a()\n    b()\n"
    effect = only_effect(old, "def f():\n    if x:\n        a()\n        b()\n")
    assert [one.text for one in (effect.after, *effect.along)] == ["a()", "b()"]
    assert [one.condition.node.text for one in effect.entered] == ["x"]


def test_a_reordering_tells_what_was_crossed():
    effect = only_effect("def f():\n    use()\n    check()\n", "def f():\n    check()\n    use()\n")
    assert {effect.after.text, *(one.text for one in effect.crossed)} == {"use()", "check()"}


def test_turning_branches_around_has_no_effect(effects):
    old = "def f():\n    if a == 1:\n        return x()\n    else:\n        y()\n"
    assert not effects(
        old, "def f():\n    if a != 1:\n        y()\n    else:\n        return x()\n"
    )
    assert not effects(old, "def f():\n    if a == 1:\n        return x()\n    y()\n")


def test_an_extracted_helper_loses_nothing():
    old = """
        def save(user):
            if not user.email:
                raise Invalid("email")
            store(user)
        """
    new = """
        def save(user):
            check(user)
            store(user)

        def check(person):
            if not person.email:
                raise Invalid("email")
        """
    moved, called = diff_of({"a.py": old}, {"a.py": new}).files[0].effects
    assert (moved.kind, moved.elsewhere.symbol.name, moved.parts) == ("move", "check", ())
    assert repr(called) == "call came: check(user)"


def test_a_renamed_function_changes_nothing_in_its_callers():
    old = "def get(key):\n    return rows[key]\n\ndef show(key):\n    print(get(key))\n"
    [file] = diff_of({"a.py": old}, {"a.py": old.replace("get", "find")}).files
    assert (file.diff.renames, file.effects) == ({"get": "find"}, ())


def test_a_rename_that_misses_a_use_is_seen(effects):
    assert effects(SHARE, SHARE.replace("each", "part", 2))


def test_a_definition_that_moves_keeps_its_effects():
    body = (
        "def total(rows, tax):\n  net = sum(r.cost * r.count for r in rows)\n  return net + tax\n"
    )
    after = {"a.py": "", "b.py": body.replace("+", "*")}
    left, arrived = (file.symbols[0] for file in diff_of({"a.py": body}, after).files)
    assert (left.verb, left.twin, arrived.verb) == (Verb.MOVED, arrived, Verb.MOVED)
    assert (left.effects, list(map(repr, arrived.effects))) == ((), ["operator changed: + -> *"])


def test_what_cannot_be_matched_is_only_rewritten():
    old, new = (
        f"def f():\n{''.join(f'    {name}{at}()' + chr(10) for at in range(6))}" for name in "ab"
    )
    assert only_effect(old, new).kind == "rewritten"


def test_an_endless_expression_is_no_crash():
    old = "def f():\n    return " + " +\\\n".join(["a"] * 1500) + "\n"
    assert only_effect(old, old.replace("return a", "return b + c")).kind == "rewritten"


def test_lines_far_from_the_change_still_count(effects):
    steps = "".join(f"    step({at})\n" for at in range(8))
    old = f"def f(x):\n    if x:\n        return\n{steps}    if x.y:\n        a()\n\n\n# End\n"
    assert effects(old, f"{old}        b()\n") == ["call came: b()"]
    [effect] = diff_of({"a.py": old}, {"a.py": old.replace("a()", "a(1)")}).files[0].effects
    assert [str(one.tests[0]) for one in effect.after.conditions] == ["x.y true", "x false"]


def test_a_block_that_only_holds_new_definitions_is_no_statement(effects):
    old = "struct Cart;\n"
    added = "impl Default for Cart {\n  fn default() -> Self { Cart }\n}\n"
    assert effects(old, old + added, "a.rs") == []
    assert len(effects(old, old + "unsafe impl Send for Cart {}\n", "a.rs")) == 1


def test_a_property_that_becomes_computed_is_not_new():
    old, new = (f"class Cart {{\n  public int Total {how}\n}}\n" for how in ("{ get; }", "=> 1;"))
    for one, other in ((old, new), (new, old)):
        [file] = diff_of({"a.cs": one}, {"a.cs": other}).files
        assert [(one.verb, one.symbol.name) for one in file.symbols] == [(Verb.MODIFIED, "Cart")]
