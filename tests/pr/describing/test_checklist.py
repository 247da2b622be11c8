import pytest

from git_pr.facts.runners import find_suites
from git_shared.code.conventions import Runner, conventions_of

PYTHON = "def order_total(items):\n    return sum(items)\n"
SCRIPT = "export function orderTotal() {\n  return 0;\n}\n"
USE = "from shop.orders import order_total\ndef test_it():\n    order_total([])\n"
IT = "it('adds', () => orderTotal());\n"
GO = "package shop\n\nfunc Total() int { return 0 }\n"


@pytest.mark.parametrize(
    ("project", "added", "commands"),
    [
        (
            {"pyproject.toml": "[tool.pytest.ini_options]\n", "tests/test_orders.py": USE},
            {"shop/orders.py": PYTHON},
            ["pytest tests/test_orders.py", "pytest"],
        ),
        (
            {"manage.py": "", "shop/tests/test_cart.py": USE},
            {"shop/orders.py": PYTHON},
            ["python manage.py test shop.tests.test_cart", "python manage.py test"],
        ),
        (
            {
                "pnpm-lock.yaml": "",
                "my web/package.json": '{"scripts": {"test": "vitest run"}}',
                "my web/[id]/orders.test.ts": IT,
            },
            {"my web/[id]/orders.ts": SCRIPT},
            ["cd 'my web' && pnpm test '[id]/orders.test.ts'", "cd 'my web' && pnpm test"],
        ),
        (
            {
                "go.mod": "module x\n",
                "Makefile": "test:\n\t./own-script\n",
                "shop/total_test.go": "func TestIt(t *testing.T) { Total() }",
            },
            {"shop/total.go": GO},
            ["go test ./shop", "make test"],
        ),
        (
            {
                "go.mod": "module x\n",
                "package.json": '{"scripts": {"test": "vitest"}}',
                "Makefile": "test:\n\tgo test ./...\n",
                "web/orders.test.ts": IT,
            },
            {"web/orders.ts": SCRIPT},
            ["npm test -- web/orders.test.ts", "npm test"],
        ),
        (
            {
                "mvnw": "",
                "pom.xml": "<project/>",
                "src/test/java/OrderTests.java": "class OrderTests {\n@Test void a() { pay(); } }",
            },
            {"src/main/java/Order.java": "public class Order { void pay() {} }\n"},
            ["./mvnw test -Dtest=OrderTests", "./mvnw test"],
        ),
        (
            {"Cargo.toml": "[workspace]\n", "core/Cargo.toml": ""},
            {"core/src/lib.rs": "pub fn a() {}\n#[test]\nfn works() { a() }\n"},
            ["cargo test --workspace"],
        ),
    ],
    ids=["pytest", "django", "pnpm", "make", "two languages", "maven", "cargo"],
)
def test_the_steps_use_this_repositorys_commands(change, project, added, commands):
    steps = change(project, added).testing.split("\n")
    assert [step.split(": `")[1].split("`")[0] for step in steps] == commands
    assert all(step.startswith("- [ ] Run ") for step in steps)


def test_a_project_with_no_tests_is_offered_no_suite(change):
    added = {"App/Cart.cs": "class Cart { int Total() { return 1; } }\n"}
    assert "dotnet test" not in change({"App.sln": "", "App/App.csproj": ""}, added).testing


@pytest.mark.parametrize(
    ("project", "path"),
    [
        ({"go.mod": "module x\n", "Makefile": "test:\n"}, "a.go"),
        ({"go.mod": "module x\n", "Makefile": "test:\n", "a_test.go": ""}, "ui/a.js"),
        ({"Cargo.toml": ""}, "src/a.rs"),
        ({"A.sln": "", "T/packages.config": "", "T/CartTests.cs": ""}, "A/B.cs"),
    ],
    ids=["no tests", "another language", "no inline tests", "old project format"],
)
def test_a_suite_that_cannot_test_the_change_is_not_offered(change, project, path):
    assert change(project, {path: "\n"}).testing == f"- [ ] Try the change to `{path}` by hand"


@pytest.mark.parametrize(("lock", "is_asked"), [("a v1\n", False), ("a v2\nb v1\n", True)])
def test_a_pruned_lock_file_needs_no_reinstall(change, lock, is_asked):
    testing = change({"go.sum": "a v1\nb v1\n"}, {"go.sum": lock}).testing
    assert ("Reinstall" in testing) == is_asked


def test_a_helper_among_the_tests_is_not_offered(change):
    added = {"tests/colours.rs": "pub fn red() {}\n", "tests/cart.rs": "#[test]\nfn adds() {}\n"}
    assert change({}, added).testing == "- [ ] Check that the related tests pass: `tests/cart.rs`"


