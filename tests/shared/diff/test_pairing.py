"""Which definition became which."""

import pytest

from git_shared.code.reader import read_source
from tests.support.diffs import diff_of


def changes(path, old, new):
    def shown(change):
        sides = filter(None, (change.origin.before, change.after))
        names = dict.fromkeys(f"{one.namespace} {one.signature}".strip() for one in sides)
        return f"{change.verb} {' > '.join(names)}"

    found = diff_of({path: old}, {path: new}).files[0].symbols
    return {shown(one) for one in found if one.symbol.is_callable and (one.after or not one.twin)}


def java(*methods):
    return (
        "class Kiln {\n" + "".join(f"  {head} {{\n{body}  }}\n" for head, body in methods) + "}\n"
    )


WORK = "    warm();\n    load(shelf);\n    cool();\n"


def test_an_overload_keeps_its_types_wherever_its_body_went():
    old = java(("void fire(int heat)", WORK))
    new = java(("void fire(int h)", "    fire(h, 1);\n"), ("void fire(int heat, int hours)", WORK))
    assert changes("Kiln.java", old, new) == {
        "signature void fire(int heat) > void fire(int h)",
        "added void fire(int heat, int hours)",
    }


def test_a_public_overload_does_not_become_the_private_one_that_took_its_body():
    old = java(("public void fire(int heat, Log log)", WORK))
    new = java(
        ("public void fire(int heat, Gate gate, Log log)", "    fire(log);\n"),
        ("private void fire(Log log)", WORK),
    )
    assert "added void fire(Log log)" in changes("Kiln.java", old, new)


def test_the_likest_signature_wins_over_the_order():
    old = java(("void load(Set<Pot> pots)", WORK))
    new = java(("void load(Pot pots)", WORK), ("void load(List<Pot> pots)", "    go();\n"))
    assert "added void load(Pot pots)" in changes("Kiln.java", old, new)


def test_namesakes_of_other_namespaces_do_not_pair():
    space = "namespace %s {\nbool start() {\n  return %s;\n}\n}\n"
    old = space % ("Fan", "spin()")
    new = space % ("Pump", "spin()") + space % ("Fan", "spin() && hum()")
    assert changes("a.cpp", old, new) == {"added Pump bool start()", "modified Fan bool start()"}


def python(**bodies):
    return "".join(f"def {name}(pot):\n{body}\n" for name, body in bodies.items())


GLAZE = "    coat = mix(pot.colour, {}, water)\n    dip(pot, coat, seconds=3)\n    return dry({})\n"


@pytest.mark.parametrize(
    ("old", "new", "renames"),
    [
        ({"glaze_red": (1, "pot")}, {"glaze": (2, "pot")}, {"glaze_red": "glaze"}),
        ({"glaze_red": (1, "pot"), "glaze_blue": (3, "pot")}, {"glaze": (2, "pot")}, {}),
        ({"glaze": (2, "pot")}, {"glaze_red": (1, "pot"), "glaze_blue": (3, "pot")}, {}),
        (
            {"first": (1, "pot"), "second": (2, "lid")},
            {"second": (1, "pot"), "third": (2, "lid")},
            {},
        ),
    ],
)
def test_a_rename_is_claimed_only_where_no_other_pairing_is_as_good(old, new, renames):
    before, after = (
        {"a.py": python(**{name: GLAZE.format(*parts) for name, parts in side.items()})}
        for side in (old, new)
    )
    assert diff_of(before, after).renames == renames


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("a.ts", "class Pot {\n  constructor(private size: number, spare: number) {}\n}\n"),
        ("a.ts", "class Pot {\n  constructor(readonly size = 1, spare: number) {}\n}\n"),
        ("a.php", "<?php class Pot {\n  function __construct(private int $size, $spare) {}\n}\n"),
        ("a.kt", "class Pot(private val size: Int, spare: Int)\n"),
        ("a.cs", "record Pot(int size);\n"),
    ],
)
def test_a_parameter_that_declares_a_field_is_one(path, code):
    assert [one.name for one in read_source(path, code).symbols[0].members] == ["size"]


def test_the_word_template_is_no_part_of_a_callee():
    source = read_source("a.cpp", "void f() {\n  Maker::template make<Pot>(1);\n}\n")
    assert [one.callee for one in source.calls] == ["Maker.make"]


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("a.c", "int f(void) {\n  static int t[] __attribute__ ((aligned(8))) = {1};\n}\n"),
        (
            "a.cpp",
            "struct Pot {\n  int size() const KILN_NOEXCEPT;\n  Pot() KILN_NOEXCEPT {}\n};\n",
        ),
    ],
)
def test_an_attribute_breaks_no_line(path, code):
    assert read_source(path, code).broken_lines == ()


def test_overloads_whose_types_all_changed_pair_by_their_names():
    old = java(("void fire(Map<A, B> plan)", ""), ("void fire(int heat, Plan plan)", ""))
    new = java(("void fire(long heat, Map<A, B> plan)", ""), ("void fire(Plan plan)", ""))
    assert "signature void fire(Map<A, B> plan) > void fire(Plan plan)" in changes(
        "K.java", old, new
    )


def test_a_macro_has_parameters():
    macro = read_source("a.c", "#define LARGER(a, b) (a > b ? a : b)\n").symbols[0]
    assert [one.name for one in macro.parameters] == ["a", "b"]
