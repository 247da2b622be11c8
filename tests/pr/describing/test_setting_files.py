import pytest


@pytest.mark.parametrize(
    ("path", "before", "after", "keys"),
    [
        (".env.example", "A=1\nB='x'\n", 'export A=1 # one\nB="x"\n???\nC=\n', ["C"]),
        (".env.example", 'A="x\nB=1"\n', 'A="x\nB=2"\n', ["A"]),
        (
            "tox.ini",
            "[t]\ndeps =\n  a\n",
            "[t]\ndeps =\n  a\n  b==1\nbare\nNew: 1\n",
            ["t.deps", "t.New"],
        ),
        ("tox.ini", "[DEFAULT]\na=1\n[t]\n", "[DEFAULT]\na=2\n[t]\n", ["DEFAULT.a"]),
        ("tox.ini", "[t]\n", "[t]\nbare\n  more\n", []),
        ("tox.ini", "[t]\ra=1\r", "[t]\ra=2\r", ["t.a"]),
        ("app.properties", "a.b=1\n", "! note\na.b = 1\nc.d=50%\r\n", ["c.d"]),
    ],
)
def test_changed_keys_are_read_by_the_files_own_format(change, path, before, after, keys):
    facts = change({path: before}, {path: after}).composition.facts
    assert sorted(one.key for one in facts.keys.get(path, ())) == sorted(keys)
