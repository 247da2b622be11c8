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
