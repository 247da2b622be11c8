"""Code that is only spelled another way mends nothing, and code that runs another way may."""

import pytest

PYTHON = """\
def fee(order, limit):
    if order.total > limit:
        raise ValueError("order too large")
    for line in order.lines:
        order.fee += rate(line.kind) * 3
    return order.fee
"""
JAVA = """\
class Fees {
    long fee(Order order, int days) {
        if (order.total() != 0) {
            return order.total() * days / 30;
        }
        return 0;
    }
}
"""
GO = """\
package fees

func Charge(w Writer, o Order) {
	if !o.Paid {
		Refuse(w, "not paid yet", 402)
	}
	Ship(o)
}
"""
RUBY = """\
class Fees
  def fee(order)
    return 0 unless order.total == 0
    charge(order.total, 3)
  end
end
"""
SCRIPT = """\
export function fee(order, limit) {
  const cents = order.total * 100;
  send(order.id, cents > limit);
}
"""
PHP = """\
<?php
function fee($order) {
    return charge($order->total * 3);
}
"""
RUST = """\
fn fee(order: &Order, used: u64) -> u64 {
    charge(order.limit - used)
}
"""
SHARP = """\
class Jobs {
    void Start(Queue queue) {
        for (var i = 0; i < 3; i++) {
            queue.Add(() => Run(i));
        }
    }
}
"""
CODE = {"py": PYTHON, "java": JAVA, "go": GO, "rb": RUBY, "ts": SCRIPT}
CODE |= {"php": PHP, "rs": RUST, "cs": SHARP}
FEE = "order.fee += rate(line.kind) * 3"
REFUSE = 'Refuse(w, "not paid yet", 402)'


def verdict(judge, cited, *changes):
    path = cited.partition(":")[0]
    before = after = CODE[path.rpartition(".")[2]]
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in after
        after = after.replace(old, new, 1)
    return judge({path: before}, {path: after}, f"{cited} | the result is off").only.verdict


@pytest.mark.parametrize(
    "edit",
    [
        ("a.py:2", "order.total > limit", "limit < order.total"),
        ("a.py:2", "order.total > limit", "not order.total <= limit"),
        ("a.py:5", "order.fee +=", "order.fee = order.fee +"),
        ("a.py:5", FEE, "one = rate(line.kind)\n        order.fee += one * 3"),
        ("a.py:5", "* 3", "* FACTOR", "def fee", "FACTOR = 3\n\n\ndef fee"),
        (
            *("a.py:5", "rate(line.kind) * 3", "cost(line)"),
            *("def fee", "def cost(item):\n    return rate(item.kind) * 3\n\n\ndef fee"),
        ),
        ("a.java:3", "order.total() != 0", "!(0 == order.total())"),
        ("a.java:4", "/ 30", "/ MONTH", "    long", "    static final int MONTH = 30;\n    long"),
        (
            *("a.java:4", "order.total() * days / 30", "share(order.total(), days)", "    long"),
            "    long share(long sum, int n) {\n        return sum * n / 30;\n    }\n    long",
        ),
        ("a.go:5", "not paid yet", "the result is off"),
        (
            *("a.go:5", REFUSE, "deny(w)", "func Charge"),
            f"func deny(w Writer) {{\n\t{REFUSE}\n\treturn\n}}\n\nfunc Charge",
        ),
        ("a.rb:3", "unless order.total == 0", "if order.total != 0"),
        ("a.rb:4", "charge(order.total, 3)", "sum = order.total\n    charge(sum, 3)"),
        ("a.ts:2", "  const cents = order.total * 100;\n", "", "cents", "order.total * 100"),
        ("a.ts:2", "* 100", "* CENTS", "export", "const CENTS = 100;\n\nexport"),
        (
            "a.php:3",
            "return charge($order->total * 3)",
            "$x = $order->total * 3;\n    return charge($x)",
        ),
        (
            "a.rs:2",
            "charge(order.limit - used)",
            "let left = order.limit - used;\n    charge(left)",
        ),
    ],
)
def test_another_spelling_does_not_pass(judge, edit):
    assert verdict(judge, *edit) in ("PARTIAL", "MISS")


@pytest.mark.parametrize(
    "edit",
    [
        ("a.py:2", "order.total > limit", "limit <= order.total"),
        ("a.py:5", FEE, "one = rate(line.kind)\n        order.fee += one / 3"),
        ("a.java:4", "order.total() * days / 30", "order.total() * (days / 30)"),
        ("a.go:5", REFUSE, f"{REFUSE}\n\t\treturn"),
        ("a.rb:3", "unless", "if"),
        ("a.cs:4", "queue.Add(() => Run(i))", "var n = i;\n            queue.Add(() => Run(n))"),
    ],
)
def test_another_computation_passes(judge, edit):
    assert verdict(judge, *edit) == "PASS"


def test_an_expression_too_deep_to_compare_is_not_called_the_same(judge):
    before = "def f(a):\n    return (a\n" + "        + a\n" * 1500 + "    )\n"
    fixed = before.replace("+", "-", 1)
    assert (
        "does what it did"
        not in judge({"a.py": before}, {"a.py": fixed}, "a.py:3 | off").only.feedback
    )


def test_a_change_to_what_the_cited_code_makes_bears_on_it(judge):
    assert verdict(judge, "a.ts:2", "cents > limit", "cents / 100 > limit") == "PASS"
