import json

import pytest

CART = "def _rate():\n    return {}\n"
GO = "package shop\n\nfunc rate() int {{ return {} }}\n"


@pytest.fixture
def related(repo):
    def run(before, after):
        repo.commit("Start", before)
        repo.branch("topic")
        repo.commit("Change the rate", after)
        result = json.loads(repo.git("pr", "--dry-run", "--json", "--lang", "en"))
        return {test["path"]: test["reasons"] for test in result["related_tests"]}, result["body"]

    return run


@pytest.mark.parametrize(
    ("path", "code", "test", "text"),
    [
        ("shop/cart.py", CART, "tests/web/test_flow.py", "from shop.cart import Cart\n"),
        ("shop/cart.py", CART, "shop/tests/test_flow.py", "from shop import cart, pay\n"),
        ("shop/cart.go", GO, "web/flow_test.go", 'package web\nimport "x/pkg/shop"\n'),
        ("ui/Dial/index.ts", "const f = () => {};\n", "e2e/a.test.ts", 'import "@/ui/Dial";\n'),
        ("ui/dial.ts", "const f = () => {};\n", "ui/a.test.ts", 'import "./dial.js";\n'),
        ("lib/tax_rate.rb", "def f = {}\n", "spec/web/a_spec.rb", "TaxRate.new\n"),
    ],
)
def test_a_test_that_only_imports_the_file_is_listed_but_not_offered(
    related, path, code, test, text
):
    path = f"pkg/{path}" if path.endswith(".go") else path
    tests, body = related({path: code.format(1), test: text}, {path: code.format(2)})
    assert "import" in tests[test]
    assert "related tests" not in body


def test_the_named_test_comes_before_the_rest_of_its_package(related):
    others = dict.fromkeys(
        ["shop/a_test.go", "shop/cart_test.go", "web/cart_test.go"], "package x\n"
    )
    tests, _ = related({"shop/cart.go": GO.format(1), **others}, {"shop/cart.go": GO.format(2)})
    assert next(iter(tests)) == "shop/cart_test.go"
    assert "web/cart_test.go" not in tests


@pytest.mark.parametrize("times", [2, 6])
def test_what_nearly_always_changed_together_before_is_offered(repo, related, times):
    flow = "tests/web/test_flow.py"
    repo.commit("Apart", {"tests/web/test_other.py": ""})
    for number in range(7, 7 + times):
        repo.commit(
            "Earlier", {"shop/cart.py": CART.format(number), flow: f"def test_{number}(): 1"}
        )
    before = {"shop/cart.py": CART.format(1)}
    tests, body = related(before, {"shop/cart.py": CART.format(2)})
    assert tests == {flow: ["history"]}
    assert (flow in body) == (times == 6)


def test_the_branchs_own_tests_come_first(related):
    before = {"shop/cart.py": CART.format(1), "tests/test_cart.py": ""}
    after = {"shop/cart.py": CART.format(2), "tests/test_new.py": "def test_a():\n    pass\n"}
    assert list(related(before, after)[0]) == ["tests/test_new.py", "tests/test_cart.py"]


@pytest.mark.parametrize(("called", "is_offered"), [("total", True), ("label", False)])
def test_a_files_own_test_is_offered_if_it_reaches_the_change(related, called, is_offered):
    code = CART + "def total():\n    return _rate()\ndef label():\n    return ''\n"
    before = {"cart.py": code.format(1), "test_cart.py": f"def test_it():\n    {called}()\n"}
    assert ("test_cart.py" in related(before, {"cart.py": code.format(2)})[1]) == is_offered


def test_a_shared_folder_or_word_is_not_enough_for_the_body(related):
    before = {"shop/cart_rate.py": CART.format(1), "shop/test_tax_rate.py": ""}
    tests, body = related(before, {"shop/cart_rate.py": CART.format(2)})
    assert "shop/test_tax_rate.py" in tests
    assert "test_tax_rate" not in body


