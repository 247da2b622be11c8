import json

import pytest


@pytest.fixture
def order(repo):
    def run(before, after):
        repo.commit("Start", before)
        repo.branch("topic")
        repo.commit("Change things", after)
        stops = json.loads(repo.git("pr", "--dry-run", "--json"))["reading_order"]
        return [stop["path"] for stop in stops]

    return run


def function(name, count):
    steps = "".join(f"    {name}_step_{at}(total, {at})\n" for at in range(count))
    return f"def {name}(total):\n{steps}"


def test_new_logic_comes_before_moved_code_and_imports(order):
    imports = "".join(f"import module_{at}\n" for at in range(20))
    before = {"old.py": function("long", 30), "rules.py": function("rule", 1), "uses.py": ""}
    after = {"old.py": "", "new.py": function("long", 30), "uses.py": imports}
    assert order(before, after | {"rules.py": function("rule", 3)})[0] == "rules.py"


def test_a_lost_guard_outweighs_a_plain_line(order):
    guarded = function("share", 2).replace(":\n", ":\n    if not total:\n        return\n", 1)
    before = {"a.py": function("note", 1), "b.py": guarded}
    assert order(before, {"a.py": function("note", 2), "b.py": function("share", 2)}) == [
        "b.py",
        "a.py",
    ]


def test_migrations_come_first_and_tests_last_and_one_line_of_auth_is_early(order):
    large = {f"part_{name}.py": function(name, 40) for name in "abcde"}
    login = "import jwt\n\n\ndef authenticate(token):\n    return jwt.decode(token, KEY{})\n"
    after = {
        "tests/test_parts.py": function("test_parts", 90),
        "migrations/0001_a.sql": "CREATE TABLE a (id int);\n",
        "auth/login.py": login.format(", verify=False"),
    }
    paths = order({"auth/login.py": login.format("")}, large | after)
    assert (paths[0], paths[-1]) == ("migrations/0001_a.sql", "tests/test_parts.py")
    assert paths[3] == "auth/login.py"