JEST = {"package.json": '{"scripts": {"test": "jest"}}'}
SWIFT = {"Package.swift": 'targets: [.testTarget(name: "ATests")]'}
PYTEST = {"pyproject.toml": "[tool.pytest]"}


@pytest.mark.parametrize(
    ("texts", "others", "test", "commands"),
    [
        (JEST, "", "a.test.js", ("npm test -- a.test.js", "npm test")),
        (JEST, "yarn.lock", "a.test.js", ("yarn test a.test.js", "yarn test")),
        (JEST, "bun.lock", "a.test.js", ("bun run test a.test.js", "bun run test")),
        ({"package.json": '{"scripts": {"test": "a && b"}}'}, "", "a.test.js", ("", "npm test")),
        ({}, "deno.json", "a_test.ts", ("deno test a_test.ts", "deno test")),
        (PYTEST, "uv.lock", "a_test.py", ("uv run pytest a_test.py", "uv run pytest")),
        (PYTEST, "poetry.lock", "a_test.py", ("poetry run pytest a_test.py", "poetry run pytest")),
        ({"tox.ini": "[pytest]"}, "", "a_test.py", ("pytest a_test.py", "pytest")),
        ({}, "pytest.ini", "a_test.py", ("pytest a_test.py", "pytest")),
        ({}, "Cargo.toml", "tests/a.rs", ("", "cargo test")),
        ({}, ".rspec", "a_spec.rb", ("bundle exec rspec a_spec.rb", "bundle exec rspec")),
        ({}, "bin/rails test/test_helper.rb", "a.rb", ("bin/rails test a.rb", "bin/rails test")),
        ({}, "bin/test", "a_test.rb", ("bin/test a_test.rb", "bin/test")),
        ({"Rakefile": "Rake::TestTask.new"}, "", "a_test.rb", ("", "bundle exec rake test")),
        ({}, "gradlew build.gradle", "ATest.kt", ("", "./gradlew test")),
        ({}, "settings.gradle", "ATest.java", ("", "gradle test")),
        ({}, "pom.xml", "ATest.java", ("mvn test -Dtest=ATest", "mvn test")),
        (
            {},
            "phpunit.xml.dist",
            "ATest.php",
            ("vendor/bin/phpunit --filter ATest", "vendor/bin/phpunit"),
        ),
        (
            {"composer.json": '{"test": "tools/phpunit"}'},
            "phpunit.xml",
            "ATest.php",
            ("", "composer test"),
        ),
        ({}, "mix.exs", "a_test.exs", ("mix test a_test.exs", "mix test")),
        ({"pubspec.yaml": "flutter_test:"}, "", "a.dart", ("flutter test a.dart", "flutter test")),
        (SWIFT, "", "ATests.swift", ("swift test --filter ATests", "swift test")),
        ({"justfile": "test:\n  x"}, "go.mod", "a_test.go", ("go test .", "just test")),
    ],
)
def test_each_runner_is_known_by_its_files(texts, others, test, commands):
    tree = dict.fromkeys([*texts, *others.split(), test], "")
    (suite,) = find_suites([], [test], tree, texts)
    assert (suite.chosen_command, suite.command) == commands


def test_a_long_path_is_named_by_its_end(change):
    testing = change({}, {"deep/" * 12 + "shop/Cart.vue": "<template><p/></template>\n"}).testing
    assert testing == "- [ ] Look at the pages that use `…/shop/Cart.vue`"


def test_a_package_is_offered_its_own_suite_only_if_it_has_tests(change):
    project = {f"{name}/package.json": JEST["package.json"] for name in "ab"}
    testing = change(project | {"a/x.test.js": ""}, {"a/y.js": SCRIPT, "b/y.js": SCRIPT}).testing
    assert "Run the test suite of `a`: `cd a && npm test`" in testing
    assert "cd b" not in testing


def test_unchanged_tests_that_do_not_fit_the_command_are_left_to_the_whole_suite(change):
    tests = {f"tests/test_{'long_' * 20}{number}.py": USE for number in range(9)}
    steps = change(PYTEST | tests, {"shop/orders.py": PYTHON}).testing.split("\n")
    assert [step.split(":")[0] for step in steps] == [
        "- [ ] Run the related tests",
        "- [ ] Run the test suite",
    ]


def test_code_with_no_test_is_named_and_no_command_is_invented(change):
    project = {"package.json": '{"scripts": {"test": "echo \\"no test specified\\""}}'}
    assert change(project, {"orders.js": SCRIPT}).testing == (
        "- [ ] Run something that reaches `orderTotal`, and check the result"
    )


def test_a_namesakes_test_does_not_cover_a_file(change):
    project = {"issue/list.py": "", "tests/issue/test_list.py": ""}
    testing = change(project, {"label/list.py": PYTHON}).testing
    assert "test_list" not in testing