@pytest.mark.parametrize("case", ["void editTagTwice() {}", 'void a() { post("/shop/7/tag"); }'])
def test_a_test_that_names_the_method_or_its_route_is_direct(related, case):
    path = "src/main/java/web/ShopResource.java"
    code = 'class A {{\n@POST\n@Path("/shop/{{id}}/tag")\nint editTag() {{ return {}; }}\n}}'
    before = {
        path: code.format(1),
        "src/test/java/it/ShopIT.java": f"class ShopIT {{\n@Test {case} }}",
    }
    tests, body = related(before, {path: code.format(2)})
    assert tests["src/test/java/it/ShopIT.java"] == ["use"]
    assert "ShopIT" in body


@pytest.mark.parametrize("value", ["rate()", "1"])
def test_the_one_test_of_a_go_package_is_named_if_its_subject_calls_the_change(related, value):
    pay = f"package shop\n\nfunc Pay() int {{ return {value} }}\n"
    before = {
        "shop/cart.go": GO.format(1),
        "shop/pay.go": pay,
        "shop/pay_test.go": "package shop\nfunc TestPay(t *testing.T) {}\n",
    }
    assert ("related tests" in related(before, {"shop/cart.go": GO.format(2)})[1]) == (value != "1")


def test_a_common_word_in_a_test_of_the_same_folder_is_not_a_use(related):
    code = "export function parse() {{ return {}; }}\n"
    before = {"ui/cart.js": code.format(1), "ui/dial.test.js": "JSON.parse(text);\n"}
    body = related(before, {"ui/cart.js": code.format(2)})[1]
    assert "dial.test.js" not in body


@pytest.mark.parametrize(
    ("path", "test", "code", "text"),
    [
        (
            "{}/models/Cart.ts",
            "{}/models/Cart.test.ts",
            "export function taxRate() {{ return {}; }}\n",
            'import { taxRate } from "@/models/Cart";\nit("adds", taxRate);\n',
        ),
        (
            "{}/src/main/java/shop/CartService.java",
            "{}/src/test/java/shop/CartServiceTest.java",
            "public class CartService {{ public int taxRate() {{ return {}; }} }}\n",
            "class CartServiceTest {\n@Test void a() { new CartService().taxRate(); } }\n",
        ),
    ],
)
@pytest.mark.parametrize("module", ["web", "api"])
def test_a_test_belongs_to_the_nearest_file_of_its_name(related, path, test, code, text, module):
    before = {path.format(one): code.format(1) for one in ("web", "api")}
    body = related(before | {test.format("api"): text}, {path.format(module): code.format(2)})[1]
    assert ("related tests" in body) == (module == "api")


@pytest.mark.parametrize(("name", "is_tested"), [("PayOrder", True), ("ShipOrder", False)])
def test_a_new_test_named_for_a_class_without_its_kind_is_direct(related, name, is_tested):
    path = "app/Http/PayOrderController.php"
    code = "<?php\nclass PayOrderController {{ function __invoke() {{ return {}; }} }}\n"
    test = {f"tests/Feature/{name}Test.php": f"<?php\nclass {name}Test {{}}\n"}
    tests = related({path: code.format(1)}, {path: code.format(2), **test})[0]
    assert ("name" in tests[next(iter(test))]) == is_tested


def test_an_import_means_the_nearest_file_of_its_name(related):
    code = "export function taxRate() {{ return {}; }}\n"
    before = {f"{one}/models/Cart.ts": code.format(1) for one in ("web", "api")}
    before["api/store/disk.test.ts"] = 'import Cart from "@/models/Cart";\n'
    assert "disk.test" not in related(before, {"web/models/Cart.ts": code.format(2)})[1]


def test_a_part_of_a_test_class_is_a_test(related):
    code = "class Cart {{ int Total() {{ return {}; }} }}\n"
    part = {"Shop.Tests/CartTests.Totals.cs": "partial class CartTests { [Fact] void Sums() {} }\n"}
    tests = related({"Shop/Cart.cs": code.format(1)} | part, {"Shop/Cart.cs": code.format(2)})[0]
    assert list(tests) == list(part)
