"""What is true of one definition of a name is not said of all."""

import pytest

KILN = "class Kiln {\n  void fire(Pot pot%s) {\n  }\n  void fire(Cup cup%s) {\n  }\n}\n"
FAST = ", boolean fast"


@pytest.mark.parametrize(
    ("kept", "english", "japanese"),
    [
        (FAST, "An overload of `Kiln.fire` no longer takes `fast`.", "のオーバーロードの一部"),
        ("", "`Kiln.fire` no longer takes `fast`.", "`Kiln.fire` は"),
    ],
)
def test_a_parameter_that_one_overload_loses(change, describe, kept, english, japanese):
    before, after = ({"Kiln.java": KILN % each} for each in ((FAST, FAST), ("", kept)))
    assert change(before, after).summary == english
    assert japanese in describe("ja").summary


def test_a_namesake_in_a_new_namespace_is_added(change):
    space = "namespace %s {\nbool collect() {\n  return spin();\n}\n}\n"
    before, after = "namespace Air {\n%s}\n", space % "Fan"
    told = change({"a.cpp": before % after}, {"a.cpp": before % (after + space % "Pump")}).summary
    assert told.startswith("Adds `Pump.collect`")
    assert "Air" not in told


def test_a_class_that_loses_its_constructor_is_not_removed(change):
    kept, made = "class Pot(Ware):\n    size = 1\n", "    def __init__(self):\n        self.a = 1\n"
    assert change({"a.py": kept + made}, {"a.py": kept}).summary == "Removes `Pot.__init__`."


def test_a_macro_in_place_of_a_function_is_no_overload(change):
    plain = "int size(int a) {\n  return a;\n}\n"
    either = f"#ifdef FAST\n#define size(a) (a)\n#else\n{plain}#endif\n"
    assert "overload" not in change({"a.c": plain}, {"a.c": either}).summary


def test_a_new_operator_is_not_what_every_sentence_uses(change):
    code = 'func show() {\n    print("%s shelves are free in the kiln")\n    stop(%s)\n}\n'
    equal = "func ==(a: Pot, b: Pot) -> Bool {\n    let c = a.id\n    return c == b.id\n}\n"
    told = change({"a.swift": code % ("No", 1)}, {"a.swift": code % ("Two", 2) + equal}).summary
    assert "Adds `==`" in told