def test_documents_alone_need_no_test_run(change):
    testing = change({"go.mod": "module x\n", "Makefile": "test:\n"}, {"guide.md": "Hi\n"}).testing
    assert testing == "- [ ] Preview `guide.md` and check the text and links"


def test_a_runners_marker_may_be_any_file_with_a_suffix(monkeypatch):
    tests = conventions_of("a.go").tests
    monkeypatch.setattr(tests, "runners", [Runner("*.sln", "run all")])
    tree = dict.fromkeys(["app/Shop.sln", "app/core/a.go", "other/b.go", "app/b_test.go"], "")
    assert [suite.command for suite in find_suites([*tree][1:3], [], tree, {})] == [
        "cd app && run all"
    ]


@pytest.mark.parametrize("text", ['.target(name: "A")', '// .testTarget(name: "ATests")'])
def test_a_swift_package_with_no_test_target_has_no_command(text):
    tree = dict.fromkeys(["Package.swift", "Sources/A/A.swift"], "")
    assert find_suites(["Sources/A/A.swift"], [], tree, {"Package.swift": text}) == ()


def test_a_browser_test_is_not_given_to_the_unit_test_runner():
    tests = ["cypress/e2e/cart.cy.ts", "cart.test.ts"]
    (suite,) = find_suites([], tests, dict.fromkeys([*JEST, *tests], ""), JEST)
    assert suite.chosen_command == "npm test -- cart.test.ts"


def test_a_changed_test_script_is_offered(change):
    testing = change({}, {"a.c": "int a;\n", "test/diff/wrap-test": "#!/bin/sh\n"}).testing
    assert testing == "- [ ] Check that the related tests pass: `test/diff/wrap-test`"


def test_a_text_template_is_no_document(change):
    testing = change(
        {"Cargo.toml": "", "tests/a.rs": ""}, {"templates/bash.txt": "cd {{ dir }}\n"}
    ).testing
    assert testing == "- [ ] Run the test suite: `cargo test`"


def test_an_edited_migration_is_not_applied_to_existing_data(change):
    path = "migrations/001_a.sql"
    described = change({path: "CREATE TABLE a (b int);\n"}, {path: "CREATE TABLE a (b text);\n"})
    assert described.testing == f"- [ ] Migrate an empty database, which runs the edited `{path}`"


def test_a_filter_names_a_class_once():
    tests = ["a/CartTest.php", "b/CartTest.php"]
    (suite,) = find_suites([], tests, dict.fromkeys(["phpunit.xml.dist", *tests], ""), {})
    assert suite.chosen_command == "vendor/bin/phpunit --filter CartTest"


MOCHA = {"package.json": '{"scripts": {"test": "mocha --exit"}}', "test/00.setup.js": "a = 1;\n"}
CASE = "it('adds', () => {});\n"


def test_the_setup_file_that_mocha_would_have_loaded_is_named(change):
    testing = change(MOCHA, {"test/sum.test.js": CASE}).testing
    assert "`npm test -- test/00.setup.js test/sum.test.js`" in testing


def test_an_extensions_code_is_tested_by_the_package_that_builds_it(change):
    before = {**MOCHA, "test/sum.test.js": CASE}
    after = {"src/sum.cpp": "int add_up(int a) { return a; }\n"}
    assert change(before, after).testing == "- [ ] Run the test suite: `npm test`"


def test_a_maven_module_is_tested_from_the_top(change):
    before = {"pom.xml": "<module>web</module>\n", "mvnw": "", "web/pom.xml": "<project/>\n"}
    after = {
        "web/src/test/java/CartTest.java": "class CartTest {\n  @Test\n  void testSum() {}\n}\n"
    }
    assert change(before, after).testing == (
        "- [ ] Run the related tests: `./mvnw test -Dtest=CartTest -pl web -am"
        " -Dsurefire.failIfNoSpecifiedTests=false`\n"
        "- [ ] Run the test suite: `./mvnw test -pl web -am`"
    )


def test_no_command_is_given_that_would_ask_which_solution_is_meant(change):
    after = {"Tests/CartTests.cs": "class CartTests {\n  [Fact]\n  public void Sums() {}\n}\n"}
    testing = change({"A.sln": "", "B.sln": ""}, after).testing
    assert testing == "- [ ] Check that the related tests pass: `Tests/CartTests.cs`"


def test_a_multiplatform_build_is_checked_since_it_has_no_test_task(change):
    test = "class SumTest {\n  @Test\n  fun sums() {}\n}\n"
    before = {"gradlew": "", "lib/src/commonTest/kotlin/SumTest.kt": test}
    after = {"lib/src/commonMain/kotlin/Sum.kt": "fun addUp(a: Int) = a\n"}
    assert "Run the test suite: `./gradlew check`" in change(before, after).testing


def test_a_manifest_among_a_tests_inputs_makes_no_suite():
    tree = dict.fromkeys(["go.mod", "a_test.go", "testdata/go.mod", "testdata/b_test.go"], "")
    (suite,) = find_suites(["testdata/b.go"], [], tree, {})
    assert suite.command == "go test ./..."


@pytest.mark.parametrize(
    ("marker", "test", "command"),
    [
        (".rspec", "a_spec.rb", "bundle exec rspec"),
        ("go.mod", "a_test.go", "cd spec/shop && go test ./..."),
    ],
)
def test_an_application_among_the_tests_is_a_suite_only_by_a_manifest(marker, test, command):
    tree = dict.fromkeys([marker, f"spec/shop/{marker}", f"spec/shop/{test}"], "")
    (suite,) = find_suites([], [f"spec/shop/{test}"], tree, {})
    assert suite.command == command


def test_a_maven_modules_tests_share_one_command():
    tests = ["web/src/test/java/a/ATest.java", "web/src/test/java/b/BTest.java"]
    tree = dict.fromkeys(["pom.xml", "web/pom.xml", *tests], "")
    (suite,) = find_suites([], tests, tree, {"pom.xml": "<module>web</module>"})
    assert "-Dtest=ATest,BTest " in suite.chosen_command


@pytest.mark.parametrize(("tag", "is_run"), [("darwin", True), ("!js", True), ("e2e", False)])
def test_a_platforms_test_is_run_but_not_one_that_needs_a_tag(change, tag, is_run):
    test = f"//go:build {tag}\n\npackage shop\n\nfunc TestIt(t *testing.T) {{}}\n"
    testing = change({"go.mod": "module x\n"}, {"shop/a_test.go": test}).testing
    assert ("`go test ./shop`" in testing) == is_run


def test_a_java_tests_name_may_begin_with_test(change):
    test = "class TestOrder {\n@Test void a() { pay(); } }"
    project = {"pom.xml": "<project/>", "src/test/java/TestOrder.java": test}
    added = {"src/main/java/Order.java": "public class Order { void pay() {} }\n"}
    assert "`mvn test -Dtest=TestOrder`" in change(project, added).testing


@pytest.mark.parametrize(
    ("head", "command"),
    [
        ("final class CartTests: XCTestCase {", "swift test --filter CartTests"),
        ("@Suite struct CartTests {", "swift test --filter CartTests"),
        ("// CartTests.swift\nfinal class CartTotalTestCase: XCTestCase {", ""),
        ("abstract class CartTests {", ""),
    ],
)
def test_a_filter_names_only_a_class_that_can_run(head, command):
    texts = SWIFT | {"Tests/CartTests.swift": head}
    (suite,) = find_suites([], ["Tests/CartTests.swift"], texts, texts)
    assert suite.chosen_command == command


def test_a_test_that_no_filter_finds_is_named_by_its_path(change):
    test = "class CartTotalCase: XCTestCase {\n  func testTotal() {}\n}\n"
    testing = change(SWIFT, {"Tests/CartTests.swift": test}).testing
    assert "pass: `Tests/CartTests.swift`" in testing
    assert "--filter" not in testing


def test_a_folder_of_a_cmake_project_is_tested_from_the_top():
    texts = dict.fromkeys(["CMakeLists.txt", "tests/CMakeLists.txt"], "enable_testing()")
    (suite,) = find_suites([], ["tests/test_a.cpp"], texts | {"tests/test_a.cpp": ""}, texts)
    assert suite.command == "ctest --test-dir build"


def test_an_examples_code_is_not_previewed(change):
    testing = change({}, {"examples/main.go": GO, "examples/README.md": "Run it.\n"}).testing
    assert "Preview `examples/README.md` and check" in testing


@pytest.mark.parametrize(("reader", "is_set"), [("os.environ", True), ("request.environ", False)])
def test_a_requests_environ_holds_no_variable_to_set(change, reader, is_set):
    code = f"def host(request):\n    return {reader}.get('SHOP_HOST')\n"
    assert ("`SHOP_HOST` set" in change({}, {"shop.py": code}).testing) == is_set


@pytest.mark.parametrize(
    ("helper", "command"),
    [("RSpec.configure {}", "bundle exec rspec"), ("require 'minitest'", "bundle exec rake test")],
)
def test_a_spec_folder_is_run_by_what_its_helper_loads(helper, command):
    texts = {"spec/spec_helper.rb": helper, "Rakefile": "Rake::TestTask.new", "spec/a_spec.rb": ""}
    (suite,) = find_suites([], ["spec/a_spec.rb"], texts, texts)
    assert suite.command == command
